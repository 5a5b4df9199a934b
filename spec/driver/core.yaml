family: core
doc: Initialisation, result codes, and the handles that most families share.
names: [cuInit, cuDriver*, CUresult, CUcontext, CUdevice, CUdevice_v1, CUdeviceptr*, CUstream,
        CUevent, CUmodule, CUfunction, CUkernel, CUarray, CUmipmappedArray, CUgraph, CUgraphNode,
        CUgreenCtx, CUmemoryPool, CUtexref, CUsurfref, CUuuid, CUmemLocation*, CUDAAPI, CUDA_CB]
fallback: {return: CUDA_ERROR_NOT_SUPPORTED}

notes:
  cuInit:
    hip: adapter
    stub: {return: CUDA_ERROR_STUB_LIBRARY}
  cuDriverGetVersion:
    fallback: {clear: driverVersion}
    stub: {emulate: stub_driver_version}
    capped:
      emulate: |
        return capped_driver_version(native, cap, driverVersion);
  CUuuid:
    hip: hipUUID
    unless: CU_UUID_HAS_BEEN_DEFINED # the runtime API's headers define it too

  # On HIP.
  CUresult: {hip: hipError_t}
  CUcontext: {hip: {to: int, adapter: true}} # its device
  CUstream: {hip: {to: hipStream_t, adapter: true, placed: true, per_thread: CU_STREAM_PER_THREAD}}
  CUevent: {hip: {to: hipEvent_t, adapter: true, placed: true}}
  CUdevice: {hip: {to: hipDevice_t, adapter: true, placed: true}}
  CUdeviceptr: {hip: hipDeviceptr_t}
  CUmodule: {hip: {to: hipModule_t, adapter: true, placed: true}}
  CUfunction: {hip: {to: hipFunction_t, adapter: true, placed: true}}
  CUarray: {hip: hipArray_t}

--- # import rewrites what follows
macros:
  CUDAAPI:
    - {value: '', when: not windows}
    - {value: __stdcall, when: windows}
  CUDA_CB:
    - {value: '', when: not windows}
    - {value: __stdcall, when: windows}
  CU_UUID_HAS_BEEN_DEFINED: ''
  PFN_GraphConditionalHandleCreate:
    value: PFN_cuGraphConditionalHandleCreate_v12030
    since: 12.3
    before: 13.0
    header: cudaTypedefs.h
  __API_TYPEDEF_PTDS:
    - params: [api, default_version, ptds_version]
      value: 'api ## _v ## default_version'
      when: not per-thread
      header: cudaTypedefs.h
    - params: [api, default_version, ptds_version]
      value: 'api ## _v ## ptds_version ## _ptds'
      when: per-thread
      header: cudaTypedefs.h
    - params: [api, default_version, ptds_version]
      value: 'api ## _v ## default_version'
      when: not per-thread
      header: cudaGLTypedefs.h
    - params: [api, default_version, ptds_version]
      value: 'api ## _v ## ptds_version ## _ptds'
      when: per-thread
      header: cudaGLTypedefs.h
  __API_TYPEDEF_PTSZ:
    - params: [api, default_version, ptds_version]
      value: 'api ## _v ## default_version'
      when: not per-thread
      header: cudaTypedefs.h
    - params: [api, default_version, ptds_version]
      value: 'api ## _v ## ptds_version ## _ptsz'
      when: per-thread
      header: cudaTypedefs.h
    - params: [api, default_version, ptds_version]
      value: 'api ## _v ## default_version'
      when: not per-thread
      header: cudaGLTypedefs.h
    - params: [api, default_version, ptds_version]
      value: 'api ## _v ## ptds_version ## _ptsz'
      when: per-thread
      header: cudaGLTypedefs.h
  __CUDA_API_PER_THREAD_DEFAULT_STREAM:
    - {value: '', when: per-thread or internal}
    - {value: '', when: per-thread or internal, header: cudaGL.h}
  __CUDA_API_PTDS:
    - params: [api]
      value: api
      when: not per-thread and not internal
    - params: [api]
      value: 'api ## _ptds'
      when: per-thread or internal
    - params: [api]
      value: api
      when: not per-thread and not internal
      header: cudaGL.h
    - params: [api]
      value: 'api ## _ptds'
      when: per-thread or internal
      header: cudaGL.h
  __CUDA_API_PTSZ:
    - params: [api]
      value: api
      when: not per-thread and not internal
    - params: [api]
      value: 'api ## _ptsz'
      when: per-thread or internal
    - params: [api]
      value: api
      when: not per-thread and not internal
      header: cudaGL.h
    - params: [api]
      value: 'api ## _ptsz'
      when: per-thread or internal
      header: cudaGL.h

