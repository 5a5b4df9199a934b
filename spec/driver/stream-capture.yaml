family: stream-capture
doc: Record a stream's work into a graph.
names: [cuStream*Capture*, cuStreamIsCapturing, cuThreadExchangeStreamCaptureMode, CUstreamCig*,
        CUgraphRecapture*]
fallback: {return: CUDA_ERROR_NOT_SUPPORTED}

notes:
  cuStreamGetCaptureInfo_v3:
    fallback:
      clear: [captureStatus_out, id_out, graph_out, dependencies_out, edgeData_out,
              numDependencies_out]
      emulate: get_capture_info
  cuStreamUpdateCaptureDependencies_v2: {fallback: {emulate: update_capture_dependencies}}

  # An older capture always makes a graph of its own.
  cuStreamBeginCaptureToGraph: {fallback: {return: CUDA_ERROR_NOT_SUPPORTED}, hip: adapter}
  cuStreamBeginRecaptureToGraph: {fallback: {return: CUDA_ERROR_NOT_SUPPORTED}}
  cuStreamBeginCaptureToCig: {fallback: {return: CUDA_ERROR_NOT_SUPPORTED}}
  cuStreamEndCaptureToCig: {fallback: {return: CUDA_ERROR_NOT_SUPPORTED}}

  cuThreadExchangeStreamCaptureMode: {hip: adapter}
  cuStreamBeginCapture_v2: {hip: adapter}
  cuStreamEndCapture: {hip: adapter}
  cuStreamGetCaptureInfo_v2: {hip: adapter}
  cuStreamUpdateCaptureDependencies: {hip: adapter}
  cuStreamIsCapturing: {hip: {call: 'cuStreamGetCaptureInfo(hStream, captureStatus, NULL)'}}
  cuStreamGetCaptureInfo: {hip: {call: 'cuStreamGetCaptureInfo_v2(hStream, captureStatus_out, id_out, NULL, NULL, NULL)'}}

--- # import rewrites what follows
macros:
  PFN_cuStreamGetCaptureInfo:
    - value: PFN_cuStreamGetCaptureInfo_v10010
      since: 12.0
      before: 12.9
      when: not per-thread
      header: cudaTypedefs.h
    - value: PFN_cuStreamGetCaptureInfo_v10010_ptsz
      since: 12.0
      before: 12.9
      when: per-thread
      header: cudaTypedefs.h
    - value: PFN_cuStreamGetCaptureInfo_v12030
      since: 12.9
      before: 13.0
      when: not per-thread
      header: cudaTypedefs.h
    - value: PFN_cuStreamGetCaptureInfo_v12030_ptsz
      since: 12.9
      before: 13.0
      when: per-thread
      header: cudaTypedefs.h
  PFN_cuStreamGetCaptureInfo_v2:
    - value: PFN_cuStreamGetCaptureInfo_v11030
      before: 13.0
      when: not per-thread
      header: cudaTypedefs.h
    - value: PFN_cuStreamGetCaptureInfo_v11030_ptsz
      before: 13.0
      when: per-thread
      header: cudaTypedefs.h
  PFN_cuStreamGetCaptureInfo_v3:
    - value: PFN_cuStreamGetCaptureInfo_v12030
      since: 12.3
      before: 13.0
      when: not per-thread
      header: cudaTypedefs.h
    - value: PFN_cuStreamGetCaptureInfo_v12030_ptsz
      since: 12.3
      before: 13.0
      when: per-thread
      header: cudaTypedefs.h
  PFN_cuStreamUpdateCaptureDependencies:
    - value: PFN_cuStreamUpdateCaptureDependencies_v12030
      since: 12.9
      before: 13.0
      when: not per-thread
      header: cudaTypedefs.h
    - value: PFN_cuStreamUpdateCaptureDependencies_v12030_ptsz
      since: 12.9
      before: 13.0
      when: per-thread
      header: cudaTypedefs.h
  PFN_cuStreamUpdateCaptureDependencies_v2:
    - value: PFN_cuStreamUpdateCaptureDependencies_v12030
      since: 12.3
      before: 13.0
      when: not per-thread
      header: cudaTypedefs.h
    - value: PFN_cuStreamUpdateCaptureDependencies_v12030_ptsz
      since: 12.3
      before: 13.0
      when: per-thread
      header: cudaTypedefs.h
  cuStreamBeginCaptureToCig:
    value: cuStreamBeginCaptureToCig
    since: 13.2
    when: not per-thread and not internal
  cuStreamEndCaptureToCig:
    value: cuStreamEndCaptureToCig
    since: 13.2
    when: not per-thread and not internal
  cuStreamGetCaptureInfo_v2:
    - value: cuStreamGetCaptureInfo_v2
      since: 12.0
      before: 13.0
      when: not per-thread and not internal
    - value: cuStreamGetCaptureInfo_v2_ptsz
      since: 12.0
      before: 13.0
      when: per-thread and not internal

