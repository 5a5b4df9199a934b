family: copies
doc: Copy and fill memory.
names: [cuMemcpy*, cuMemset*, CUDA_MEMCPY*, cuMemBatchDecompress*, CUmemDecompress*, cuFabricCpy*,
        CUDA_FABRIC_COPY_*]
fallback: {return: CUDA_ERROR_NOT_SUPPORTED}

notes:
  cuMemcpyBatchAsync: {fallback: {emulate: copy_batch}}
  # On HIP, every batch ends in the first form's fallback, which prepares the sources itself.
  cuMemcpyBatchAsync_v2:
    hip: {emulate: forward_batch}
    fallback: {emulate: copy_batch_v2}
  # Unlike a batch, this may use the legacy stream or a capturing one. So it is a plain copy without
  # its hints, and goes to a batch only with what a plain copy can't serve.
  cuMemcpyWithAttributesAsync:
    fallback:
      call: cuMemcpyBatchAsync_v2(&dst, &src, &size, 1, attr, &(size_t){0}, 1, hStream)
      if: attr && !is_plain_copy(attr->srcAccessOrder, attr->flags)
      emulate: copy_with_attributes

  cuMemcpy3DBatchAsync: {fallback: {emulate: copy_3d_batch}}
  cuMemcpy3DBatchAsync_v2:
    hip: {emulate: forward_3d_batch}
    fallback: {emulate: copy_3d_batch_v2}
  cuMemcpy3DWithAttributesAsync:
    hip:
      emulate: |
        return cuMemcpy3DBatchAsync_v2(1, op, flags, hStream);
    fallback: {emulate: copy_3d_with_attributes}

  cuFabricCpyBatchAsync: {fallback: {return: CUDA_ERROR_NOT_SUPPORTED}}
  cuMemBatchDecompressAsync: {fallback: {clear: errorIndex}}

  # On HIP.
  cuMemcpy: {hip: adapter}
  cuMemcpyAsync: {hip: adapter}
  cuMemcpyHtoD_v2: {hip: adapter}
  cuMemcpyHtoDAsync_v2: {hip: adapter}
  cuMemcpyDtoH_v2: {hip: adapter}
  cuMemcpyDtoHAsync_v2: {hip: adapter}
  cuMemcpyDtoD_v2: {hip: adapter}
  cuMemcpyDtoDAsync_v2: {hip: adapter}
  cuMemcpyPeer: {hip: adapter}
  cuMemcpyPeerAsync: {hip: adapter}
  cuMemcpy2D_v2: {hip: adapter}
  cuMemcpy2DAsync_v2: {hip: adapter}
  cuMemcpy2DUnaligned_v2: {hip: {call: 'cuMemcpy2D_v2(pCopy)'}}
  cuMemcpy3D_v2: {hip: adapter}
  cuMemcpy3DAsync_v2: {hip: adapter}
  CUDA_MEMCPY3D: {hip: {to: HIP_MEMCPY3D, zero: [reserved0, reserved1]}}
  cuMemsetD8_v2: {hip: {call: 'cuMemsetD2D8_v2(dstDevice, 0, uc, N, 1)'}}
  cuMemsetD8Async: {hip: {call: 'cuMemsetD2D8Async(dstDevice, 0, uc, N, 1, hStream)'}}
  cuMemsetD16_v2: {hip: {call: 'cuMemsetD2D16_v2(dstDevice, 0, us, N, 1)'}}
  cuMemsetD16Async: {hip: {call: 'cuMemsetD2D16Async(dstDevice, 0, us, N, 1, hStream)'}}
  cuMemsetD32_v2: {hip: {call: 'cuMemsetD2D32_v2(dstDevice, 0, ui, N, 1)'}}
  cuMemsetD32Async: {hip: {call: 'cuMemsetD2D32Async(dstDevice, 0, ui, N, 1, hStream)'}}
  cuMemsetD2D8_v2: {hip: adapter}
  cuMemsetD2D8Async: {hip: adapter}
  cuMemsetD2D16_v2: {hip: adapter}
  cuMemsetD2D16Async: {hip: adapter}
  cuMemsetD2D32_v2: {hip: adapter}
  cuMemsetD2D32Async: {hip: adapter}
  cuMemcpy3DPeer: {hip: adapter}
  cuMemcpy3DPeerAsync: {hip: adapter}