types:
  CUarray: struct CUarray_st *
  CUcontext: struct CUctx_st *
  CUdevice: CUdevice_v1
  CUdevice_v1: int
  CUdeviceptr: CUdeviceptr_v2
  CUdeviceptr_v1: {typedef: unsigned int, when: internal}
  CUdeviceptr_v2:
    - {typedef: unsigned long long, when: not 32-bit}
    - {typedef: unsigned int, when: 32-bit}
  CUevent: struct CUevent_st *
  CUfunction: struct CUfunc_st *
  CUgraph: struct CUgraph_st *
  CUgraphNode: struct CUgraphNode_st *
  CUgreenCtx: {typedef: struct CUgreenCtx_st *, since: 12.4}
  CUkernel: {typedef: struct CUkern_st *, since: 12.0}
  CUmemLocation: CUmemLocation_v1
  CUmemLocationType:
    tag: CUmemLocationType_enum
    enum:
      CU_MEM_LOCATION_TYPE_INVALID: 0x0
      CU_MEM_LOCATION_TYPE_NONE: {value: 0x0, since: 13.0}
      CU_MEM_LOCATION_TYPE_DEVICE: 0x1
      CU_MEM_LOCATION_TYPE_HOST: {value: 0x2, since: 12.2}
      CU_MEM_LOCATION_TYPE_HOST_NUMA: {value: 0x3, since: 12.2}
      CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT: {value: 0x4, since: 12.2}
      CU_MEM_LOCATION_TYPE_INVISIBLE: {value: 0x5, since: 13.2}
      CU_MEM_LOCATION_TYPE_DEVICE_LOCALITY_DOMAIN: {value: 0x6, since: 13.4}
      CU_MEM_LOCATION_TYPE_MAX: 0x7fffffff
  CUmemLocation_v1:
    tag: CUmemLocation_st
    struct:
      - CUmemLocationType type
      - {field: int id, before: 13.2}
      - since: 13.2
        union:
          - int id
          - name: localized
            since: 13.4
            struct:
              - unsigned char deviceId
              - unsigned char localityDomainId
  CUmemoryPool: struct CUmemPoolHandle_st *
  CUmipmappedArray: struct CUmipmappedArray_st *
  CUmodule: struct CUmod_st *
  CUresourcetype:
    tag: CUresourcetype_enum
    enum:
      CU_RESOURCE_TYPE_ARRAY: 0x0
      CU_RESOURCE_TYPE_MIPMAPPED_ARRAY: 0x1
      CU_RESOURCE_TYPE_LINEAR: 0x2
      CU_RESOURCE_TYPE_PITCH2D: 0x3
  CUresult:
    tag: cudaError_enum
    enum:
      CUDA_SUCCESS: 0
      CUDA_ERROR_INVALID_VALUE: 1
      CUDA_ERROR_OUT_OF_MEMORY: 2
      CUDA_ERROR_NOT_INITIALIZED: 3
      CUDA_ERROR_DEINITIALIZED: 4
      CUDA_ERROR_PROFILER_DISABLED: 5
      CUDA_ERROR_PROFILER_NOT_INITIALIZED: 6
      CUDA_ERROR_PROFILER_ALREADY_STARTED: 7
      CUDA_ERROR_PROFILER_ALREADY_STOPPED: 8
      CUDA_ERROR_STUB_LIBRARY: 34
      CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER: {value: 36, since: 13.0}
      CUDA_ERROR_DEVICE_UNAVAILABLE: 46
      CUDA_ERROR_MULTICAST_RESOURCE_FULL: {value: 47, since: 13.4}
      CUDA_ERROR_NO_DEVICE: 100
      CUDA_ERROR_INVALID_DEVICE: 101
      CUDA_ERROR_DEVICE_NOT_LICENSED: 102
      CUDA_ERROR_INVALID_IMAGE: 200
      CUDA_ERROR_INVALID_CONTEXT: 201
      CUDA_ERROR_CONTEXT_ALREADY_CURRENT: 202
      CUDA_ERROR_MAP_FAILED: 205
      CUDA_ERROR_UNMAP_FAILED: 206
      CUDA_ERROR_ARRAY_IS_MAPPED: 207
      CUDA_ERROR_ALREADY_MAPPED: 208
      CUDA_ERROR_NO_BINARY_FOR_GPU: 209
      CUDA_ERROR_ALREADY_ACQUIRED: 210
      CUDA_ERROR_NOT_MAPPED: 211
      CUDA_ERROR_NOT_MAPPED_AS_ARRAY: 212
      CUDA_ERROR_NOT_MAPPED_AS_POINTER: 213
      CUDA_ERROR_ECC_UNCORRECTABLE: 214
      CUDA_ERROR_UNSUPPORTED_LIMIT: 215
      CUDA_ERROR_CONTEXT_ALREADY_IN_USE: 216
      CUDA_ERROR_PEER_ACCESS_UNSUPPORTED: 217
      CUDA_ERROR_INVALID_PTX: 218
      CUDA_ERROR_INVALID_GRAPHICS_CONTEXT: 219
      CUDA_ERROR_NVLINK_UNCORRECTABLE: 220
      CUDA_ERROR_JIT_COMPILER_NOT_FOUND: 221
      CUDA_ERROR_UNSUPPORTED_PTX_VERSION: 222
      CUDA_ERROR_JIT_COMPILATION_DISABLED: 223
      CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY: 224
      CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC: {value: 225, since: 12.1}
      CUDA_ERROR_CONTAINED: {value: 226, since: 12.8}
      CUDA_ERROR_INSUFFICIENT_LOADER_VERSION: {value: 227, since: 13.4}
      CUDA_ERROR_INVALID_SOURCE: 300
      CUDA_ERROR_FILE_NOT_FOUND: 301
      CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND: 302
      CUDA_ERROR_SHARED_OBJECT_INIT_FAILED: 303
      CUDA_ERROR_OPERATING_SYSTEM: 304
      CUDA_ERROR_INVALID_HANDLE: 400
      CUDA_ERROR_ILLEGAL_STATE: 401
      CUDA_ERROR_LOSSY_QUERY: {value: 402, since: 12.3}
      CUDA_ERROR_NOT_FOUND: 500
      CUDA_ERROR_NOT_READY: 600
      CUDA_ERROR_ILLEGAL_ADDRESS: 700
      CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES: 701
      CUDA_ERROR_LAUNCH_TIMEOUT: 702
      CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING: 703
      CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED: 704
      CUDA_ERROR_PEER_ACCESS_NOT_ENABLED: 705
      CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE: 708
      CUDA_ERROR_CONTEXT_IS_DESTROYED: 709
      CUDA_ERROR_ASSERT: 710
      CUDA_ERROR_TOO_MANY_PEERS: 711
      CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED: 712
      CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED: 713
      CUDA_ERROR_HARDWARE_STACK_ERROR: 714
      CUDA_ERROR_ILLEGAL_INSTRUCTION: 715
      CUDA_ERROR_MISALIGNED_ADDRESS: 716
      CUDA_ERROR_INVALID_ADDRESS_SPACE: 717
      CUDA_ERROR_INVALID_PC: 718
      CUDA_ERROR_LAUNCH_FAILED: 719
      CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE: 720
      CUDA_ERROR_TENSOR_MEMORY_LEAK: {value: 721, since: 12.8}
      CUDA_ERROR_NOT_PERMITTED: 800
      CUDA_ERROR_NOT_SUPPORTED: 801
      CUDA_ERROR_SYSTEM_NOT_READY: 802
      CUDA_ERROR_SYSTEM_DRIVER_MISMATCH: 803
      CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE: 804
      CUDA_ERROR_MPS_CONNECTION_FAILED: 805
      CUDA_ERROR_MPS_RPC_FAILURE: 806
      CUDA_ERROR_MPS_SERVER_NOT_READY: 807
      CUDA_ERROR_MPS_MAX_CLIENTS_REACHED: 808
      CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED: 809
      CUDA_ERROR_MPS_CLIENT_TERMINATED: 810
      CUDA_ERROR_CDP_NOT_SUPPORTED: {value: 811, since: 12.0}
      CUDA_ERROR_CDP_VERSION_MISMATCH: {value: 812, since: 12.0}
      CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED: 900
      CUDA_ERROR_STREAM_CAPTURE_INVALIDATED: 901
      CUDA_ERROR_STREAM_CAPTURE_MERGE: 902
      CUDA_ERROR_STREAM_CAPTURE_UNMATCHED: 903
      CUDA_ERROR_STREAM_CAPTURE_UNJOINED: 904
      CUDA_ERROR_STREAM_CAPTURE_ISOLATION: 905
      CUDA_ERROR_STREAM_CAPTURE_IMPLICIT: 906
      CUDA_ERROR_CAPTURED_EVENT: 907
      CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD: 908
      CUDA_ERROR_TIMEOUT: 909
      CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE: 910
      CUDA_ERROR_EXTERNAL_DEVICE: 911
      CUDA_ERROR_INVALID_CLUSTER_SIZE: 912
      CUDA_ERROR_FUNCTION_NOT_LOADED: {value: 913, since: 12.4}
      CUDA_ERROR_INVALID_RESOURCE_TYPE: {value: 914, since: 12.4}
      CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION: {value: 915, since: 12.4}
      CUDA_ERROR_KEY_ROTATION: {value: 916, since: 12.8}
      CUDA_ERROR_STREAM_DETACHED: {value: 917, since: 13.1}
      CUDA_ERROR_GRAPH_RECAPTURE_FAILURE: {value: 918, since: 13.3}
      CUDA_ERROR_FABRIC_NOT_READY: {value: 919, since: 13.4}
      CUDA_ERROR_UNKNOWN: 999
  CUstream: struct CUstream_st *
  CUsurfref: struct CUsurfref_st *
  CUtexref: struct CUtexref_st *
  CUuuid:
    tag: CUuuid_st
    struct:
      - char bytes[16]
  cuuint32_t: uint32_t
  cuuint64_t: uint64_t

functions:
  cuDriverGetVersion:
    abi: 2020
    params: [int *driverVersion]
  cuInit:
    abi: 2000
    params: [unsigned int Flags]
