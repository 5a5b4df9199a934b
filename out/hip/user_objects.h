/* Copied by cuspec from templates/hip/user_objects.h. Do not edit. */
/* Objects of the program's that live for as long as it or a graph holds them. */
#ifndef CUSPEC_HIP_USER_OBJECTS_H
#define CUSPEC_HIP_USER_OBJECTS_H

#include "records.h"

/* A graph's references to one object. */
typedef struct Hold {
    CUuserObject object;
    unsigned int count;
    struct Hold *next;
} Hold;

#pragma GCC visibility push(hidden)

/* With `is_moved`, the references are the caller's, and no new ones are made. */
CUresult cuspec_hold_object(Hold **holds, CUuserObject object, unsigned int count, bool is_moved);
CUresult cuspec_drop_object(Hold *holds, CUuserObject object, unsigned int count);
void cuspec_drop_objects(Hold *holds);

#pragma GCC visibility pop

#endif
