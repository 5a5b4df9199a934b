family: execution
doc: Configure kernels and launch them.
names: [cuFunc*, cuLaunch*, cuParam*, CUDA_LAUNCH_*, CUDA_COOPERATIVE_*, CUhost*, CUshared*,
        CUclusterSchedulingPolicy, CUaccessP*, CUsynchronizationPolicy]
fallback: {return: CUDA_ERROR_NOT_SUPPORTED}

notes:
  cuLaunchHostFunc_v2:
    fallback:
      call: cuLaunchHostFunc(hStream, fn, userData)
      if: syncMode == CU_HOST_TASK_BLOCKING

  cuFuncGetParamCount: {fallback: {clear: paramCount, emulate: count_function_params}}

  cuFuncGetName: {fallback: {clear: name}, hip: adapter}
  cuFuncGetParamInfo: {fallback: {clear: [paramOffset, paramSize]}, hip: adapter}
  cuFuncIsLoaded: {fallback: {clear: state}, hip: adapter}
  cuFuncLoad: {fallback: {return: CUDA_ERROR_NOT_SUPPORTED}, hip: adapter}

  # On HIP.
  cuLaunchKernel: {hip: adapter}
  cuLaunchHostFunc: {hip: adapter}
  # HIP runs these on a queue of the device's, which has no CU mask.
  cuLaunchCooperativeKernel: {hip: {adapter: true, since: 5.6}}
  cuLaunchKernelEx: {hip: {emulate: launch_with_attributes}}
  cuFuncGetAttribute: {hip: hipFuncGetAttribute}
  cuFuncSetAttribute: {hip: {emulate: set_function_attribute}}
  CUfunction_attribute: {hip: hipFunction_attribute}
  CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK: {hip: HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK}
  CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES: {hip: HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES}
  CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES: {hip: HIP_FUNC_ATTRIBUTE_CONST_SIZE_BYTES}
  CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES: {hip: HIP_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES}
  CU_FUNC_ATTRIBUTE_NUM_REGS: {hip: HIP_FUNC_ATTRIBUTE_NUM_REGS}
  CU_FUNC_ATTRIBUTE_PTX_VERSION: {hip: HIP_FUNC_ATTRIBUTE_PTX_VERSION}
  CU_FUNC_ATTRIBUTE_BINARY_VERSION: {hip: HIP_FUNC_ATTRIBUTE_BINARY_VERSION}
  CU_FUNC_ATTRIBUTE_CACHE_MODE_CA: {hip: HIP_FUNC_ATTRIBUTE_CACHE_MODE_CA}
  CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES:
    hip: HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES
  CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT:
    hip: HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT
  CUfunc_cache: {hip: {to: hipFuncCache_t, return: CUDA_ERROR_INVALID_VALUE}}
  CU_FUNC_CACHE_PREFER_NONE: {hip: hipFuncCachePreferNone}
  CU_FUNC_CACHE_PREFER_SHARED: {hip: hipFuncCachePreferShared}
  CU_FUNC_CACHE_PREFER_L1: {hip: hipFuncCachePreferL1}
  CU_FUNC_CACHE_PREFER_EQUAL: {hip: hipFuncCachePreferEqual}
  CUsharedconfig: {hip: {to: hipSharedMemConfig, return: CUDA_ERROR_INVALID_VALUE}}
  CU_SHARED_MEM_CONFIG_DEFAULT_BANK_SIZE: {hip: hipSharedMemBankSizeDefault}
  CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE: {hip: hipSharedMemBankSizeFourByte}
  CU_SHARED_MEM_CONFIG_EIGHT_BYTE_BANK_SIZE: {hip: hipSharedMemBankSizeEightByte}
  cuFuncGetModule: {hip: adapter}
  cuFuncSetCacheConfig: {hip: adapter}
  cuFuncSetSharedMemConfig: {hip: adapter}

--- # import rewrites what follows
macros:
  CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_POST_LAUNCH_SYNC: 0x02
  CUDA_COOPERATIVE_LAUNCH_MULTI_DEVICE_NO_PRE_LAUNCH_SYNC: 0x01
  CU_LAUNCH_KERNEL_REQUIRED_BLOCK_DIM: {value: 1, since: 12.9}
  CU_LAUNCH_PARAM_BUFFER_POINTER: ((void*)0x01)
  CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT: 0x01
  CU_LAUNCH_PARAM_BUFFER_SIZE: ((void*)0x02)
  CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT: 0x02
  CU_LAUNCH_PARAM_END: ((void*)0x00)
  CU_LAUNCH_PARAM_END_AS_INT: 0x00
  CU_PARAM_TR_DEFAULT: -1

