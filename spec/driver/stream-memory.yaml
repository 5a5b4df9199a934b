family: stream-memory
doc: Wait for and write values in memory from a stream.
names: [cuStreamWaitValue*, cuStreamWriteValue*, cuStreamBatchMemOp*, CUstreamMemoryBarrier*,
        CUstreamAtomic*]
fallback: {return: CUDA_ERROR_NOT_SUPPORTED}

notes:
  # On HIP.
  cuStreamWaitValue32: {hip: {call: 'cuStreamWaitValue32_v2(stream, addr, value, flags)'}}
  cuStreamWaitValue32_v2:
    hip:
      to: hipStreamWaitValue32(stream, addr, value, flags, UINT32_MAX)
      if: addr && addr % 4 == 0
      return: CUDA_ERROR_INVALID_VALUE
      as: {flags: CUstreamWaitValue_flags}
  cuStreamWriteValue32: {hip: {call: 'cuStreamWriteValue32_v2(stream, addr, value, flags)'}}
  cuStreamWriteValue32_v2:
    hip:
      to: hipStreamWriteValue32(stream, addr, value, 0)
      if: addr && addr % 4 == 0 && flags <= CU_STREAM_WRITE_VALUE_NO_MEMORY_BARRIER
      return: CUDA_ERROR_INVALID_VALUE
  cuStreamWaitValue64: {hip: {call: 'cuStreamWaitValue64_v2(stream, addr, value, flags)'}}
  cuStreamWaitValue64_v2:
    hip:
      to: hipStreamWaitValue64(stream, addr, value, flags, UINT64_MAX)
      if: addr && addr % 8 == 0
      return: CUDA_ERROR_INVALID_VALUE
      as: {flags: CUstreamWaitValue_flags}
  cuStreamWriteValue64: {hip: {call: 'cuStreamWriteValue64_v2(stream, addr, value, flags)'}}
  cuStreamWriteValue64_v2:
    hip:
      to: hipStreamWriteValue64(stream, addr, value, 0)
      if: addr && addr % 8 == 0 && flags <= CU_STREAM_WRITE_VALUE_NO_MEMORY_BARRIER
      return: CUDA_ERROR_INVALID_VALUE
  # CU_STREAM_WAIT_VALUE_GEQ compares cyclically, which no flag of HIP's does.
  CUstreamWaitValue_flags: {hip: unsigned int}
  CU_STREAM_WAIT_VALUE_EQ: {hip: hipStreamWaitValueEq}
  CU_STREAM_WAIT_VALUE_AND: {hip: hipStreamWaitValueAnd}
  CU_STREAM_WAIT_VALUE_NOR: {hip: hipStreamWaitValueNor}

