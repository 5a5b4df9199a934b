#include "pools.h"

#include "start.h"

enum { GRAIN = 512 };

static CUmemoryPool pools; /* new ones go in front, and none leaves */

static void raise_gauge(Gauge *gauge, size_t amount) {
    gauge->current += amount;
    gauge->high = gauge->current > gauge->high ? gauge->current : gauge->high;
}

CUresult cuspec_check_pool(CUmemoryPool pool) {
    TRY(cuspec_check_started());
    REQUIRE(cuspec_find(KIND_POOL, pool));
    return CUDA_SUCCESS;
}

/* ---- Spare blocks ---- */

static Block *take_surplus(CUmemoryPool pool, cuuint64_t kept) {
    HOLD_LOCK;
    Block *block = pool->spares;
    if (!block || pool->reserved.current <= kept)
        return NULL;
    pool->spares = block->next_spare;
    pool->reserved.current -= block->capacity;
    return block;
}

static void trim(CUmemoryPool pool, cuuint64_t kept) {
    for (Block *block; (block = take_surplus(pool, kept));)
        (void)block->record.destroy(&block->record);
}

static CUmemoryPool newest_pool(void) {
    HOLD_LOCK;
    return pools;
}

static cuuint64_t threshold_of(CUmemoryPool pool) {
    HOLD_LOCK;
    return pool->is_destroyed ? 0 : pool->threshold;
}

void cuspec_trim_pools(CUdevice device, bool is_whole) {
    for (CUmemoryPool pool = newest_pool(); pool; pool = pool->next)
        if (pool->device == device)
            trim(pool, is_whole ? 0 : threshold_of(pool));
}

CUresult cuspec_allocate(CUdevice device, size_t size, void **start) {
    if (hipMalloc(start, size) == hipSuccess)
        return CUDA_SUCCESS;
    cuspec_trim_pools(device, true);
    return cuspec_from_hip(hipMalloc(start, size));
}

static bool may_reuse(const Block *block, size_t size, unsigned long long stream_id) {
    if (block->capacity < size || block->capacity / 2 > size + GRAIN)
        return false;
    return !block->freed || block->freed_in == stream_id ||
           (block->pool->may_reuse[CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC] &&
            hipEventQuery(block->freed) == hipSuccess);
}

/* The one that fits best, or null. */
static Block *take_spare(CUmemoryPool pool, size_t size, unsigned long long stream_id) {
    HOLD_LOCK;
    Block **best = NULL;
    for (Block **link = &pool->spares; *link && !(best && (*best)->capacity - size < GRAIN);
         link = &(*link)->next_spare)
        if ((!best || (*link)->capacity < (*best)->capacity) && may_reuse(*link, size, stream_id))
            best = link;
    Block *block = best ? *best : NULL;
    if (block)
        *best = block->next_spare;
    return block;
}

static bool has_room(CUmemoryPool pool, size_t capacity) {
    HOLD_LOCK;
    return !pool->most || pool->reserved.current + capacity <= pool->most;
}

static CUresult add_new_block(CUmemoryPool pool, size_t size, Block **block) {
    size_t capacity = (size + GRAIN - 1) / GRAIN * GRAIN;
    void *start;
    if (!has_room(pool, capacity))
        trim(pool, 0);
    REQUIRE_MEMORY(capacity >= size && has_room(pool, capacity));
    TRY_HIP(hipSetDevice(pool->device));
    TRY(cuspec_allocate(pool->device, capacity, &start));
    TRY(cuspec_add_block(start, size, BLOCK_POOLED, NULL, block));
    HOLD_LOCK;
    (*block)->pool = pool;
    (*block)->capacity = capacity;
    raise_gauge(&pool->reserved, capacity);
    return CUDA_SUCCESS;
}

CUresult cuspec_take_from_pool(CUmemoryPool pool, size_t size, unsigned long long stream_id,
                               CUdeviceptr *start) {
    Block *block = take_spare(pool, size, stream_id);
    if (block) {
        block->record.size = size;
        TRY(cuspec_add(&block->record));
    } else {
        TRY(add_new_block(pool, size, &block));
    }
    HOLD_LOCK;
    raise_gauge(&pool->used, size);
    *start = block->record.start;
    return CUDA_SUCCESS;
}

/* Returns whether the pool is destroyed. */
static bool add_spare(Block *block) {
    CUmemoryPool pool = block->pool;
    HOLD_LOCK;
    cuspec_remove(&block->record);
    pool->used.current -= block->record.size;
    block->next_spare = pool->spares;
    pool->spares = block;
    return pool->is_destroyed;
}

