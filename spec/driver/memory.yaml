family: memory
doc: Allocate and register device, host and managed memory.
names: [cuMem*, cuDeviceGetByPCIBusId, cuDeviceGetPCIBusId, CUmemorytype]
fallback: {return: CUDA_ERROR_NOT_SUPPORTED}

notes:
  # On HIP.
  cuDeviceGetByPCIBusId: {hip: {to: hipDeviceGetByPCIBusId, placed: true}}
  cuDeviceGetPCIBusId: {hip: hipDeviceGetPCIBusId}
  cuMemGetInfo_v2: {hip: {to: hipMemGetInfo, optional: [free, total]}}
  cuMemAlloc_v2: {hip: adapter}
  cuMemAllocPitch_v2: {hip: adapter}
  cuMemAllocManaged: {hip: adapter}
  cuMemFree_v2: {hip: adapter}
  cuMemGetAddressRange_v2: {hip: adapter}
  cuMemAllocHost_v2: {hip: {call: 'cuMemHostAlloc(pp, bytesize, 0)'}}
  cuMemHostAlloc: {hip: adapter}
  cuMemHostGetFlags:
    hip:
      to: hipHostGetFlags
      as: {pFlags: CU_MEMHOSTALLOC_*}
      if: '!cuspec_is_on_device((uintptr_t)p)'
      return: CUDA_ERROR_INVALID_VALUE
  cuMemFreeHost: {hip: adapter}
  cuMemHostRegister_v2: {hip: adapter}
  cuMemHostUnregister: {hip: adapter}
  cuMemHostGetDevicePointer_v2:
    hip:
      to: hipHostGetDevicePointer(pdptr, p, 0)
      if: '!Flags && !cuspec_is_on_device((uintptr_t)p)'
      return: CUDA_ERROR_INVALID_VALUE
  CU_MEMHOSTALLOC_PORTABLE: {hip: hipHostMallocPortable}
  CU_MEMHOSTALLOC_DEVICEMAP: {hip: hipHostMallocMapped}
  CU_MEMHOSTALLOC_WRITECOMBINED: {hip: hipHostMallocWriteCombined}
  CUmemAttach_flags: {hip: flags}
  CU_MEM_ATTACH_GLOBAL: {hip: hipMemAttachGlobal}
  CU_MEM_ATTACH_HOST: {hip: hipMemAttachHost}
  CUmemorytype: {hip: hipMemoryType}
  CU_MEMORYTYPE_HOST: {hip: hipMemoryTypeHost}
  CU_MEMORYTYPE_DEVICE: {hip: hipMemoryTypeDevice}
  CU_MEMORYTYPE_ARRAY: {hip: hipMemoryTypeArray}
  CU_MEMORYTYPE_UNIFIED: {hip: hipMemoryTypeUnified}

--- # import rewrites what follows
macros:
  CU_MEMHOSTALLOC_DEVICEMAP: 0x02
  CU_MEMHOSTALLOC_PORTABLE: 0x01
  CU_MEMHOSTALLOC_WRITECOMBINED: 0x04
  CU_MEMHOSTREGISTER_DEVICEMAP: 0x02
  CU_MEMHOSTREGISTER_IOMEMORY: 0x04
  CU_MEMHOSTREGISTER_PORTABLE: 0x01
  CU_MEMHOSTREGISTER_READ_ONLY: 0x08

types:
  CUmemAttach_flags:
    tag: CUmemAttach_flags_enum
    enum:
      CU_MEM_ATTACH_GLOBAL: 0x1
      CU_MEM_ATTACH_HOST: 0x2
      CU_MEM_ATTACH_SINGLE: 0x4
  CUmemGenericAllocationHandle: CUmemGenericAllocationHandle_v1
  CUmemGenericAllocationHandle_v1: unsigned long long
  CUmemRangeFlags:
    tag: CUmemRangeFlags_enum
    since: 12.8
    enum:
      CU_MEM_RANGE_FLAG_DMA_BUF_MAPPING_TYPE_PCIE: 0x1
  CUmemRangeHandleType:
    tag: CUmemRangeHandleType_enum
    enum:
      CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD: 0x1
      CU_MEM_RANGE_HANDLE_TYPE_MAX: 0x7fffffff
  CUmemorytype:
    tag: CUmemorytype_enum
    enum:
      CU_MEMORYTYPE_HOST: 0x1
      CU_MEMORYTYPE_DEVICE: 0x2
      CU_MEMORYTYPE_ARRAY: 0x3
      CU_MEMORYTYPE_UNIFIED: 0x4

