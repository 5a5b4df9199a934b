family: unified-memory
doc: Ask about pointers, and steer where managed memory lives.
names: [cuPointer*, CUDA_POINTER_*, cuMemAdvise, cuMemPrefetch*, cuMemDiscard*, cuMemRangeGet*,
        CUmem_range_attribute, cuMemGetLocationInfo]
fallback: {return: CUDA_ERROR_NOT_SUPPORTED}

notes:
  # The older calls name a device or the host, but no NUMA node. To them a negative id is the host.
  cuMemAdvise_v2:
    fallback:
      call:
        - call: cuMemAdvise(devPtr, count, advice, location.id)
          if: location.type == CU_MEM_LOCATION_TYPE_DEVICE && location.id >= 0
        # These three kinds of advice have no use for the location.
        - call: cuMemAdvise(devPtr, count, advice, CU_DEVICE_CPU)
          if: >-
            location.type == CU_MEM_LOCATION_TYPE_HOST || advice == CU_MEM_ADVISE_SET_READ_MOSTLY ||
            advice == CU_MEM_ADVISE_UNSET_READ_MOSTLY ||
            advice == CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION
  cuMemPrefetchAsync_v2:
    fallback:
      call:
        - call: cuMemPrefetchAsync(devPtr, count, location.id, hStream)
          if: '!flags && location.type == CU_MEM_LOCATION_TYPE_DEVICE && location.id >= 0'
        - call: cuMemPrefetchAsync(devPtr, count, CU_DEVICE_CPU, hStream)
          if: '!flags && location.type == CU_MEM_LOCATION_TYPE_HOST'
  cuMemPrefetchBatchAsync: {fallback: {emulate: prefetch_batch}}

  # Nothing older discards, and doing nothing would leave the memory taken.
  cuMemDiscardAndPrefetchBatchAsync: {fallback: {return: CUDA_ERROR_NOT_SUPPORTED}}
  cuMemDiscardBatchAsync: {fallback: {return: CUDA_ERROR_NOT_SUPPORTED}}
  cuMemGetLocationInfo:
    fallback:
      clear: 'location_out[summaryGranularity ? size / summaryGranularity : 0]'

  # On HIP.
  cuPointerGetAttribute: {hip: adapter}
  cuPointerGetAttributes: {hip: adapter}
  cuMemAdvise: {hip: adapter}
  cuMemPrefetchAsync: {hip: adapter}
  cuMemRangeGetAttribute: {hip: hipMemRangeGetAttribute}
  cuMemRangeGetAttributes: {hip: {emulate: get_range_attributes}}
  CUpointer_attribute: {hip: hipPointer_attribute}
  CU_POINTER_ATTRIBUTE_MEMORY_TYPE: {hip: HIP_POINTER_ATTRIBUTE_MEMORY_TYPE}
  CU_POINTER_ATTRIBUTE_DEVICE_POINTER: {hip: HIP_POINTER_ATTRIBUTE_DEVICE_POINTER}
  CU_POINTER_ATTRIBUTE_HOST_POINTER: {hip: HIP_POINTER_ATTRIBUTE_HOST_POINTER}
  CU_POINTER_ATTRIBUTE_BUFFER_ID: {hip: HIP_POINTER_ATTRIBUTE_BUFFER_ID}
  CU_POINTER_ATTRIBUTE_IS_MANAGED: {hip: HIP_POINTER_ATTRIBUTE_IS_MANAGED}
  CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL: {hip: HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL}
  CU_POINTER_ATTRIBUTE_RANGE_START_ADDR: {hip: HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR}
  CU_POINTER_ATTRIBUTE_MAPPED: {hip: HIP_POINTER_ATTRIBUTE_MAPPED}
  CUmem_advise: {hip: hipMemoryAdvise}
  CU_MEM_ADVISE_SET_READ_MOSTLY: {hip: hipMemAdviseSetReadMostly}
  CU_MEM_ADVISE_UNSET_READ_MOSTLY: {hip: hipMemAdviseUnsetReadMostly}
  CU_MEM_ADVISE_SET_PREFERRED_LOCATION: {hip: hipMemAdviseSetPreferredLocation}
  CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION: {hip: hipMemAdviseUnsetPreferredLocation}
  CU_MEM_ADVISE_SET_ACCESSED_BY: {hip: hipMemAdviseSetAccessedBy}
  CU_MEM_ADVISE_UNSET_ACCESSED_BY: {hip: hipMemAdviseUnsetAccessedBy}
  CUmem_range_attribute: {hip: hipMemRangeAttribute}
  CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY: {hip: hipMemRangeAttributeReadMostly}
  CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION: {hip: hipMemRangeAttributePreferredLocation}
  CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY: {hip: hipMemRangeAttributeAccessedBy}
  CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION: {hip: hipMemRangeAttributeLastPrefetchLocation}
  cuPointerSetAttribute: {hip: adapter}