--- # import rewrites what follows
macros:
  cuMemBatchDecompressAsync:
    value: cuMemBatchDecompressAsync
    since: 12.8
    when: not per-thread and not internal
  cuMemcpy3DBatchAsync:
    value: cuMemcpy3DBatchAsync
    since: 12.8
    before: 13.0
    when: not per-thread and not internal
  cuMemcpy3DWithAttributesAsync:
    value: cuMemcpy3DWithAttributesAsync
    since: 13.2
    when: not per-thread and not internal
  cuMemcpyBatchAsync:
    value: cuMemcpyBatchAsync
    since: 12.8
    before: 13.0
    when: not per-thread and not internal
  cuMemcpyWithAttributesAsync:
    value: cuMemcpyWithAttributesAsync
    since: 13.2
    when: not per-thread and not internal

types:
  CUDA_FABRIC_COPY_BATCH_OP: {typedef: CUDA_FABRIC_COPY_BATCH_OP_v1, since: 13.5}
  CUDA_FABRIC_COPY_BATCH_OP_v1: {typedef: struct CUDA_FABRIC_COPY_BATCH_OP_st, since: 13.5}
  CUDA_MEMCPY2D: CUDA_MEMCPY2D_v2
  CUDA_MEMCPY2D_v1:
    tag: CUDA_MEMCPY2D_v1_st
    when: internal
    struct:
      - unsigned int srcXInBytes
      - unsigned int srcY
      - CUmemorytype srcMemoryType
      - const void *srcHost
      - CUdeviceptr_v1 srcDevice
      - CUarray srcArray
      - unsigned int srcPitch
      - unsigned int dstXInBytes
      - unsigned int dstY
      - CUmemorytype dstMemoryType
      - void *dstHost
      - CUdeviceptr_v1 dstDevice
      - CUarray dstArray
      - unsigned int dstPitch
      - unsigned int WidthInBytes
      - unsigned int Height
  CUDA_MEMCPY2D_v2:
    tag: CUDA_MEMCPY2D_st
    struct:
      - size_t srcXInBytes
      - size_t srcY
      - CUmemorytype srcMemoryType
      - const void *srcHost
      - CUdeviceptr srcDevice
      - CUarray srcArray
      - size_t srcPitch
      - size_t dstXInBytes
      - size_t dstY
      - CUmemorytype dstMemoryType
      - void *dstHost
      - CUdeviceptr dstDevice
      - CUarray dstArray
      - size_t dstPitch
      - size_t WidthInBytes
      - size_t Height
  CUDA_MEMCPY3D: CUDA_MEMCPY3D_v2
  CUDA_MEMCPY3D_BATCH_OP: {typedef: CUDA_MEMCPY3D_BATCH_OP_v1, since: 12.8}
  CUDA_MEMCPY3D_BATCH_OP_v1:
    tag: CUDA_MEMCPY3D_BATCH_OP_st
    since: 12.8
    struct:
      - CUmemcpy3DOperand src
      - CUmemcpy3DOperand dst
      - CUextent3D extent
      - CUmemcpySrcAccessOrder srcAccessOrder
      - unsigned int flags
  CUDA_MEMCPY3D_PEER: CUDA_MEMCPY3D_PEER_v1
  CUDA_MEMCPY3D_PEER_v1:
    tag: CUDA_MEMCPY3D_PEER_st
    struct:
      - size_t srcXInBytes
      - size_t srcY
      - size_t srcZ
      - size_t srcLOD
      - CUmemorytype srcMemoryType
      - const void *srcHost
      - CUdeviceptr srcDevice
      - CUarray srcArray
      - CUcontext srcContext
      - size_t srcPitch
      - size_t srcHeight
      - size_t dstXInBytes
      - size_t dstY
      - size_t dstZ
      - size_t dstLOD
      - CUmemorytype dstMemoryType
      - void *dstHost
      - CUdeviceptr dstDevice
      - CUarray dstArray
      - CUcontext dstContext
      - size_t dstPitch
      - size_t dstHeight
      - size_t WidthInBytes
      - size_t Height
      - size_t Depth
  CUDA_MEMCPY3D_v1:
    tag: CUDA_MEMCPY3D_v1_st
    when: internal
    struct:
      - unsigned int srcXInBytes
      - unsigned int srcY
      - unsigned int srcZ
      - unsigned int srcLOD
      - CUmemorytype srcMemoryType
      - const void *srcHost
      - CUdeviceptr_v1 srcDevice
      - CUarray srcArray
      - void *reserved0
      - unsigned int srcPitch
      - unsigned int srcHeight
      - unsigned int dstXInBytes
      - unsigned int dstY
      - unsigned int dstZ
      - unsigned int dstLOD
      - CUmemorytype dstMemoryType
      - void *dstHost
      - CUdeviceptr_v1 dstDevice
      - CUarray dstArray
      - void *reserved1
      - unsigned int dstPitch
      - unsigned int dstHeight
      - unsigned int WidthInBytes
      - unsigned int Height
      - unsigned int Depth
  CUDA_MEMCPY3D_v2:
    tag: CUDA_MEMCPY3D_st
    struct:
      - size_t srcXInBytes
      - size_t srcY
      - size_t srcZ
      - size_t srcLOD
      - CUmemorytype srcMemoryType
      - const void *srcHost
      - CUdeviceptr srcDevice
      - CUarray srcArray
      - void *reserved0
      - size_t srcPitch
      - size_t srcHeight
      - size_t dstXInBytes
      - size_t dstY
      - size_t dstZ
      - size_t dstLOD
      - CUmemorytype dstMemoryType
      - void *dstHost
      - CUdeviceptr dstDevice
      - CUarray dstArray
      - void *reserved1
      - size_t dstPitch
      - size_t dstHeight
      - size_t WidthInBytes
      - size_t Height
      - size_t Depth
  CUextent3D: {typedef: CUextent3D_v1, since: 12.8}
  CUextent3D_v1:
    tag: CUextent3D_st
    since: 12.8
    struct:
      - size_t width
      - size_t height
      - size_t depth
  CUfabricCpyOperand:
    tag: CUfabricCpyOperand_st
    since: 13.5
    struct:
      - CUfabricCpyOperandType type
      - name: op
        union:
          - name: ptr
            struct:
              - CUdeviceptr ptr
              - CUmemLocation locHint
          - name: le
            struct:
              - CUlogicalEndpointId id
              - cuuint64_t offset
  CUfabricCpyOperandType:
    tag: CUfabricCpyOperandType_enum
    since: 13.5
    enum:
      CU_FABRIC_COPY_OPERAND_TYPE_POINTER: 0x1
      CU_FABRIC_COPY_OPERAND_TYPE_LOGICAL_ENDPOINT: 0x2
      CU_FABRIC_COPY_OPERAND_TYPE_MAX: 0x7fffffff
  CUmemDecompressAlgorithm:
    tag: CUmemDecompressAlgorithm_enum
    since: 12.8
    enum:
      CU_MEM_DECOMPRESS_UNSUPPORTED: 0
      CU_MEM_DECOMPRESS_ALGORITHM_DEFLATE: 0x1
      CU_MEM_DECOMPRESS_ALGORITHM_SNAPPY: 0x2
      CU_MEM_DECOMPRESS_ALGORITHM_LZ4: {value: 0x4, since: 12.9}
  CUmemDecompressParams:
    tag: CUmemDecompressParams_st
    since: 12.8
    struct:
      - size_t srcNumBytes
      - size_t dstNumBytes
      - cuuint32_t *dstActBytes
      - const void *src
      - void *dst
      - CUmemDecompressAlgorithm algo
      - unsigned char padding[20]
  CUmemcpy3DOperand: {typedef: CUmemcpy3DOperand_v1, since: 12.8}
  CUmemcpy3DOperandType:
    tag: CUmemcpy3DOperandType_enum
    since: 12.8
    enum:
      CU_MEMCPY_OPERAND_TYPE_POINTER: 0x1
      CU_MEMCPY_OPERAND_TYPE_ARRAY: 0x2
      CU_MEMCPY_OPERAND_TYPE_MAX: 0x7fffffff
  CUmemcpy3DOperand_v1:
    tag: CUmemcpy3DOperand_st
    since: 12.8
    struct:
      - CUmemcpy3DOperandType type
      - name: op
        union:
          - name: ptr
            struct:
              - CUdeviceptr ptr
              - size_t rowLength
              - size_t layerHeight
              - CUmemLocation locHint
          - name: array
            struct:
              - CUarray array
              - CUoffset3D offset
  CUmemcpyAttributes: {typedef: CUmemcpyAttributes_v1, since: 12.8}
  CUmemcpyAttributes_v1:
    tag: CUmemcpyAttributes_st
    since: 12.8
    struct:
      - CUmemcpySrcAccessOrder srcAccessOrder
      - CUmemLocation srcLocHint
      - CUmemLocation dstLocHint
      - unsigned int flags
  CUmemcpyFlags:
    tag: CUmemcpyFlags_enum
    since: 12.8
    enum:
      CU_MEMCPY_FLAG_DEFAULT: 0x0
      CU_MEMCPY_FLAG_PREFER_OVERLAP_WITH_COMPUTE: 0x1
  CUmemcpySrcAccessOrder:
    tag: CUmemcpySrcAccessOrder_enum
    since: 12.8
    enum:
      CU_MEMCPY_SRC_ACCESS_ORDER_INVALID: 0x0
      CU_MEMCPY_SRC_ACCESS_ORDER_STREAM: 0x1
      CU_MEMCPY_SRC_ACCESS_ORDER_DURING_API_CALL: 0x2
      CU_MEMCPY_SRC_ACCESS_ORDER_ANY: 0x3
      CU_MEMCPY_SRC_ACCESS_ORDER_MAX: 0x7fffffff
  CUoffset3D: {typedef: CUoffset3D_v1, since: 12.8}
  CUoffset3D_v1:
    tag: CUoffset3D_st
    since: 12.8
    struct:
      - size_t x
      - size_t y
      - size_t z
  struct CUDA_FABRIC_COPY_BATCH_OP_st:
    since: 13.5
    struct:
      - CUfabricCpyOperand src
      - CUfabricCpyOperand dst
      - size_t size
      - unsigned int flags