types:
  CUgraphRecaptureCallback:
    since: 13.3
    convention: CUDA_CB
    callback: [void *data, CUgraphNode node, const CUgraphNodeParams *originalParams,
               const CUgraphNodeParams *recaptureParams, CUgraphRecaptureStatus status]
  CUgraphRecaptureStatus:
    tag: CUgraphRecaptureStatus_enum
    since: 13.3
    enum:
      CU_GRAPH_RECAPTURE_ELIGIBLE_FOR_UPDATE: 0
      CU_GRAPH_RECAPTURE_INELIGIBLE_FOR_UPDATE: 1
      CU_GRAPH_RECAPTURE_ERROR: 2
  CUstreamCaptureMode:
    tag: CUstreamCaptureMode_enum
    enum:
      CU_STREAM_CAPTURE_MODE_GLOBAL: 0
      CU_STREAM_CAPTURE_MODE_THREAD_LOCAL: 1
      CU_STREAM_CAPTURE_MODE_RELAXED: 2
  CUstreamCaptureStatus:
    tag: CUstreamCaptureStatus_enum
    enum:
      CU_STREAM_CAPTURE_STATUS_NONE: 0
      CU_STREAM_CAPTURE_STATUS_ACTIVE: 1
      CU_STREAM_CAPTURE_STATUS_INVALIDATED: 2
  CUstreamCigCaptureParams:
    tag: CUstreamCigCaptureParams_st
    since: 13.2
    struct:
      - CUstreamCigParam *streamCigParams
  CUstreamCigDataType:
    tag: CUstreamCigDataType_enum
    since: 13.2
    enum:
      STREAM_CIG_DATA_TYPE_D3D12_COMMAND_LIST: 0x1
      STREAM_CIG_DATA_TYPE_VULKAN_COMMAND_BUFFER_HANDLE_NV: {value: 0x2, since: 13.5}
  CUstreamCigParam:
    tag: CUstreamCigParam_st
    since: 13.2
    struct:
      - CUstreamCigDataType streamSharedDataType
      - void *streamSharedData
  CUstreamUpdateCaptureDependencies_flags:
    tag: CUstreamUpdateCaptureDependencies_flags_enum
    enum:
      CU_STREAM_ADD_CAPTURE_DEPENDENCIES: 0x0
      CU_STREAM_SET_CAPTURE_DEPENDENCIES: 0x1

functions:
  cuStreamBeginCapture:
    means: cuStreamBeginCapture_v2
    entries:
      cuStreamBeginCapture:
        retired: true
        abi: 10000
        per_thread: _ptsz
        params: [CUstream hStream]
      cuStreamBeginCapture_v2:
        abi: 10010
        per_thread: _ptsz
        params: [CUstream hStream, CUstreamCaptureMode mode]
  cuStreamBeginCaptureToCig:
    since: 13.2
    abi: 13010
    per_thread: _ptsz
    params: [CUstream hStream, CUstreamCigCaptureParams *streamCigCaptureParams]
  cuStreamBeginCaptureToGraph:
    since: 12.3
    abi: 12030
    per_thread: _ptsz
    params: [CUstream hStream, CUgraph hGraph, const CUgraphNode *dependencies,
             const CUgraphEdgeData *dependencyData, size_t numDependencies,
             CUstreamCaptureMode mode]
  cuStreamBeginRecaptureToGraph:
    since: 13.3
    abi: 13030
    per_thread: _ptsz
    params: [CUstream hStream, CUstreamCaptureMode mode, CUgraph hGraph,
             CUgraphRecaptureCallback callbackFunc, void *userData]
  cuStreamEndCapture:
    abi: 10000
    per_thread: _ptsz
    params: [CUstream hStream, CUgraph *phGraph]
  cuStreamEndCaptureToCig:
    since: 13.2
    abi: 13010
    per_thread: _ptsz
    params: [CUstream hStream]
  cuStreamGetCaptureInfo:
    means:
      - {symbol: cuStreamGetCaptureInfo_v2, since: 12.0, before: 13.0}
      - {symbol: cuStreamGetCaptureInfo_v3, since: 13.0}
    entries:
      cuStreamGetCaptureInfo:
        retired: 12.0
        public_pointer: true
        abi: 10010
        per_thread: _ptsz
        params: [CUstream hStream, CUstreamCaptureStatus *captureStatus_out, cuuint64_t *id_out]
      cuStreamGetCaptureInfo_v2:
        retired: 13.0
        public_pointer: true
        abi: 11030
        per_thread: _ptsz
        params: [CUstream hStream, CUstreamCaptureStatus *captureStatus_out, cuuint64_t *id_out,
                 CUgraph *graph_out, const CUgraphNode **dependencies_out,
                 size_t *numDependencies_out]
      cuStreamGetCaptureInfo_v3:
        since: 12.3
        abi: 12030
        per_thread: _ptsz
        params: [CUstream hStream, CUstreamCaptureStatus *captureStatus_out, cuuint64_t *id_out,
                 CUgraph *graph_out, const CUgraphNode **dependencies_out,
                 const CUgraphEdgeData **edgeData_out, size_t *numDependencies_out]
  cuStreamIsCapturing:
    abi: 10000
    per_thread: _ptsz
    params: [CUstream hStream, CUstreamCaptureStatus *captureStatus]
  cuStreamUpdateCaptureDependencies:
    means: {symbol: cuStreamUpdateCaptureDependencies_v2, since: 13.0}
    entries:
      cuStreamUpdateCaptureDependencies:
        retired: 13.0
        public_pointer: true
        abi: 11030
        per_thread: _ptsz
        params: [CUstream hStream, CUgraphNode *dependencies, size_t numDependencies,
                 unsigned int flags]
      cuStreamUpdateCaptureDependencies_v2:
        since: 12.3
        abi: 12030
        per_thread: _ptsz
        params: [CUstream hStream, CUgraphNode *dependencies, const CUgraphEdgeData *dependencyData,
                 size_t numDependencies, unsigned int flags]
  cuThreadExchangeStreamCaptureMode:
    abi: 10010
    params: [CUstreamCaptureMode *mode]