--- # import rewrites what follows
macros:
  PFN_cuMemAdvise:
    value: PFN_cuMemAdvise_v12020
    since: 12.9
    before: 13.0
    header: cudaTypedefs.h
  PFN_cuMemAdvise_v2:
    value: PFN_cuMemAdvise_v12020
    since: 12.2
    before: 13.0
    header: cudaTypedefs.h
  PFN_cuMemPrefetchAsync:
    - value: PFN_cuMemPrefetchAsync_v12020
      since: 12.9
      before: 13.0
      when: not per-thread
      header: cudaTypedefs.h
    - value: PFN_cuMemPrefetchAsync_v12020_ptsz
      since: 12.9
      before: 13.0
      when: per-thread
      header: cudaTypedefs.h
  PFN_cuMemPrefetchAsync_v2:
    - value: PFN_cuMemPrefetchAsync_v12020
      since: 12.2
      before: 13.0
      when: not per-thread
      header: cudaTypedefs.h
    - value: PFN_cuMemPrefetchAsync_v12020_ptsz
      since: 12.2
      before: 13.0
      when: per-thread
      header: cudaTypedefs.h
  cuMemDiscardAndPrefetchBatchAsync:
    value: cuMemDiscardAndPrefetchBatchAsync
    since: 13.0
    when: not per-thread and not internal
  cuMemDiscardBatchAsync:
    value: cuMemDiscardBatchAsync
    since: 13.0
    when: not per-thread and not internal
  cuMemPrefetchBatchAsync:
    value: cuMemPrefetchBatchAsync
    since: 13.0
    when: not per-thread and not internal

types:
  CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS:
    tag: CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS_enum
    enum:
      CU_POINTER_ATTRIBUTE_ACCESS_FLAG_NONE: 0x0
      CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READ: 0x1
      CU_POINTER_ATTRIBUTE_ACCESS_FLAG_READWRITE: 0x3
  CUDA_POINTER_ATTRIBUTE_P2P_TOKENS: CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_v1
  CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_v1:
    tag: CUDA_POINTER_ATTRIBUTE_P2P_TOKENS_st
    struct:
      - unsigned long long p2pToken
      - unsigned int vaSpaceToken
  CUmem_advise:
    tag: CUmem_advise_enum
    enum:
      CU_MEM_ADVISE_SET_READ_MOSTLY: 1
      CU_MEM_ADVISE_UNSET_READ_MOSTLY: 2
      CU_MEM_ADVISE_SET_PREFERRED_LOCATION: 3
      CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION: 4
      CU_MEM_ADVISE_SET_ACCESSED_BY: 5
      CU_MEM_ADVISE_UNSET_ACCESSED_BY: 6
  CUmem_range_attribute:
    tag: CUmem_range_attribute_enum
    enum:
      CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY: 1
      CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION: 2
      CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY: 3
      CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION: 4
      CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE: {value: 5, since: 12.2}
      CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_ID: {value: 6, since: 12.2}
      CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE: {value: 7, since: 12.2}
      CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID: {value: 8, since: 12.2}
  CUpointer_attribute:
    tag: CUpointer_attribute_enum
    enum:
      CU_POINTER_ATTRIBUTE_CONTEXT: 1
      CU_POINTER_ATTRIBUTE_MEMORY_TYPE: 2
      CU_POINTER_ATTRIBUTE_DEVICE_POINTER: 3
      CU_POINTER_ATTRIBUTE_HOST_POINTER: 4
      CU_POINTER_ATTRIBUTE_P2P_TOKENS: 5
      CU_POINTER_ATTRIBUTE_SYNC_MEMOPS: 6
      CU_POINTER_ATTRIBUTE_BUFFER_ID: 7
      CU_POINTER_ATTRIBUTE_IS_MANAGED: 8
      CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL: 9
      CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE: 10
      CU_POINTER_ATTRIBUTE_RANGE_START_ADDR: 11
      CU_POINTER_ATTRIBUTE_RANGE_SIZE: 12
      CU_POINTER_ATTRIBUTE_MAPPED: 13
      CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES: 14
      CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE: 15
      CU_POINTER_ATTRIBUTE_ACCESS_FLAGS: 16
      CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE: 17
      CU_POINTER_ATTRIBUTE_MAPPING_SIZE: 18
      CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR: 19
      CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID: 20
      CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE: {value: 21, since: 12.8}
      CU_POINTER_ATTRIBUTE_LOCALITY_DOMAIN_ORDINAL: {value: 22, since: 13.4}

