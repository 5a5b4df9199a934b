/* Copied by cuspec from templates/hip/fills.h. Do not edit. */
/* Fills. Each is checked and done in the form that a graph's node has. */
#ifndef CUSPEC_HIP_FILLS_H
#define CUSPEC_HIP_FILLS_H

#include "capturing.h"

#pragma GCC visibility push(hidden)

/* It refuses an empty fill, and a misaligned one, on which HIP would abort. */
CUresult cuspec_check_fill(const CUDA_MEMSET_NODE_PARAMS *fill);
Runner cuspec_run_fill;

#pragma GCC visibility pop

#endif