types:
  CUDA_LAUNCH_PARAMS: CUDA_LAUNCH_PARAMS_v1
  CUDA_LAUNCH_PARAMS_v1:
    tag: CUDA_LAUNCH_PARAMS_st
    struct:
      - CUfunction function
      - unsigned int gridDimX
      - unsigned int gridDimY
      - unsigned int gridDimZ
      - unsigned int blockDimX
      - unsigned int blockDimY
      - unsigned int blockDimZ
      - unsigned int sharedMemBytes
      - CUstream hStream
      - void **kernelParams
  CUaccessPolicyWindow: CUaccessPolicyWindow_v1
  CUaccessPolicyWindow_v1:
    tag: CUaccessPolicyWindow_st
    struct:
      - void *base_ptr
      - size_t num_bytes
      - float hitRatio
      - CUaccessProperty hitProp
      - CUaccessProperty missProp
  CUaccessProperty:
    tag: CUaccessProperty_enum
    enum:
      CU_ACCESS_PROPERTY_NORMAL: 0
      CU_ACCESS_PROPERTY_STREAMING: 1
      CU_ACCESS_PROPERTY_PERSISTING: 2
  CUclusterSchedulingPolicy:
    tag: CUclusterSchedulingPolicy_enum
    enum:
      CU_CLUSTER_SCHEDULING_POLICY_DEFAULT: 0
      CU_CLUSTER_SCHEDULING_POLICY_SPREAD: 1
      CU_CLUSTER_SCHEDULING_POLICY_LOAD_BALANCING: 2
      CU_CLUSTER_SCHEDULING_POLICY_RUBIN_DSMEM_LOCALITY: {value: 3, since: 13.4}
  CUfunc_cache:
    tag: CUfunc_cache_enum
    enum:
      CU_FUNC_CACHE_PREFER_NONE: 0x0
      CU_FUNC_CACHE_PREFER_SHARED: 0x1
      CU_FUNC_CACHE_PREFER_L1: 0x2
      CU_FUNC_CACHE_PREFER_EQUAL: 0x3
  CUfunctionLoadingState:
    tag: CUfunctionLoadingState_enum
    since: 12.4
    enum:
      CU_FUNCTION_LOADING_STATE_UNLOADED: 0
      CU_FUNCTION_LOADING_STATE_LOADED: 1
      CU_FUNCTION_LOADING_STATE_MAX: 2
  CUfunction_attribute:
    tag: CUfunction_attribute_enum
    enum:
      CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK: 0
      CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES: 1
      CU_FUNC_ATTRIBUTE_CONST_SIZE_BYTES: 2
      CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES: 3
      CU_FUNC_ATTRIBUTE_NUM_REGS: 4
      CU_FUNC_ATTRIBUTE_PTX_VERSION: 5
      CU_FUNC_ATTRIBUTE_BINARY_VERSION: 6
      CU_FUNC_ATTRIBUTE_CACHE_MODE_CA: 7
      CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES: 8
      CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: 9
      CU_FUNC_ATTRIBUTE_CLUSTER_SIZE_MUST_BE_SET: 10
      CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH: 11
      CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT: 12
      CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH: 13
      CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED: 14
      CU_FUNC_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE: 15
      CU_FUNC_ATTRIBUTE_DEVICE_NODE_UPDATE_SUPPORTED: {value: 16, since: 13.3}
      CU_FUNC_ATTRIBUTE_SHARED_MEMORY_MODE: {value: 17, since: 13.4}
      CU_FUNC_ATTRIBUTE_MAX:
        - {value: 16, before: 13.3}
        - {value: 17, since: 13.3, before: 13.4}
        - {value: 18, since: 13.4}
  CUhostFn:
    returns: void
    convention: CUDA_CB
    callback: [void *userData]
  CUhostTaskSyncMode:
    tag: CUhostTaskSyncMode_enum
    since: 13.2
    enum:
      CU_HOST_TASK_BLOCKING: 0x0
      CU_HOST_TASK_SPINWAIT: 0x1
  CUlaunchAttribute:
    tag: CUlaunchAttribute_st
    struct:
      - CUlaunchAttributeID id
      - char pad[4]
      - CUlaunchAttributeValue value
  CUlaunchAttributeID:
    tag: CUlaunchAttributeID_enum
    enum:
      CU_LAUNCH_ATTRIBUTE_IGNORE: 0
      CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW: 1
      CU_LAUNCH_ATTRIBUTE_COOPERATIVE: 2
      CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY: 3
      CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION: 4
      CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE: 5
      CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION: 6
      CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT: 7
      CU_LAUNCH_ATTRIBUTE_PRIORITY: 8
      CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP: {value: 9, since: 12.0}
      CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN: {value: 10, since: 12.0}
      CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION: {value: 11, since: 12.8}
      CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT: {value: 12, since: 12.3}
      CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE: {value: 13, since: 12.4}
      CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: {value: 14, since: 12.5}
      CU_LAUNCH_ATTRIBUTE_NVLINK_UTIL_CENTRIC_SCHEDULING: {value: 16, since: 13.0}
      CU_LAUNCH_ATTRIBUTE_PORTABLE_CLUSTER_SIZE_MODE: {value: 17, since: 13.2}
      CU_LAUNCH_ATTRIBUTE_SHARED_MEMORY_MODE: {value: 18, since: 13.2}
      CU_LAUNCH_ATTRIBUTE_MAX:
        - {value: 11, since: 12.1, before: 12.3, when: internal}
        - {value: 13, since: 12.3, before: 12.4, when: internal}
        - {value: 14, since: 12.4, before: 12.5, when: internal}
        - {value: 15, since: 12.5, before: 13.0, when: internal and not odr}
        - {value: 17, since: 13.0, before: 13.2, when: internal and not odr}
        - {value: 19, since: 13.2, when: internal and not odr}
  CUlaunchAttributePortableClusterMode:
    tag: CUlaunchAttributePortableClusterMode_enum
    since: 13.2
    enum:
      CU_LAUNCH_PORTABLE_CLUSTER_MODE_DEFAULT: 0
      CU_LAUNCH_PORTABLE_CLUSTER_MODE_REQUIRE_PORTABLE: 1
      CU_LAUNCH_PORTABLE_CLUSTER_MODE_ALLOW_NON_PORTABLE: 2
  CUlaunchAttributeValue:
    tag: CUlaunchAttributeValue_union
    union:
      - char pad[64]
      - CUaccessPolicyWindow accessPolicyWindow
      - int cooperative
      - CUsynchronizationPolicy syncPolicy
      - name: clusterDim
        struct:
          - unsigned int x
          - unsigned int y
          - unsigned int z
      - CUclusterSchedulingPolicy clusterSchedulingPolicyPreference
      - int programmaticStreamSerializationAllowed
      - name: programmaticEvent
        struct:
          - CUevent event
          - int flags
          - int triggerAtBlockStart
      - name: launchCompletionEvent
        since: 12.3
        struct:
          - CUevent event
          - int flags
      - int priority
      - {field: CUlaunchMemSyncDomainMap memSyncDomainMap, since: 12.0}
      - {field: CUlaunchMemSyncDomain memSyncDomain, since: 12.0}
      - name: preferredClusterDim
        since: 12.8
        struct:
          - unsigned int x
          - unsigned int y
          - unsigned int z
      - name: deviceUpdatableKernelNode
        since: 12.4
        struct:
          - int deviceUpdatable
          - CUgraphDeviceNode devNode
      - {field: unsigned int sharedMemCarveout, since: 12.5}
      - {field: unsigned int nvlinkUtilCentricScheduling, since: 13.0}
      - {field: CUlaunchAttributePortableClusterMode portableClusterSizeMode, since: 13.2}
      - {field: CUsharedMemoryMode sharedMemoryMode, since: 13.2}
  CUlaunchConfig:
    tag: CUlaunchConfig_st
    struct:
      - unsigned int gridDimX
      - unsigned int gridDimY
      - unsigned int gridDimZ
      - unsigned int blockDimX
      - unsigned int blockDimY
      - unsigned int blockDimZ
      - unsigned int sharedMemBytes
      - CUstream hStream
      - CUlaunchAttribute *attrs
      - unsigned int numAttrs
  CUlaunchMemSyncDomain:
    tag: CUlaunchMemSyncDomain_enum
    since: 12.0
    enum:
      CU_LAUNCH_MEM_SYNC_DOMAIN_DEFAULT: 0
      CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE: 1
  CUlaunchMemSyncDomainMap:
    tag: CUlaunchMemSyncDomainMap_st
    since: 12.0
    struct:
      - unsigned char default_
      - unsigned char remote
  CUsharedMemoryMode:
    tag: CUsharedMemoryMode_enum
    since: 13.2
    enum:
      CU_SHARED_MEMORY_MODE_DEFAULT: 0
      CU_SHARED_MEMORY_MODE_REQUIRE_PORTABLE: 1
      CU_SHARED_MEMORY_MODE_ALLOW_NON_PORTABLE: 2
      CU_SHARED_MEMORY_MODE_ALLOW_OVERSIZED_SHARED_MEMORY: {value: 3, since: 13.4}
      CU_SHARED_MEMORY_MODE_PREFER_OVERSIZED_SHARED_MEMORY: {value: 4, since: 13.4}
  CUshared_carveout:
    tag: CUshared_carveout_enum
    enum:
      CU_SHAREDMEM_CARVEOUT_DEFAULT: -1
      CU_SHAREDMEM_CARVEOUT_MAX_L1: 0
      CU_SHAREDMEM_CARVEOUT_MAX_SHARED: 100
  CUsharedconfig:
    tag: CUsharedconfig_enum
    enum:
      CU_SHARED_MEM_CONFIG_DEFAULT_BANK_SIZE: 0x0
      CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE: 0x1
      CU_SHARED_MEM_CONFIG_EIGHT_BYTE_BANK_SIZE: 0x2
  CUsynchronizationPolicy:
    tag: CUsynchronizationPolicy_enum
    enum:
      CU_SYNC_POLICY_AUTO: 1
      CU_SYNC_POLICY_SPIN: 2
      CU_SYNC_POLICY_YIELD: 3
      CU_SYNC_POLICY_BLOCKING_SYNC: 4

