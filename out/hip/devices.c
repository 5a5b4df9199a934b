/* Copied by cuspec from templates/hip/devices.c. Do not edit. */
/* A device's name and attributes. An attribute that announces a feature tells whether this library
 * has it, and not whether HIP does. */
#include "converters.h"
#include "start.h"

#include <stddef.h>
#include <stdio.h>

/* CUDA cuts a name that doesn't fit, and HIP 5.2 refuses it. */
CUresult CUDAAPI cuDeviceGetName(char *name, int size, CUdevice device) {
    char whole[256];
    TRY(name && size > 0 ? cuspec_check_device(device) : CUDA_ERROR_INVALID_VALUE);
    TRY_HIP(hipDeviceGetName(whole, sizeof whole, device));
    (void)snprintf(name, (size_t)size, "%s", whole);
    return CUDA_SUCCESS;
}

static bool is_lacking(CUdevice_attribute attribute) {
    switch (attribute) {
#if HIP_VERSION < CUSPEC_HIP(5, 6)
    case CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH:
#endif
#if CUDA_VERSION >= 12000
    case CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED:
    case CU_DEVICE_ATTRIBUTE_UNIFIED_FUNCTION_POINTERS:
#endif
#if CUDA_VERSION >= 12010
    case CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED:
#endif
#if CUDA_VERSION >= 12030
    case CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED:
    case CU_DEVICE_ATTRIBUTE_MPS_ENABLED:
#endif
#if CUDA_VERSION >= 12050
    case CU_DEVICE_ATTRIBUTE_D3D12_CIG_SUPPORTED:
#endif
#if CUDA_VERSION >= 12080
    case CU_DEVICE_ATTRIBUTE_HOST_NUMA_MULTINODE_IPC_SUPPORTED:
    case CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK:
    case CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_MAXIMUM_LENGTH:
#endif
#if CUDA_VERSION >= 12090
    case CU_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED:
    case CU_DEVICE_ATTRIBUTE_HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED:
    case CU_DEVICE_ATTRIBUTE_VULKAN_CIG_SUPPORTED:
#endif
#if CUDA_VERSION >= 13000
    case CU_DEVICE_ATTRIBUTE_HOST_ALLOC_DMA_BUF_SUPPORTED:
    case CU_DEVICE_ATTRIBUTE_HOST_MEMORY_POOLS_SUPPORTED:
    case CU_DEVICE_ATTRIBUTE_HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED:
#endif
#if CUDA_VERSION >= 13030
    case CU_DEVICE_ATTRIBUTE_D3D12_CIG_STREAMS_SUPPORTED:
    case CU_DEVICE_ATTRIBUTE_DMA_BUF_MMAP_SUPPORTED:
    case CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_COUNTED_OPS_SUPPORTED:
    case CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_MULTICAST_SUPPORTED:
    case CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_UNICAST_SUPPORTED:
#endif
#if CUDA_VERSION >= 13040
    case CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_LOCALIZED_MEMORY_SUPPORTED:
    case CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_SUPPORTED_HANDLE_TYPES:
#endif
#if CUDA_VERSION >= 13050
    case CU_DEVICE_ATTRIBUTE_VULKAN_CIG_STREAMS_SUPPORTED:
#endif
    case CU_DEVICE_ATTRIBUTE_CAN_FLUSH_REMOTE_WRITES:
    case CU_DEVICE_ATTRIBUTE_CAN_TEX2D_GATHER:
    case CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS:
    case CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WRITES_ORDERING:
    case CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH:
    case CU_DEVICE_ATTRIBUTE_COOPERATIVE_MULTI_DEVICE_LAUNCH:
    case CU_DEVICE_ATTRIBUTE_DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED:
    case CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED:
    case CU_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED:
    case CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_SUPPORTED:
    case CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED:
    case CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED:
    case CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_HANDLE_SUPPORTED:
    case CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED:
    case CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE:
    case CU_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE:
    case CU_DEVICE_ATTRIBUTE_MEMPOOL_SUPPORTED_HANDLE_TYPES:
    case CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED:
    case CU_DEVICE_ATTRIBUTE_SPARSE_CUDA_ARRAY_SUPPORTED:
    case CU_DEVICE_ATTRIBUTE_TCC_DRIVER:
    case CU_DEVICE_ATTRIBUTE_TIMELINE_SEMAPHORE_INTEROP_SUPPORTED:
    case CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED:
        return true;
    default:
        return false;
    }
}

/* These features are always there, in this library or in every version of HIP, though an older HIP
 * has no attribute for them. */
static bool is_given(CUdevice_attribute attribute) {
#if CUDA_VERSION >= 12000
    if (attribute == CU_DEVICE_ATTRIBUTE_IPC_EVENT_SUPPORTED)
        return true;
#endif
    return attribute == CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING ||
           attribute == CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED ||
           attribute == CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED ||
           attribute == CU_DEVICE_ATTRIBUTE_STREAM_PRIORITIES_SUPPORTED;
}

