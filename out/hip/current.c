/* Copied by cuspec from templates/hip/current.c. Do not edit. */
#include "current.h"

#include "start.h"

#include <pthread.h>

enum { DEEPEST_STACK = 128 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static CUcontext live;

static _Thread_local CUcontext stack[DEEPEST_STACK];
static _Thread_local int depth;

CUcontext cuspec_current(void) {
    return depth ? stack[depth - 1] : NULL;
}

bool cuspec_can_push(void) {
    return depth < DEEPEST_STACK;
}

void cuspec_pop_if_current(CUcontext context) {
    depth -= cuspec_current() == context;
}

CUresult cuspec_enter(void) {
    TRY(cuspec_check_started());
    return depth ? cuspec_from_hip(hipSetDevice(cuspec_current()->device)) : CUDA_SUCCESS;
}

CUresult cuspec_enter_context(void) {
    TRY(cuspec_resolve(&(CUcontext){NULL}));
    return cuspec_enter();
}

static bool is_listed(CUcontext context) {
    pthread_mutex_lock(&lock);
    CUcontext known = live;
    while (known && known != context)
        known = known->next;
    pthread_mutex_unlock(&lock);
    return known != NULL;
}

CUresult cuspec_resolve(CUcontext *context) {
    TRY(cuspec_check_started());
    if (*context)
        return is_listed(*context) ? CUDA_SUCCESS : CUDA_ERROR_INVALID_CONTEXT;
    *context = cuspec_current();
    if (!*context)
        return CUDA_ERROR_INVALID_CONTEXT;
    return (*context)->is_live ? CUDA_SUCCESS : CUDA_ERROR_CONTEXT_IS_DESTROYED;
}

CUresult to_hip_CUcontext(CUcontext context, int *device) {
    TRY(context ? cuspec_resolve(&context) : CUDA_ERROR_INVALID_CONTEXT);
    *device = context->device;
    return CUDA_SUCCESS;
}

void cuspec_add_live(CUcontext context) {
    pthread_mutex_lock(&lock);
    context->next = live;
    context->is_live = true;
    live = context;
    pthread_mutex_unlock(&lock);
}

void cuspec_remove_live(CUcontext context) {
    pthread_mutex_lock(&lock);
    CUcontext *link = &live;
    while (*link && *link != context)
        link = &(*link)->next;
    if (*link)
        *link = context->next;
    context->is_live = false;
    pthread_mutex_unlock(&lock);
}

CUresult CUDAAPI cuCtxPushCurrent_v2(CUcontext context) {
    TRY(context ? cuspec_resolve(&context) : CUDA_ERROR_INVALID_VALUE);
    if (!cuspec_can_push())
        return CUDA_ERROR_OUT_OF_MEMORY;
    stack[depth++] = context;
    return cuspec_enter();
}

CUresult CUDAAPI cuCtxPopCurrent_v2(CUcontext *context) {
    TRY(cuspec_check_started());
    if (context)
        *context = cuspec_current();
    if (!depth)
        return CUDA_ERROR_INVALID_CONTEXT;
    depth--;
    return cuspec_enter();
}

CUresult CUDAAPI cuCtxSetCurrent(CUcontext context) {
    TRY(context ? cuspec_resolve(&context) : cuspec_check_started());
    depth -= depth > 0;
    return context ? cuCtxPushCurrent_v2(context) : cuspec_enter();
}

CUresult CUDAAPI cuCtxGetCurrent(CUcontext *context) {
    TRY(context ? cuspec_check_started() : CUDA_ERROR_INVALID_VALUE);
    *context = cuspec_current();
    return CUDA_SUCCESS;
}
