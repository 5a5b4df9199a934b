/* Copies. Each is checked and done in the form that a graph's node has. */
#ifndef CUSPEC_HIP_COPIES_H
#define CUSPEC_HIP_COPIES_H

#include "capturing.h"

#pragma GCC visibility push(hidden)

/* It refuses an empty copy. */
CUresult cuspec_check_copy(const CUDA_MEMCPY3D *copy);
Runner cuspec_run_copy;

#pragma GCC visibility pop

#endif
