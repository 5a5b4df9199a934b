/* Copied by cuspec from templates/hip/green.c. Do not edit. */
/*
 * Green contexts. One is a context whose streams all have its CU mask, and its two handles are one
 * address. HIP has no workqueues to hand out.
 */
#include "contexts.h"
#include "current.h"
#include "events.h"
#include "primary.h"
#include "start.h"
#include "streams.h"
#include "units.h"

#if CUDA_VERSION >= 12040

/* CUDA has no call that frees one. */
struct CUdevResourceDesc_st {
    Share share;
};

static CUresult describe(CUdevice device, const Partition *partition, CUdevResourceType type,
                         CUdevResource *resource) {
    Chip chip;
    TRY(resource ? cuspec_chip(device, &chip) : CUDA_ERROR_INVALID_VALUE);
    if (type != CU_DEV_RESOURCE_TYPE_SM) /* refused as a resource of that type would be */
        return cuspec_read_share(&(CUdevResource){.type = type}, &(Share){0});
    cuspec_write_share(&chip, partition ? partition->units : cuspec_all_units(&chip), 0, resource);
    return CUDA_SUCCESS;
}

static CUresult resolve_green(CUgreenCtx green, CUcontext *context) {
    *context = (CUcontext)green;
    TRY(green ? cuspec_resolve(context) : CUDA_ERROR_INVALID_VALUE);
    return (*context)->partition ? CUDA_SUCCESS : CUDA_ERROR_INVALID_CONTEXT;
}

CUresult CUDAAPI cuDeviceGetDevResource(CUdevice device, CUdevResource *resource,
                                        CUdevResourceType type) {
    return describe(device, NULL, type, resource);
}

CUresult CUDAAPI cuCtxGetDevResource(CUcontext context, CUdevResource *resource,
                                     CUdevResourceType type) {
    TRY(cuspec_resolve(&context));
    return describe(context->device, context->partition, type, resource);
}

CUresult CUDAAPI cuGreenCtxGetDevResource(CUgreenCtx green, CUdevResource *resource,
                                          CUdevResourceType type) {
    CUcontext context;
    TRY(resolve_green(green, &context));
    return cuCtxGetDevResource(context, resource, type);
}

/* Several resources must be different results of one split. */
CUresult CUDAAPI cuDevResourceGenerateDesc(CUdevResourceDesc *made, CUdevResource *resources,
                                           unsigned int count) {
    Share all;
    TRY(made && count ? cuspec_read_share(resources, &all) : CUDA_ERROR_INVALID_VALUE);
    for (unsigned int i = 1; i < count; i++) {
        Share share;
        TRY(cuspec_read_share(&resources[i], &share));
        if (!share.split || share.split != all.split || !cuspec_add_units(&all.units, &share.units))
            return CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION;
    }
    *made = malloc(sizeof **made);
    REQUIRE_MEMORY(*made);
    (*made)->share = all;
    return CUDA_SUCCESS;
}

/* As on CUDA, it holds its device's primary context for as long as it lives. */
static CUresult open_green(CUcontext context) {
    Partition *partition = context->partition;
    TRY(cuspec_create_stream(context, CU_STREAM_DEFAULT, 0, &partition->default_stream));
    TRY(cuspec_create_stream(context, CU_STREAM_NON_BLOCKING, 0, &partition->junction));
    TRY(cuDevicePrimaryCtxRetain(&context->owner, context->device));
    cuspec_add_live(context);
    return CUDA_SUCCESS;
}

static CUresult create_green(const Chip *chip, Units units, CUgreenCtx *green) {
    CUresult result = CUDA_ERROR_OUT_OF_MEMORY;
    Partition *partition = calloc(1, sizeof *partition);
    CUcontext context = cuspec_new_context(chip->device);
    if (partition && context) {
        partition->units = units;
        cuspec_set_mask(chip, partition);
        context->partition = partition;
        result = open_green(context);
    }
    if (result == CUDA_SUCCESS) {
        *green = (CUgreenCtx)context;
        return result;
    }
    if (context)
        cuspec_destroy_owned(context);
    free(context);
    free(partition);
    return result;
}

