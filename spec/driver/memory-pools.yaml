family: memory-pools
doc: Allocate and free in stream order, from pools.
names: [cuMemPool*, cuMemAllocAsync, cuMemAllocFromPoolAsync, cuMemFreeAsync, cuMem*MemPool,
        cuDevice*MemPool]
fallback: {return: CUDA_ERROR_NOT_SUPPORTED}

notes:
  # The older calls know only the pools of a device's own memory.
  cuMemGetDefaultMemPool:
    fallback:
      clear: pool_out
      call: cuDeviceGetDefaultMemPool(pool_out, location->id)
      if: location && location->type == CU_MEM_LOCATION_TYPE_DEVICE &&
          type == CU_MEM_ALLOCATION_TYPE_PINNED
  cuMemGetMemPool:
    fallback:
      clear: pool
      call: cuDeviceGetMemPool(pool, location->id)
      if: location && location->type == CU_MEM_LOCATION_TYPE_DEVICE &&
          type == CU_MEM_ALLOCATION_TYPE_PINNED
  cuMemSetMemPool:
    fallback:
      call: cuDeviceSetMemPool(location->id, pool)
      if: location && location->type == CU_MEM_LOCATION_TYPE_DEVICE &&
          type == CU_MEM_ALLOCATION_TYPE_PINNED

  cuMemAllocFromPoolAsync: {hip: adapter}
  cuMemAllocAsync: {hip: adapter}
  cuMemFreeAsync: {hip: adapter}
  cuMemPoolCreate: {hip: adapter}
  cuMemPoolDestroy: {hip: adapter}
  cuMemPoolTrimTo: {hip: adapter}
  cuDeviceGetDefaultMemPool: {hip: adapter}
  cuDeviceGetMemPool: {hip: adapter}
  cuDeviceSetMemPool: {hip: adapter}
  cuMemPoolGetAttribute: {hip: adapter}
  cuMemPoolSetAttribute: {hip: adapter}
  cuMemPoolSetAccess: {hip: adapter}
  cuMemPoolGetAccess: {hip: adapter}

--- # import rewrites what follows
macros:
  CU_MEM_POOL_CREATE_USAGE_HW_DECOMPRESS: {value: 0x2, since: 12.8}

types:
  CUmemPoolProps: CUmemPoolProps_v1
  CUmemPoolProps_v1:
    tag: CUmemPoolProps_st
    struct:
      - CUmemAllocationType allocType
      - CUmemAllocationHandleType handleTypes
      - CUmemLocation location
      - void *win32SecurityAttributes
      - {field: 'unsigned char reserved[64]', before: 12.2}
      - {field: size_t maxSize, since: 12.2}
      - {field: 'unsigned char reserved[56]', since: 12.2, before: 12.6}
      - {field: unsigned short usage, since: 12.6}
      - {field: 'unsigned char reserved[54]', since: 12.6, before: 13.4}
      - {field: unsigned char gpuDirectRDMACapable, since: 13.4}
      - {field: 'unsigned char reserved[53]', since: 13.4}
  CUmemPoolPtrExportData: CUmemPoolPtrExportData_v1
  CUmemPoolPtrExportData_v1:
    tag: CUmemPoolPtrExportData_st
    struct:
      - unsigned char reserved[64]
  CUmemPool_attribute:
    tag: CUmemPool_attribute_enum
    enum:
      CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES: 1
      CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC: 2
      CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES: 3
      CU_MEMPOOL_ATTR_RELEASE_THRESHOLD: 4
      CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT: 5
      CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH: 6
      CU_MEMPOOL_ATTR_USED_MEM_CURRENT: 7
      CU_MEMPOOL_ATTR_USED_MEM_HIGH: 8
      CU_MEMPOOL_ATTR_ALLOCATION_TYPE: {value: 9, since: 13.2}
      CU_MEMPOOL_ATTR_EXPORT_HANDLE_TYPES: {value: 10, since: 13.2}
      CU_MEMPOOL_ATTR_LOCATION_ID: {value: 11, since: 13.2}
      CU_MEMPOOL_ATTR_LOCATION_TYPE: {value: 12, since: 13.2}
      CU_MEMPOOL_ATTR_MAX_POOL_SIZE: {value: 13, since: 13.2}
      CU_MEMPOOL_ATTR_HW_DECOMPRESS_ENABLED: {value: 14, since: 13.2}
      CU_MEMPOOL_ATTR_LOCALITY_DOMAIN_ID: {value: 15, since: 13.4}

functions:
  cuDeviceGetDefaultMemPool:
    abi: 11020
    params: [CUmemoryPool *pool_out, CUdevice dev]
  cuDeviceGetMemPool:
    abi: 11020
    params: [CUmemoryPool *pool, CUdevice dev]
  cuDeviceSetMemPool:
    abi: 11020
    params: [CUdevice dev, CUmemoryPool pool]
  cuMemAllocAsync:
    abi: 11020
    per_thread: _ptsz
    params: [CUdeviceptr *dptr, size_t bytesize, CUstream hStream]
  cuMemAllocFromPoolAsync:
    abi: 11020
    per_thread: _ptsz
    params: [CUdeviceptr *dptr, size_t bytesize, CUmemoryPool pool, CUstream hStream]
  cuMemFreeAsync:
    abi: 11020
    per_thread: _ptsz
    params: [CUdeviceptr dptr, CUstream hStream]
  cuMemGetDefaultMemPool:
    since: 13.0
    abi: 13000
    params: [CUmemoryPool *pool_out, CUmemLocation *location, CUmemAllocationType type]
  cuMemGetMemPool:
    since: 13.0
    abi: 13000
    params: [CUmemoryPool *pool, CUmemLocation *location, CUmemAllocationType type]
  cuMemPoolCreate:
    abi: 11020
    params: [CUmemoryPool *pool, const CUmemPoolProps *poolProps]
  cuMemPoolDestroy:
    abi: 11020
    params: [CUmemoryPool pool]
  cuMemPoolExportPointer:
    abi: 11020
    params: [CUmemPoolPtrExportData *shareData_out, CUdeviceptr ptr]
  cuMemPoolExportToShareableHandle:
    abi: 11020
    params: [void *handle_out, CUmemoryPool pool, CUmemAllocationHandleType handleType,
             unsigned long long flags]
  cuMemPoolGetAccess:
    abi: 11020
    params: [CUmemAccess_flags *flags, CUmemoryPool memPool, CUmemLocation *location]
  cuMemPoolGetAttribute:
    abi: 11020
    params: [CUmemoryPool pool, CUmemPool_attribute attr, void *value]
  cuMemPoolImportFromShareableHandle:
    abi: 11020
    params: [CUmemoryPool *pool_out, void *handle, CUmemAllocationHandleType handleType,
             unsigned long long flags]
  cuMemPoolImportPointer:
    abi: 11020
    params: [CUdeviceptr *ptr_out, CUmemoryPool pool, CUmemPoolPtrExportData *shareData]
  cuMemPoolSetAccess:
    abi: 11020
    params: [CUmemoryPool pool, const CUmemAccessDesc *map, size_t count]
  cuMemPoolSetAttribute:
    abi: 11020
    params: [CUmemoryPool pool, CUmemPool_attribute attr, void *value]
  cuMemPoolTrimTo:
    abi: 11020
    params: [CUmemoryPool pool, size_t minBytesToKeep]
  cuMemSetMemPool:
    since: 13.0
    abi: 13000
    params: [CUmemLocation *location, CUmemAllocationType type, CUmemoryPool pool]
