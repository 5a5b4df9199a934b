/*
 * Every handle and block of memory that the library has given out has a record. So it can tell
 * their contexts, and keep unknown ones from HIP, which would crash on them.
 */
#ifndef CUSPEC_HIP_RECORDS_H
#define CUSPEC_HIP_RECORDS_H

#include "library.h"

/* The first member of each kind's own struct. */
typedef struct Record {
    uintptr_t start;
    Kind kind;
    CUcontext context; /* that owns it, or null */
    CUresult (*destroy)(struct Record *);
    size_t size; /* of a block; 0 for a handle */
    LIST_ENTRY(Record) link;
} Record;

/* Holds the one lock of all records and captures until the block ends. A thread may hold it several
 * times, and must not wait for the GPU meanwhile. */
#define HOLD_LOCK __attribute__((cleanup(cuspec_unlock), unused)) int held = cuspec_lock()

#pragma GCC visibility push(hidden)

int cuspec_lock(void);
void cuspec_unlock(const int *held);

/* Adds the record. If that fails, it destroys the record. */
CUresult cuspec_add(Record *record);
/* These give null if there is none. */
void *cuspec_find(Kind kind, const void *handle);
void *cuspec_find_overlapping(Kind kind, uintptr_t start, size_t size);
/* Leaves the record's memory, and what it stands for, to the caller. */
void cuspec_remove(Record *record);
/* Removes the record and destroys it. If there is none, the result is `unknown`. */
CUresult cuspec_destroy(Kind kind, const void *handle, CUresult unknown);
void cuspec_destroy_owned(CUcontext context);

#pragma GCC visibility pop

#endif