/* A remainder can be too small to run on, and a part of joined groups too scattered. */
CUresult CUDAAPI cuGreenCtxCreate(CUgreenCtx *green, CUdevResourceDesc description, CUdevice device,
                                  unsigned int flags) {
    Chip chip;
    TRY(cuspec_chip(device, &chip));
    if (!green || !description || flags & ~CU_GREEN_CTX_DEFAULT_STREAM)
        return CUDA_ERROR_INVALID_VALUE;
    const Share *share = &description->share;
    if (share->device != device)
        return CUDA_ERROR_INVALID_DEVICE;
    if (share->split && !cuspec_can_run(&chip, &share->units))
        return CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION;
    TRY(create_green(&chip, share->units, green));
    return cuspec_enter();
}

/* The program's own streams stay until it destroys them, and refuse all other calls. */
CUresult CUDAAPI cuGreenCtxDestroy(CUgreenCtx green) {
    CUcontext context;
    TRY(resolve_green(green, &context));
    (void)cuspec_check_no_capture_in(context); /* which spoils any */
    cuspec_remove_live(context);
    (void)cuStreamDestroy_v2(context->partition->default_stream);
    (void)cuStreamDestroy_v2(context->partition->junction);
    return cuDevicePrimaryCtxRelease_v2(context->device);
}

CUresult CUDAAPI cuCtxFromGreenCtx(CUcontext *context, CUgreenCtx green) {
    CUcontext found;
    TRY(context ? resolve_green(green, &found) : CUDA_ERROR_INVALID_VALUE);
    *context = found;
    return CUDA_SUCCESS;
}

CUresult CUDAAPI cuStreamGetGreenCtx(CUstream stream, CUgreenCtx *green) {
    CUcontext context;
    TRY(green ? cuspec_stream_context(stream, &context) : CUDA_ERROR_INVALID_VALUE);
    *green = context->partition ? (CUgreenCtx)context : NULL;
    return CUDA_SUCCESS;
}

static CUresult wait_for_event(CUstream stream, void *event) {
    hipStream_t hip_stream;
    TRY(to_hip_CUstream(stream, &hip_stream));
    return cuspec_from_hip(hipStreamWaitEvent(hip_stream, event, 0));
}

static CUresult record_event(CUstream stream, CUevent event) {
    hipStream_t hip_stream;
    TRY(to_hip_CUstream(stream, &hip_stream));
    return cuspec_from_hip(hipEventRecord((hipEvent_t)event, hip_stream));
}

CUresult CUDAAPI cuGreenCtxWaitEvent(CUgreenCtx green, CUevent event) {
    CUcontext context;
    hipEvent_t hip_event;
    TRY(to_hip_CUevent(event, &hip_event));
    TRY(resolve_green(green, &context));
    return cuspec_each_stream(context, wait_for_event, hip_event);
}

typedef struct {
    CUstream junction;
    CUevent event;
} Gathering;

static CUresult gather(CUstream stream, void *data) {
    const Gathering *gathering = data;
    TRY(record_event(stream, gathering->event));
    return wait_for_event(gathering->junction, gathering->event);
}

/* A wait takes what the event held at that moment, so one event can gather every stream. */
CUresult CUDAAPI cuGreenCtxRecordEvent(CUgreenCtx green, CUevent event) {
    CUcontext context;
    hipEvent_t scratch;
    TRY(resolve_green(green, &context));
    TRY_HIP(hipSetDevice(context->device));
    TRY_HIP(hipEventCreateWithFlags(&scratch, hipEventDisableTiming));
    Gathering gathering = {context->partition->junction, (CUevent)scratch};
    CUresult result = cuspec_each_stream(context, gather, &gathering);
    (void)hipEventDestroy(scratch);
    return result == CUDA_SUCCESS ? cuEventRecordWithFlags(event, gathering.junction, 0) : result;
}

#if CUDA_VERSION >= 12050
CUresult CUDAAPI cuGreenCtxStreamCreate(CUstream *stream, CUgreenCtx green, unsigned int flags,
                                        int priority) {
    CUcontext context;
    TRY(resolve_green(green, &context));
    if (!stream || flags != CU_STREAM_NON_BLOCKING)
        return CUDA_ERROR_INVALID_VALUE;
    TRY(cuspec_create_stream(context, flags, priority, stream));
    return cuspec_enter();
}

CUresult CUDAAPI cuStreamGetCtx_v2(CUstream stream, CUcontext *context, CUgreenCtx *green) {
    CUcontext own;
    TRY(cuspec_stream_context(stream, &own));
    if (green)
        *green = own->partition ? (CUgreenCtx)own : NULL;
    if (context)
        *context = own;
    return context && own->partition ? cuspec_primary(own->device, context) : CUDA_SUCCESS;
}
#endif
#endif
