family: ipc
doc: Share memory and events between processes.
names: [cuIpc*]
fallback: {return: CUDA_ERROR_NOT_SUPPORTED}

notes:
  # On HIP.
  cuIpcGetMemHandle: {hip: hipIpcGetMemHandle}
  cuIpcOpenMemHandle_v2: {hip: adapter}
  cuIpcCloseMemHandle: {hip: adapter}
  cuIpcGetEventHandle: {hip: adapter}
  cuIpcOpenEventHandle: {hip: adapter}
  CUipcMemHandle: {hip: hipIpcMemHandle_t}
  CUipcEventHandle: {hip: hipIpcEventHandle_t}

--- # import rewrites what follows
macros:
  CU_IPC_HANDLE_SIZE: 64

types:
  CUipcEventHandle: CUipcEventHandle_v1
  CUipcEventHandle_v1:
    tag: CUipcEventHandle_st
    struct:
      - char reserved[64]
  CUipcMemHandle: CUipcMemHandle_v1
  CUipcMemHandle_v1:
    tag: CUipcMemHandle_st
    struct:
      - char reserved[64]
  CUipcMem_flags:
    tag: CUipcMem_flags_enum
    enum:
      CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS: 0x1

functions:
  cuIpcCloseMemHandle:
    abi: 4010
    params: [CUdeviceptr dptr]
  cuIpcGetEventHandle:
    abi: 4010
    params: [CUipcEventHandle *pHandle, CUevent event]
  cuIpcGetMemHandle:
    abi: 4010
    params: [CUipcMemHandle *pHandle, CUdeviceptr dptr]
  cuIpcOpenEventHandle:
    abi: 4010
    params: [CUevent *phEvent, CUipcEventHandle handle]
  cuIpcOpenMemHandle:
    means: cuIpcOpenMemHandle_v2
    entries:
      cuIpcOpenMemHandle:
        retired: true
        abi: 4010
        params: [CUdeviceptr *pdptr, CUipcMemHandle handle, unsigned int Flags]
      cuIpcOpenMemHandle_v2:
        abi: 11000
        params: [CUdeviceptr *pdptr, CUipcMemHandle handle, unsigned int Flags]
