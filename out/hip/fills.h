/* Copied by cuspec from templates/hip/fills.h. Do not edit. */
/* Fills. Each is checked and done in the form that a graph's node has. */
#ifndef CUSPEC_HIP_FILLS_H
#define CUSPEC_HIP_FILLS_H

#include "capturing.h"

#pragma GCC visibility push(hidden)

/* An empty fill doesn't pass. HIP would abort on one that is misaligned. */
CUresult cuspec_check_fill(const CUDA_MEMSET_NODE_PARAMS *fill);
Runner cuspec_run_fill;

#pragma GCC visibility pop

#endif
