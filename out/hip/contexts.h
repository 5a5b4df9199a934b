/* Copied by cuspec from templates/hip/contexts.h. Do not edit. */
/* Makes, destroys and describes contexts. */
#ifndef CUSPEC_HIP_CONTEXTS_H
#define CUSPEC_HIP_CONTEXTS_H

#include "library.h"

#pragma GCC visibility push(hidden)

/* Null where memory runs out. The context is not live yet. */
CUcontext cuspec_new_context(CUdevice device);
/* Takes it off the list of live contexts, and destroys what it owns. */
void cuspec_close(CUcontext context);
CUresult cuspec_set_flags(CUcontext context, unsigned int flags);

#pragma GCC visibility pop

#endif
