family: core
doc: Versions, result codes, and the handles that most families share.
names: [cuda*GetVersion, cudaError, cudaError_t, cudaStream_t, cudaEvent_t, cudaGraph_t,
        cudaGraphNode_t, cudaKernel_t, cudaFunction_t, cudaArray_t, cudaArray_const_t,
        cudaMemPool_t, cudaMemLocation*, CUuuid*, cudaOutputMode*, cudaUUID_t, CUDART_*]
fallback: {return: cudaErrorNotSupported}

notes:
  struct CUuuid_st:
    unless: CU_UUID_HAS_BEEN_DEFINED # cuda.h defines these two as well
  CUuuid:
    unless: CU_UUID_HAS_BEEN_DEFINED

  cudaRuntimeGetVersion:
    fallback: {clear: runtimeVersion}
    stub: {emulate: stub_runtime_version}
    capped:
      emulate: |
        cudaError_t result = native(runtimeVersion);
        if (result == cudaSuccess && *runtimeVersion > cap)
            *runtimeVersion = cap;
        return result;
  # The stub answers as the runtime does where there is no driver, whose version is then 0.
  cudaDriverGetVersion:
    fallback: {clear: driverVersion}
    stub:
      clear: driverVersion
      emulate: |
        return driverVersion ? cudaSuccess : cudaErrorInvalidValue;

--- # import rewrites what follows
macros:
  CUDART_CB:
    - {value: '', when: not windows, header: driver_types.h}
    - {value: __stdcall, when: windows, header: driver_types.h}
  CUDART_DEVICE: ''
  CU_UUID_HAS_BEEN_DEFINED: {value: '', header: driver_types.h}
  __CUDART_API_PER_THREAD_DEFAULT_STREAM: {value: '', when: per-thread or internal}
  __CUDART_API_PTDS:
    - params: [api]
      value: api
      when: not per-thread and not internal
    - params: [api]
      value: 'api ## _ptds'
      when: per-thread or internal
  __CUDART_API_PTSZ:
    - params: [api]
      value: api
      when: not per-thread and not internal
    - params: [api]
      value: 'api ## _ptsz'
      when: per-thread or internal