functions:
  cuFabricCpyBatchAsync:
    since: 13.5
    abi: 13050
    per_thread: _ptsz
    params: [size_t numOps, CUDA_FABRIC_COPY_BATCH_OP *opList, unsigned long long flags,
             CUstream hStream]
  cuMemBatchDecompressAsync:
    since: 12.8
    abi: 12060
    per_thread: _ptsz
    params: [CUmemDecompressParams *paramsArray, size_t count, unsigned int flags,
             size_t *errorIndex, CUstream stream]
  cuMemcpy:
    abi: 4000
    per_thread: {suffix: _ptds, abi: 7000}
    params: [CUdeviceptr dst, CUdeviceptr src, size_t ByteCount]
  cuMemcpy2D:
    means: cuMemcpy2D_v2
    entries:
      cuMemcpy2D:
        retired: true
        abi: 2000
        params: [const CUDA_MEMCPY2D_v1 *pCopy]
      cuMemcpy2D_v2:
        abi: 3020
        per_thread: {suffix: _ptds, abi: 7000}
        params: [const CUDA_MEMCPY2D *pCopy]
  cuMemcpy2DAsync:
    means: cuMemcpy2DAsync_v2
    entries:
      cuMemcpy2DAsync:
        retired: true
        abi: 2000
        params: [const CUDA_MEMCPY2D_v1 *pCopy, CUstream hStream]
      cuMemcpy2DAsync_v2:
        abi: 3020
        per_thread: {suffix: _ptsz, abi: 7000}
        params: [const CUDA_MEMCPY2D *pCopy, CUstream hStream]
  cuMemcpy2DUnaligned:
    means: cuMemcpy2DUnaligned_v2
    entries:
      cuMemcpy2DUnaligned:
        retired: true
        abi: 2000
        params: [const CUDA_MEMCPY2D_v1 *pCopy]
      cuMemcpy2DUnaligned_v2:
        abi: 3020
        per_thread: {suffix: _ptds, abi: 7000}
        params: [const CUDA_MEMCPY2D *pCopy]
  cuMemcpy3D:
    means: cuMemcpy3D_v2
    entries:
      cuMemcpy3D:
        retired: true
        abi: 2000
        params: [const CUDA_MEMCPY3D_v1 *pCopy]
      cuMemcpy3D_v2:
        abi: 3020
        per_thread: {suffix: _ptds, abi: 7000}
        params: [const CUDA_MEMCPY3D *pCopy]
  cuMemcpy3DAsync:
    means: cuMemcpy3DAsync_v2
    entries:
      cuMemcpy3DAsync:
        retired: true
        abi: 2000
        params: [const CUDA_MEMCPY3D_v1 *pCopy, CUstream hStream]
      cuMemcpy3DAsync_v2:
        abi: 3020
        per_thread: {suffix: _ptsz, abi: 7000}
        params: [const CUDA_MEMCPY3D *pCopy, CUstream hStream]
  cuMemcpy3DBatchAsync:
    since: 12.8
    means: {symbol: cuMemcpy3DBatchAsync_v2, since: 13.0}
    entries:
      cuMemcpy3DBatchAsync:
        retired: 13.0
        public_pointer: true
        abi: 12080
        per_thread: _ptsz
        params: [size_t numOps, CUDA_MEMCPY3D_BATCH_OP *opList, size_t *failIdx,
                 unsigned long long flags, CUstream hStream]
      cuMemcpy3DBatchAsync_v2:
        since: 13.0
        abi: 13000
        per_thread: _ptsz
        params: [size_t numOps, CUDA_MEMCPY3D_BATCH_OP *opList, unsigned long long flags,
                 CUstream hStream]
  cuMemcpy3DPeer:
    abi: 4000
    per_thread: {suffix: _ptds, abi: 7000}
    params: [const CUDA_MEMCPY3D_PEER *pCopy]
  cuMemcpy3DPeerAsync:
    abi: 4000
    per_thread: {suffix: _ptsz, abi: 7000}
    params: [const CUDA_MEMCPY3D_PEER *pCopy, CUstream hStream]
  cuMemcpy3DWithAttributesAsync:
    since: 13.2
    abi: 13020
    per_thread: _ptsz
    params: [CUDA_MEMCPY3D_BATCH_OP *op, unsigned long long flags, CUstream hStream]
  cuMemcpyAsync:
    abi: 4000
    per_thread: {suffix: _ptsz, abi: 7000}
    params: [CUdeviceptr dst, CUdeviceptr src, size_t ByteCount, CUstream hStream]
  cuMemcpyAtoA:
    means: cuMemcpyAtoA_v2
    entries:
      cuMemcpyAtoA:
        retired: true
        abi: 2000
        params: [CUarray dstArray, unsigned int dstOffset, CUarray srcArray, unsigned int srcOffset,
                 unsigned int ByteCount]
      cuMemcpyAtoA_v2:
        abi: 3020
        per_thread: {suffix: _ptds, abi: 7000}
        params: [CUarray dstArray, size_t dstOffset, CUarray srcArray, size_t srcOffset,
                 size_t ByteCount]
  cuMemcpyAtoD:
    means: cuMemcpyAtoD_v2
    entries:
      cuMemcpyAtoD:
        retired: true
        abi: 2000
        params: [CUdeviceptr_v1 dstDevice, CUarray srcArray, unsigned int srcOffset,
                 unsigned int ByteCount]
      cuMemcpyAtoD_v2:
        abi: 3020
        per_thread: {suffix: _ptds, abi: 7000}
        params: [CUdeviceptr dstDevice, CUarray srcArray, size_t srcOffset, size_t ByteCount]
  cuMemcpyAtoH:
    means: cuMemcpyAtoH_v2
    entries:
      cuMemcpyAtoH:
        retired: true
        abi: 2000
        params: [void *dstHost, CUarray srcArray, unsigned int srcOffset, unsigned int ByteCount]
      cuMemcpyAtoH_v2:
        abi: 3020
        per_thread: {suffix: _ptds, abi: 7000}
        params: [void *dstHost, CUarray srcArray, size_t srcOffset, size_t ByteCount]
  cuMemcpyAtoHAsync:
    means: cuMemcpyAtoHAsync_v2
    entries:
      cuMemcpyAtoHAsync:
        retired: true
        abi: 2000
        params: [void *dstHost, CUarray srcArray, unsigned int srcOffset, unsigned int ByteCount,
                 CUstream hStream]
      cuMemcpyAtoHAsync_v2:
        abi: 3020
        per_thread: {suffix: _ptsz, abi: 7000}
        params: [void *dstHost, CUarray srcArray, size_t srcOffset, size_t ByteCount,
                 CUstream hStream]
  cuMemcpyBatchAsync:
    since: 12.8
    means: {symbol: cuMemcpyBatchAsync_v2, since: 13.0}
    entries:
      cuMemcpyBatchAsync:
        retired: 13.0
        public_pointer: true
        abi: 12080
        per_thread: _ptsz
        params: [CUdeviceptr *dsts, CUdeviceptr *srcs, size_t *sizes, size_t count,
                 CUmemcpyAttributes *attrs, size_t *attrsIdxs, size_t numAttrs, size_t *failIdx,
                 CUstream hStream]
      cuMemcpyBatchAsync_v2:
        since: 13.0
        abi: 13000
        per_thread: _ptsz
        params: [CUdeviceptr *dsts, CUdeviceptr *srcs, size_t *sizes, size_t count,
                 CUmemcpyAttributes *attrs, size_t *attrsIdxs, size_t numAttrs, CUstream hStream]
  cuMemcpyDtoA:
    means: cuMemcpyDtoA_v2
    entries:
      cuMemcpyDtoA:
        retired: true
        abi: 2000
        params: [CUarray dstArray, unsigned int dstOffset, CUdeviceptr_v1 srcDevice,
                 unsigned int ByteCount]
      cuMemcpyDtoA_v2:
        abi: 3020
        per_thread: {suffix: _ptds, abi: 7000}
        params: [CUarray dstArray, size_t dstOffset, CUdeviceptr srcDevice, size_t ByteCount]
  cuMemcpyDtoD:
    means: cuMemcpyDtoD_v2
    entries:
      cuMemcpyDtoD:
        retired: true
        abi: 2000
        params: [CUdeviceptr_v1 dstDevice, CUdeviceptr_v1 srcDevice, unsigned int ByteCount]
      cuMemcpyDtoD_v2:
        abi: 3020
        per_thread: {suffix: _ptds, abi: 7000}
        params: [CUdeviceptr dstDevice, CUdeviceptr srcDevice, size_t ByteCount]
  cuMemcpyDtoDAsync:
    means: cuMemcpyDtoDAsync_v2
    entries:
      cuMemcpyDtoDAsync:
        retired: true
        abi: 3000
        params: [CUdeviceptr_v1 dstDevice, CUdeviceptr_v1 srcDevice, unsigned int ByteCount,
                 CUstream hStream]
      cuMemcpyDtoDAsync_v2:
        abi: 3020
        per_thread: {suffix: _ptsz, abi: 7000}
        params: [CUdeviceptr dstDevice, CUdeviceptr srcDevice, size_t ByteCount, CUstream hStream]
  cuMemcpyDtoH:
    means: cuMemcpyDtoH_v2
    entries:
      cuMemcpyDtoH:
        retired: true
        abi: 2000
        params: [void *dstHost, CUdeviceptr_v1 srcDevice, unsigned int ByteCount]
      cuMemcpyDtoH_v2:
        abi: 3020
        per_thread: {suffix: _ptds, abi: 7000}
        params: [void *dstHost, CUdeviceptr srcDevice, size_t ByteCount]
  cuMemcpyDtoHAsync:
    means: cuMemcpyDtoHAsync_v2
    entries:
      cuMemcpyDtoHAsync:
        retired: true
        abi: 2000
        params: [void *dstHost, CUdeviceptr_v1 srcDevice, unsigned int ByteCount, CUstream hStream]
      cuMemcpyDtoHAsync_v2:
        abi: 3020
        per_thread: {suffix: _ptsz, abi: 7000}
        params: [void *dstHost, CUdeviceptr srcDevice, size_t ByteCount, CUstream hStream]
  cuMemcpyHtoA:
    means: cuMemcpyHtoA_v2
    entries:
      cuMemcpyHtoA:
        retired: true
        abi: 2000
        params: [CUarray dstArray, unsigned int dstOffset, const void *srcHost,
                 unsigned int ByteCount]
      cuMemcpyHtoA_v2:
        abi: 3020
        per_thread: {suffix: _ptds, abi: 7000}
        params: [CUarray dstArray, size_t dstOffset, const void *srcHost, size_t ByteCount]
  cuMemcpyHtoAAsync:
    means: cuMemcpyHtoAAsync_v2
    entries:
      cuMemcpyHtoAAsync:
        retired: true
        abi: 2000
        params: [CUarray dstArray, unsigned int dstOffset, const void *srcHost,
                 unsigned int ByteCount, CUstream hStream]
      cuMemcpyHtoAAsync_v2:
        abi: 3020
        per_thread: {suffix: _ptsz, abi: 7000}
        params: [CUarray dstArray, size_t dstOffset, const void *srcHost, size_t ByteCount,
                 CUstream hStream]
  cuMemcpyHtoD:
    means: cuMemcpyHtoD_v2
    entries:
      cuMemcpyHtoD:
        retired: true
        abi: 2000
        params: [CUdeviceptr_v1 dstDevice, const void *srcHost, unsigned int ByteCount]
      cuMemcpyHtoD_v2:
        abi: 3020
        per_thread: {suffix: _ptds, abi: 7000}
        params: [CUdeviceptr dstDevice, const void *srcHost, size_t ByteCount]
  cuMemcpyHtoDAsync:
    means: cuMemcpyHtoDAsync_v2
    entries:
      cuMemcpyHtoDAsync:
        retired: true
        abi: 2000
        params: [CUdeviceptr_v1 dstDevice, const void *srcHost, unsigned int ByteCount,
                 CUstream hStream]
      cuMemcpyHtoDAsync_v2:
        abi: 3020
        per_thread: {suffix: _ptsz, abi: 7000}
        params: [CUdeviceptr dstDevice, const void *srcHost, size_t ByteCount, CUstream hStream]
  cuMemcpyPeer:
    abi: 4000
    per_thread: {suffix: _ptds, abi: 7000}
    params: [CUdeviceptr dstDevice, CUcontext dstContext, CUdeviceptr srcDevice,
             CUcontext srcContext, size_t ByteCount]
  cuMemcpyPeerAsync:
    abi: 4000
    per_thread: {suffix: _ptsz, abi: 7000}
    params: [CUdeviceptr dstDevice, CUcontext dstContext, CUdeviceptr srcDevice,
             CUcontext srcContext, size_t ByteCount, CUstream hStream]
  cuMemcpyWithAttributesAsync:
    since: 13.2
    abi: 13020
    per_thread: _ptsz
    params: [CUdeviceptr dst, CUdeviceptr src, size_t size, CUmemcpyAttributes *attr,
             CUstream hStream]
  cuMemsetD16:
    means: cuMemsetD16_v2
    entries:
      cuMemsetD16:
        retired: true
        abi: 2000
        params: [CUdeviceptr_v1 dstDevice, unsigned short us, unsigned int N]
      cuMemsetD16_v2:
        abi: 3020
        per_thread: {suffix: _ptds, abi: 7000}
        params: [CUdeviceptr dstDevice, unsigned short us, size_t N]
  cuMemsetD16Async:
    abi: 3020
    per_thread: {suffix: _ptsz, abi: 7000}
    params: [CUdeviceptr dstDevice, unsigned short us, size_t N, CUstream hStream]
  cuMemsetD2D16:
    means: cuMemsetD2D16_v2
    entries:
      cuMemsetD2D16:
        retired: true
        abi: 2000
        params: [CUdeviceptr_v1 dstDevice, unsigned int dstPitch, unsigned short us,
                 unsigned int Width, unsigned int Height]
      cuMemsetD2D16_v2:
        abi: 3020
        per_thread: {suffix: _ptds, abi: 7000}
        params: [CUdeviceptr dstDevice, size_t dstPitch, unsigned short us, size_t Width,
                 size_t Height]
  cuMemsetD2D16Async:
    abi: 3020
    per_thread: {suffix: _ptsz, abi: 7000}
    params: [CUdeviceptr dstDevice, size_t dstPitch, unsigned short us, size_t Width, size_t Height,
             CUstream hStream]
  cuMemsetD2D32:
    means: cuMemsetD2D32_v2
    entries:
      cuMemsetD2D32:
        retired: true
        abi: 2000
        params: [CUdeviceptr_v1 dstDevice, unsigned int dstPitch, unsigned int ui,
                 unsigned int Width, unsigned int Height]
      cuMemsetD2D32_v2:
        abi: 3020
        per_thread: {suffix: _ptds, abi: 7000}
        params: [CUdeviceptr dstDevice, size_t dstPitch, unsigned int ui, size_t Width,
                 size_t Height]
  cuMemsetD2D32Async:
    abi: 3020
    per_thread: {suffix: _ptsz, abi: 7000}
    params: [CUdeviceptr dstDevice, size_t dstPitch, unsigned int ui, size_t Width, size_t Height,
             CUstream hStream]
  cuMemsetD2D8:
    means: cuMemsetD2D8_v2
    entries:
      cuMemsetD2D8:
        retired: true
        abi: 2000
        params: [CUdeviceptr_v1 dstDevice, unsigned int dstPitch, unsigned char uc,
                 unsigned int Width, unsigned int Height]
      cuMemsetD2D8_v2:
        abi: 3020
        per_thread: {suffix: _ptds, abi: 7000}
        params: [CUdeviceptr dstDevice, size_t dstPitch, unsigned char uc, size_t Width,
                 size_t Height]
  cuMemsetD2D8Async:
    abi: 3020
    per_thread: {suffix: _ptsz, abi: 7000}
    params: [CUdeviceptr dstDevice, size_t dstPitch, unsigned char uc, size_t Width, size_t Height,
             CUstream hStream]
  cuMemsetD32:
    means: cuMemsetD32_v2
    entries:
      cuMemsetD32:
        retired: true
        abi: 2000
        params: [CUdeviceptr_v1 dstDevice, unsigned int ui, unsigned int N]
      cuMemsetD32_v2:
        abi: 3020
        per_thread: {suffix: _ptds, abi: 7000}
        params: [CUdeviceptr dstDevice, unsigned int ui, size_t N]
  cuMemsetD32Async:
    abi: 3020
    per_thread: {suffix: _ptsz, abi: 7000}
    params: [CUdeviceptr dstDevice, unsigned int ui, size_t N, CUstream hStream]
  cuMemsetD8:
    means: cuMemsetD8_v2
    entries:
      cuMemsetD8:
        retired: true
        abi: 2000
        params: [CUdeviceptr_v1 dstDevice, unsigned char uc, unsigned int N]
      cuMemsetD8_v2:
        abi: 3020
        per_thread: {suffix: _ptds, abi: 7000}
        params: [CUdeviceptr dstDevice, unsigned char uc, size_t N]
  cuMemsetD8Async:
    abi: 3020
    per_thread: {suffix: _ptsz, abi: 7000}
    params: [CUdeviceptr dstDevice, unsigned char uc, size_t N, CUstream hStream]
