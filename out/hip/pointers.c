/* Copied by cuspec from templates/hip/pointers.c. Do not edit. */
/*
 * Pointer attributes. HIP writes some answers narrower than CUDA does, numbers memory types in its
 * own way, and has no contexts.
 */
#include "blocks.h"
#include "converters.h"
#include "current.h"
#include "primary.h"
#include "start.h"

/* Zeroed first, so that a narrower answer reads right on a little-endian machine. */
static CUresult ask(CUpointer_attribute attribute, CUdeviceptr pointer, uint64_t *answer) {
    hipPointer_attribute hip_attribute;
    hipDeviceptr_t hip_pointer;
    *answer = 0;
    TRY(to_hip_CUpointer_attribute(attribute, &hip_attribute));
    TRY(to_hip_CUdeviceptr(pointer, &hip_pointer));
    return cuspec_from_hip(hipPointerGetAttribute(answer, hip_attribute, hip_pointer));
}

/* CUDA counts managed memory as the device's. */
static CUresult ask_memory_type(CUdeviceptr pointer, uint64_t *answer) {
    CUmemorytype type = CU_MEMORYTYPE_DEVICE;
    TRY(ask(CU_POINTER_ATTRIBUTE_IS_MANAGED, pointer, answer));
    if (!*answer) {
        TRY(ask(CU_POINTER_ATTRIBUTE_MEMORY_TYPE, pointer, answer));
        if (from_hip_CUmemorytype((hipMemoryType)*answer, &type) != CUDA_SUCCESS)
            return CUDA_ERROR_INVALID_VALUE; /* HIP's name for memory that it doesn't know */
    }
    *answer = type;
    return CUDA_SUCCESS;
}

/* For memory that HIP has given out itself, the current context serves if it is on that device. */
static CUresult ask_context(CUdeviceptr pointer, uint64_t *answer) {
    CUcontext context = NULL;
    TRY(ask(CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL, pointer, answer));
    if (cuspec_resolve(&context) != CUDA_SUCCESS || context->device != (CUdevice)*answer)
        TRY(cuspec_primary((CUdevice)*answer, &context));
    *answer = (uintptr_t)context;
    return CUDA_SUCCESS;
}

/* HIP's attribute for the size holds only 32 bits. */
static CUresult ask_size(CUdeviceptr pointer, uint64_t *answer) {
    hipDeviceptr_t hip_pointer;
    size_t size;
    TRY(to_hip_CUdeviceptr(pointer, &hip_pointer));
    hipError_t error = hipMemGetAddressRange(&(hipDeviceptr_t){NULL}, &size, hip_pointer);
    TRY_HIP(error == hipErrorNotFound ? hipErrorInvalidValue : error);
    *answer = size;
    return CUDA_SUCCESS;
}

/* Answers from the library's own record of the block. False if HIP must be asked. */
static bool ask_record(CUpointer_attribute attribute, CUdeviceptr pointer, uint64_t *answer) {
    HOLD_LOCK;
    const Block *block = cuspec_block_around(pointer, 1);
    switch (block ? attribute : 0) {
    case CU_POINTER_ATTRIBUTE_CONTEXT:
        *answer = (uintptr_t)block->record.context;
        return true;
    case CU_POINTER_ATTRIBUTE_RANGE_START_ADDR:
        *answer = block->record.start;
        return true;
    case CU_POINTER_ATTRIBUTE_RANGE_SIZE:
        *answer = block->record.size;
        return true;
    case CU_POINTER_ATTRIBUTE_IS_MANAGED:
        *answer = block->kind == BLOCK_MANAGED;
        return true;
    case CU_POINTER_ATTRIBUTE_SYNC_MEMOPS:
        *answer = block->syncs_operations;
        return true;
    case CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE:
        *answer = (uintptr_t)block->pool;
        return true;
    default:
        return false;
    }
}

static CUresult ask_hip(CUpointer_attribute attribute, CUdeviceptr pointer, uint64_t *answer) {
    switch (attribute) {
    case CU_POINTER_ATTRIBUTE_MEMORY_TYPE:
        return ask_memory_type(pointer, answer);
    case CU_POINTER_ATTRIBUTE_CONTEXT:
        return ask_context(pointer, answer);
    case CU_POINTER_ATTRIBUTE_RANGE_SIZE:
        return ask_size(pointer, answer);
    case CU_POINTER_ATTRIBUTE_SYNC_MEMOPS:
    case CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE:
        *answer = 0;
        return cuspec_check_range(pointer, 1);
    default:
        return ask(attribute, pointer, answer);
    }
}

static size_t width_of(CUpointer_attribute attribute) {
    switch (attribute) {
    case CU_POINTER_ATTRIBUTE_CONTEXT:
    case CU_POINTER_ATTRIBUTE_DEVICE_POINTER:
    case CU_POINTER_ATTRIBUTE_HOST_POINTER:
    case CU_POINTER_ATTRIBUTE_BUFFER_ID:
    case CU_POINTER_ATTRIBUTE_RANGE_START_ADDR:
    case CU_POINTER_ATTRIBUTE_RANGE_SIZE:
    case CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE:
        return sizeof(uint64_t);
    default:
        return sizeof(int);
    }
}

CUresult CUDAAPI cuPointerGetAttribute(void *data, CUpointer_attribute attribute,
                                       CUdeviceptr pointer) {
    uint64_t answer;
    TRY(data ? cuspec_enter() : CUDA_ERROR_INVALID_VALUE);
    if (!ask_record(attribute, pointer, &answer))
        TRY(ask_hip(attribute, pointer, &answer));
    memcpy(data, &answer, width_of(attribute));
    return CUDA_SUCCESS;
}

/* This form answers for any pointer, with a default where an attribute doesn't apply. */
CUresult CUDAAPI cuPointerGetAttributes(unsigned int count, CUpointer_attribute *attributes,
                                        void **data, CUdeviceptr pointer) {
    if (!count || !attributes || !data)
        return CUDA_ERROR_INVALID_VALUE;
    for (unsigned int i = 0; i < count; i++) {
        int64_t none = attributes[i] == CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL ? CU_DEVICE_INVALID : 0;
        CUresult result = cuPointerGetAttribute(data[i], attributes[i], pointer);
        if (result == CUDA_ERROR_INVALID_VALUE && data[i])
            memcpy(data[i], &none, width_of(attributes[i]));
        else
            TRY(result);
    }
    return CUDA_SUCCESS;
}

/* Only this attribute can be set. It asks for nothing new, since copies and fills always wait. */
CUresult CUDAAPI cuPointerSetAttribute(const void *value, CUpointer_attribute attribute,
                                       CUdeviceptr pointer) {
    TRY(cuspec_check_started());
    HOLD_LOCK;
    Block *block = cuspec_block_around(pointer, 1);
    REQUIRE(value && block && attribute == CU_POINTER_ATTRIBUTE_SYNC_MEMOPS);
    block->syncs_operations = *(const int *)value;
    return CUDA_SUCCESS;
}