/* HIP tells these only among the device's properties. */
#define PROPERTY(attribute, field)                                                                 \
    { CU_DEVICE_ATTRIBUTE_##attribute, offsetof(hipDeviceProp_t, field) }
static const struct {
    CUdevice_attribute attribute;
    size_t offset; /* of an int */
} properties[] = {
    PROPERTY(PCI_DOMAIN_ID, pciDomainID),
    PROPERTY(MAXIMUM_TEXTURE1D_LINEAR_WIDTH, maxTexture1DLinear),
#if HIP_VERSION >= CUSPEC_HIP(6, 0)
    PROPERTY(MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH, maxTexture1DMipmap),
    PROPERTY(MAXIMUM_TEXTURE1D_LAYERED_WIDTH, maxTexture1DLayered[0]),
    PROPERTY(MAXIMUM_TEXTURE1D_LAYERED_LAYERS, maxTexture1DLayered[1]),
    PROPERTY(MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH, maxTexture2DMipmap[0]),
    PROPERTY(MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT, maxTexture2DMipmap[1]),
    PROPERTY(MAXIMUM_TEXTURE2D_LAYERED_WIDTH, maxTexture2DLayered[0]),
    PROPERTY(MAXIMUM_TEXTURE2D_LAYERED_HEIGHT, maxTexture2DLayered[1]),
    PROPERTY(MAXIMUM_TEXTURE2D_GATHER_WIDTH, maxTexture2DGather[0]),
    PROPERTY(MAXIMUM_TEXTURE2D_GATHER_HEIGHT, maxTexture2DGather[1]),
    PROPERTY(MAXIMUM_TEXTURE2D_LINEAR_WIDTH, maxTexture2DLinear[0]),
    PROPERTY(MAXIMUM_TEXTURE2D_LINEAR_HEIGHT, maxTexture2DLinear[1]),
    PROPERTY(MAXIMUM_TEXTURE2D_LINEAR_PITCH, maxTexture2DLinear[2]),
    PROPERTY(MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE, maxTexture3DAlt[0]),
    PROPERTY(MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE, maxTexture3DAlt[1]),
    PROPERTY(MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE, maxTexture3DAlt[2]),
    PROPERTY(MAXIMUM_TEXTURECUBEMAP_WIDTH, maxTextureCubemap),
    PROPERTY(MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH, maxTextureCubemapLayered[0]),
    PROPERTY(MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS, maxTextureCubemapLayered[1]),
    PROPERTY(MAXIMUM_SURFACE1D_WIDTH, maxSurface1D),
    PROPERTY(MAXIMUM_SURFACE2D_WIDTH, maxSurface2D[0]),
    PROPERTY(MAXIMUM_SURFACE2D_HEIGHT, maxSurface2D[1]),
    PROPERTY(MAXIMUM_SURFACE3D_WIDTH, maxSurface3D[0]),
    PROPERTY(MAXIMUM_SURFACE3D_HEIGHT, maxSurface3D[1]),
    PROPERTY(MAXIMUM_SURFACE3D_DEPTH, maxSurface3D[2]),
    PROPERTY(MAXIMUM_SURFACE1D_LAYERED_WIDTH, maxSurface1DLayered[0]),
    PROPERTY(MAXIMUM_SURFACE1D_LAYERED_LAYERS, maxSurface1DLayered[1]),
    PROPERTY(MAXIMUM_SURFACE2D_LAYERED_WIDTH, maxSurface2DLayered[0]),
    PROPERTY(MAXIMUM_SURFACE2D_LAYERED_HEIGHT, maxSurface2DLayered[1]),
    PROPERTY(MAXIMUM_SURFACECUBEMAP_WIDTH, maxSurfaceCubemap),
    PROPERTY(MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH, maxSurfaceCubemapLayered[0]),
    PROPERTY(MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS, maxSurfaceCubemapLayered[1]),
#endif
};

static CUresult read_property(CUdevice device, size_t offset, int *value) {
    hipDeviceProp_t all;
    TRY_HIP(hipGetDeviceProperties(&all, device));
    memcpy(value, (char *)&all + offset, sizeof *value);
    return CUDA_SUCCESS;
}

CUresult CUDAAPI cuDeviceGetAttribute(int *value, CUdevice_attribute attribute, CUdevice device) {
    hipDeviceAttribute_t hip_attribute;
    TRY(value ? cuspec_check_device(device) : CUDA_ERROR_INVALID_VALUE);
    if (is_lacking(attribute) || is_given(attribute)) {
        *value = is_given(attribute);
        return CUDA_SUCCESS;
    }
    for (size_t i = 0; i < sizeof properties / sizeof *properties; i++)
        if (properties[i].attribute == attribute)
            return read_property(device, properties[i].offset, value);
    REQUIRE(attribute > 0 && attribute < CU_DEVICE_ATTRIBUTE_MAX);
    TRY(to_hip_CUdevice_attribute(attribute, &hip_attribute));
    TRY_HIP(hipDeviceGetAttribute(value, hip_attribute, device));
    if (attribute == CU_DEVICE_ATTRIBUTE_COMPUTE_MODE) {
        CUcomputemode mode;
        TRY(from_hip_CUcomputemode(*value, &mode));
        *value = (int)mode;
    }
    return CUDA_SUCCESS;
}

CUresult CUDAAPI cuDeviceGetProperties(CUdevprop *wanted, CUdevice device) {
    hipDeviceProp_t all;
    TRY(wanted ? cuspec_check_device(device) : CUDA_ERROR_INVALID_VALUE);
    TRY_HIP(hipGetDeviceProperties(&all, device));
    *wanted = (CUdevprop){.maxThreadsPerBlock = all.maxThreadsPerBlock,
                          .sharedMemPerBlock = (int)all.sharedMemPerBlock,
                          .SIMDWidth = all.warpSize,
                          .regsPerBlock = all.regsPerBlock,
                          .clockRate = all.clockRate,
                          .textureAlign = (int)all.textureAlignment};
    memcpy(wanted->maxThreadsDim, all.maxThreadsDim, sizeof all.maxThreadsDim);
    memcpy(wanted->maxGridSize, all.maxGridSize, sizeof all.maxGridSize);
    TRY(cuDeviceGetAttribute(&wanted->memPitch, CU_DEVICE_ATTRIBUTE_MAX_PITCH, device));
    return cuDeviceGetAttribute(&wanted->totalConstantMemory,
                                CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY, device);
}
