/* Copied by cuspec from templates/hip/pool_attributes.c. Do not edit. */
/* A pool's attributes, and who may reach its memory. */
#include "pools.h"
#include "start.h"

/* Null for one that is no number of bytes. */
static cuuint64_t *amount_of(CUmemoryPool pool, CUmemPool_attribute attribute) {
    switch (attribute) {
    case CU_MEMPOOL_ATTR_RELEASE_THRESHOLD:
        return &pool->threshold;
    case CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT:
        return &pool->reserved.current;
    case CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH:
        return &pool->reserved.high;
    case CU_MEMPOOL_ATTR_USED_MEM_CURRENT:
        return &pool->used.current;
    case CU_MEMPOOL_ATTR_USED_MEM_HIGH:
        return &pool->used.high;
    default:
        return NULL;
    }
}

static bool is_about_reuse(CUmemPool_attribute attribute) {
    return attribute && attribute <= CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES;
}

CUresult CUDAAPI cuMemPoolGetAttribute(CUmemoryPool pool, CUmemPool_attribute attribute,
                                       void *value) {
    TRY(cuspec_check_pool(pool));
    HOLD_LOCK;
    const cuuint64_t *amount = amount_of(pool, attribute);
    REQUIRE(value && (amount || is_about_reuse(attribute)));
    if (amount)
        *(cuuint64_t *)value = *amount;
    else
        *(int *)value = pool->may_reuse[attribute];
    return CUDA_SUCCESS;
}

/* Zero resets a high mark to the current amount. */
CUresult CUDAAPI cuMemPoolSetAttribute(CUmemoryPool pool, CUmemPool_attribute attribute,
                                       void *value) {
    TRY(cuspec_check_pool(pool));
    REQUIRE(value);
    HOLD_LOCK;
    if (is_about_reuse(attribute)) {
        pool->may_reuse[attribute] = *(int *)value != 0;
    } else if (attribute == CU_MEMPOOL_ATTR_RELEASE_THRESHOLD) {
        pool->threshold = *(cuuint64_t *)value;
    } else {
        Gauge *gauge = attribute == CU_MEMPOOL_ATTR_USED_MEM_HIGH ? &pool->used : &pool->reserved;
        REQUIRE(amount_of(pool, attribute) == &gauge->high && !*(cuuint64_t *)value);
        gauge->high = gauge->current;
    }
    return CUDA_SUCCESS;
}

/* HIP lets a peer at all of a device's memory or at none, so a pool stays its own device's. */
static CUresult access_from(CUdevice device, CUmemLocation location, CUmemAccess_flags *flags) {
    if (location.type != CU_MEM_LOCATION_TYPE_DEVICE)
        return location.type ? CUDA_ERROR_NOT_SUPPORTED : CUDA_ERROR_INVALID_VALUE;
    *flags =
        location.id == device ? CU_MEM_ACCESS_FLAGS_PROT_READWRITE : CU_MEM_ACCESS_FLAGS_PROT_NONE;
    return cuspec_check_device(location.id);
}

CUresult cuspec_check_access(CUdevice device, const CUmemAccessDesc *map, size_t count) {
    REQUIRE(map || !count);
    for (size_t i = 0; i < count; i++) {
        CUmemAccess_flags flags;
        TRY(access_from(device, map[i].location, &flags));
        if (map[i].flags != flags)
            return map[i].location.id == device ? CUDA_ERROR_INVALID_DEVICE
                                                : CUDA_ERROR_NOT_SUPPORTED;
    }
    return CUDA_SUCCESS;
}

CUresult CUDAAPI cuMemPoolSetAccess(CUmemoryPool pool, const CUmemAccessDesc *map, size_t count) {
    TRY(cuspec_check_pool(pool));
    return cuspec_check_access(pool->device, map, count);
}

CUresult CUDAAPI cuMemPoolGetAccess(CUmemAccess_flags *flags, CUmemoryPool pool,
                                    CUmemLocation *location) {
    TRY(cuspec_check_pool(pool));
    REQUIRE(flags && location);
    return access_from(pool->device, *location, flags);
}
