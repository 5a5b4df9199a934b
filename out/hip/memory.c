/* Copied by cuspec from templates/hip/memory.c. Do not edit. */
/* Allocates, registers and frees memory. HIP would free a whole block for any address in it. */
#include "converters.h"
#include "current.h"
#include "pools.h"
#include "start.h"
#include "streams.h"

static CUresult enter(void) {
    TRY(cuspec_enter_context());
    return cuspec_check_safe();
}

static CUresult keep(void *start, size_t size, BlockKind kind) {
    return cuspec_add_block(start, size, kind, cuspec_current()->owner, NULL);
}

static CUresult keep_address(void *start, size_t size, BlockKind kind, CUdeviceptr *address) {
    TRY(keep(start, size, kind));
    *address = (uintptr_t)start;
    return CUDA_SUCCESS;
}

/* ---- On the device ---- */

CUresult CUDAAPI cuMemAlloc_v2(CUdeviceptr *address, size_t size) {
    void *start;
    TRY(enter());
    REQUIRE(address && size);
    TRY(cuspec_allocate(cuspec_current()->device, size, &start));
    return keep_address(start, size, BLOCK_DEVICE, address);
}

CUresult CUDAAPI cuMemAllocPitch_v2(CUdeviceptr *address, size_t *pitch, size_t width,
                                    size_t height, unsigned int element_size) {
    enum { ROW_ALIGNMENT = 512 };
    size_t rounded = (width + ROW_ALIGNMENT - 1) / ROW_ALIGNMENT * ROW_ALIGNMENT;
    TRY(cuspec_check_started());
    REQUIRE(pitch && width && height &&
            (element_size == 4 || element_size == 8 || element_size == 16));
    REQUIRE_MEMORY(rounded >= width && rounded <= SIZE_MAX / height);
    *pitch = rounded;
    return cuMemAlloc_v2(address, rounded * height);
}

CUresult CUDAAPI cuMemFree_v2(CUdeviceptr address) {
    TRY(cuspec_enter());
    TRY(cuspec_check_safe());
    Block *block = cuspec_find(KIND_BLOCK, as_pointer(address));
    REQUIRE(block || !address);
    if (!block)
        return CUDA_SUCCESS;
    if (block->kind == BLOCK_POOLED)
        return cuspec_return_to_pool(block, NULL);
    if (block->kind == BLOCK_OF_GRAPH)
        return cuspec_set_allocated(block, false) ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
    REQUIRE(block->kind == BLOCK_DEVICE || block->kind == BLOCK_MANAGED);
    return cuspec_destroy(KIND_BLOCK, as_pointer(address), CUDA_ERROR_INVALID_VALUE);
}

/* Frees a block of this kind, by its start. */
static CUresult free_block(void *start, BlockKind kind) {
    TRY(cuspec_check_started());
    TRY(cuspec_check_safe());
    const Block *block = cuspec_find(KIND_BLOCK, start);
    REQUIRE(block && block->kind == kind);
    return cuspec_destroy(KIND_BLOCK, start, CUDA_ERROR_INVALID_VALUE);
}

CUresult CUDAAPI cuMemGetAddressRange_v2(CUdeviceptr *address, size_t *size, CUdeviceptr within) {
    void *start;
    size_t room;
    TRY(cuspec_enter_context());
    if (!cuspec_find_bounds(within, &start, &room))
        return CUDA_ERROR_NOT_FOUND;
    if (address)
        *address = (uintptr_t)start;
    if (size)
        *size = room;
    return CUDA_SUCCESS;
}

/* ---- On the host ---- */

CUresult CUDAAPI cuMemHostAlloc(void **start, size_t size, unsigned int flags) {
    unsigned int hip_flags;
    TRY(enter());
    REQUIRE(start && to_hip_CU_MEMHOSTALLOC(flags, &hip_flags) == CUDA_SUCCESS);
    *start = NULL;
    if (!size)
        return CUDA_SUCCESS;
    TRY_HIP(hipHostMalloc(start, size, hip_flags));
    return keep(*start, size, BLOCK_PINNED);
}

CUresult CUDAAPI cuMemFreeHost(void *start) {
    return start ? free_block(start, BLOCK_PINNED) : cuspec_check_started();
}