functions:
  cuDeviceGetByPCIBusId:
    abi: 4010
    params: [CUdevice *dev, const char *pciBusId]
  cuDeviceGetPCIBusId:
    abi: 4010
    params: [char *pciBusId, int len, CUdevice dev]
  cuMemAlloc:
    means: cuMemAlloc_v2
    entries:
      cuMemAlloc:
        retired: true
        abi: 2000
        params: [CUdeviceptr_v1 *dptr, unsigned int bytesize]
      cuMemAlloc_v2:
        abi: 3020
        params: [CUdeviceptr *dptr, size_t bytesize]
  cuMemAllocHost:
    means: cuMemAllocHost_v2
    entries:
      cuMemAllocHost:
        retired: true
        abi: 2000
        params: [void **pp, unsigned int bytesize]
      cuMemAllocHost_v2:
        abi: 3020
        params: [void **pp, size_t bytesize]
  cuMemAllocManaged:
    abi: 6000
    params: [CUdeviceptr *dptr, size_t bytesize, unsigned int flags]
  cuMemAllocPitch:
    means: cuMemAllocPitch_v2
    entries:
      cuMemAllocPitch:
        retired: true
        abi: 2000
        params: [CUdeviceptr_v1 *dptr, unsigned int *pPitch, unsigned int WidthInBytes,
                 unsigned int Height, unsigned int ElementSizeBytes]
      cuMemAllocPitch_v2:
        abi: 3020
        params: [CUdeviceptr *dptr, size_t *pPitch, size_t WidthInBytes, size_t Height,
                 unsigned int ElementSizeBytes]
  cuMemFree:
    means: cuMemFree_v2
    entries:
      cuMemFree:
        retired: true
        abi: 2000
        params: [CUdeviceptr_v1 dptr]
      cuMemFree_v2:
        abi: 3020
        params: [CUdeviceptr dptr]
  cuMemFreeHost:
    abi: 2000
    params: [void *p]
  cuMemGetAddressRange:
    means: cuMemGetAddressRange_v2
    entries:
      cuMemGetAddressRange:
        retired: true
        abi: 2000
        params: [CUdeviceptr_v1 *pbase, unsigned int *psize, CUdeviceptr_v1 dptr]
      cuMemGetAddressRange_v2:
        abi: 3020
        params: [CUdeviceptr *pbase, size_t *psize, CUdeviceptr dptr]
  cuMemGetHandleForAddressRange:
    abi: 11070
    params: [void *handle, CUdeviceptr dptr, size_t size, CUmemRangeHandleType handleType,
             unsigned long long flags]
  cuMemGetInfo:
    means: cuMemGetInfo_v2
    entries:
      cuMemGetInfo:
        retired: true
        abi: 2000
        params: [unsigned int *free, unsigned int *total]
      cuMemGetInfo_v2:
        abi: 3020
        params: [size_t *free, size_t *total]
  cuMemHostAlloc:
    abi: 2020
    params: [void **pp, size_t bytesize, unsigned int Flags]
  cuMemHostGetDevicePointer:
    means: cuMemHostGetDevicePointer_v2
    entries:
      cuMemHostGetDevicePointer:
        retired: true
        abi: 2020
        params: [CUdeviceptr_v1 *pdptr, void *p, unsigned int Flags]
      cuMemHostGetDevicePointer_v2:
        abi: 3020
        params: [CUdeviceptr *pdptr, void *p, unsigned int Flags]
  cuMemHostGetFlags:
    abi: 2030
    params: [unsigned int *pFlags, void *p]
  cuMemHostRegister:
    means: cuMemHostRegister_v2
    entries:
      cuMemHostRegister:
        retired: true
        abi: 4000
        params: [void *p, size_t bytesize, unsigned int Flags]
      cuMemHostRegister_v2:
        abi: 6050
        params: [void *p, size_t bytesize, unsigned int Flags]
  cuMemHostUnregister:
    abi: 4000
    params: [void *p]
