/* Copied by cuspec from templates/hip/launches.h. Do not edit. */
/* Launches of kernels, and of functions on the host. */
#ifndef CUSPEC_HIP_LAUNCHES_H
#define CUSPEC_HIP_LAUNCHES_H

#include "capturing.h"

#pragma GCC visibility push(hidden)

CUresult cuspec_check_launch(const Launch *launch);
/* Checks a graph's launch again before it runs: its module may be gone, or be on another device
 * than the stream. */
CUresult cuspec_check_launch_on(const Launch *launch, CUdevice device);
Runner cuspec_run_launch, cuspec_run_host_function;

#pragma GCC visibility pop

#endif
