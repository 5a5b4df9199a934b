family: devices
doc: Count devices, and ask what each one is and can do.
names: [cuDevice*, CUdevprop*, CUcomputemode, cuFlushGPUDirect*, CUGPUDirect*, CUasync*,
        CUatomicOperation*, CUclique*, CUDA_NVSCISYNC_*]
fallback: {return: CUDA_ERROR_NOT_SUPPORTED}

notes:
  # Many programs read the count without looking at the result.
  cuDeviceGetCount:
    hip: {to: hipGetDeviceCount, placed: true}
    fallback: {clear: count}
    stub: {clear: count, return: CUDA_ERROR_NOT_INITIALIZED}

  cuDeviceGetCliqueCount: {fallback: {clear: count}}
  cuDeviceGetCliqueInfo: {fallback: {clear: count}}
  cuDeviceGetFabricClusterUuid: {fallback: {clear: uuid}}
  cuDeviceGetHostAtomicCapabilities: {fallback: {clear: 'capabilities[count]'}}
  cuDeviceRegisterAsyncNotification: {fallback: {clear: callback}}
  cuDeviceUnregisterAsyncNotification: {fallback: {return: CUDA_ERROR_NOT_SUPPORTED}}

  # On HIP.
  cuDeviceGet: {hip: {to: hipDeviceGet, placed: true}}
  cuDeviceGetName: {hip: adapter}
  cuDeviceGetUuid: {hip: hipDeviceGetUuid}
  cuDeviceGetUuid_v2: {hip: hipDeviceGetUuid}
  cuDeviceTotalMem_v2: {hip: hipDeviceTotalMem}
  cuDeviceComputeCapability: {hip: hipDeviceComputeCapability}
  cuDeviceGetAttribute: {hip: adapter}
  CUcomputemode: {hip: int}
  CU_COMPUTEMODE_DEFAULT: {hip: hipComputeModeDefault}
  CU_COMPUTEMODE_PROHIBITED: {hip: hipComputeModeProhibited}
  CU_COMPUTEMODE_EXCLUSIVE_PROCESS: {hip: [hipComputeModeExclusiveProcess, hipComputeModeExclusive]}
  CUdevice_attribute: {hip: hipDeviceAttribute_t}
  CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY: {hip: hipDeviceAttributeCanMapHostMemory}
  CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS: {hip: hipDeviceAttributeCanUseStreamWaitValue}
  CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR: {hip: hipDeviceAttributeCanUseStreamWaitValue}
  CU_DEVICE_ATTRIBUTE_CLOCK_RATE: {hip: hipDeviceAttributeClockRate}
  CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR: {hip: hipDeviceAttributeComputeCapabilityMajor}
  CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR: {hip: hipDeviceAttributeComputeCapabilityMinor}
  CU_DEVICE_ATTRIBUTE_COMPUTE_MODE: {hip: hipDeviceAttributeComputeMode}
  CU_DEVICE_ATTRIBUTE_CONCURRENT_KERNELS: {hip: hipDeviceAttributeConcurrentKernels}
  CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS: {hip: hipDeviceAttributeConcurrentManagedAccess}
  CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH: {hip: hipDeviceAttributeCooperativeLaunch}
  CU_DEVICE_ATTRIBUTE_DIRECT_MANAGED_MEM_ACCESS_FROM_HOST:
    hip: hipDeviceAttributeDirectManagedMemAccessFromHost
  CU_DEVICE_ATTRIBUTE_ECC_ENABLED: {hip: hipDeviceAttributeEccEnabled}
  CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH: {hip: hipDeviceAttributeMemoryBusWidth}
  CU_DEVICE_ATTRIBUTE_INTEGRATED: {hip: hipDeviceAttributeIntegrated}
  CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT: {hip: hipDeviceAttributeKernelExecTimeout}
  CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE: {hip: hipDeviceAttributeL2CacheSize}
  CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY: {hip: hipDeviceAttributeManagedMemory}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_WIDTH: {hip: hipDeviceAttributeMaxTexture1DWidth}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT: {hip: hipDeviceAttributeMaxTexture2DHeight}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH: {hip: hipDeviceAttributeMaxTexture2DWidth}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH: {hip: hipDeviceAttributeMaxTexture3DDepth}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT: {hip: hipDeviceAttributeMaxTexture3DHeight}
  CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH: {hip: hipDeviceAttributeMaxTexture3DWidth}
  CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X: {hip: hipDeviceAttributeMaxBlockDimX}
  CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y: {hip: hipDeviceAttributeMaxBlockDimY}
  CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z: {hip: hipDeviceAttributeMaxBlockDimZ}
  CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X: {hip: hipDeviceAttributeMaxGridDimX}
  CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y: {hip: hipDeviceAttributeMaxGridDimY}
  CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z: {hip: hipDeviceAttributeMaxGridDimZ}
  CU_DEVICE_ATTRIBUTE_MAX_PITCH: {hip: hipDeviceAttributeMaxPitch}
  CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK: {hip: hipDeviceAttributeMaxRegistersPerBlock}
  CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK: {hip: hipDeviceAttributeMaxSharedMemoryPerBlock}
  CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN:
    hip: hipDeviceAttributeMaxSharedMemoryPerBlock
  CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR:
    hip: hipDeviceAttributeMaxSharedMemoryPerMultiprocessor
  CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK: {hip: hipDeviceAttributeMaxThreadsPerBlock}
  CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR:
    hip: hipDeviceAttributeMaxThreadsPerMultiProcessor
  CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE: {hip: hipDeviceAttributeMemoryClockRate}
  CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT: {hip: hipDeviceAttributeMultiprocessorCount}
  CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD: {hip: hipDeviceAttributeIsMultiGpuBoard}
  CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS: {hip: hipDeviceAttributePageableMemoryAccess}
  CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES:
    hip: hipDeviceAttributePageableMemoryAccessUsesHostPageTables
  CU_DEVICE_ATTRIBUTE_PCI_BUS_ID: {hip: hipDeviceAttributePciBusId}
  CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID: {hip: hipDeviceAttributePciDeviceId}
  CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT: {hip: hipDeviceAttributeTextureAlignment}
  CU_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT: {hip: hipDeviceAttributeTexturePitchAlignment}
  CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY: {hip: hipDeviceAttributeTotalConstantMemory}
  CU_DEVICE_ATTRIBUTE_WARP_SIZE: {hip: hipDeviceAttributeWarpSize}
  # HIP 5 has names for these, but no answers.
  CU_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT:
    hip: {to: hipDeviceAttributeAsyncEngineCount, since: 6.0}
  CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM:
    hip: {to: hipDeviceAttributeCanUseHostPointerForRegisteredMem, since: 6.0}
  CU_DEVICE_ATTRIBUTE_COMPUTE_PREEMPTION_SUPPORTED:
    hip: {to: hipDeviceAttributeComputePreemptionSupported, since: 6.0}
  CU_DEVICE_ATTRIBUTE_GLOBAL_L1_CACHE_SUPPORTED:
    hip: {to: hipDeviceAttributeGlobalL1CacheSupported, since: 6.0}
  CU_DEVICE_ATTRIBUTE_GPU_OVERLAP: {hip: {to: hipDeviceAttributeDeviceOverlap, since: 6.0}}
  CU_DEVICE_ATTRIBUTE_HOST_NATIVE_ATOMIC_SUPPORTED:
    hip: {to: hipDeviceAttributeHostNativeAtomicSupported, since: 6.0}
  CU_DEVICE_ATTRIBUTE_LOCAL_L1_CACHE_SUPPORTED:
    hip: {to: hipDeviceAttributeLocalL1CacheSupported, since: 6.0}
  CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR:
    hip: {to: hipDeviceAttributeMaxBlocksPerMultiProcessor, since: 6.0}
  CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR:
    hip: {to: hipDeviceAttributeMaxRegistersPerMultiprocessor, since: 6.0}
  CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD_GROUP_ID:
    hip: {to: hipDeviceAttributeMultiGpuBoardGroupID, since: 6.0}
  CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK:
    hip: {to: hipDeviceAttributeReservedSharedMemPerBlock, since: 6.0}
  CU_DEVICE_ATTRIBUTE_SURFACE_ALIGNMENT: {hip: {to: hipDeviceAttributeSurfaceAlignment, since: 6.0}}
  cuDeviceGetProperties: {hip: adapter}

