/* One piece of work for a stream, which is also what a node of a graph does. */
#ifndef CUSPEC_HIP_WORK_H
#define CUSPEC_HIP_WORK_H

#include "blocks.h"

typedef CUDA_KERNEL_NODE_PARAMS_v1 Launch;

typedef struct {
    CUgraphNodeType type;
    union {
        Launch launch;
        CUDA_MEMCPY3D copy;
        CUDA_MEMSET_NODE_PARAMS fill;
        CUDA_HOST_NODE_PARAMS host;
        CUgraph child;
        CUevent event;
        Block *block;
    };
} Work;

/* A kernel's arguments in one buffer, as a launch's `extra` list gives them. */
typedef struct {
    void *start;
    size_t *size;
} Packed;

#pragma GCC visibility push(hidden)

/* Both members are null if the launch has no such list. */
CUresult cuspec_read_extra(const Launch *launch, Packed *packed);
/* Gives a launch that has passed its check a copy of its arguments. */
CUresult cuspec_keep_arguments(Launch *launch);
void cuspec_free_arguments(Launch *launch);

#pragma GCC visibility pop

#endif