--- # import rewrites what follows
macros:
  PFN_cuStreamBatchMemOp:
    - value: PFN_cuStreamBatchMemOp_v8000
      since: 12.0
      before: 13.0
      when: not per-thread
      header: cudaTypedefs.h
    - value: PFN_cuStreamBatchMemOp_v8000_ptsz
      since: 12.0
      before: 13.0
      when: per-thread
      header: cudaTypedefs.h
  PFN_cuStreamBatchMemOp_v2:
    - value: PFN_cuStreamBatchMemOp_v11070
      before: 13.0
      when: not per-thread
      header: cudaTypedefs.h
    - value: PFN_cuStreamBatchMemOp_v11070_ptsz
      before: 13.0
      when: per-thread
      header: cudaTypedefs.h
  PFN_cuStreamWaitValue32:
    - value: PFN_cuStreamWaitValue32_v8000
      since: 12.0
      before: 13.0
      when: not per-thread
      header: cudaTypedefs.h
    - value: PFN_cuStreamWaitValue32_v8000_ptsz
      since: 12.0
      before: 13.0
      when: per-thread
      header: cudaTypedefs.h
  PFN_cuStreamWaitValue32_v2:
    - value: PFN_cuStreamWaitValue32_v11070
      before: 13.0
      when: not per-thread
      header: cudaTypedefs.h
    - value: PFN_cuStreamWaitValue32_v11070_ptsz
      before: 13.0
      when: per-thread
      header: cudaTypedefs.h
  PFN_cuStreamWaitValue64:
    - value: PFN_cuStreamWaitValue64_v9000
      since: 12.0
      before: 13.0
      when: not per-thread
      header: cudaTypedefs.h
    - value: PFN_cuStreamWaitValue64_v9000_ptsz
      since: 12.0
      before: 13.0
      when: per-thread
      header: cudaTypedefs.h
  PFN_cuStreamWaitValue64_v2:
    - value: PFN_cuStreamWaitValue64_v11070
      before: 13.0
      when: not per-thread
      header: cudaTypedefs.h
    - value: PFN_cuStreamWaitValue64_v11070_ptsz
      before: 13.0
      when: per-thread
      header: cudaTypedefs.h
  PFN_cuStreamWriteValue32:
    - value: PFN_cuStreamWriteValue32_v8000
      since: 12.0
      before: 13.0
      when: not per-thread
      header: cudaTypedefs.h
    - value: PFN_cuStreamWriteValue32_v8000_ptsz
      since: 12.0
      before: 13.0
      when: per-thread
      header: cudaTypedefs.h
  PFN_cuStreamWriteValue32_v2:
    - value: PFN_cuStreamWriteValue32_v11070
      before: 13.0
      when: not per-thread
      header: cudaTypedefs.h
    - value: PFN_cuStreamWriteValue32_v11070_ptsz
      before: 13.0
      when: per-thread
      header: cudaTypedefs.h
  PFN_cuStreamWriteValue64:
    - value: PFN_cuStreamWriteValue64_v9000
      since: 12.0
      before: 13.0
      when: not per-thread
      header: cudaTypedefs.h
    - value: PFN_cuStreamWriteValue64_v9000_ptsz
      since: 12.0
      before: 13.0
      when: per-thread
      header: cudaTypedefs.h
  PFN_cuStreamWriteValue64_v2:
    - value: PFN_cuStreamWriteValue64_v11070
      before: 13.0
      when: not per-thread
      header: cudaTypedefs.h
    - value: PFN_cuStreamWriteValue64_v11070_ptsz
      before: 13.0
      when: per-thread
      header: cudaTypedefs.h

types:
  CUstreamAtomicReductionDataType:
    tag: CUstreamAtomicReductionDataType_enum
    since: 13.1
    enum:
      CU_STREAM_ATOMIC_REDUCTION_UNSIGNED_32: 0xe
      CU_STREAM_ATOMIC_REDUCTION_UNSIGNED_64: 0x16
  CUstreamAtomicReductionOpType:
    tag: CUstreamAtomicReductionOpType_enum
    since: 13.1
    enum:
      CU_STREAM_ATOMIC_REDUCTION_OP_ADD: 0
      CU_STREAM_ATOMIC_REDUCTION_OP_AND: 5
      CU_STREAM_ATOMIC_REDUCTION_OP_OR: 6
  CUstreamBatchMemOpParams: CUstreamBatchMemOpParams_v1
  CUstreamBatchMemOpParams_v1:
    tag: CUstreamBatchMemOpParams_union
    union:
      - CUstreamBatchMemOpType operation
      - name: waitValue
        tag: CUstreamMemOpWaitValueParams_st
        struct:
          - CUstreamBatchMemOpType operation
          - CUdeviceptr address
          - union:
              - cuuint32_t value
              - cuuint64_t value64
          - unsigned int flags
          - CUdeviceptr alias
      - name: writeValue
        tag: CUstreamMemOpWriteValueParams_st
        struct:
          - CUstreamBatchMemOpType operation
          - CUdeviceptr address
          - union:
              - cuuint32_t value
              - cuuint64_t value64
          - unsigned int flags
          - CUdeviceptr alias
      - name: flushRemoteWrites
        tag: CUstreamMemOpFlushRemoteWritesParams_st
        struct:
          - CUstreamBatchMemOpType operation
          - unsigned int flags
      - name: memoryBarrier
        tag: CUstreamMemOpMemoryBarrierParams_st
        struct:
          - CUstreamBatchMemOpType operation
          - unsigned int flags
      - name: atomicReduction
        tag: CUstreamMemOpAtomicReductionParams_st
        since: 13.1
        struct:
          - CUstreamBatchMemOpType operation
          - unsigned int flags
          - CUstreamAtomicReductionOpType reductionOp
          - CUstreamAtomicReductionDataType dataType
          - CUdeviceptr address
          - cuuint64_t value
          - CUdeviceptr alias
      - cuuint64_t pad[6]
  CUstreamBatchMemOpType:
    tag: CUstreamBatchMemOpType_enum
    enum:
      CU_STREAM_MEM_OP_WAIT_VALUE_32: 1
      CU_STREAM_MEM_OP_WRITE_VALUE_32: 2
      CU_STREAM_MEM_OP_FLUSH_REMOTE_WRITES: 3
      CU_STREAM_MEM_OP_WAIT_VALUE_64: 4
      CU_STREAM_MEM_OP_WRITE_VALUE_64: 5
      CU_STREAM_MEM_OP_BARRIER: 6
      CU_STREAM_MEM_OP_ATOMIC_REDUCTION: {value: 8, since: 13.1}
  CUstreamMemoryBarrier_flags:
    tag: CUstreamMemoryBarrier_flags_enum
    enum:
      CU_STREAM_MEMORY_BARRIER_TYPE_SYS: 0x0
      CU_STREAM_MEMORY_BARRIER_TYPE_GPU: 0x1
  CUstreamWaitValue_flags:
    tag: CUstreamWaitValue_flags_enum
    enum:
      CU_STREAM_WAIT_VALUE_GEQ: 0x0
      CU_STREAM_WAIT_VALUE_EQ: 0x1
      CU_STREAM_WAIT_VALUE_AND: 0x2
      CU_STREAM_WAIT_VALUE_NOR: 0x3
      CU_STREAM_WAIT_VALUE_FLUSH: 0x40000000
  CUstreamWriteValue_flags:
    tag: CUstreamWriteValue_flags_enum
    enum:
      CU_STREAM_WRITE_VALUE_DEFAULT: 0x0
      CU_STREAM_WRITE_VALUE_NO_MEMORY_BARRIER: 0x1

