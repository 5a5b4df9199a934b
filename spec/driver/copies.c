// Batches of copies and copies with attributes, in terms of plain copies.
//
// A batch becomes one copy after another, once all of it has been checked. Locations and the wish
// for overlap are hints, which a driver may ignore too.

#include "stream-order.h"

#if CUSPEC_RELEASE >= 12080

// Whether a plain copy can serve these attributes. It can't serve a source that must be read before
// the call returns, since it may read it later, nor a flag that is more than a hint.
static int is_plain_copy(CUmemcpySrcAccessOrder order, unsigned int flags) {
    return (order == CU_MEMCPY_SRC_ACCESS_ORDER_STREAM ||
            order == CU_MEMCPY_SRC_ACCESS_ORDER_ANY) &&
           flags <= CU_MEMCPY_FLAG_PREFER_OVERLAP_WITH_COMPUTE;
}

// Whether a batch's first form is the driver's own, whose sources the second form must prepare. On
// an older driver it is the fallback, which checks the whole batch and then prepares them itself.
static int driver_has_batches(void) {
    int version = 0;
    return cuDriverGetVersion(&version) == CUDA_SUCCESS && version >= 12080;
}

// ---- In one dimension ----
//
// In a batch, attributes[k] serves the copies from starts[k] up to the next start.

static CUresult prepare_copy(CUdeviceptr destination, CUdeviceptr source, size_t size,
                             const CUmemcpyAttributes *attributes, CUstream stream) {
    if (attributes->srcAccessOrder != CU_MEMCPY_SRC_ACCESS_ORDER_STREAM || !size)
        return CUDA_SUCCESS;
    return prepare_source(destination, source, stream);
}

static CUresult prepare_batch(const CUdeviceptr *destinations, const CUdeviceptr *sources,
                              const size_t *sizes, size_t count,
                              const CUmemcpyAttributes *attributes, const size_t *starts,
                              size_t attribute_count, CUstream stream) {
    CUresult result = CUDA_SUCCESS;
    for (size_t i = 0, k = 0; i < count && result == CUDA_SUCCESS; i++) {
        if (k + 1 < attribute_count && i == starts[k + 1])
            k++;
        result = prepare_copy(destinations[i], sources[i], sizes[i], &attributes[k], stream);
    }
    return result;
}

static int is_valid_batch(const CUdeviceptr *destinations, const CUdeviceptr *sources,
                          const size_t *sizes, size_t count, const CUmemcpyAttributes *attributes,
                          const size_t *starts, size_t attribute_count) {
    if (!destinations || !sources || !sizes || !attributes || !starts || !attribute_count ||
        starts[0])
        return 0;
    for (size_t k = 0; k < attribute_count; k++) {
        size_t end = k + 1 < attribute_count ? starts[k + 1] : count;
        if (starts[k] >= end || attributes[k].srcAccessOrder == CU_MEMCPY_SRC_ACCESS_ORDER_INVALID)
            return 0;
    }
    return 1;
}

static CUresult copy_batch(CUdeviceptr *destinations, CUdeviceptr *sources, size_t *sizes,
                           size_t count, CUmemcpyAttributes *attributes, size_t *starts,
                           size_t attribute_count, size_t *failed, CUstream stream) {
    if (failed)
        *failed = SIZE_MAX;
    if (!is_valid_batch(destinations, sources, sizes, count, attributes, starts, attribute_count))
        return CUDA_ERROR_INVALID_VALUE;
    for (size_t k = 0; k < attribute_count; k++)
        if (!is_plain_copy(attributes[k].srcAccessOrder, attributes[k].flags))
            return CUDA_ERROR_NOT_SUPPORTED;
    CUresult result = prepare_batch(destinations, sources, sizes, count, attributes, starts,
                                    attribute_count, stream);
    for (size_t i = 0; i < count && result == CUDA_SUCCESS; i++) {
        result = cuMemcpyAsync(destinations[i], sources[i], sizes[i], stream);
        if (result != CUDA_SUCCESS && failed)
            *failed = i;
    }
    return result;
}