CUresult CUDAAPI cuMemHostRegister_v2(void *start, size_t size, unsigned int flags) {
    TRY(enter());
    REQUIRE(start && size);
    if (flags & ~(CU_MEMHOSTREGISTER_PORTABLE | CU_MEMHOSTREGISTER_DEVICEMAP))
        return CUDA_ERROR_NOT_SUPPORTED;
    const Block *other = cuspec_block_around((uintptr_t)start, size);
    if (other)
        return other->kind == BLOCK_REGISTERED ? CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED
                                               : CUDA_ERROR_INVALID_VALUE;
    TRY_HIP(
        hipHostRegister(start, size,
                        (flags & CU_MEMHOSTREGISTER_PORTABLE ? hipHostRegisterPortable : 0) |
                            (flags & CU_MEMHOSTREGISTER_DEVICEMAP ? hipHostRegisterMapped : 0)));
    return keep(start, size, BLOCK_REGISTERED);
}

CUresult CUDAAPI cuMemHostUnregister(void *start) {
    TRY(start ? cuspec_enter_context() : CUDA_ERROR_INVALID_VALUE);
    return cuspec_block_around((uintptr_t)start, 1) ? free_block(start, BLOCK_REGISTERED)
                                                    : CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED;
}

/* ---- Managed ---- */

CUresult CUDAAPI cuMemAllocManaged(CUdeviceptr *address, size_t size, unsigned int flags) {
    unsigned int hip_flags;
    void *start;
    TRY(enter());
    REQUIRE(address && size && (flags == CU_MEM_ATTACH_GLOBAL || flags == CU_MEM_ATTACH_HOST));
    TRY(to_hip_CUmemAttach_flags(flags, &hip_flags));
    TRY_HIP(hipMallocManaged(&start, size, hip_flags));
    return keep_address(start, size, BLOCK_MANAGED, address);
}

/* Memory that the library doesn't know may be the system's, which some devices can page in. */
static CUresult check_managed(CUdeviceptr start, size_t size, CUdevice device) {
    TRY(device == CU_DEVICE_CPU ? cuspec_check_started() : cuspec_check_device(device));
    const Block *block = cuspec_block_around(start, size);
    REQUIRE(start && size && (!block || block->kind == BLOCK_MANAGED));
    return block ? cuspec_check_range(start, size) : CUDA_SUCCESS;
}

static int hip_device(CUdevice device) {
    return device == CU_DEVICE_CPU ? hipCpuDeviceId : device;
}

/* Most kinds of advice ignore the device. */
CUresult CUDAAPI cuMemAdvise(CUdeviceptr start, size_t size, CUmem_advise advice, CUdevice device) {
    hipMemoryAdvise hip_advice;
    bool has_device = advice == CU_MEM_ADVISE_SET_PREFERRED_LOCATION ||
                      advice == CU_MEM_ADVISE_SET_ACCESSED_BY ||
                      advice == CU_MEM_ADVISE_UNSET_ACCESSED_BY;
    device = has_device ? device : 0;
    TRY(cuspec_enter());
    TRY(check_managed(start, size, device));
    REQUIRE(to_hip_CUmem_advise(advice, &hip_advice) == CUDA_SUCCESS);
    return cuspec_from_hip(hipMemAdvise(as_pointer(start), size, hip_advice, hip_device(device)));
}

CUresult CUDAAPI cuMemPrefetchAsync(CUdeviceptr start, size_t size, CUdevice device,
                                    CUstream stream) {
    hipStream_t hip_stream;
    TRY(check_managed(start, size, device));
    TRY(to_hip_CUstream(stream, &hip_stream));
    return cuspec_from_hip(
        hipMemPrefetchAsync(as_pointer(start), size, hip_device(device), hip_stream));
}

/* ---- Of other processes ---- */

CUresult CUDAAPI cuIpcOpenMemHandle_v2(CUdeviceptr *address, CUipcMemHandle handle,
                                       unsigned int flags) {
    hipIpcMemHandle_t hip_handle;
    void *start;
    size_t size;
    TRY(enter());
    REQUIRE(address && flags == CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS);
    TRY(to_hip_CUipcMemHandle(handle, &hip_handle));
    TRY_HIP(hipIpcOpenMemHandle(&start, hip_handle, hipIpcMemLazyEnablePeerAccess));
    TRY_HIP(hipMemGetAddressRange(&(void *){NULL}, &size, start));
    return keep_address(start, size, BLOCK_IMPORTED, address);
}

CUresult CUDAAPI cuIpcCloseMemHandle(CUdeviceptr address) {
    return free_block(as_pointer(address), BLOCK_IMPORTED);
}