--- # import rewrites what follows
macros:
  CUDA_NVSCISYNC_ATTR_SIGNAL: 0x1
  CUDA_NVSCISYNC_ATTR_WAIT: 0x2
  CU_DEVICE_CPU: ((CUdevice)-1)
  CU_DEVICE_INVALID: ((CUdevice)-2)
  PFN_cuDeviceGetUuid: {value: PFN_cuDeviceGetUuid_v11040, before: 13.0, header: cudaTypedefs.h}
  cuDeviceGetUuid_v2: {value: cuDeviceGetUuid_v2, before: 13.0}

types:
  CUGPUDirectRDMAWritesOrdering:
    tag: CUGPUDirectRDMAWritesOrdering_enum
    enum:
      CU_GPU_DIRECT_RDMA_WRITES_ORDERING_NONE: 0
      CU_GPU_DIRECT_RDMA_WRITES_ORDERING_OWNER: 100
      CU_GPU_DIRECT_RDMA_WRITES_ORDERING_ALL_DEVICES: 200
  CUasyncCallback:
    since: 12.4
    returns: void
    convention: none
    callback: [CUasyncNotificationInfo *info, void *userData, CUasyncCallbackHandle callback]
  CUasyncCallbackHandle: {typedef: struct CUasyncCallbackEntry_st *, since: 12.4}
  CUasyncNotificationInfo:
    tag: CUasyncNotificationInfo_st
    since: 12.4
    struct:
      - CUasyncNotificationType type
      - name: info
        union:
          - name: overBudget
            struct:
              - unsigned long long bytesOverBudget
  CUasyncNotificationType:
    tag: CUasyncNotificationType_enum
    since: 12.4
    enum:
      CU_ASYNC_NOTIFICATION_TYPE_OVER_BUDGET: 0x1
  CUatomicOperation:
    tag: CUatomicOperation_enum
    since: 13.0
    enum:
      CU_ATOMIC_OPERATION_INTEGER_ADD: 0
      CU_ATOMIC_OPERATION_INTEGER_MIN: 1
      CU_ATOMIC_OPERATION_INTEGER_MAX: 2
      CU_ATOMIC_OPERATION_INTEGER_INCREMENT: 3
      CU_ATOMIC_OPERATION_INTEGER_DECREMENT: 4
      CU_ATOMIC_OPERATION_AND: 5
      CU_ATOMIC_OPERATION_OR: 6
      CU_ATOMIC_OPERATION_XOR: 7
      CU_ATOMIC_OPERATION_EXCHANGE: 8
      CU_ATOMIC_OPERATION_CAS: 9
      CU_ATOMIC_OPERATION_FLOAT_ADD: 10
      CU_ATOMIC_OPERATION_FLOAT_MIN: 11
      CU_ATOMIC_OPERATION_FLOAT_MAX: 12
      CU_ATOMIC_OPERATION_MAX: 13
  CUatomicOperationCapability:
    tag: CUatomicOperationCapability_enum
    since: 13.0
    enum:
      CU_ATOMIC_CAPABILITY_SIGNED: 0x1
      CU_ATOMIC_CAPABILITY_UNSIGNED: 0x2
      CU_ATOMIC_CAPABILITY_REDUCTION: 0x4
      CU_ATOMIC_CAPABILITY_SCALAR_32: 0x8
      CU_ATOMIC_CAPABILITY_SCALAR_64: 0x10
      CU_ATOMIC_CAPABILITY_SCALAR_128: 0x20
      CU_ATOMIC_CAPABILITY_VECTOR_32x4: 0x40
  CUcliqueInfo:
    tag: CUcliqueInfo_st
    since: 13.4
    struct:
      - CUcliqueType type
      - unsigned int id
  CUcliqueType:
    tag: CUcliqueType_enum
    since: 13.4
    enum:
      CU_CLIQUE_TYPE_UNICAST_POINTER: 0
      CU_CLIQUE_TYPE_MULTICAST_POINTER: 1
      CU_CLIQUE_TYPE_UNICAST_LOGICAL_ENDPOINT: 2
      CU_CLIQUE_TYPE_MULTICAST_LOGICAL_ENDPOINT: 3
  CUcomputemode:
    tag: CUcomputemode_enum
    enum:
      CU_COMPUTEMODE_DEFAULT: 0
      CU_COMPUTEMODE_PROHIBITED: 2
      CU_COMPUTEMODE_EXCLUSIVE_PROCESS: 3
  CUdeviceNumaConfig:
    tag: CUdeviceNumaConfig_enum
    since: 12.2
    enum:
      CU_DEVICE_NUMA_CONFIG_NONE: 0
      CU_DEVICE_NUMA_CONFIG_NUMA_NODE: 1
  CUdevice_attribute:
    tag: CUdevice_attribute_enum
    enum:
      CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK: 1
      CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X: 2
      CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y: 3
      CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z: 4
      CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X: 5
      CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y: 6
      CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z: 7
      CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK: 8
      CU_DEVICE_ATTRIBUTE_SHARED_MEMORY_PER_BLOCK: 8
      CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY: 9
      CU_DEVICE_ATTRIBUTE_WARP_SIZE: 10
      CU_DEVICE_ATTRIBUTE_MAX_PITCH: 11
      CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK: 12
      CU_DEVICE_ATTRIBUTE_REGISTERS_PER_BLOCK: 12
      CU_DEVICE_ATTRIBUTE_CLOCK_RATE: 13
      CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT: 14
      CU_DEVICE_ATTRIBUTE_GPU_OVERLAP: 15
      CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT: 16
      CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT: 17
      CU_DEVICE_ATTRIBUTE_INTEGRATED: 18
      CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY: 19
      CU_DEVICE_ATTRIBUTE_COMPUTE_MODE: 20
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_WIDTH: 21
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH: 22
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT: 23
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH: 24
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT: 25
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH: 26
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_WIDTH: 27
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH: 27
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_HEIGHT: 28
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_HEIGHT: 28
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_NUMSLICES: 29
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS: 29
      CU_DEVICE_ATTRIBUTE_SURFACE_ALIGNMENT: 30
      CU_DEVICE_ATTRIBUTE_CONCURRENT_KERNELS: 31
      CU_DEVICE_ATTRIBUTE_ECC_ENABLED: 32
      CU_DEVICE_ATTRIBUTE_PCI_BUS_ID: 33
      CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID: 34
      CU_DEVICE_ATTRIBUTE_TCC_DRIVER: 35
      CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE: 36
      CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH: 37
      CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE: 38
      CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR: 39
      CU_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT: 40
      CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING: 41
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_WIDTH: 42
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_LAYERS: 43
      CU_DEVICE_ATTRIBUTE_CAN_TEX2D_GATHER: 44
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_WIDTH: 45
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_HEIGHT: 46
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE: 47
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE: 48
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE: 49
      CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID: 50
      CU_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT: 51
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_WIDTH: 52
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH: 53
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS: 54
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_WIDTH: 55
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_WIDTH: 56
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_HEIGHT: 57
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_WIDTH: 58
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_HEIGHT: 59
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_DEPTH: 60
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_WIDTH: 61
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_LAYERS: 62
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_WIDTH: 63
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_HEIGHT: 64
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_LAYERS: 65
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_WIDTH: 66
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH: 67
      CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS: 68
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LINEAR_WIDTH: 69
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_WIDTH: 70
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_HEIGHT: 71
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_PITCH: 72
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH: 73
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT: 74
      CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR: 75
      CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR: 76
      CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH: 77
      CU_DEVICE_ATTRIBUTE_STREAM_PRIORITIES_SUPPORTED: 78
      CU_DEVICE_ATTRIBUTE_GLOBAL_L1_CACHE_SUPPORTED: 79
      CU_DEVICE_ATTRIBUTE_LOCAL_L1_CACHE_SUPPORTED: 80
      CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR: 81
      CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR: 82
      CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY: 83
      CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD: 84
      CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD_GROUP_ID: 85
      CU_DEVICE_ATTRIBUTE_HOST_NATIVE_ATOMIC_SUPPORTED: 86
      CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO: 87
      CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS: 88
      CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS: 89
      CU_DEVICE_ATTRIBUTE_COMPUTE_PREEMPTION_SUPPORTED: 90
      CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM: 91
      CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS: {value: 92, before: 12.0}
      CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS_V1: {value: 92, since: 12.0}
      CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V1: {value: 93, since: 12.0}
      CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V1: {value: 94, since: 12.0}
      CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH: 95
      CU_DEVICE_ATTRIBUTE_COOPERATIVE_MULTI_DEVICE_LAUNCH: 96
      CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN: 97
      CU_DEVICE_ATTRIBUTE_CAN_FLUSH_REMOTE_WRITES: 98
      CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED: 99
      CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES: 100
      CU_DEVICE_ATTRIBUTE_DIRECT_MANAGED_MEM_ACCESS_FROM_HOST: 101
      CU_DEVICE_ATTRIBUTE_VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED: 102
      CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED: 102
      CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED: 103
      CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_HANDLE_SUPPORTED: 104
      CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED: 105
      CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR: 106
      CU_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED: 107
      CU_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE: 108
      CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE: 109
      CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED: 110
      CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK: 111
      CU_DEVICE_ATTRIBUTE_SPARSE_CUDA_ARRAY_SUPPORTED: 112
      CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED: 113
      CU_DEVICE_ATTRIBUTE_TIMELINE_SEMAPHORE_INTEROP_SUPPORTED: 114
      CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED: 115
      CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_SUPPORTED: 116
      CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS: 117
      CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WRITES_ORDERING: 118
      CU_DEVICE_ATTRIBUTE_MEMPOOL_SUPPORTED_HANDLE_TYPES: 119
      CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH: 120
      CU_DEVICE_ATTRIBUTE_DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED: 121
      CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS:
        - {value: 93, before: 12.0}
        - {value: 122, since: 12.0}
      CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V2: {value: 122, before: 12.0}
      CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR:
        - {value: 94, before: 12.0}
        - {value: 123, since: 12.0}
      CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V2: {value: 123, before: 12.0}
      CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED: 124
      CU_DEVICE_ATTRIBUTE_IPC_EVENT_SUPPORTED: {value: 125, since: 12.0}
      CU_DEVICE_ATTRIBUTE_MEM_SYNC_DOMAIN_COUNT: {value: 126, since: 12.0}
      CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED: {value: 127, since: 12.0}
      CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED: {value: 128, since: 12.3}
      CU_DEVICE_ATTRIBUTE_UNIFIED_FUNCTION_POINTERS: {value: 129, since: 12.0}
      CU_DEVICE_ATTRIBUTE_NUMA_CONFIG: {value: 130, since: 12.2}
      CU_DEVICE_ATTRIBUTE_NUMA_ID: {value: 131, since: 12.2}
      CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED: {value: 132, since: 12.1}
      CU_DEVICE_ATTRIBUTE_MPS_ENABLED: {value: 133, since: 12.3}
      CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID: {value: 134, since: 12.2}
      CU_DEVICE_ATTRIBUTE_D3D12_CIG_SUPPORTED: {value: 135, since: 12.5}
      CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK: {value: 136, since: 12.8}
      CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_MAXIMUM_LENGTH: {value: 137, since: 12.8}
      CU_DEVICE_ATTRIBUTE_VULKAN_CIG_SUPPORTED: {value: 138, since: 12.9}
      CU_DEVICE_ATTRIBUTE_GPU_PCI_DEVICE_ID: {value: 139, since: 12.8}
      CU_DEVICE_ATTRIBUTE_GPU_PCI_SUBSYSTEM_ID: {value: 140, since: 12.8}
      CU_DEVICE_ATTRIBUTE_HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED: {value: 141, since: 12.9}
      CU_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED: {value: 142, since: 12.9}
      CU_DEVICE_ATTRIBUTE_HOST_NUMA_MULTINODE_IPC_SUPPORTED: {value: 143, since: 12.8}
      CU_DEVICE_ATTRIBUTE_HOST_MEMORY_POOLS_SUPPORTED: {value: 144, since: 13.0}
      CU_DEVICE_ATTRIBUTE_HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED: {value: 145, since: 13.0}
      CU_DEVICE_ATTRIBUTE_HOST_ALLOC_DMA_BUF_SUPPORTED: {value: 146, since: 13.0}
      CU_DEVICE_ATTRIBUTE_ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED: {value: 147, since: 13.0}
      CU_DEVICE_ATTRIBUTE_ATOMIC_REDUCTION_SUPPORTED: {value: 148, since: 13.1}
      CU_DEVICE_ATTRIBUTE_LOCALITY_DOMAIN_COUNT: {value: 149, since: 13.4}
      CU_DEVICE_ATTRIBUTE_MAX_OVERSIZED_SHARED_MEMORY_PER_BLOCK: {value: 150, since: 13.4}
      CU_DEVICE_ATTRIBUTE_D3D12_CIG_STREAMS_SUPPORTED: {value: 151, since: 13.3}
      CU_DEVICE_ATTRIBUTE_DMA_BUF_MMAP_SUPPORTED: {value: 152, since: 13.3}
      CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_UNICAST_SUPPORTED: {value: 153, since: 13.3}
      CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_MULTICAST_SUPPORTED: {value: 154, since: 13.3}
      CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_COUNTED_OPS_SUPPORTED: {value: 155, since: 13.3}
      CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_UNICAST_ACCESS_ON_OWNER_DEVICE_SUPPORTED:
        value: 156
        since: 13.3
      CU_DEVICE_ATTRIBUTE_LOCALITY_DOMAIN_MULTIPROCESSOR_COUNT: {value: 157, since: 13.4}
      CU_DEVICE_ATTRIBUTE_LOGICAL_ENDPOINT_SUPPORTED_HANDLE_TYPES: {value: 158, since: 13.4}
      CU_DEVICE_ATTRIBUTE_VULKAN_CIG_STREAMS_SUPPORTED: {value: 159, since: 13.5}
      CU_DEVICE_ATTRIBUTE_TENSOR_MAP_LARGE_TENSOR_MIN_SIZE: {value: 160, since: 13.5}
      CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_LOCALIZED_MEMORY_SUPPORTED: {value: 161, since: 13.4}
      CU_DEVICE_ATTRIBUTE_MAX:
        - {value: 125, before: 12.0}
        - {value: 130, since: 12.0, before: 12.1}
        - {value: 133, since: 12.1, before: 12.2}
        - {value: 135, since: 12.2, before: 12.5}
        - {value: 136, since: 12.5, before: 12.8}
        - {value: 144, since: 12.8, before: 13.0}
        - {value: 148, since: 13.0, before: 13.1}
        - {value: 149, since: 13.1, before: 13.3}
        - {value: 157, since: 13.3, before: 13.4}
        - {value: 162, since: 13.4}
  CUdevprop: CUdevprop_v1
  CUdevprop_v1:
    tag: CUdevprop_st
    struct:
      - int maxThreadsPerBlock
      - int maxThreadsDim[3]
      - int maxGridSize[3]
      - int sharedMemPerBlock
      - int totalConstantMemory
      - int SIMDWidth
      - int memPitch
      - int regsPerBlock
      - int clockRate
      - int textureAlign
  CUflushGPUDirectRDMAWritesOptions:
    tag: CUflushGPUDirectRDMAWritesOptions_enum
    enum:
      CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_HOST: 0x1
      CU_FLUSH_GPU_DIRECT_RDMA_WRITES_OPTION_MEMOPS: 0x2
  CUflushGPUDirectRDMAWritesScope:
    tag: CUflushGPUDirectRDMAWritesScope_enum
    enum:
      CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_OWNER: 100
      CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TO_ALL_DEVICES: 200
  CUflushGPUDirectRDMAWritesTarget:
    tag: CUflushGPUDirectRDMAWritesTarget_enum
    enum:
      CU_FLUSH_GPU_DIRECT_RDMA_WRITES_TARGET_CURRENT_CTX: 0

