#include "contexts.h"

#include "converters.h"
#include "current.h"
#include "pools.h"
#include "start.h"
#include "streams.h"

CUcontext cuspec_new_context(CUdevice device) {
    CUcontext context = calloc(1, sizeof *context);
    if (context) {
        context->device = device;
        context->id = cuspec_new_id();
        context->owner = context;
    }
    return context;
}

void cuspec_close(CUcontext context) {
    cuspec_remove_live(context);
    (void)hipSetDevice(context->device);
    (void)hipDeviceSynchronize();
    cuspec_destroy_owned(context);
}

/* The two flags that CUDA ignores are ignored here. HIP keeps the way to wait for each device, and
 * not for each context. */
CUresult cuspec_set_flags(CUcontext context, unsigned int flags) {
    unsigned int hip_flags;
    TRY(to_hip_CUctx_flags(flags & ~(CU_CTX_MAP_HOST | CU_CTX_LMEM_RESIZE_TO_MAX), &hip_flags));
    if (hip_flags & (hip_flags - 1))
        return CUDA_ERROR_INVALID_VALUE;
    if (hip_flags || context->flags & CU_CTX_SCHED_MASK) {
        TRY_HIP(hipSetDevice(context->device));
        TRY_HIP(hipSetDeviceFlags(hip_flags));
    }
    context->flags = flags;
    return cuspec_enter();
}

CUresult CUDAAPI cuCtxCreate_v2(CUcontext *made, unsigned int flags, CUdevice device) {
    TRY(cuspec_check_device(device));
    REQUIRE(made);
    CUcontext context = cuspec_can_push() ? cuspec_new_context(device) : NULL;
    CUresult result = context ? cuspec_set_flags(context, flags) : CUDA_ERROR_OUT_OF_MEMORY;
    if (result != CUDA_SUCCESS) {
        free(context);
        return result;
    }
    cuspec_add_live(context);
    *made = context;
    return cuCtxPushCurrent_v2(context);
}

CUresult CUDAAPI cuCtxDestroy_v2(CUcontext context) {
    TRY(context ? cuspec_resolve(&context) : CUDA_ERROR_INVALID_VALUE);
    if (context->is_primary || context->partition)
        return CUDA_ERROR_INVALID_CONTEXT;
    cuspec_close(context);
    cuspec_pop_if_current(context);
    return cuspec_enter();
}

CUresult CUDAAPI cuCtxGetDevice(CUdevice *device) {
    TRY(device ? cuspec_resolve(&(CUcontext){NULL}) : CUDA_ERROR_INVALID_VALUE);
    *device = cuspec_current()->device;
    return CUDA_SUCCESS;
}

CUresult CUDAAPI cuCtxGetFlags(unsigned int *flags) {
    TRY(flags ? cuspec_resolve(&(CUcontext){NULL}) : CUDA_ERROR_INVALID_VALUE);
    *flags = cuspec_current()->flags;
    return CUDA_SUCCESS;
}

/* The version of the entry point that makes contexts. */
CUresult CUDAAPI cuCtxGetApiVersion(CUcontext context, unsigned int *version) {
    TRY(version ? cuspec_resolve(&context) : CUDA_ERROR_INVALID_VALUE);
    *version = 3020;
    return CUDA_SUCCESS;
}

static CUresult synchronize(CUstream stream, void *unused) {
    (void)unused;
    hipStream_t hip_stream;
    TRY(to_hip_CUstream(stream, &hip_stream));
    return cuspec_from_hip(hipStreamSynchronize(hip_stream));
}

/* A green context doesn't wait for the rest of its device. */
CUresult CUDAAPI cuCtxSynchronize(void) {
    TRY(cuspec_enter_context());
    CUcontext context = cuspec_current();
    TRY(cuspec_check_no_capture_in(context));
    if (context->partition)
        return cuspec_each_stream(context, synchronize, NULL);
    TRY_HIP(hipDeviceSynchronize());
    cuspec_trim_pools(context->device, false);
    return CUDA_SUCCESS;
}

CUresult CUDAAPI cuCtxEnablePeerAccess(CUcontext peer, unsigned int flags) {
    int device;
    TRY(cuspec_enter_context());
    TRY(to_hip_CUcontext(peer, &device));
    REQUIRE(!flags);
    return device == cuspec_current()->device
               ? CUDA_ERROR_PEER_ACCESS_UNSUPPORTED
               : cuspec_from_hip(hipDeviceEnablePeerAccess(device, 0));
}

CUresult CUDAAPI cuCtxDisablePeerAccess(CUcontext peer) {
    int device;
    TRY(cuspec_enter_context());
    TRY(to_hip_CUcontext(peer, &device));
    return device == cuspec_current()->device ? CUDA_ERROR_PEER_ACCESS_NOT_ENABLED
                                              : cuspec_from_hip(hipDeviceDisablePeerAccess(device));
}

#if CUDA_VERSION >= 12000
CUresult CUDAAPI cuCtxGetId(CUcontext context, unsigned long long *id) {
    TRY(id ? cuspec_resolve(&context) : CUDA_ERROR_INVALID_VALUE);
    *id = context->id;
    return CUDA_SUCCESS;
}
#endif

#if CUDA_VERSION >= 12010
CUresult CUDAAPI cuCtxSetFlags(unsigned int flags) {
    TRY(cuspec_enter_context());
    return cuspec_set_flags(cuspec_current(), flags);
}
#endif
