#include "start.h"

#include "converters.h"

#include <stdio.h>

static atomic_int device_count; /* 0 until cuInit has succeeded */

CUresult cuspec_from_hip(hipError_t error) {
    CUresult result;
    return from_hip_CUresult(error, &result) == CUDA_SUCCESS ? result : CUDA_ERROR_UNKNOWN;
}

/* Each major version changes numbers and layouts. With no GPU, HIP may not tell its version. */
static CUresult check_version(void) {
    int version;
    if (hipRuntimeGetVersion(&version) != hipSuccess)
        return CUDA_SUCCESS;
    int major = version / CUSPEC_HIP(1, 0);
    if (major == HIP_VERSION_MAJOR)
        return CUDA_SUCCESS;
    (void)fprintf(stderr,
                  "libcuda: built for HIP %d, but the HIP runtime is %d: rebuild it against that\n",
                  HIP_VERSION_MAJOR, major);
    return CUDA_ERROR_SYSTEM_DRIVER_MISMATCH;
}

/* The count comes first, because hipInit's result with no GPU differs between versions. */
CUresult CUDAAPI cuInit(unsigned int flags) {
    int count = 0;
    if (flags)
        return CUDA_ERROR_INVALID_VALUE;
    TRY(check_version());
    TRY_HIP(hipGetDeviceCount(&count));
    if (!count)
        return CUDA_ERROR_NO_DEVICE;
    TRY_HIP(hipInit(0));
    device_count = count;
    return CUDA_SUCCESS;
}

CUresult cuspec_check_started(void) {
    return device_count ? CUDA_SUCCESS : CUDA_ERROR_NOT_INITIALIZED;
}

CUresult cuspec_check_device(CUdevice device) {
    TRY(cuspec_check_started());
    return device >= 0 && device < device_count ? CUDA_SUCCESS : CUDA_ERROR_INVALID_DEVICE;
}

CUresult to_hip_CUdevice(CUdevice device, hipDevice_t *hip_device) {
    *hip_device = device;
    return cuspec_check_device(device);
}

CUresult from_hip_CUdevice(hipDevice_t hip_device, CUdevice *device) {
    *device = hip_device;
    return CUDA_SUCCESS;
}

unsigned long long cuspec_new_id(void) {
    static atomic_ullong last;
    return ++last;
}