types:
  CUuuid: {typedef: struct CUuuid_st, header: driver_types.h}
  cudaArray_const_t: {typedef: const struct cudaArray *, header: driver_types.h}
  cudaArray_t: {typedef: struct cudaArray *, header: driver_types.h}
  cudaError_t: {typedef: enum cudaError, header: driver_types.h}
  cudaEvent_t: {typedef: struct CUevent_st *, header: driver_types.h}
  cudaFunction_t: {typedef: struct CUfunc_st *, header: driver_types.h}
  cudaGraphNode_t: {typedef: struct CUgraphNode_st *, header: driver_types.h}
  cudaGraph_t: {typedef: struct CUgraph_st *, header: driver_types.h}
  cudaKernel_t: {typedef: struct CUkern_st *, since: 12.1, header: driver_types.h}
  cudaMemPool_t: {typedef: struct CUmemPoolHandle_st *, header: driver_types.h}
  cudaOutputMode_t: {typedef: enum cudaOutputMode, before: 12.0, header: driver_types.h}
  cudaStream_t: {typedef: struct CUstream_st *, header: driver_types.h}
  cudaUUID_t: {typedef: struct CUuuid_st, header: driver_types.h}
  enum cudaError:
    header: driver_types.h
    enum:
      cudaSuccess: 0
      cudaErrorInvalidValue: 1
      cudaErrorMemoryAllocation: 2
      cudaErrorInitializationError: 3
      cudaErrorCudartUnloading: 4
      cudaErrorProfilerDisabled: 5
      cudaErrorProfilerNotInitialized: 6
      cudaErrorProfilerAlreadyStarted: 7
      cudaErrorProfilerAlreadyStopped: 8
      cudaErrorInvalidConfiguration: 9
      cudaErrorVersionTranslation: {value: 10, since: 13.2}
      cudaErrorInvalidPitchValue: 12
      cudaErrorInvalidSymbol: 13
      cudaErrorInvalidHostPointer: 16
      cudaErrorInvalidDevicePointer: 17
      cudaErrorInvalidTexture: 18
      cudaErrorInvalidTextureBinding: 19
      cudaErrorInvalidChannelDescriptor: 20
      cudaErrorInvalidMemcpyDirection: 21
      cudaErrorAddressOfConstant: 22
      cudaErrorTextureFetchFailed: 23
      cudaErrorTextureNotBound: 24
      cudaErrorSynchronizationError: 25
      cudaErrorInvalidFilterSetting: 26
      cudaErrorInvalidNormSetting: 27
      cudaErrorMixedDeviceExecution: 28
      cudaErrorNotYetImplemented: 31
      cudaErrorMemoryValueTooLarge: 32
      cudaErrorStubLibrary: 34
      cudaErrorInsufficientDriver: 35
      cudaErrorCallRequiresNewerDriver: 36
      cudaErrorInvalidSurface: 37
      cudaErrorDuplicateVariableName: 43
      cudaErrorDuplicateTextureName: 44
      cudaErrorDuplicateSurfaceName: 45
      cudaErrorDevicesUnavailable: 46
      cudaErrorIncompatibleDriverContext: 49
      cudaErrorMissingConfiguration: 52
      cudaErrorPriorLaunchFailure: 53
      cudaErrorLaunchMaxDepthExceeded: 65
      cudaErrorLaunchFileScopedTex: 66
      cudaErrorLaunchFileScopedSurf: 67
      cudaErrorSyncDepthExceeded: 68
      cudaErrorLaunchPendingCountExceeded: 69
      cudaErrorInvalidDeviceFunction: 98
      cudaErrorNoDevice: 100
      cudaErrorInvalidDevice: 101
      cudaErrorDeviceNotLicensed: 102
      cudaErrorSoftwareValidityNotEstablished: 103
      cudaErrorStartupFailure: 127
      cudaErrorInvalidKernelImage: 200
      cudaErrorDeviceUninitialized: 201
      cudaErrorMapBufferObjectFailed: 205
      cudaErrorUnmapBufferObjectFailed: 206
      cudaErrorArrayIsMapped: 207
      cudaErrorAlreadyMapped: 208
      cudaErrorNoKernelImageForDevice: 209
      cudaErrorAlreadyAcquired: 210
      cudaErrorNotMapped: 211
      cudaErrorNotMappedAsArray: 212
      cudaErrorNotMappedAsPointer: 213
      cudaErrorECCUncorrectable: 214
      cudaErrorUnsupportedLimit: 215
      cudaErrorDeviceAlreadyInUse: 216
      cudaErrorPeerAccessUnsupported: 217
      cudaErrorInvalidPtx: 218
      cudaErrorInvalidGraphicsContext: 219
      cudaErrorNvlinkUncorrectable: 220
      cudaErrorJitCompilerNotFound: 221
      cudaErrorUnsupportedPtxVersion: 222
      cudaErrorJitCompilationDisabled: 223
      cudaErrorUnsupportedExecAffinity: 224
      cudaErrorUnsupportedDevSideSync: {value: 225, since: 12.1}
      cudaErrorContained: {value: 226, since: 12.8}
      cudaErrorInsufficientLoaderVersion: {value: 227, since: 13.4}
      cudaErrorInvalidSource: 300
      cudaErrorFileNotFound: 301
      cudaErrorSharedObjectSymbolNotFound: 302
      cudaErrorSharedObjectInitFailed: 303
      cudaErrorOperatingSystem: 304
      cudaErrorInvalidResourceHandle: 400
      cudaErrorIllegalState: 401
      cudaErrorLossyQuery: {value: 402, since: 12.3}
      cudaErrorSymbolNotFound: 500
      cudaErrorNotReady: 600
      cudaErrorIllegalAddress: 700
      cudaErrorLaunchOutOfResources: 701
      cudaErrorLaunchTimeout: 702
      cudaErrorLaunchIncompatibleTexturing: 703
      cudaErrorPeerAccessAlreadyEnabled: 704
      cudaErrorPeerAccessNotEnabled: 705
      cudaErrorSetOnActiveProcess: 708
      cudaErrorContextIsDestroyed: 709
      cudaErrorAssert: 710
      cudaErrorTooManyPeers: 711
      cudaErrorHostMemoryAlreadyRegistered: 712
      cudaErrorHostMemoryNotRegistered: 713
      cudaErrorHardwareStackError: 714
      cudaErrorIllegalInstruction: 715
      cudaErrorMisalignedAddress: 716
      cudaErrorInvalidAddressSpace: 717
      cudaErrorInvalidPc: 718
      cudaErrorLaunchFailure: 719
      cudaErrorCooperativeLaunchTooLarge: 720
      cudaErrorTensorMemoryLeak: {value: 721, since: 12.8}
      cudaErrorNotPermitted: 800
      cudaErrorNotSupported: 801
      cudaErrorSystemNotReady: 802
      cudaErrorSystemDriverMismatch: 803
      cudaErrorCompatNotSupportedOnDevice: 804
      cudaErrorMpsConnectionFailed: 805
      cudaErrorMpsRpcFailure: 806
      cudaErrorMpsServerNotReady: 807
      cudaErrorMpsMaxClientsReached: 808
      cudaErrorMpsMaxConnectionsReached: 809
      cudaErrorMpsClientTerminated: 810
      cudaErrorCdpNotSupported: {value: 811, since: 12.0}
      cudaErrorCdpVersionMismatch: {value: 812, since: 12.0}
      cudaErrorStreamCaptureUnsupported: 900
      cudaErrorStreamCaptureInvalidated: 901
      cudaErrorStreamCaptureMerge: 902
      cudaErrorStreamCaptureUnmatched: 903
      cudaErrorStreamCaptureUnjoined: 904
      cudaErrorStreamCaptureIsolation: 905
      cudaErrorStreamCaptureImplicit: 906
      cudaErrorCapturedEvent: 907
      cudaErrorStreamCaptureWrongThread: 908
      cudaErrorTimeout: 909
      cudaErrorGraphExecUpdateFailure: 910
      cudaErrorExternalDevice: 911
      cudaErrorInvalidClusterSize: 912
      cudaErrorFunctionNotLoaded: {value: 913, since: 12.6}
      cudaErrorInvalidResourceType: {value: 914, since: 12.6}
      cudaErrorInvalidResourceConfiguration: {value: 915, since: 12.6}
      cudaErrorStreamDetached: {value: 917, since: 13.1}
      cudaErrorGraphRecaptureFailure: {value: 918, since: 13.3}
      cudaErrorFabricNotReady: {value: 919, since: 13.4}
      cudaErrorUnknown: 999
      cudaErrorApiFailureBase: 10000
  enum cudaFabricOpStatusInfo:
    since: 13.3
    header: driver_types.h
    enum:
      cudaFabricOpStatusInfoLast: 0
      cudaFabricOpStatusInfoSuccess: 0x0
      cudaFabricOpStatusInfoMax: 0x7fffffff
  enum cudaFabricOpStatusSource:
    since: 13.3
    header: driver_types.h
    enum:
      cudaFabricOpStatusSourceMbarrierV1: 0x0
      cudaFabricOpStatusSourceMax: 0x7fffffff
  enum cudaMemLocationType:
    header: driver_types.h
    enum:
      cudaMemLocationTypeInvalid: 0
      cudaMemLocationTypeNone: {value: 0, since: 13.0}
      cudaMemLocationTypeDevice: 1
      cudaMemLocationTypeHost: {value: 2, since: 12.2}
      cudaMemLocationTypeHostNuma: {value: 3, since: 12.2}
      cudaMemLocationTypeHostNumaCurrent: {value: 4, since: 12.2}
      cudaMemLocationTypeInvisible: {value: 5, since: 13.2}
      cudaMemLocationTypeDeviceLocalityDomain: {value: 6, since: 13.4}
  enum cudaOutputMode:
    before: 12.0
    header: driver_types.h
    enum:
      cudaKeyValuePair: 0x0
      cudaCSV: 0x1
  struct CUuuid_st:
    header: driver_types.h
    struct:
      - char bytes[16]
  struct cudaMemLocation:
    header: driver_types.h
    struct:
      - enum cudaMemLocationType type
      - {field: int id, before: 13.3}
      - since: 13.3
        union:
          - int id
          - name: localized
            since: 13.4
            struct:
              - unsigned char deviceId
              - unsigned char localityDomainId

functions:
  cudaDriverGetVersion:
    params: [int *driverVersion]
  cudaRuntimeGetVersion:
    params: [int *runtimeVersion]
