/* Copied by cuspec from templates/hip/blocks.c. Do not edit. */
#include "blocks.h"

#include "start.h"

static CUresult give_back(void *start, BlockKind kind) {
    switch (kind) {
    case BLOCK_PINNED:
        return cuspec_from_hip(hipHostFree(start));
    case BLOCK_REGISTERED:
        return cuspec_from_hip(hipHostUnregister(start));
    case BLOCK_IMPORTED:
        return cuspec_from_hip(hipIpcCloseMemHandle(start));
    default:
        return cuspec_from_hip(hipFree(start));
    }
}

static CUresult destroy_block(Record *record) {
    Block *block = (Block *)record;
    CUresult result = give_back(as_pointer(record->start), block->kind);
    if (block->freed)
        (void)hipEventDestroy(block->freed);
    free(block);
    return result;
}

CUresult cuspec_add_block(void *start, size_t size, BlockKind kind, CUcontext owner, Block **made) {
    Block *block = calloc(1, sizeof *block);
    if (!block) {
        (void)give_back(start, kind);
        return CUDA_ERROR_OUT_OF_MEMORY;
    }
    block->record = (Record){.start = (uintptr_t)start,
                             .kind = KIND_BLOCK,
                             .context = owner,
                             .destroy = destroy_block,
                             .size = size};
    block->kind = kind;
    if (made)
        *made = block;
    return cuspec_add(&block->record);
}

Block *cuspec_block_around(uintptr_t start, size_t size) {
    return cuspec_find_overlapping(KIND_BLOCK, start, size);
}

bool cuspec_find_bounds(uintptr_t address, void **start, size_t *size) {
    HOLD_LOCK;
    const Block *block = cuspec_block_around(address, 1);
    if (!block)
        return address && hipMemGetAddressRange(start, size, as_pointer(address)) == hipSuccess;
    *start = as_pointer(block->record.start);
    *size = block->record.size;
    return true;
}

/* HIP may know registered memory by its address on the device, and give the host's as its start. */
CUresult cuspec_check_range(uintptr_t start, size_t size) {
    void *first;
    size_t room;
    REQUIRE(cuspec_find_bounds(start, &first, &room));
    size_t offset = start - (uintptr_t)first;
    REQUIRE(size <= (offset < room ? room - offset : room));
    return CUDA_SUCCESS;
}

bool cuspec_is_on_device(uintptr_t address) {
    HOLD_LOCK;
    const Block *block = cuspec_block_around(address, 1);
    return block && (block->kind == BLOCK_DEVICE || block->kind >= BLOCK_IMPORTED);
}

void cuspec_hold_block(Block *block) {
    block->holders++;
}

void cuspec_release_block(Block *block) {
    if (--block->holders == 0)
        (void)cuspec_destroy(KIND_BLOCK, as_pointer(block->record.start), CUDA_SUCCESS);
}

bool cuspec_set_allocated(Block *block, bool is_allocated) {
    if (atomic_exchange(&block->is_allocated, is_allocated) == is_allocated)
        return false;
    (is_allocated ? cuspec_hold_block : cuspec_release_block)(block);
    return true;
}