functions:
  cuDeviceComputeCapability:
    deprecated: true
    abi: 2000
    params: [int *major, int *minor, CUdevice dev]
  cuDeviceGet:
    abi: 2000
    params: [CUdevice *device, int ordinal]
  cuDeviceGetAttribute:
    abi: 2000
    params: [int *pi, CUdevice_attribute attrib, CUdevice dev]
  cuDeviceGetCliqueCount:
    since: 13.4
    abi: 13040
    params: [size_t *count, CUdevice dev]
  cuDeviceGetCliqueInfo:
    since: 13.4
    abi: 13040
    params: [CUcliqueInfo *cliqueInfo, size_t *count, CUdevice dev]
  cuDeviceGetCount:
    abi: 2000
    params: [int *count]
  cuDeviceGetExecAffinitySupport:
    abi: 11040
    params: [int *pi, CUexecAffinityType type, CUdevice dev]
  cuDeviceGetFabricClusterUuid:
    since: 13.4
    abi: 13040
    params: [CUuuid *uuid, CUdevice dev]
  cuDeviceGetHostAtomicCapabilities:
    since: 13.0
    abi: 13000
    params: [unsigned int *capabilities, const CUatomicOperation *operations, unsigned int count,
             CUdevice dev]
  cuDeviceGetLuid:
    abi: 10000
    params: [char *luid, unsigned int *deviceNodeMask, CUdevice dev]
  cuDeviceGetName:
    abi: 2000
    params: [char *name, int len, CUdevice dev]
  cuDeviceGetNvSciSyncAttributes:
    abi: 10020
    params: [void *nvSciSyncAttrList, CUdevice dev, int flags]
  cuDeviceGetProperties:
    deprecated: true
    abi: 2000
    params: [CUdevprop *prop, CUdevice dev]
  cuDeviceGetTexture1DLinearMaxWidth:
    abi: 11010
    params: [size_t *maxWidthInElements, CUarray_format format, unsigned int numChannels,
             CUdevice dev]
  cuDeviceGetUuid:
    means: {symbol: cuDeviceGetUuid_v2, since: 13.0}
    entries:
      cuDeviceGetUuid:
        retired: 13.0
        public_pointer: true
        abi: 9020
        params: [CUuuid *uuid, CUdevice dev]
      cuDeviceGetUuid_v2:
        abi: 11040
        params: [CUuuid *uuid, CUdevice dev]
  cuDeviceRegisterAsyncNotification:
    since: 12.4
    abi: 12040
    params: [CUdevice device, CUasyncCallback callbackFunc, void *userData,
             CUasyncCallbackHandle *callback]
  cuDeviceTotalMem:
    means: cuDeviceTotalMem_v2
    entries:
      cuDeviceTotalMem:
        retired: true
        abi: 2000
        params: [unsigned int *bytes, CUdevice dev]
      cuDeviceTotalMem_v2:
        abi: 3020
        params: [size_t *bytes, CUdevice dev]
  cuDeviceUnregisterAsyncNotification:
    since: 12.4
    abi: 12040
    params: [CUdevice device, CUasyncCallbackHandle callback]
  cuFlushGPUDirectRDMAWrites:
    abi: 11030
    params: [CUflushGPUDirectRDMAWritesTarget target, CUflushGPUDirectRDMAWritesScope scope]
