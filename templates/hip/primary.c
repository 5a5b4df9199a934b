#include "primary.h"

#include "contexts.h"
#include "current.h"
#include "start.h"

#include <pthread.h>

typedef struct Primary {
    CUcontext context;
    unsigned long retains;
    struct Primary *next;
} Primary;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Primary *primaries;

static Primary *add_primary(CUdevice device) {
    Primary *primary = malloc(sizeof *primary);
    CUcontext context = primary ? cuspec_new_context(device) : NULL;
    if (!context) {
        free(primary);
        return NULL;
    }
    context->is_primary = true;
    *primary = (Primary){context, 0, primaries};
    return primaries = primary;
}

static CUresult find_primary(CUdevice device, Primary **found) {
    TRY(cuspec_check_device(device));
    pthread_mutex_lock(&lock);
    Primary *primary = primaries;
    while (primary && primary->context->device != device)
        primary = primary->next;
    *found = primary ? primary : add_primary(device);
    pthread_mutex_unlock(&lock);
    return *found ? CUDA_SUCCESS : CUDA_ERROR_OUT_OF_MEMORY;
}

CUresult cuspec_primary(CUdevice device, CUcontext *context) {
    Primary *primary;
    TRY(find_primary(device, &primary));
    *context = primary->context;
    return CUDA_SUCCESS;
}

CUresult CUDAAPI cuDevicePrimaryCtxRetain(CUcontext *context, CUdevice device) {
    Primary *primary;
    TRY(context ? find_primary(device, &primary) : CUDA_ERROR_INVALID_VALUE);
    pthread_mutex_lock(&lock);
    primary->retains++;
    if (!primary->context->is_live)
        cuspec_add_live(primary->context);
    pthread_mutex_unlock(&lock);
    *context = primary->context;
    return CUDA_SUCCESS;
}

CUresult CUDAAPI cuDevicePrimaryCtxRelease_v2(CUdevice device) {
    Primary *primary;
    TRY(find_primary(device, &primary));
    pthread_mutex_lock(&lock);
    bool was_retained = primary->retains > 0;
    if (was_retained && !--primary->retains)
        cuspec_close(primary->context);
    pthread_mutex_unlock(&lock);
    return was_retained ? CUDA_SUCCESS : CUDA_ERROR_INVALID_CONTEXT;
}

/* HIP's own reset would take the memory of the device's other contexts too. */
CUresult CUDAAPI cuDevicePrimaryCtxReset_v2(CUdevice device) {
    CUcontext context;
    TRY(cuspec_primary(device, &context));
    pthread_mutex_lock(&lock);
    cuspec_close(context);
    pthread_mutex_unlock(&lock);
    return cuspec_enter();
}

CUresult CUDAAPI cuDevicePrimaryCtxSetFlags_v2(CUdevice device, unsigned int flags) {
    CUcontext context;
    TRY(cuspec_primary(device, &context));
    return cuspec_set_flags(context, flags);
}

CUresult CUDAAPI cuDevicePrimaryCtxGetState(CUdevice device, unsigned int *flags, int *is_active) {
    CUcontext context;
    TRY(flags && is_active ? cuspec_primary(device, &context) : CUDA_ERROR_INVALID_VALUE);
    *flags = context->flags;
    *is_active = context->is_live;
    return CUDA_SUCCESS;
}
