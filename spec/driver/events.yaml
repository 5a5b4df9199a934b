family: events
doc: Mark points in a stream, wait for them and time them.
names: [cuEvent*, cl_event_flags, cl_context_flags]
fallback: {return: CUDA_ERROR_NOT_SUPPORTED}

notes:
  cuEventElapsedTime_v2:
    fallback:
      clear: pMilliseconds
      call: cuEventElapsedTime(pMilliseconds, hStart, hEnd)

  # On HIP.
  cuEventCreate: {hip: adapter}
  cuEventDestroy_v2: {hip: adapter}
  cuEventQuery: {hip: adapter}
  cuEventSynchronize: {hip: adapter}
  cuEventElapsedTime: {hip: hipEventElapsedTime}
  cuEventRecord: {hip: {call: 'cuEventRecordWithFlags(hEvent, hStream, 0)'}}
  cuEventRecordWithFlags: {hip: adapter}
  CUevent_flags: {hip: {flags: true, return: CUDA_ERROR_INVALID_VALUE}}
  CU_EVENT_BLOCKING_SYNC: {hip: hipEventBlockingSync}
  CU_EVENT_DISABLE_TIMING: {hip: hipEventDisableTiming}
  CU_EVENT_INTERPROCESS: {hip: hipEventInterprocess}

--- # import rewrites what follows
macros:
  PFN_cuEventElapsedTime:
    value: PFN_cuEventElapsedTime_v12080
    since: 12.9
    before: 13.0
    header: cudaTypedefs.h
  PFN_cuEventElapsedTime_v2:
    value: PFN_cuEventElapsedTime_v12080
    since: 12.8
    before: 13.0
    header: cudaTypedefs.h

types:
  CUevent_flags:
    tag: CUevent_flags_enum
    enum:
      CU_EVENT_DEFAULT: 0x0
      CU_EVENT_BLOCKING_SYNC: 0x1
      CU_EVENT_DISABLE_TIMING: 0x2
      CU_EVENT_INTERPROCESS: 0x4
  CUevent_record_flags:
    tag: CUevent_record_flags_enum
    enum:
      CU_EVENT_RECORD_DEFAULT: 0x0
      CU_EVENT_RECORD_EXTERNAL: 0x1
  CUevent_sched_flags:
    tag: CUevent_sched_flags_enum
    enum:
      CU_EVENT_SCHED_AUTO: 0x0
      CU_EVENT_SCHED_SPIN: 0x1
      CU_EVENT_SCHED_YIELD: 0x2
      CU_EVENT_SCHED_BLOCKING_SYNC: 0x4
  CUevent_wait_flags:
    tag: CUevent_wait_flags_enum
    enum:
      CU_EVENT_WAIT_DEFAULT: 0x0
      CU_EVENT_WAIT_EXTERNAL: 0x1
  cl_context_flags:
    tag: cl_context_flags_enum
    enum:
      NVCL_CTX_SCHED_AUTO: 0x0
      NVCL_CTX_SCHED_SPIN: 0x1
      NVCL_CTX_SCHED_YIELD: 0x2
      NVCL_CTX_SCHED_BLOCKING_SYNC: 0x4
  cl_event_flags:
    tag: cl_event_flags_enum
    enum:
      NVCL_EVENT_SCHED_AUTO: 0x0
      NVCL_EVENT_SCHED_SPIN: 0x1
      NVCL_EVENT_SCHED_YIELD: 0x2
      NVCL_EVENT_SCHED_BLOCKING_SYNC: 0x4

functions:
  cuEventCreate:
    abi: 2000
    params: [CUevent *phEvent, unsigned int Flags]
  cuEventDestroy:
    means: cuEventDestroy_v2
    entries:
      cuEventDestroy:
        retired: true
        abi: 2000
        params: [CUevent hEvent]
      cuEventDestroy_v2:
        abi: 4000
        params: [CUevent hEvent]
  cuEventElapsedTime:
    means: {symbol: cuEventElapsedTime_v2, since: 13.0}
    entries:
      cuEventElapsedTime:
        retired: 13.0
        public_pointer: true
        abi: 2000
        params: [float *pMilliseconds, CUevent hStart, CUevent hEnd]
      cuEventElapsedTime_v2:
        since: 12.8
        abi: 12080
        params: [float *pMilliseconds, CUevent hStart, CUevent hEnd]
  cuEventQuery:
    abi: 2000
    params: [CUevent hEvent]
  cuEventRecord:
    abi: 2000
    per_thread: {suffix: _ptsz, abi: 7000}
    params: [CUevent hEvent, CUstream hStream]
  cuEventRecordWithFlags:
    abi: 11010
    per_thread: _ptsz
    params: [CUevent hEvent, CUstream hStream, unsigned int flags]
  cuEventSynchronize:
    abi: 2000
    params: [CUevent hEvent]
