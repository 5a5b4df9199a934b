/*
 * The types and macros that the adapters and the generated entry points share. Calls go one way:
 * from the generated entry points to the adapters, and among those towards records.h and start.h.
 *
 * HIP's own contexts are deprecated and mostly refuse to work, so contexts are kept here. One is a
 * device, what was made in it and, if it is green, some of the device's compute units. Graphs,
 * captures and pools are kept here too. The handles of streams, events, modules and functions are
 * HIP's own, and each has a record that tells its context.
 */
#ifndef CUSPEC_HIP_LIBRARY_H
#define CUSPEC_HIP_LIBRARY_H

#include "apis.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <sys/queue.h>

#define TRY(call)                                                                                  \
    do {                                                                                           \
        CUresult tried = (call);                                                                   \
        if (tried != CUDA_SUCCESS)                                                                 \
            return tried;                                                                          \
    } while (0)
#define TRY_HIP(call) TRY(cuspec_from_hip(call))
/* Refuses the call's arguments unless the condition holds. */
#define REQUIRE(condition) TRY((condition) ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE)
#define REQUIRE_MEMORY(pointer) TRY((pointer) ? CUDA_SUCCESS : CUDA_ERROR_OUT_OF_MEMORY)

static inline void *as_pointer(uintptr_t address) {
    return (void *)address; /* NOLINT(performance-no-int-to-ptr): CUDA's addresses are integers */
}

enum { MOST_UNITS = 640 }; /* a set of them fits in a CUdevResource's private bytes */

/* Compute units, as HIP counts them. */
typedef struct {
    uint32_t bits[MOST_UNITS / 32];
} Units;

/* A part of a device, and the CU mask that confines a stream to it. */
typedef struct {
    Units units;
    uint32_t mask[2 * MOST_UNITS / 32];
    uint32_t mask_words;
    CUstream default_stream;
    CUstream junction; /* where events meet all of the part's streams */
} Partition;

/* A context destroys what it owns in this order. It owns nothing after KIND_BLOCK. */
typedef enum {
    KIND_STREAM,
    KIND_EVENT,
    KIND_MODULE,
    KIND_BLOCK,
    KIND_FUNCTION,
    KIND_POOL,
    KIND_GRAPH,
    KIND_NODE,
    KIND_EXECUTABLE,
    KIND_USER_OBJECT,
    KIND_COUNT,
} Kind;

/* None is ever freed, since any thread's stack may still hold it. */
struct CUctx_st {
    CUdevice device;
    unsigned long long id;
    atomic_uint flags;
    atomic_bool is_live;
    bool is_primary;
    Partition *partition;   /* of a green context */
    struct CUctx_st *owner; /* of its memory, events and modules: the primary one if it is green */
    LIST_HEAD(, Record) owned[KIND_BLOCK + 1];
    struct CUctx_st *next;
};

#endif