// Hands a batch of the second form to the first, which also tells the index of a copy that fails.
static CUresult forward_batch(CUdeviceptr *destinations, CUdeviceptr *sources, size_t *sizes,
                              size_t count, CUmemcpyAttributes *attributes, size_t *starts,
                              size_t attribute_count, CUstream stream) {
    size_t failed = 0;
    return cuMemcpyBatchAsync(destinations, sources, sizes, count, attributes, starts,
                              attribute_count, &failed, stream);
}

// The driver's own first form reads too early only in a blocking stream.
static CUresult copy_batch_v2(CUdeviceptr *destinations, CUdeviceptr *sources, size_t *sizes,
                              size_t count, CUmemcpyAttributes *attributes, size_t *starts,
                              size_t attribute_count, CUstream stream) {
    if (!is_valid_batch(destinations, sources, sizes, count, attributes, starts, attribute_count))
        return CUDA_ERROR_INVALID_VALUE;
    CUresult result = CUDA_SUCCESS;
    if (driver_has_batches() && !is_capturing(stream) && is_blocking(stream))
        result = prepare_batch(destinations, sources, sizes, count, attributes, starts,
                               attribute_count, stream);
    if (result != CUDA_SUCCESS)
        return result;
    return forward_batch(destinations, sources, sizes, count, attributes, starts, attribute_count,
                         stream);
}

// Attributes that a plain copy can't serve never get here: the fallback sends those to a batch.
static CUresult copy_with_attributes(CUdeviceptr destination, CUdeviceptr source, size_t size,
                                     CUmemcpyAttributes *attributes, CUstream stream) {
    if (!attributes)
        return CUDA_ERROR_INVALID_VALUE;
    CUresult result = prepare_copy(destination, source, size, attributes, stream);
    return result == CUDA_SUCCESS ? cuMemcpyAsync(destination, source, size, stream) : result;
}

// ---- In three dimensions ----

static int has_volume(const CUDA_MEMCPY3D_BATCH_OP *copy) {
    return copy->extent.width && copy->extent.height && copy->extent.depth;
}

// Only such a copy can be made with the older call, which counts bytes where the extent of an array
// counts elements.
static int is_between_pointers(const CUDA_MEMCPY3D_BATCH_OP *copy) {
    return copy->src.type == CU_MEMCPY_OPERAND_TYPE_POINTER &&
           copy->dst.type == CU_MEMCPY_OPERAND_TYPE_POINTER;
}

static int is_valid_3d_batch(size_t count, const CUDA_MEMCPY3D_BATCH_OP *copies,
                             unsigned long long flags) {
    if (!copies || !count || flags)
        return 0;
    for (const CUDA_MEMCPY3D_BATCH_OP *copy = copies; copy < copies + count; copy++)
        if (!has_volume(copy) || copy->srcAccessOrder == CU_MEMCPY_SRC_ACCESS_ORDER_INVALID)
            return 0;
    return 1;
}

static CUresult prepare_3d_copy(const CUDA_MEMCPY3D_BATCH_OP *copy, CUstream stream) {
    if (copy->src.type != CU_MEMCPY_OPERAND_TYPE_POINTER ||
        copy->srcAccessOrder != CU_MEMCPY_SRC_ACCESS_ORDER_STREAM)
        return CUDA_SUCCESS;
    CUdeviceptr destination =
        copy->dst.type == CU_MEMCPY_OPERAND_TYPE_POINTER ? copy->dst.op.ptr.ptr : 0;
    return prepare_source(destination, copy->src.op.ptr.ptr, stream);
}

static CUresult prepare_3d_batch(size_t count, const CUDA_MEMCPY3D_BATCH_OP *copies,
                                 CUstream stream) {
    CUresult result = CUDA_SUCCESS;
    for (size_t i = 0; i < count && result == CUDA_SUCCESS; i++)
        result = prepare_3d_copy(&copies[i], stream);
    return result;
}

