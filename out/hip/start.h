/* Copied by cuspec from templates/hip/start.h. Do not edit. */
/* cuInit, and what every call needs: whether that has run, and HIP's results as CUDA's. */
#ifndef CUSPEC_HIP_START_H
#define CUSPEC_HIP_START_H

#include "library.h"

#pragma GCC visibility push(hidden)

CUresult cuspec_from_hip(hipError_t error);
CUresult cuspec_check_started(void);
CUresult cuspec_check_device(CUdevice device);
CUresult to_hip_CUdevice(CUdevice device, hipDevice_t *hip_device);
CUresult from_hip_CUdevice(hipDevice_t hip_device, CUdevice *device);
unsigned long long cuspec_new_id(void);

#pragma GCC visibility pop

#endif