functions:
  cuMemAdvise:
    means: {symbol: cuMemAdvise_v2, since: 13.0}
    entries:
      cuMemAdvise:
        retired: 13.0
        public_pointer: true
        abi: 8000
        params: [CUdeviceptr devPtr, size_t count, CUmem_advise advice, CUdevice device]
      cuMemAdvise_v2:
        since: 12.2
        abi: 12020
        params: [CUdeviceptr devPtr, size_t count, CUmem_advise advice, CUmemLocation location]
  cuMemDiscardAndPrefetchBatchAsync:
    since: 13.0
    abi: 13000
    per_thread: _ptsz
    params: [CUdeviceptr *dptrs, size_t *sizes, size_t count, CUmemLocation *prefetchLocs,
             size_t *prefetchLocIdxs, size_t numPrefetchLocs, unsigned long long flags,
             CUstream hStream]
  cuMemDiscardBatchAsync:
    since: 13.0
    abi: 13000
    per_thread: _ptsz
    params: [CUdeviceptr *dptrs, size_t *sizes, size_t count, unsigned long long flags,
             CUstream hStream]
  cuMemGetLocationInfo:
    since: 13.4
    abi: 13040
    params: [CUdeviceptr ptr, size_t size, size_t summaryGranularity, size_t samplingGranularity,
             CUmemLocation *location_out]
  cuMemPrefetchAsync:
    means: {symbol: cuMemPrefetchAsync_v2, since: 13.0}
    entries:
      cuMemPrefetchAsync:
        retired: 13.0
        public_pointer: true
        abi: 8000
        per_thread: _ptsz
        params: [CUdeviceptr devPtr, size_t count, CUdevice dstDevice, CUstream hStream]
      cuMemPrefetchAsync_v2:
        since: 12.2
        abi: 12020
        per_thread: _ptsz
        params: [CUdeviceptr devPtr, size_t count, CUmemLocation location, unsigned int flags,
                 CUstream hStream]
  cuMemPrefetchBatchAsync:
    since: 13.0
    abi: 13000
    per_thread: _ptsz
    params: [CUdeviceptr *dptrs, size_t *sizes, size_t count, CUmemLocation *prefetchLocs,
             size_t *prefetchLocIdxs, size_t numPrefetchLocs, unsigned long long flags,
             CUstream hStream]
  cuMemRangeGetAttribute:
    abi: 8000
    params: [void *data, size_t dataSize, CUmem_range_attribute attribute, CUdeviceptr devPtr,
             size_t count]
  cuMemRangeGetAttributes:
    abi: 8000
    params: [void **data, size_t *dataSizes, CUmem_range_attribute *attributes,
             size_t numAttributes, CUdeviceptr devPtr, size_t count]
  cuPointerGetAttribute:
    abi: 4000
    params: [void *data, CUpointer_attribute attribute, CUdeviceptr ptr]
  cuPointerGetAttributes:
    abi: 7000
    params: [unsigned int numAttributes, CUpointer_attribute *attributes, void **data,
             CUdeviceptr ptr]
  cuPointerSetAttribute:
    abi: 6000
    params: [const void *value, CUpointer_attribute attribute, CUdeviceptr ptr]
