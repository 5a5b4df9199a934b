// Batches of copies and copies with attributes, in terms of plain copies.
//
// A batch becomes one copy after another, once all of it has been checked. Locations and the wish
// for overlap are hints, and are dropped.

#include "stream-order.h"

#if CUSPEC_RELEASE >= 12080

// Whether a plain copy can serve these attributes. It can't serve a source that must be read before
// the call returns, since it may read it later, nor a flag that is more than a hint.
static int is_plain_copy(enum cudaMemcpySrcAccessOrder order, unsigned int flags) {
    return (order == cudaMemcpySrcAccessOrderStream || order == cudaMemcpySrcAccessOrderAny) &&
           flags <= cudaMemcpyFlagPreferOverlapWithCompute;
}

// ---- In one dimension ----
//
// In a batch, attributes[k] serves the copies from starts[k] up to the next start.

static cudaError_t prepare_copy(void *destination, const void *source, size_t size,
                                const struct cudaMemcpyAttributes *attributes,
                                cudaStream_t stream) {
    if (attributes->srcAccessOrder != cudaMemcpySrcAccessOrderStream || !size)
        return cudaSuccess;
    return prepare_source(destination, source, stream);
}

static cudaError_t prepare_batch(void *const *destinations, const void *const *sources,
                                 const size_t *sizes, size_t count,
                                 const struct cudaMemcpyAttributes *attributes,
                                 const size_t *starts, size_t attribute_count,
                                 cudaStream_t stream) {
    cudaError_t result = cudaSuccess;
    for (size_t i = 0, k = 0; i < count && result == cudaSuccess; i++) {
        if (k + 1 < attribute_count && i == starts[k + 1])
            k++;
        result = prepare_copy(destinations[i], sources[i], sizes[i], &attributes[k], stream);
    }
    return result;
}

static cudaError_t check_batch_attributes(size_t count,
                                          const struct cudaMemcpyAttributes *attributes,
                                          const size_t *starts, size_t attribute_count) {
    for (size_t k = 0; k < attribute_count; k++) {
        size_t end = k + 1 < attribute_count ? starts[k + 1] : count;
        if (starts[k] >= end || attributes[k].srcAccessOrder == cudaMemcpySrcAccessOrderInvalid)
            return cudaErrorInvalidValue;
        if (!is_plain_copy(attributes[k].srcAccessOrder, attributes[k].flags))
            return cudaErrorNotSupported;
    }
    return cudaSuccess;
}

static cudaError_t copy_one_by_one(void *const *destinations, const void *const *sources,
                                   const size_t *sizes, size_t count,
                                   struct cudaMemcpyAttributes *attributes, size_t *starts,
                                   size_t attribute_count, size_t *failed, cudaStream_t stream) {
    if (failed)
        *failed = SIZE_MAX;
    if (!destinations || !sources || !sizes || !attributes || !starts || !attribute_count ||
        starts[0])
        return cudaErrorInvalidValue;
    cudaError_t result = check_batch_attributes(count, attributes, starts, attribute_count);
    if (result == cudaSuccess)
        result = prepare_batch(destinations, sources, sizes, count, attributes, starts,
                               attribute_count, stream);
    for (size_t i = 0; i < count && result == cudaSuccess; i++) {
        result = cudaMemcpyAsync(destinations[i], sources[i], sizes[i], cudaMemcpyDefault, stream);
        if (result != cudaSuccess && failed)
            *failed = i;
    }
    return result;
}

// Attributes that a plain copy can't serve never get here: the fallback sends those to a batch.
static cudaError_t copy_with_attributes(void *destination, const void *source, size_t size,
                                        struct cudaMemcpyAttributes *attributes,
                                        cudaStream_t stream) {
    if (!attributes)
        return cudaErrorInvalidValue;
    cudaError_t result = prepare_copy(destination, source, size, attributes, stream);
    return result == cudaSuccess
               ? cudaMemcpyAsync(destination, source, size, cudaMemcpyDefault, stream)
               : result;
}

// ---- In three dimensions ----

static int has_volume(const struct cudaMemcpy3DBatchOp *copy) {
    return copy->extent.width && copy->extent.height && copy->extent.depth;
}

// Only such a copy can be made with the older call, which counts bytes where the extent of an array
// counts elements.
static int is_between_pointers(const struct cudaMemcpy3DBatchOp *copy) {
    return copy->src.type == cudaMemcpyOperandTypePointer &&
           copy->dst.type == cudaMemcpyOperandTypePointer;
}

static cudaError_t prepare_3d_copy(const struct cudaMemcpy3DBatchOp *copy, cudaStream_t stream) {
    if (copy->src.type != cudaMemcpyOperandTypePointer ||
        copy->srcAccessOrder != cudaMemcpySrcAccessOrderStream)
        return cudaSuccess;
    void *destination =
        copy->dst.type == cudaMemcpyOperandTypePointer ? copy->dst.op.ptr.ptr : NULL;
    return prepare_source(destination, copy->src.op.ptr.ptr, stream);
}

