#include "records.h"

#include "start.h"

#include <pthread.h>
#include <search.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static _Thread_local int holds;
static void *trees[KIND_COUNT];

int cuspec_lock(void) {
    if (!holds)
        pthread_mutex_lock(&lock);
    return ++holds;
}

void cuspec_unlock(const int *held) {
    holds = *held - 1;
    if (!holds)
        pthread_mutex_unlock(&lock);
}

static bool is_before(const Record *a, const Record *b) {
    return a->start < b->start && a->size <= b->start - a->start;
}

/* Records that overlap count as equal. */
static int compare(const void *a, const void *b) {
    return is_before(b, a) - is_before(a, b);
}

void *cuspec_find_overlapping(Kind kind, uintptr_t start, size_t size) {
    HOLD_LOCK;
    Record **found = tfind(&(Record){.start = start, .size = size}, &trees[kind], compare);
    return found ? *found : NULL;
}

void *cuspec_find(Kind kind, const void *handle) {
    HOLD_LOCK;
    Record *record = cuspec_find_overlapping(kind, (uintptr_t)handle, 0);
    return record && record->start == (uintptr_t)handle ? record : NULL;
}

void cuspec_remove(Record *record) {
    HOLD_LOCK;
    if (cuspec_find(record->kind, as_pointer(record->start)) != record)
        return;
    tdelete(record, &trees[record->kind], compare);
    if (record->context)
        LIST_REMOVE(record, link);
}

/* A record that is in the way is of something that the program has freed through HIP itself. */
static bool insert(Record *record) {
    HOLD_LOCK;
    for (Record *old; (old = cuspec_find_overlapping(record->kind, record->start, record->size));)
        cuspec_remove(old);
    if (!tsearch(record, &trees[record->kind], compare))
        return false;
    if (record->context)
        LIST_INSERT_HEAD(&record->context->owned[record->kind], record, link);
    return true;
}

CUresult cuspec_add(Record *record) {
    if (insert(record))
        return CUDA_SUCCESS;
    (void)record->destroy(record);
    return CUDA_ERROR_OUT_OF_MEMORY;
}

static Record *take(Kind kind, const void *handle) {
    HOLD_LOCK;
    Record *record = cuspec_find(kind, handle);
    if (record)
        cuspec_remove(record);
    return record;
}

CUresult cuspec_destroy(Kind kind, const void *handle, CUresult unknown) {
    TRY(cuspec_check_started());
    Record *record = take(kind, handle);
    if (record && record->context)
        (void)hipSetDevice(record->context->device);
    return record ? record->destroy(record) : unknown;
}

static void *first_owned(CUcontext context, Kind kind) {
    HOLD_LOCK;
    return LIST_EMPTY(&context->owned[kind]) ? NULL
                                             : as_pointer(LIST_FIRST(&context->owned[kind])->start);
}

void cuspec_destroy_owned(CUcontext context) {
    for (Kind kind = 0; kind <= KIND_BLOCK; kind++)
        for (void *handle; (handle = first_owned(context, kind));)
            (void)cuspec_destroy(kind, handle, CUDA_SUCCESS);
}
