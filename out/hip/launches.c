/* Copied by cuspec from templates/hip/launches.c. Do not edit. */
#include "launches.h"

#include "functions.h"
#include "start.h"
#include "streams.h"

/* HIP would abort on missing arguments, and answer a block that is too large with the code of a
 * fault in a kernel, which ends a CUDA program. */
CUresult cuspec_check_launch(const Launch *launch) {
    Function *function;
    Packed packed;
    TRY(cuspec_find_function(launch->func, &function));
    TRY(cuspec_read_extra(launch, &packed));
    double threads = (double)launch->blockDimX * launch->blockDimY * launch->blockDimZ;
    REQUIRE(launch->gridDimX && launch->gridDimY && launch->gridDimZ);
    REQUIRE((launch->gridDimX | launch->gridDimY | launch->gridDimZ) <= INT32_MAX);
    REQUIRE(threads > 0 && threads <= function->most_threads);
    REQUIRE(launch->sharedMemBytes <= (unsigned int)function->most_shared_bytes);
    const Signature *signature = function->signature;
    REQUIRE(!signature || !packed.size || *packed.size >= signature->size);
    for (size_t i = 0; signature && !packed.size && i < signature->count; i++)
        REQUIRE(launch->kernelParams && launch->kernelParams[i]);
    return CUDA_SUCCESS;
}

/* A function is launched in the context that has loaded it, or in a green one of that. */
static CUresult check_launch_in(const Launch *launch, CUstream stream) {
    CUcontext context;
    Function *function;
    TRY(cuspec_stream_context(stream, &context));
    TRY(cuspec_find_function(launch->func, &function));
    return function->module->record.context == context->owner ? cuspec_check_launch(launch)
                                                              : CUDA_ERROR_INVALID_HANDLE;
}

CUresult cuspec_check_launch_on(const Launch *launch, CUdevice device) {
    Function *function;
    TRY(cuspec_find_function(launch->func, &function));
    return function->module->record.context->device == device ? CUDA_SUCCESS
                                                              : CUDA_ERROR_NOT_SUPPORTED;
}

/* HIP's `extra` list has one order, and an end of its own. */
CUresult cuspec_run_launch(const Work *work, hipStream_t stream) {
    const Launch *launch = &work->launch;
    Packed packed;
    TRY(cuspec_read_extra(launch, &packed));
    void *extra[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, packed.start, HIP_LAUNCH_PARAM_BUFFER_SIZE,
                     packed.size, HIP_LAUNCH_PARAM_END};
    return cuspec_from_hip(hipModuleLaunchKernel(
        (hipFunction_t)launch->func, launch->gridDimX, launch->gridDimY, launch->gridDimZ,
        launch->blockDimX, launch->blockDimY, launch->blockDimZ, launch->sharedMemBytes, stream,
        launch->kernelParams, packed.start ? extra : NULL));
}

CUresult CUDAAPI cuLaunchKernel(CUfunction function, unsigned int grid_x, unsigned int grid_y,
                                unsigned int grid_z, unsigned int block_x, unsigned int block_y,
                                unsigned int block_z, unsigned int shared_bytes, CUstream stream,
                                void **params, void **extra) {
    Work work = {CU_GRAPH_NODE_TYPE_KERNEL,
                 .launch = {function, grid_x, grid_y, grid_z, block_x, block_y, block_z,
                            shared_bytes, params, extra}};
    TRY(check_launch_in(&work.launch, stream));
    return cuspec_submit(stream, &work, cuspec_run_launch);
}

#if HIP_VERSION >= CUSPEC_HIP(5, 6)
/* It is refused in a green context, since HIP would run it on the whole device. HIP reports a
 * device that has no such launches as a fault in a kernel. */
CUresult CUDAAPI cuLaunchCooperativeKernel(CUfunction function, unsigned int grid_x,
                                           unsigned int grid_y, unsigned int grid_z,
                                           unsigned int block_x, unsigned int block_y,
                                           unsigned int block_z, unsigned int shared_bytes,
                                           CUstream stream, void **params) {
    hipStream_t hip_stream;
    TRY(check_launch_in(&(Launch){function, grid_x, grid_y, grid_z, block_x, block_y, block_z,
                                  shared_bytes, params, NULL},
                        stream));
    if (cuspec_is_confined(stream))
        return CUDA_ERROR_NOT_SUPPORTED;
    TRY(to_hip_CUstream(stream, &hip_stream));
    hipError_t error =
        hipModuleLaunchCooperativeKernel((hipFunction_t)function, grid_x, grid_y, grid_z, block_x,
                                         block_y, block_z, shared_bytes, hip_stream, params);
    return error == hipErrorLaunchFailure ? CUDA_ERROR_NOT_SUPPORTED : cuspec_from_hip(error);
}
#endif

/* Work for the host. Either `callback` or `function` is set. */
typedef struct {
    CUstreamCallback callback;
    CUhostFn function;
    CUstream stream;
    void *data;
} HostWork;

/* Unlike a callback, a host function doesn't run after an error. */
static void run_host_work(hipStream_t stream, hipError_t status, void *pointer) {
    (void)stream; /* the callback gets the handle that it was added with */
    HostWork work = *(HostWork *)pointer;
    free(pointer);
    if (work.callback)
        work.callback(work.stream, cuspec_from_hip(status), work.data);
    else if (status == hipSuccess)
        work.function(work.data);
}

/* HIP 5.2.3 declares hipLaunchHostFunc, but doesn't export it. */
static CUresult add_host_work(HostWork work, hipStream_t stream) {
    HostWork *kept = malloc(sizeof *kept);
    REQUIRE_MEMORY(kept);
    *kept = work;
    hipError_t error = hipStreamAddCallback(stream, run_host_work, kept, 0);
    if (error != hipSuccess)
        free(kept);
    return cuspec_from_hip(error);
}

CUresult CUDAAPI cuStreamAddCallback(CUstream stream, CUstreamCallback callback, void *data,
                                     unsigned int flags) {
    hipStream_t hip_stream;
    REQUIRE(callback && !flags);
    TRY(to_hip_CUstream(stream, &hip_stream));
    return add_host_work((HostWork){callback, NULL, stream, data}, hip_stream);
}

CUresult cuspec_run_host_function(const Work *work, hipStream_t stream) {
    return add_host_work((HostWork){NULL, work->host.fn, NULL, work->host.userData}, stream);
}

CUresult CUDAAPI cuLaunchHostFunc(CUstream stream, CUhostFn function, void *data) {
    REQUIRE(function);
    return cuspec_submit(stream, &(Work){CU_GRAPH_NODE_TYPE_HOST, .host = {function, data}},
                         cuspec_run_host_function);
}