static cudaError_t prepare_3d_batch(size_t count, const struct cudaMemcpy3DBatchOp *copies,
                                    cudaStream_t stream) {
    cudaError_t result = cudaSuccess;
    for (size_t i = 0; i < count && result == cudaSuccess; i++)
        result = prepare_3d_copy(&copies[i], stream);
    return result;
}

// A row length or a layer height of 0 means that there are no gaps.
static struct cudaPitchedPtr pitched_pointer(const struct cudaMemcpy3DOperand *operand,
                                             struct cudaExtent size) {
    struct cudaPitchedPtr pitched;
    pitched.ptr = operand->op.ptr.ptr;
    pitched.pitch = operand->op.ptr.rowLength ? operand->op.ptr.rowLength : size.width;
    pitched.xsize = size.width;
    pitched.ysize = operand->op.ptr.layerHeight ? operand->op.ptr.layerHeight : size.height;
    return pitched;
}

// Queues a copy between pointers.
static cudaError_t queue_3d_copy(const struct cudaMemcpy3DBatchOp *copy, cudaStream_t stream) {
    struct cudaMemcpy3DParms older;
    memset(&older, 0, sizeof older);
    older.srcPtr = pitched_pointer(&copy->src, copy->extent);
    older.dstPtr = pitched_pointer(&copy->dst, copy->extent);
    older.extent = copy->extent;
    older.kind = cudaMemcpyDefault;
    return cudaMemcpy3DAsync(&older, stream);
}

static cudaError_t copy_3d_one_by_one(size_t count, struct cudaMemcpy3DBatchOp *copies,
                                      size_t *failed, unsigned long long flags,
                                      cudaStream_t stream) {
    if (failed)
        *failed = SIZE_MAX;
    if (!copies || !count || flags)
        return cudaErrorInvalidValue;
    for (const struct cudaMemcpy3DBatchOp *copy = copies; copy < copies + count; copy++) {
        if (!has_volume(copy) || copy->srcAccessOrder == cudaMemcpySrcAccessOrderInvalid)
            return cudaErrorInvalidValue;
        if (!is_between_pointers(copy) || !is_plain_copy(copy->srcAccessOrder, copy->flags))
            return cudaErrorNotSupported;
    }
    cudaError_t result = prepare_3d_batch(count, copies, stream);
    for (size_t i = 0; i < count && result == cudaSuccess; i++) {
        result = queue_3d_copy(&copies[i], stream);
        if (result != cudaSuccess && failed)
            *failed = i;
    }
    return result;
}

#endif

// ---- The batches, which in 13.0 stopped telling the index of a copy that fails ----

#if CUSPEC_RELEASE >= 13000

static cudaError_t copy_batch(void *const *destinations, const void *const *sources,
                              const size_t *sizes, size_t count,
                              struct cudaMemcpyAttributes *attributes, size_t *starts,
                              size_t attribute_count, cudaStream_t stream) {
    return copy_one_by_one(destinations, sources, sizes, count, attributes, starts, attribute_count,
                           NULL, stream);
}

static cudaError_t copy_3d_batch(size_t count, struct cudaMemcpy3DBatchOp *copies,
                                 unsigned long long flags, cudaStream_t stream) {
    return copy_3d_one_by_one(count, copies, NULL, flags, stream);
}

// Unlike a batch, this may use the legacy stream or a capturing one. So it is a plain copy without
// its hints, and goes to a batch only with what a plain copy can't serve.
static cudaError_t copy_3d_with_attributes(struct cudaMemcpy3DBatchOp *copy,
                                           unsigned long long flags, cudaStream_t stream) {
    if (!copy || flags || !has_volume(copy))
        return cudaErrorInvalidValue;
    if (!is_plain_copy(copy->srcAccessOrder, copy->flags))
        return cudaMemcpy3DBatchAsync(1, copy, flags, stream);
    cudaError_t result = prepare_3d_copy(copy, stream);
    if (result != cudaSuccess)
        return result;
    return is_between_pointers(copy) ? queue_3d_copy(copy, stream)
                                     : cudaMemcpy3DBatchAsync(1, copy, flags, stream);
}

#elif CUSPEC_RELEASE >= 12080

static cudaError_t copy_batch(void **destinations, void **sources, size_t *sizes, size_t count,
                              struct cudaMemcpyAttributes *attributes, size_t *starts,
                              size_t attribute_count, size_t *failed, cudaStream_t stream) {
    return copy_one_by_one(destinations, (const void *const *)sources, sizes, count, attributes,
                           starts, attribute_count, failed, stream);
}

static cudaError_t copy_3d_batch(size_t count, struct cudaMemcpy3DBatchOp *copies, size_t *failed,
                                 unsigned long long flags, cudaStream_t stream) {
    return copy_3d_one_by_one(count, copies, failed, flags, stream);
}

#endif
