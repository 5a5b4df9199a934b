family: streams
doc: Queues of work that runs in order.
names: [cuStream*]
fallback: {return: CUDA_ERROR_NOT_SUPPORTED}

notes:
  cuStreamGetCtx_v2:
    hip: adapter
    fallback: {clear: [pCtx, pGreenCtx], emulate: get_stream_contexts}
  cuStreamGetDevice: {fallback: {clear: device, emulate: get_stream_device}}
  # A handle is no id: it can come back after the stream is destroyed.
  cuStreamGetId: {fallback: {clear: streamId}, hip: adapter}

  # On HIP.
  cuStreamCreateWithPriority: {hip: adapter}
  cuStreamDestroy_v2: {hip: adapter}
  cuStreamGetFlags: {hip: adapter}
  cuStreamGetCtx: {hip: adapter}
  cuStreamAddCallback: {hip: adapter}
  cuStreamCreate: {hip: {call: 'cuStreamCreateWithPriority(phStream, Flags, 0)'}}
  cuStreamGetPriority: {hip: adapter}
  cuStreamQuery: {hip: adapter}
  cuStreamSynchronize: {hip: adapter}
  cuStreamWaitEvent: {hip: adapter}
  CUstream_flags: {hip: {flags: true, return: CUDA_ERROR_INVALID_VALUE}}
  CU_STREAM_NON_BLOCKING: {hip: hipStreamNonBlocking}

--- # import rewrites what follows
macros:
  CU_STREAM_ATTRIBUTE_ACCESS_POLICY_WINDOW: CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW
  CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN: {value: CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN, since: 12.0}
  CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP:
    value: CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP
    since: 12.0
  CU_STREAM_ATTRIBUTE_PRIORITY: {value: CU_LAUNCH_ATTRIBUTE_PRIORITY, since: 12.0}
  CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY: CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY
  CU_STREAM_LEGACY: ((CUstream)0x1)
  CU_STREAM_PER_THREAD: ((CUstream)0x2)
  PFN_cuStreamGetCtx:
    - value: PFN_cuStreamGetCtx_v12050
      since: 12.9
      before: 13.0
      when: not per-thread
      header: cudaTypedefs.h
    - value: PFN_cuStreamGetCtx_v12050_ptsz
      since: 12.9
      before: 13.0
      when: per-thread
      header: cudaTypedefs.h
  PFN_cuStreamGetCtx_v2:
    - value: PFN_cuStreamGetCtx_v12050
      since: 12.5
      before: 13.0
      when: not per-thread
      header: cudaTypedefs.h
    - value: PFN_cuStreamGetCtx_v12050_ptsz
      since: 12.5
      before: 13.0
      when: per-thread
      header: cudaTypedefs.h
  PFN_cuStreamGetId:
    - value: PFN_cuStreamGetId_v12000_v12000
      since: 12.0
      before: 13.0
      when: not per-thread
      header: cudaTypedefs.h
    - value: PFN_cuStreamGetId_v12000_v12000_ptsz
      since: 12.0
      before: 13.0
      when: per-thread
      header: cudaTypedefs.h

types:
  CUstreamAttrID: CUlaunchAttributeID
  CUstreamAttrValue: CUstreamAttrValue_v1
  CUstreamAttrValue_v1: CUlaunchAttributeValue
  CUstreamCallback:
    returns: void
    convention: CUDA_CB
    callback: [CUstream hStream, CUresult status, void *userData]
  CUstream_flags:
    tag: CUstream_flags_enum
    enum:
      CU_STREAM_DEFAULT: 0x0
      CU_STREAM_NON_BLOCKING: 0x1

functions:
  cuStreamAddCallback:
    abi: 5000
    per_thread: {suffix: _ptsz, abi: 7000}
    params: [CUstream hStream, CUstreamCallback callback, void *userData, unsigned int flags]
  cuStreamAttachMemAsync:
    abi: 6000
    per_thread: {suffix: _ptsz, abi: 7000}
    params: [CUstream hStream, CUdeviceptr dptr, size_t length, unsigned int flags]
  cuStreamCopyAttributes:
    abi: 11000
    per_thread: _ptsz
    params: [CUstream dst, CUstream src]
  cuStreamCreate:
    abi: 2000
    params: [CUstream *phStream, unsigned int Flags]
  cuStreamCreateWithPriority:
    abi: 5050
    params: [CUstream *phStream, unsigned int flags, int priority]
  cuStreamDestroy:
    means: cuStreamDestroy_v2
    entries:
      cuStreamDestroy:
        retired: true
        abi: 2000
        params: [CUstream hStream]
      cuStreamDestroy_v2:
        abi: 4000
        params: [CUstream hStream]
  cuStreamGetAttribute:
    abi: 11000
    per_thread: _ptsz
    params: [CUstream hStream, CUstreamAttrID attr, CUstreamAttrValue *value_out]
  cuStreamGetCtx:
    entries:
      cuStreamGetCtx:
        abi: 9020
        per_thread: _ptsz
        params: [CUstream hStream, CUcontext *pctx]
      cuStreamGetCtx_v2:
        since: 12.5
        abi: 12050
        per_thread: _ptsz
        params: [CUstream hStream, CUcontext *pCtx, CUgreenCtx *pGreenCtx]
  cuStreamGetDevice:
    since: 12.8
    abi: 12080
    per_thread: _ptsz
    params: [CUstream hStream, CUdevice *device]
  cuStreamGetFlags:
    abi: 5050
    per_thread: {suffix: _ptsz, abi: 7000}
    params: [CUstream hStream, unsigned int *flags]
  cuStreamGetId:
    since: 12.0
    abi: 12000
    per_thread: _ptsz
    params: [CUstream hStream, unsigned long long *streamId]
  cuStreamGetPriority:
    abi: 5050
    per_thread: {suffix: _ptsz, abi: 7000}
    params: [CUstream hStream, int *priority]
  cuStreamQuery:
    abi: 2000
    per_thread: {suffix: _ptsz, abi: 7000}
    params: [CUstream hStream]
  cuStreamSetAttribute:
    abi: 11000
    per_thread: _ptsz
    params: [CUstream hStream, CUstreamAttrID attr, const CUstreamAttrValue *value]
  cuStreamSynchronize:
    abi: 2000
    per_thread: {suffix: _ptsz, abi: 7000}
    params: [CUstream hStream]
  cuStreamWaitEvent:
    abi: 3020
    per_thread: {suffix: _ptsz, abi: 7000}
    params: [CUstream hStream, CUevent hEvent, unsigned int Flags]
