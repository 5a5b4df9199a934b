/* Copied by cuspec from templates/hip/pools.h. Do not edit. */
/*
 * Memory pools. Those of HIP 5.2 crash on the null stream and hang when a stream goes, so a pool
 * here is a list of spare blocks from hipMalloc. HIP frees memory only after the whole device has
 * come to rest, so they go back only when that is so anyway, when the program asks, or when memory
 * runs out.
 */
#ifndef CUSPEC_HIP_POOLS_H
#define CUSPEC_HIP_POOLS_H

#include "blocks.h"

#include "captures.h"

typedef struct {
    cuuint64_t current, high;
} Gauge;

/* None is ever freed, since its blocks may outlive it. */
struct CUmemPoolHandle_st {
    Record record;
    CUdevice device;
    bool is_default, is_current, is_destroyed;
    size_t most; /* how many bytes it may reserve, or 0 for any number */
    cuuint64_t threshold;
    int may_reuse[CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES + 1]; /* by attribute */
    Gauge reserved, used;
    Block *spares;
    CUmemoryPool next;
};

#pragma GCC visibility push(hidden)

/* hipMalloc, on HIP's current device, which must be this one. */
CUresult cuspec_allocate(CUdevice device, size_t size, void **start);
/* Frees the spare blocks of the device's pools: all of them, or down to each pool's threshold. */
void cuspec_trim_pools(CUdevice device, bool is_whole);
CUresult cuspec_check_pool_properties(const CUmemPoolProps *properties);
CUresult cuspec_check_access(CUdevice device, const CUmemAccessDesc *map, size_t count);
CUresult cuspec_check_pool(CUmemoryPool pool);

CUresult cuspec_take_from_pool(CUmemoryPool pool, size_t size, unsigned long long stream_id,
                               CUdeviceptr *start);
/* The block may be used again after the stream's work so far, or at once if `stream` is null. */
CUresult cuspec_return_to_pool(Block *block, const Stream *stream);

#pragma GCC visibility pop

#endif