functions:
  cuFuncGetAttribute:
    abi: 2020
    params: [int *pi, CUfunction_attribute attrib, CUfunction hfunc]
  cuFuncGetModule:
    abi: 11000
    params: [CUmodule *hmod, CUfunction hfunc]
  cuFuncGetName:
    since: 12.3
    abi: 12030
    params: [const char **name, CUfunction hfunc]
  cuFuncGetParamCount:
    since: 13.2
    abi: 13020
    params: [CUfunction func, size_t *paramCount]
  cuFuncGetParamInfo:
    since: 12.4
    abi: 12040
    params: [CUfunction func, size_t paramIndex, size_t *paramOffset, size_t *paramSize]
  cuFuncIsLoaded:
    since: 12.4
    abi: 12040
    params: [CUfunctionLoadingState *state, CUfunction function]
  cuFuncLoad:
    since: 12.4
    abi: 12040
    params: [CUfunction function]
  cuFuncSetAttribute:
    abi: 9000
    params: [CUfunction hfunc, CUfunction_attribute attrib, int value]
  cuFuncSetBlockShape:
    deprecated: true
    abi: 2000
    params: [CUfunction hfunc, int x, int y, int z]
  cuFuncSetCacheConfig:
    abi: 3000
    params: [CUfunction hfunc, CUfunc_cache config]
  cuFuncSetSharedMemConfig:
    deprecated: 12.4
    abi: 4020
    params: [CUfunction hfunc, CUsharedconfig config]
  cuFuncSetSharedSize:
    deprecated: true
    abi: 2000
    params: [CUfunction hfunc, unsigned int bytes]
  cuLaunch:
    deprecated: true
    abi: 2000
    params: [CUfunction f]
  cuLaunchCooperativeKernel:
    abi: 9000
    per_thread: _ptsz
    params: [CUfunction f, unsigned int gridDimX, unsigned int gridDimY, unsigned int gridDimZ,
             unsigned int blockDimX, unsigned int blockDimY, unsigned int blockDimZ,
             unsigned int sharedMemBytes, CUstream hStream, void **kernelParams]
  cuLaunchCooperativeKernelMultiDevice:
    deprecated: true
    abi: 9000
    params: [CUDA_LAUNCH_PARAMS *launchParamsList, unsigned int numDevices, unsigned int flags]
  cuLaunchGrid:
    deprecated: true
    abi: 2000
    params: [CUfunction f, int grid_width, int grid_height]
  cuLaunchGridAsync:
    deprecated: true
    abi: 2000
    params: [CUfunction f, int grid_width, int grid_height, CUstream hStream]
  cuLaunchHostFunc:
    entries:
      cuLaunchHostFunc:
        abi: 10000
        per_thread: _ptsz
        params: [CUstream hStream, CUhostFn fn, void *userData]
      cuLaunchHostFunc_v2:
        since: 13.2
        abi: 13010
        per_thread: _ptsz
        params: [CUstream hStream, CUhostFn fn, void *userData, unsigned int syncMode]
  cuLaunchKernel:
    abi: 4000
    per_thread: {suffix: _ptsz, abi: 7000}
    params: [CUfunction f, unsigned int gridDimX, unsigned int gridDimY, unsigned int gridDimZ,
             unsigned int blockDimX, unsigned int blockDimY, unsigned int blockDimZ,
             unsigned int sharedMemBytes, CUstream hStream, void **kernelParams, void **extra]
  cuLaunchKernelEx:
    abi: 11060
    per_thread: _ptsz
    params: [const CUlaunchConfig *config, CUfunction f, void **kernelParams, void **extra]
  cuParamSetSize:
    deprecated: true
    abi: 2000
    params: [CUfunction hfunc, unsigned int numbytes]
  cuParamSetTexRef:
    deprecated: true
    abi: 2000
    params: [CUfunction hfunc, int texunit, CUtexref hTexRef]
  cuParamSetf:
    deprecated: true
    abi: 2000
    params: [CUfunction hfunc, int offset, float value]
  cuParamSeti:
    deprecated: true
    abi: 2000
    params: [CUfunction hfunc, int offset, unsigned int value]
  cuParamSetv:
    deprecated: true
    abi: 2000
    params: [CUfunction hfunc, int offset, void *ptr, unsigned int numbytes]
