family: peer-access
doc: Let one device reach the memory of another.
names: [cu*PeerAccess, cuDeviceCanAccessPeer, cuDeviceGetP2P*, CUdevice_P2P*]
fallback: {return: CUDA_ERROR_NOT_SUPPORTED}

notes:
  cuDeviceGetP2PAtomicCapabilities: {fallback: {clear: 'capabilities[count]'}}

  # On HIP.
  cuDeviceCanAccessPeer: {hip: hipDeviceCanAccessPeer}
  cuCtxEnablePeerAccess: {hip: adapter}
  cuCtxDisablePeerAccess: {hip: adapter}
  cuDeviceGetP2PAttribute: {hip: hipDeviceGetP2PAttribute}
  # HIP answers with the link's type for the performance rank, and before 5.6 for atomics too.
  CUdevice_P2PAttribute: {hip: hipDeviceP2PAttr}
  CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED: {hip: hipDevP2PAttrAccessSupported}
  CU_DEVICE_P2P_ATTRIBUTE_NATIVE_ATOMIC_SUPPORTED:
    hip: {to: hipDevP2PAttrNativeAtomicSupported, since: 5.6}
  CU_DEVICE_P2P_ATTRIBUTE_CUDA_ARRAY_ACCESS_SUPPORTED:
    hip: {to: hipDevP2PAttrHipArrayAccessSupported, since: 6.0}

--- # import rewrites what follows
types:
  CUdevice_P2PAttribute:
    tag: CUdevice_P2PAttribute_enum
    enum:
      CU_DEVICE_P2P_ATTRIBUTE_PERFORMANCE_RANK: 0x1
      CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED: 0x2
      CU_DEVICE_P2P_ATTRIBUTE_NATIVE_ATOMIC_SUPPORTED: 0x3
      CU_DEVICE_P2P_ATTRIBUTE_ACCESS_ACCESS_SUPPORTED: 0x4
      CU_DEVICE_P2P_ATTRIBUTE_CUDA_ARRAY_ACCESS_SUPPORTED: 0x4
      CU_DEVICE_P2P_ATTRIBUTE_ONLY_PARTIAL_NATIVE_ATOMIC_SUPPORTED: {value: 0x5, since: 13.0}

functions:
  cuCtxDisablePeerAccess:
    abi: 4000
    params: [CUcontext peerContext]
  cuCtxEnablePeerAccess:
    abi: 4000
    params: [CUcontext peerContext, unsigned int Flags]
  cuDeviceCanAccessPeer:
    abi: 4000
    params: [int *canAccessPeer, CUdevice dev, CUdevice peerDev]
  cuDeviceGetP2PAtomicCapabilities:
    since: 13.0
    abi: 13000
    params: [unsigned int *capabilities, const CUatomicOperation *operations, unsigned int count,
             CUdevice srcDevice, CUdevice dstDevice]
  cuDeviceGetP2PAttribute:
    abi: 8000
    params: [int *value, CUdevice_P2PAttribute attrib, CUdevice srcDevice, CUdevice dstDevice]
