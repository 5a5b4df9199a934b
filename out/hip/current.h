/* Copied by cuspec from templates/hip/current.h. Do not edit. */
/* The list of live contexts, and each thread's stack of current ones. */
#ifndef CUSPEC_HIP_CURRENT_H
#define CUSPEC_HIP_CURRENT_H

#include "library.h"

#pragma GCC visibility push(hidden)

/* The top of this thread's stack, or null. */
CUcontext cuspec_current(void);
bool cuspec_can_push(void);
void cuspec_pop_if_current(CUcontext context);

/* Starts a call that can do without a current context, or one that can't. */
CUresult cuspec_enter(void);
CUresult cuspec_enter_context(void);
/* Checks a handle. Null stands for the current context. */
CUresult cuspec_resolve(CUcontext *context);
CUresult to_hip_CUcontext(CUcontext context, int *device);

void cuspec_add_live(CUcontext context);
void cuspec_remove_live(CUcontext context);

#pragma GCC visibility pop

#endif
