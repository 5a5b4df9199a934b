/* The blocks of memory that the library has given out. */
#ifndef CUSPEC_HIP_BLOCKS_H
#define CUSPEC_HIP_BLOCKS_H

#include "records.h"

typedef enum {
    BLOCK_DEVICE,
    BLOCK_MANAGED,
    BLOCK_PINNED,
    BLOCK_REGISTERED,
    BLOCK_IMPORTED, /* from another process */
    BLOCK_POOLED,
    BLOCK_OF_GRAPH,
} BlockKind;

typedef struct Block {
    Record record;
    BlockKind kind;
    bool syncs_operations;

    /* Of a pooled block: */
    CUmemoryPool pool;
    size_t capacity;
    hipEvent_t freed; /* completes when it may be used again; null if it may now */
    /* The id of the stream that freed it, which needn't wait for that. */
    unsigned long long freed_in;
    struct Block *next_spare;

    /* Of a graph's block, whose memory stays for as long as a node may use its address: */
    CUdevice device;
    atomic_uint holders; /* nodes, and the program while it is allocated */
    atomic_bool is_allocated;
    bool is_instantiated, is_freed_by_its_graph;
} Block;

#pragma GCC visibility push(hidden)

/* Gives HIP the memory back if that fails. `made` may be null. */
CUresult cuspec_add_block(void *start, size_t size, BlockKind kind, CUcontext owner, Block **made);
/* Some block that overlaps the range, or null. */
Block *cuspec_block_around(uintptr_t start, size_t size);
/* Finds the start and the size of the block that has the address, be that the library's or one that
 * only HIP knows. */
bool cuspec_find_bounds(uintptr_t address, void **start, size_t *size);
/* Whether the range lies within one such block. */
CUresult cuspec_check_range(uintptr_t start, size_t size);

/* Whether it is in one of the library's blocks that the host can't reach. */
bool cuspec_is_on_device(uintptr_t address);

void cuspec_hold_block(Block *block);
void cuspec_release_block(Block *block);
/* Marks a graph's block as allocated or freed. Returns whether that is a change. */
bool cuspec_set_allocated(Block *block, bool is_allocated);

#pragma GCC visibility pop

#endif
