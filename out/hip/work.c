/* Copied by cuspec from templates/hip/work.c. Do not edit. */
#include "work.h"

#include "functions.h"

#include <stddef.h>

/* The list has pairs in any order, and ends with null. */
CUresult cuspec_read_extra(const Launch *launch, Packed *packed) {
    *packed = (Packed){NULL, NULL};
    if (!launch->extra || launch->extra[0] == CU_LAUNCH_PARAM_END)
        return CUDA_SUCCESS;
    for (void **pair = launch->extra; pair[0] != CU_LAUNCH_PARAM_END; pair += 2) {
        REQUIRE(pair[0] == CU_LAUNCH_PARAM_BUFFER_POINTER ||
                pair[0] == CU_LAUNCH_PARAM_BUFFER_SIZE);
        if (pair[0] == CU_LAUNCH_PARAM_BUFFER_POINTER)
            packed->start = pair[1];
        else
            packed->size = pair[1];
    }
    REQUIRE(packed->start && packed->size && !launch->kernelParams);
    return CUDA_SUCCESS;
}

static CUresult keep_packed(Launch *launch, Packed packed) {
    struct {
        void *list[5];
        size_t size;
        max_align_t bytes[];
    } *kept = malloc(sizeof *kept + *packed.size);
    REQUIRE_MEMORY(kept);
    void *list[] = {CU_LAUNCH_PARAM_BUFFER_POINTER, kept->bytes, CU_LAUNCH_PARAM_BUFFER_SIZE,
                    &kept->size, CU_LAUNCH_PARAM_END};
    memcpy(kept->list, list, sizeof list);
    memcpy(kept->bytes, packed.start, *packed.size);
    kept->size = *packed.size;
    launch->extra = kept->list;
    return CUDA_SUCCESS;
}

/* One allocation has the pointers, and then the values. */
static CUresult keep_each(Launch *launch, const Signature *signature) {
    size_t pointers = (signature->count / 2 + 1) * 2;
    void **kept = malloc(pointers * sizeof(void *) + signature->size);
    REQUIRE_MEMORY(kept);
    for (size_t i = 0; i < signature->count; i++) {
        Parameter parameter = signature->parameters[i];
        kept[i] = memcpy((char *)(kept + pointers) + parameter.offset, launch->kernelParams[i],
                         parameter.size);
    }
    launch->kernelParams = kept;
    launch->extra = NULL;
    return CUDA_SUCCESS;
}

CUresult cuspec_keep_arguments(Launch *launch) {
    Function *function;
    Packed packed;
    TRY(cuspec_find_function(launch->func, &function));
    TRY(cuspec_read_extra(launch, &packed));
    if (packed.start)
        return keep_packed(launch, packed);
    return function->signature ? keep_each(launch, function->signature) : CUDA_ERROR_NOT_SUPPORTED;
}

void cuspec_free_arguments(Launch *launch) {
    free(launch->kernelParams);
    free(launch->extra);
}