CUresult cuspec_return_to_pool(Block *block, const Stream *stream) {
    CUmemoryPool pool = block->pool;
    if (block->freed)
        (void)hipEventDestroy(block->freed);
    block->freed = NULL;
    if (stream) {
        TRY_HIP(hipEventCreateWithFlags(&block->freed, hipEventDisableTiming));
        TRY_HIP(hipEventRecord(block->freed, stream->hip));
        block->freed_in = stream->id;
    }
    if (add_spare(block))
        trim(pool, 0);
    return CUDA_SUCCESS;
}

/* ---- Making and choosing pools ---- */

static CUresult destroy_pool(Record *record) {
    CUmemoryPool pool = (CUmemoryPool)record;
    {
        HOLD_LOCK;
        pool->is_destroyed = true;
        pool->is_current = false;
    }
    trim(pool, 0);
    return CUDA_SUCCESS;
}

static CUresult add_pool(CUdevice device, CUmemoryPool *made) {
    CUmemoryPool pool = malloc(sizeof *pool);
    REQUIRE_MEMORY(pool);
    HOLD_LOCK;
    *pool = (struct CUmemPoolHandle_st){
        .record = {.start = (uintptr_t)pool, .kind = KIND_POOL, .destroy = destroy_pool},
        .device = device,
        .may_reuse = {0, 1, 1, 1},
        .next = pools};
    *made = pools = pool;
    return cuspec_add(&pool->record);
}

CUresult cuspec_check_pool_properties(const CUmemPoolProps *properties) {
    TRY(cuspec_check_started());
    REQUIRE(properties && properties->allocType && properties->location.type);
    if (properties->allocType != CU_MEM_ALLOCATION_TYPE_PINNED || properties->handleTypes ||
        properties->location.type != CU_MEM_LOCATION_TYPE_DEVICE)
        return CUDA_ERROR_NOT_SUPPORTED;
#if CUDA_VERSION >= 12060
    if (properties->usage)
        return CUDA_ERROR_NOT_SUPPORTED;
#endif
    REQUIRE(cuspec_check_device(properties->location.id) == CUDA_SUCCESS);
    return CUDA_SUCCESS;
}

CUresult CUDAAPI cuMemPoolCreate(CUmemoryPool *pool, const CUmemPoolProps *properties) {
    TRY(pool ? cuspec_check_pool_properties(properties) : CUDA_ERROR_INVALID_VALUE);
    TRY(add_pool(properties->location.id, pool));
#if CUDA_VERSION >= 12020
    (*pool)->most = properties->maxSize;
#endif
    return CUDA_SUCCESS;
}

CUresult CUDAAPI cuMemPoolDestroy(CUmemoryPool pool) {
    TRY(cuspec_check_pool(pool));
    REQUIRE(!pool->is_default);
    return cuspec_destroy(KIND_POOL, pool, CUDA_ERROR_INVALID_VALUE);
}

CUresult CUDAAPI cuMemPoolTrimTo(CUmemoryPool pool, size_t kept) {
    TRY(cuspec_check_pool(pool));
    trim(pool, kept);
    return CUDA_SUCCESS;
}

CUresult CUDAAPI cuDeviceGetDefaultMemPool(CUmemoryPool *found, CUdevice device) {
    TRY(found ? cuspec_check_device(device) : CUDA_ERROR_INVALID_VALUE);
    HOLD_LOCK;
    for (*found = pools; *found; *found = (*found)->next)
        if ((*found)->device == device && (*found)->is_default)
            return CUDA_SUCCESS;
    TRY(add_pool(device, found));
    (*found)->is_default = true;
    return CUDA_SUCCESS;
}

CUresult CUDAAPI cuDeviceGetMemPool(CUmemoryPool *found, CUdevice device) {
    TRY(cuDeviceGetDefaultMemPool(found, device));
    HOLD_LOCK;
    for (CUmemoryPool pool = pools; pool; pool = pool->next)
        *found = pool->device == device && pool->is_current ? pool : *found;
    return CUDA_SUCCESS;
}

CUresult CUDAAPI cuDeviceSetMemPool(CUdevice device, CUmemoryPool chosen) {
    TRY(cuspec_check_device(device));
    TRY(cuspec_check_pool(chosen));
    REQUIRE(chosen->device == device);
    HOLD_LOCK;
    for (CUmemoryPool pool = pools; pool; pool = pool->next)
        pool->is_current = pool->device == device ? pool == chosen : pool->is_current;
    return CUDA_SUCCESS;
}