functions:
  cuStreamBatchMemOp:
    means: {symbol: cuStreamBatchMemOp_v2, since: 12.0}
    entries:
      cuStreamBatchMemOp:
        retired: 12.0
        public_pointer: true
        abi: 8000
        per_thread: _ptsz
        params: [CUstream stream, unsigned int count, CUstreamBatchMemOpParams *paramArray,
                 unsigned int flags]
      cuStreamBatchMemOp_v2:
        abi: 11070
        per_thread: _ptsz
        params: [CUstream stream, unsigned int count, CUstreamBatchMemOpParams *paramArray,
                 unsigned int flags]
  cuStreamWaitValue32:
    means: {symbol: cuStreamWaitValue32_v2, since: 12.0}
    entries:
      cuStreamWaitValue32:
        retired: 12.0
        public_pointer: true
        abi: 8000
        per_thread: _ptsz
        params: [CUstream stream, CUdeviceptr addr, cuuint32_t value, unsigned int flags]
      cuStreamWaitValue32_v2:
        abi: 11070
        per_thread: _ptsz
        params: [CUstream stream, CUdeviceptr addr, cuuint32_t value, unsigned int flags]
  cuStreamWaitValue64:
    means: {symbol: cuStreamWaitValue64_v2, since: 12.0}
    entries:
      cuStreamWaitValue64:
        retired: 12.0
        public_pointer: true
        abi: 9000
        per_thread: _ptsz
        params: [CUstream stream, CUdeviceptr addr, cuuint64_t value, unsigned int flags]
      cuStreamWaitValue64_v2:
        abi: 11070
        per_thread: _ptsz
        params: [CUstream stream, CUdeviceptr addr, cuuint64_t value, unsigned int flags]
  cuStreamWriteValue32:
    means: {symbol: cuStreamWriteValue32_v2, since: 12.0}
    entries:
      cuStreamWriteValue32:
        retired: 12.0
        public_pointer: true
        abi: 8000
        per_thread: _ptsz
        params: [CUstream stream, CUdeviceptr addr, cuuint32_t value, unsigned int flags]
      cuStreamWriteValue32_v2:
        abi: 11070
        per_thread: _ptsz
        params: [CUstream stream, CUdeviceptr addr, cuuint32_t value, unsigned int flags]
  cuStreamWriteValue64:
    means: {symbol: cuStreamWriteValue64_v2, since: 12.0}
    entries:
      cuStreamWriteValue64:
        retired: 12.0
        public_pointer: true
        abi: 9000
        per_thread: _ptsz
        params: [CUstream stream, CUdeviceptr addr, cuuint64_t value, unsigned int flags]
      cuStreamWriteValue64_v2:
        abi: 11070
        per_thread: _ptsz
        params: [CUstream stream, CUdeviceptr addr, cuuint64_t value, unsigned int flags]
