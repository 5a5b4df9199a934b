#include "user_objects.h"

#include "start.h"

#include <limits.h>
#include <pthread.h>

struct CUuserObject_st {
    Record record;
    atomic_ullong references;
    CUhostFn end;
    void *data;
};

static void *run_end(void *pointer) {
    CUuserObject object = pointer;
    object->end(object->data);
    free(object);
    return NULL;
}

/* As on CUDA, the object's destructor runs in a thread of its own, so it may take a lock that the
 * caller holds. */
static CUresult destroy_object(Record *record) {
    pthread_t thread;
    REQUIRE_MEMORY(pthread_create(&thread, NULL, run_end, record) == 0);
    (void)pthread_detach(thread);
    return CUDA_SUCCESS;
}

static CUresult check(CUuserObject object, unsigned int count) {
    TRY(cuspec_check_started());
    REQUIRE(cuspec_find(KIND_USER_OBJECT, object) && count && count <= INT_MAX);
    return CUDA_SUCCESS;
}

CUresult CUDAAPI cuUserObjectCreate(CUuserObject *made, void *data, CUhostFn end,
                                    unsigned int count, unsigned int flags) {
    TRY(cuspec_check_started());
    REQUIRE(made && end && count && count <= INT_MAX && flags == CU_USER_OBJECT_NO_DESTRUCTOR_SYNC);
    CUuserObject object = malloc(sizeof *object);
    REQUIRE_MEMORY(object);
    *object = (struct CUuserObject_st){
        {.start = (uintptr_t)object, .kind = KIND_USER_OBJECT, .destroy = destroy_object},
        count,
        end,
        data};
    *made = object;
    return cuspec_add(&object->record);
}

CUresult CUDAAPI cuUserObjectRetain(CUuserObject object, unsigned int count) {
    TRY(check(object, count));
    object->references += count;
    return CUDA_SUCCESS;
}

CUresult CUDAAPI cuUserObjectRelease(CUuserObject object, unsigned int count) {
    TRY(check(object, count));
    REQUIRE(count <= object->references);
    return atomic_fetch_sub(&object->references, count) > count
               ? CUDA_SUCCESS
               : cuspec_destroy(KIND_USER_OBJECT, object, CUDA_SUCCESS);
}

static Hold *hold_on(Hold *holds, CUuserObject object) {
    while (holds && holds->object != object)
        holds = holds->next;
    return holds;
}

CUresult cuspec_hold_object(Hold **holds, CUuserObject object, unsigned int count, bool is_moved) {
    TRY(check(object, count));
    Hold *hold = hold_on(*holds, object);
    if (!hold) {
        hold = malloc(sizeof *hold);
        REQUIRE_MEMORY(hold);
        *hold = (Hold){object, 0, *holds};
        *holds = hold;
    }
    hold->count += count;
    return is_moved ? CUDA_SUCCESS : cuUserObjectRetain(object, count);
}

CUresult cuspec_drop_object(Hold *holds, CUuserObject object, unsigned int count) {
    Hold *hold = hold_on(holds, object);
    REQUIRE(hold && count <= hold->count);
    hold->count -= count;
    return cuUserObjectRelease(object, count);
}

void cuspec_drop_objects(Hold *holds) {
    while (holds) {
        Hold *next = holds->next;
        if (holds->count)
            (void)cuUserObjectRelease(holds->object, holds->count);
        free(holds);
        holds = next;
    }
}