// Queues a copy between pointers. A row length or a layer height of 0 means that there are no gaps.
static CUresult queue_3d_copy(const CUDA_MEMCPY3D_BATCH_OP *copy, CUstream stream) {
    const CUmemcpy3DOperand *from = &copy->src;
    const CUmemcpy3DOperand *to = &copy->dst;
    const CUextent3D size = copy->extent;
    CUDA_MEMCPY3D older;
    memset(&older, 0, sizeof older);
    older.srcMemoryType = CU_MEMORYTYPE_UNIFIED;
    older.srcDevice = from->op.ptr.ptr;
    older.srcPitch = from->op.ptr.rowLength ? from->op.ptr.rowLength : size.width;
    older.srcHeight = from->op.ptr.layerHeight ? from->op.ptr.layerHeight : size.height;
    older.dstMemoryType = CU_MEMORYTYPE_UNIFIED;
    older.dstDevice = to->op.ptr.ptr;
    older.dstPitch = to->op.ptr.rowLength ? to->op.ptr.rowLength : size.width;
    older.dstHeight = to->op.ptr.layerHeight ? to->op.ptr.layerHeight : size.height;
    older.WidthInBytes = size.width;
    older.Height = size.height;
    older.Depth = size.depth;
    return cuMemcpy3DAsync_v2(&older, stream);
}

static CUresult copy_3d_batch(size_t count, CUDA_MEMCPY3D_BATCH_OP *copies, size_t *failed,
                              unsigned long long flags, CUstream stream) {
    if (failed)
        *failed = SIZE_MAX;
    if (!is_valid_3d_batch(count, copies, flags))
        return CUDA_ERROR_INVALID_VALUE;
    for (const CUDA_MEMCPY3D_BATCH_OP *copy = copies; copy < copies + count; copy++)
        if (!is_between_pointers(copy) || !is_plain_copy(copy->srcAccessOrder, copy->flags))
            return CUDA_ERROR_NOT_SUPPORTED;
    CUresult result = prepare_3d_batch(count, copies, stream);
    for (size_t i = 0; i < count && result == CUDA_SUCCESS; i++) {
        result = queue_3d_copy(&copies[i], stream);
        if (result != CUDA_SUCCESS && failed)
            *failed = i;
    }
    return result;
}

// Hands a batch of the second form to the first, which also tells the index of a copy that fails.
static CUresult forward_3d_batch(size_t count, CUDA_MEMCPY3D_BATCH_OP *copies,
                                 unsigned long long flags, CUstream stream) {
    size_t failed = 0;
    return cuMemcpy3DBatchAsync(count, copies, &failed, flags, stream);
}

// The driver's own first form reads too early just where the older copies do.
static CUresult copy_3d_batch_v2(size_t count, CUDA_MEMCPY3D_BATCH_OP *copies,
                                 unsigned long long flags, CUstream stream) {
    if (!is_valid_3d_batch(count, copies, flags))
        return CUDA_ERROR_INVALID_VALUE;
    CUresult result = driver_has_batches() ? prepare_3d_batch(count, copies, stream) : CUDA_SUCCESS;
    return result == CUDA_SUCCESS ? forward_3d_batch(count, copies, flags, stream) : result;
}

#endif

#if CUSPEC_RELEASE >= 13000

// Unlike a batch, this may use the legacy stream or a capturing one. So it is a plain copy without
// its hints, and goes to a batch only with what a plain copy can't serve.
static CUresult copy_3d_with_attributes(CUDA_MEMCPY3D_BATCH_OP *copy, unsigned long long flags,
                                        CUstream stream) {
    if (!copy || flags || !has_volume(copy))
        return CUDA_ERROR_INVALID_VALUE;
    if (!is_plain_copy(copy->srcAccessOrder, copy->flags))
        return cuMemcpy3DBatchAsync_v2(1, copy, flags, stream);
    CUresult result = prepare_3d_copy(copy, stream);
    if (result != CUDA_SUCCESS)
        return result;
    return is_between_pointers(copy) ? queue_3d_copy(copy, stream)
                                     : cuMemcpy3DBatchAsync_v2(1, copy, flags, stream);
}

#endif
