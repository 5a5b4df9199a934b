family: graphs
doc: Build graphs of work, instantiate them and launch them.
names: [cuGraph*, cuGraph*ExternalSemaphores*, cuDevice*GraphMem*, cuUserObject*,
        CUDA_*_NODE_PARAMS*, CUDA_GRAPH_*, CUkernelNodeAttr*]
fallback: {return: CUDA_ERROR_NOT_SUPPORTED}

notes:
  # A driver without edge data has only default edges, whose data is all zero.
  cuGraphAddDependencies_v2: {fallback: {emulate: add_edges}}
  cuGraphRemoveDependencies_v2: {fallback: {emulate: remove_edges}}
  cuGraphAddNode_v2: {fallback: {clear: phGraphNode, emulate: add_node_with_edges}}
  cuGraphGetEdges_v2:
    fallback:
      clear: 'edgeData[numEdges ? *numEdges : 0]'
      call: cuGraphGetEdges(hGraph, from, to, numEdges)
      if: from || !edgeData
      return: CUDA_ERROR_INVALID_VALUE
  cuGraphNodeGetDependencies_v2:
    fallback:
      clear: 'edgeData[numDependencies ? *numDependencies : 0]'
      call: cuGraphNodeGetDependencies(hNode, dependencies, numDependencies)
      if: dependencies || !edgeData
      return: CUDA_ERROR_INVALID_VALUE
  cuGraphNodeGetDependentNodes_v2:
    fallback:
      clear: 'edgeData[numDependentNodes ? *numDependentNodes : 0]'
      call: cuGraphNodeGetDependentNodes(hNode, dependentNodes, numDependentNodes)
      if: dependentNodes || !edgeData
      return: CUDA_ERROR_INVALID_VALUE

  # The newer parameters are the older ones, followed by a kernel and a context. Those two count
  # only where there is no function.
  cuGraphAddKernelNode_v2:
    fallback:
      clear: phGraphNode
      call: cuGraphAddKernelNode(phGraphNode, hGraph, dependencies, numDependencies,
                                 (const CUDA_KERNEL_NODE_PARAMS_v1 *)nodeParams)
      if: '!nodeParams || nodeParams->func'
  cuGraphKernelNodeSetParams_v2:
    fallback:
      call: cuGraphKernelNodeSetParams(hNode, (const CUDA_KERNEL_NODE_PARAMS_v1 *)nodeParams)
      if: '!nodeParams || nodeParams->func'
  cuGraphExecKernelNodeSetParams_v2:
    fallback:
      call: cuGraphExecKernelNodeSetParams(hGraphExec, hNode,
                                           (const CUDA_KERNEL_NODE_PARAMS_v1 *)nodeParams)
      if: '!nodeParams || nodeParams->func'
  cuGraphKernelNodeGetParams_v2:
    fallback:
      clear: nodeParams
      call: cuGraphKernelNodeGetParams(hNode, (CUDA_KERNEL_NODE_PARAMS_v1 *)nodeParams)

  cuGraphAddNode:
    fallback: {clear: phGraphNode, emulate: add_node}
    hip: {clear: phGraphNode, emulate: add_usual_node}
  cuGraphNodeSetParams:
    fallback: {emulate: set_node_params}
    hip: {emulate: set_node_params_by_address}
  cuGraphExecNodeSetParams:
    fallback: {emulate: set_executable_node_params}
    hip: {emulate: set_usual_executable_node_params}
  cuGraphNodeGetParams:
    fallback: {clear: nodeParams, emulate: get_node_params}
    hip: {clear: nodeParams, emulate: get_usual_node_params}

  cuGraphAddNode_v3: {fallback: {clear: phGraphNode, emulate: add_node_in_context}}
  cuGraphNodeSetParams_v2: {fallback: {emulate: set_node_params_in_context}}

  cuGraphExecUpdate_v2: {fallback: {clear: resultInfo, emulate: update_executable}}
  cuGraphInstantiateWithParams: {fallback: {clear: phGraphExec, emulate: instantiate_with_params}}

  cuGraphConditionalHandleCreate: {fallback: {clear: pHandle_out}}
  cuGraphExecGetFlags: {fallback: {clear: flags}, hip: adapter}
  cuGraphExecGetId: {fallback: {clear: graphId}}
  cuGraphGetId: {fallback: {clear: graphId}}
  cuGraphNodeGetContainingGraph: {fallback: {clear: phGraph}}
  cuGraphNodeGetLocalId: {fallback: {clear: nodeId}}
  cuGraphNodeGetToolsId: {fallback: {clear: toolsNodeId}}

  cuGraphInstantiateWithFlags: {hip: adapter}
  cuGraphInstantiate_v2: {hip: adapter}
  cuGraphInstantiate:
    hip: {call: 'cuGraphInstantiate_v2(phGraphExec, hGraph, phErrorNode, logBuffer, bufferSize)'}
  cuGraphExecDestroy: {hip: adapter}
  cuGraphLaunch: {hip: adapter}
  cuGraphUpload: {hip: adapter}
  cuGraphExecUpdate: {hip: adapter}
  cuGraphNodeSetEnabled: {hip: adapter}
  cuGraphNodeGetEnabled: {hip: adapter}
  cuGraphGetNodes: {hip: adapter}
  cuGraphGetRootNodes: {hip: adapter}
  cuGraphGetEdges: {hip: adapter}
  cuGraphNodeGetDependencies: {hip: adapter}
  cuGraphNodeGetDependentNodes: {hip: adapter}
  cuGraphNodeGetType: {hip: adapter}
  cuGraphNodeFindInClone: {hip: adapter}
  cuGraphDestroyNode: {hip: adapter}
  cuGraphAddDependencies: {hip: adapter}
  cuGraphRemoveDependencies: {hip: adapter}
  cuGraphCreate: {hip: adapter}
  cuGraphDestroy: {hip: adapter}
  cuGraphClone: {hip: adapter}
  cuGraphRetainUserObject: {hip: adapter}
  cuGraphReleaseUserObject: {hip: adapter}
  cuGraphAddEmptyNode: {hip: adapter}
  cuGraphAddKernelNode: {hip: adapter}
  cuGraphKernelNodeGetParams: {hip: adapter}
  cuGraphKernelNodeSetParams: {hip: adapter}
  cuGraphExecKernelNodeSetParams: {hip: adapter}
  cuGraphAddMemcpyNode: {hip: adapter}
  cuGraphMemcpyNodeGetParams: {hip: adapter}
  cuGraphMemcpyNodeSetParams: {hip: adapter}
  cuGraphExecMemcpyNodeSetParams: {hip: adapter}
  cuGraphAddMemsetNode: {hip: adapter}
  cuGraphMemsetNodeGetParams: {hip: adapter}
  cuGraphMemsetNodeSetParams: {hip: adapter}
  cuGraphExecMemsetNodeSetParams: {hip: adapter}
  cuGraphAddHostNode: {hip: adapter}
  cuGraphHostNodeGetParams: {hip: adapter}
  cuGraphHostNodeSetParams: {hip: adapter}
  cuGraphExecHostNodeSetParams: {hip: adapter}
  cuGraphAddEventRecordNode: {hip: adapter}
  cuGraphEventRecordNodeGetEvent: {hip: adapter}
  cuGraphEventRecordNodeSetEvent: {hip: adapter}
  cuGraphExecEventRecordNodeSetEvent: {hip: adapter}
  cuGraphAddEventWaitNode: {hip: adapter}
  cuGraphEventWaitNodeGetEvent: {hip: adapter}
  cuGraphEventWaitNodeSetEvent: {hip: adapter}
  cuGraphExecEventWaitNodeSetEvent: {hip: adapter}
  cuGraphAddChildGraphNode: {hip: adapter}
  cuGraphChildGraphNodeGetGraph: {hip: adapter}
  cuGraphExecChildGraphNodeSetParams: {hip: adapter}
  cuGraphAddMemAllocNode: {hip: adapter}
  cuGraphAddMemFreeNode: {hip: adapter}
  cuGraphMemAllocNodeGetParams: {hip: adapter}
  cuGraphMemFreeNodeGetParams: {hip: adapter}
  cuUserObjectCreate: {hip: adapter}
  cuUserObjectRetain: {hip: adapter}
  cuUserObjectRelease: {hip: adapter}

--- # import rewrites what follows
macros:
  CU_GRAPH_COND_ASSIGN_DEFAULT: {value: 0x1, since: 12.3}
  CU_GRAPH_KERNEL_NODE_PORT_DEFAULT: {value: 0, since: 12.3}
  CU_GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER: {value: 2, since: 12.3}
  CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC: {value: 1, since: 12.3}
  CU_KERNEL_NODE_ATTRIBUTE_ACCESS_POLICY_WINDOW: CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW
  CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_DIMENSION: CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION
  CU_KERNEL_NODE_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE: CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE
  CU_KERNEL_NODE_ATTRIBUTE_COOPERATIVE: CU_LAUNCH_ATTRIBUTE_COOPERATIVE
  CU_KERNEL_NODE_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE:
    value: CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE
    since: 12.4
  CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN:
    value: CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN
    since: 12.0
  CU_KERNEL_NODE_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP:
    value: CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP
    since: 12.0
  CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION:
    value: CU_LAUNCH_ATTRIBUTE_PREFERRED_CLUSTER_DIMENSION
    since: 12.8
  CU_KERNEL_NODE_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT:
    value: CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT
    since: 12.5
  CU_KERNEL_NODE_ATTRIBUTE_PRIORITY: CU_LAUNCH_ATTRIBUTE_PRIORITY
  PFN_cuGraphAddDependencies:
    value: PFN_cuGraphAddDependencies_v12030
    since: 12.3
    before: 13.0
    header: cudaTypedefs.h
  PFN_cuGraphAddNode:
    value: PFN_cuGraphAddNode_v12030
    since: 12.3
    before: 13.0
    header: cudaTypedefs.h
  PFN_cuGraphBatchMemOpNodeSetParams:
    value: PFN_cuGraphBatchMemOpNodeSetParams _v11070
    before: 13.0
    header: cudaTypedefs.h
  PFN_cuGraphGetEdges:
    value: PFN_cuGraphGetEdges_v12030
    since: 12.3
    before: 13.0
    header: cudaTypedefs.h
  PFN_cuGraphNodeGetDependencies:
    value: PFN_cuGraphNodeGetDependencies_v12030
    since: 12.3
    before: 13.0
    header: cudaTypedefs.h
  PFN_cuGraphNodeGetDependentNodes:
    value: PFN_cuGraphNodeGetDependentNodes_v12030
    since: 12.3
    before: 13.0
    header: cudaTypedefs.h
  PFN_cuGraphRemoveDependencies:
    value: PFN_cuGraphRemoveDependencies_v12030
    since: 12.3
    before: 13.0
    header: cudaTypedefs.h

types:
  CUDA_BATCH_MEM_OP_NODE_PARAMS:
    - tag: CUDA_BATCH_MEM_OP_NODE_PARAMS_st
      before: 12.2
      struct:
        - CUcontext ctx
        - unsigned int count
        - CUstreamBatchMemOpParams *paramArray
        - unsigned int flags
    - {typedef: CUDA_BATCH_MEM_OP_NODE_PARAMS_v1, since: 12.2}
  CUDA_BATCH_MEM_OP_NODE_PARAMS_v1:
    tag: CUDA_BATCH_MEM_OP_NODE_PARAMS_v1_st
    since: 12.2
    struct:
      - CUcontext ctx
      - unsigned int count
      - CUstreamBatchMemOpParams *paramArray
      - unsigned int flags
  CUDA_BATCH_MEM_OP_NODE_PARAMS_v2:
    tag: CUDA_BATCH_MEM_OP_NODE_PARAMS_v2_st
    since: 12.2
    struct:
      - CUcontext ctx
      - unsigned int count
      - CUstreamBatchMemOpParams *paramArray
      - unsigned int flags
  CUDA_CHILD_GRAPH_NODE_PARAMS:
    tag: CUDA_CHILD_GRAPH_NODE_PARAMS_st
    since: 12.2
    struct:
      - CUgraph graph
      - {field: CUgraphChildGraphNodeOwnership ownership, since: 12.9}
  CUDA_CONDITIONAL_NODE_PARAMS:
    tag: CUDA_CONDITIONAL_NODE_PARAMS
    since: 12.3
    struct:
      - CUgraphConditionalHandle handle
      - CUgraphConditionalNodeType type
      - unsigned int size
      - CUgraph *phGraph_out
      - CUcontext ctx
  CUDA_EVENT_RECORD_NODE_PARAMS:
    tag: CUDA_EVENT_RECORD_NODE_PARAMS_st
    since: 12.2
    struct:
      - CUevent event
      - since: 13.4
        union:
          - CUcontext ctx
          - CUgreenCtx gCtx
  CUDA_EVENT_WAIT_NODE_PARAMS:
    tag: CUDA_EVENT_WAIT_NODE_PARAMS_st
    since: 12.2
    struct:
      - CUevent event
  CUDA_EXT_SEM_SIGNAL_NODE_PARAMS: CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v1
  CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v1:
    tag: CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_st
    struct:
      - CUexternalSemaphore *extSemArray
      - const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS *paramsArray
      - unsigned int numExtSems
  CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2:
    tag: CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2_st
    since: 12.2
    struct:
      - CUexternalSemaphore *extSemArray
      - const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS *paramsArray
      - unsigned int numExtSems
      - since: 13.4
        union:
          - CUcontext ctx
          - CUgreenCtx gCtx
  CUDA_EXT_SEM_WAIT_NODE_PARAMS: CUDA_EXT_SEM_WAIT_NODE_PARAMS_v1
  CUDA_EXT_SEM_WAIT_NODE_PARAMS_v1:
    tag: CUDA_EXT_SEM_WAIT_NODE_PARAMS_st
    struct:
      - CUexternalSemaphore *extSemArray
      - const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS *paramsArray
      - unsigned int numExtSems
  CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2:
    tag: CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2_st
    since: 12.2
    struct:
      - CUexternalSemaphore *extSemArray
      - const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS *paramsArray
      - unsigned int numExtSems
      - since: 13.4
        union:
          - CUcontext ctx
          - CUgreenCtx gCtx
  CUDA_FABRIC_CPY_BATCH_NODE_PARAMS: {typedef: CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1, since: 13.5}
  CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1:
    tag: CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1_st
    since: 13.5
    struct:
      - size_t numOps
      - CUDA_FABRIC_COPY_BATCH_OP *opList
      - unsigned long long flags
      - union:
          - CUcontext ctx
          - CUgreenCtx gCtx
  CUDA_GRAPH_INSTANTIATE_PARAMS:
    tag: CUDA_GRAPH_INSTANTIATE_PARAMS_st
    since: 12.0
    struct:
      - cuuint64_t flags
      - CUstream hUploadStream
      - CUgraphNode hErrNode_out
      - CUgraphInstantiateResult result_out
  CUDA_HOST_NODE_PARAMS: CUDA_HOST_NODE_PARAMS_v1
  CUDA_HOST_NODE_PARAMS_v1:
    tag: CUDA_HOST_NODE_PARAMS_st
    struct:
      - CUhostFn fn
      - void *userData
  CUDA_HOST_NODE_PARAMS_v2:
    tag: CUDA_HOST_NODE_PARAMS_v2_st
    since: 12.2
    struct:
      - CUhostFn fn
      - void *userData
      - {field: unsigned int syncMode, since: 13.2}
      - since: 13.4
        union:
          - CUcontext ctx
          - CUgreenCtx gCtx
  CUDA_KERNEL_NODE_PARAMS:
    - {typedef: CUDA_KERNEL_NODE_PARAMS_v1, before: 12.0}
    - {typedef: CUDA_KERNEL_NODE_PARAMS_v2, since: 12.0}
  CUDA_KERNEL_NODE_PARAMS_v1:
    tag: CUDA_KERNEL_NODE_PARAMS_st
    struct:
      - CUfunction func
      - unsigned int gridDimX
      - unsigned int gridDimY
      - unsigned int gridDimZ
      - unsigned int blockDimX
      - unsigned int blockDimY
      - unsigned int blockDimZ
      - unsigned int sharedMemBytes
      - void **kernelParams
      - void **extra
  CUDA_KERNEL_NODE_PARAMS_v2:
    tag: CUDA_KERNEL_NODE_PARAMS_v2_st
    since: 12.0
    struct:
      - CUfunction func
      - unsigned int gridDimX
      - unsigned int gridDimY
      - unsigned int gridDimZ
      - unsigned int blockDimX
      - unsigned int blockDimY
      - unsigned int blockDimZ
      - unsigned int sharedMemBytes
      - void **kernelParams
      - void **extra
      - CUkernel kern
      - CUcontext ctx
  CUDA_KERNEL_NODE_PARAMS_v3:
    tag: CUDA_KERNEL_NODE_PARAMS_v3_st
    since: 12.2
    struct:
      - CUfunction func
      - unsigned int gridDimX
      - unsigned int gridDimY
      - unsigned int gridDimZ
      - unsigned int blockDimX
      - unsigned int blockDimY
      - unsigned int blockDimZ
      - unsigned int sharedMemBytes
      - void **kernelParams
      - void **extra
      - CUkernel kern
      - CUcontext ctx
  CUDA_MEMCPY_BATCH_NODE_PARAMS: {typedef: CUDA_MEMCPY_BATCH_NODE_PARAMS_V1, since: 13.5}
  CUDA_MEMCPY_BATCH_NODE_PARAMS_V1:
    tag: CUDA_MEMCPY_BATCH_NODE_PARAMS_V1_st
    since: 13.5
    struct:
      - size_t count
      - CUdeviceptr *dsts
      - CUdeviceptr *srcs
      - size_t *sizes
      - CUmemcpyAttributes *attrs
      - size_t *attrsIdxs
      - size_t numAttrs
      - union:
          - CUcontext ctx
          - CUgreenCtx gCtx
  CUDA_MEMCPY_NODE_PARAMS:
    tag: CUDA_MEMCPY_NODE_PARAMS_st
    since: 12.2
    struct:
      - int flags
      - int reserved
      - CUcontext copyCtx
      - CUDA_MEMCPY3D copyParams
  CUDA_MEMSET_NODE_PARAMS: CUDA_MEMSET_NODE_PARAMS_v1
  CUDA_MEMSET_NODE_PARAMS_v1:
    tag: CUDA_MEMSET_NODE_PARAMS_st
    struct:
      - CUdeviceptr dst
      - size_t pitch
      - unsigned int value
      - unsigned int elementSize
      - size_t width
      - size_t height
  CUDA_MEMSET_NODE_PARAMS_v2:
    tag: CUDA_MEMSET_NODE_PARAMS_v2_st
    since: 12.2
    struct:
      - CUdeviceptr dst
      - size_t pitch
      - unsigned int value
      - unsigned int elementSize
      - size_t width
      - size_t height
      - CUcontext ctx
  CUDA_MEM_ALLOC_NODE_PARAMS:
    - tag: CUDA_MEM_ALLOC_NODE_PARAMS_st
      before: 12.2
      struct:
        - CUmemPoolProps poolProps
        - const CUmemAccessDesc *accessDescs
        - size_t accessDescCount
        - size_t bytesize
        - CUdeviceptr dptr
    - {typedef: CUDA_MEM_ALLOC_NODE_PARAMS_v1, since: 12.2}
  CUDA_MEM_ALLOC_NODE_PARAMS_v1:
    tag: CUDA_MEM_ALLOC_NODE_PARAMS_v1_st
    since: 12.2
    struct:
      - CUmemPoolProps poolProps
      - const CUmemAccessDesc *accessDescs
      - size_t accessDescCount
      - size_t bytesize
      - CUdeviceptr dptr
  CUDA_MEM_ALLOC_NODE_PARAMS_v2:
    tag: CUDA_MEM_ALLOC_NODE_PARAMS_v2_st
    since: 12.2
    struct:
      - CUmemPoolProps poolProps
      - const CUmemAccessDesc *accessDescs
      - size_t accessDescCount
      - size_t bytesize
      - CUdeviceptr dptr
  CUDA_MEM_FREE_NODE_PARAMS:
    tag: CUDA_MEM_FREE_NODE_PARAMS_st
    since: 12.2
    struct:
      - CUdeviceptr dptr
  CUgraphChildGraphNodeOwnership:
    tag: CUgraphChildGraphNodeOwnership_enum
    since: 12.9
    enum:
      CU_GRAPH_CHILD_GRAPH_OWNERSHIP_INVALID: {value: -1, since: 13.2}
      CU_GRAPH_CHILD_GRAPH_OWNERSHIP_CLONE: 0
      CU_GRAPH_CHILD_GRAPH_OWNERSHIP_MOVE: 1
  CUgraphConditionalHandle: {typedef: cuuint64_t, since: 12.3}
  CUgraphConditionalNodeType:
    tag: CUgraphConditionalNodeType_enum
    since: 12.3
    enum:
      CU_GRAPH_COND_TYPE_IF: 0
      CU_GRAPH_COND_TYPE_WHILE: 1
      CU_GRAPH_COND_TYPE_SWITCH: {value: 2, since: 12.8}
  CUgraphDebugDot_flags:
    tag: CUgraphDebugDot_flags_enum
    enum:
      CU_GRAPH_DEBUG_DOT_FLAGS_VERBOSE: 0x1
      CU_GRAPH_DEBUG_DOT_FLAGS_RUNTIME_TYPES: 0x2
      CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_PARAMS: 0x4
      CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_NODE_PARAMS: 0x8
      CU_GRAPH_DEBUG_DOT_FLAGS_MEMSET_NODE_PARAMS: 0x10
      CU_GRAPH_DEBUG_DOT_FLAGS_HOST_NODE_PARAMS: 0x20
      CU_GRAPH_DEBUG_DOT_FLAGS_EVENT_NODE_PARAMS: 0x40
      CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_SIGNAL_NODE_PARAMS: 0x80
      CU_GRAPH_DEBUG_DOT_FLAGS_EXT_SEMAS_WAIT_NODE_PARAMS: 0x100
      CU_GRAPH_DEBUG_DOT_FLAGS_KERNEL_NODE_ATTRIBUTES: 0x200
      CU_GRAPH_DEBUG_DOT_FLAGS_HANDLES: 0x400
      CU_GRAPH_DEBUG_DOT_FLAGS_MEM_ALLOC_NODE_PARAMS: 0x800
      CU_GRAPH_DEBUG_DOT_FLAGS_MEM_FREE_NODE_PARAMS: 0x1000
      CU_GRAPH_DEBUG_DOT_FLAGS_BATCH_MEM_OP_NODE_PARAMS: 0x2000
      CU_GRAPH_DEBUG_DOT_FLAGS_EXTRA_TOPO_INFO: {value: 0x4000, since: 12.0}
      CU_GRAPH_DEBUG_DOT_FLAGS_CONDITIONAL_NODE_PARAMS: {value: 0x8000, since: 12.3}
      CU_GRAPH_DEBUG_DOT_FLAGS_MEMCPY_BATCH_NODE_PARAMS: {value: 0x10000, since: 13.5}
      CU_GRAPH_DEBUG_DOT_FLAGS_FABRIC_CPY_BATCH_NODE_PARAMS: {value: 0x20000, since: 13.5}
  CUgraphDependencyType:
    tag: CUgraphDependencyType_enum
    since: 12.3
    enum:
      CU_GRAPH_DEPENDENCY_TYPE_DEFAULT: 0
      CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC: 1
  CUgraphDeviceNode: {typedef: struct CUgraphDeviceUpdatableNode_st *, since: 12.4}
  CUgraphEdgeData:
    tag: CUgraphEdgeData_st
    since: 12.3
    struct:
      - unsigned char from_port
      - unsigned char to_port
      - unsigned char type
      - unsigned char reserved[5]
  CUgraphExec: struct CUgraphExec_st *
  CUgraphExecUpdateResult:
    tag: CUgraphExecUpdateResult_enum
    enum:
      CU_GRAPH_EXEC_UPDATE_SUCCESS: 0x0
      CU_GRAPH_EXEC_UPDATE_ERROR: 0x1
      CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED: 0x2
      CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED: 0x3
      CU_GRAPH_EXEC_UPDATE_ERROR_FUNCTION_CHANGED: 0x4
      CU_GRAPH_EXEC_UPDATE_ERROR_PARAMETERS_CHANGED: 0x5
      CU_GRAPH_EXEC_UPDATE_ERROR_NOT_SUPPORTED: 0x6
      CU_GRAPH_EXEC_UPDATE_ERROR_UNSUPPORTED_FUNCTION_CHANGE: 0x7
      CU_GRAPH_EXEC_UPDATE_ERROR_ATTRIBUTES_CHANGED: 0x8
  CUgraphExecUpdateResultInfo: {typedef: CUgraphExecUpdateResultInfo_v1, since: 12.0}
  CUgraphExecUpdateResultInfo_v1:
    tag: CUgraphExecUpdateResultInfo_st
    since: 12.0
    struct:
      - CUgraphExecUpdateResult result
      - CUgraphNode errorNode
      - CUgraphNode errorFromNode
  CUgraphInstantiateResult:
    tag: CUgraphInstantiateResult_enum
    since: 12.0
    enum:
      CUDA_GRAPH_INSTANTIATE_SUCCESS: 0
      CUDA_GRAPH_INSTANTIATE_ERROR: 1
      CUDA_GRAPH_INSTANTIATE_INVALID_STRUCTURE: 2
      CUDA_GRAPH_INSTANTIATE_NODE_OPERATION_NOT_SUPPORTED: 3
      CUDA_GRAPH_INSTANTIATE_MULTIPLE_CTXS_NOT_SUPPORTED: 4
      CUDA_GRAPH_INSTANTIATE_CONDITIONAL_HANDLE_UNUSED: {value: 5, since: 12.8}
  CUgraphInstantiate_flags:
    tag: CUgraphInstantiate_flags_enum
    enum:
      CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH: 1
      CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD: {value: 2, since: 12.0}
      CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH: {value: 4, since: 12.0}
      CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY: 8
  CUgraphMem_attribute:
    tag: CUgraphMem_attribute_enum
    enum:
      CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT: 0
      CU_GRAPH_MEM_ATTR_USED_MEM_HIGH: 1
      CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT: 2
      CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH: 3
  CUgraphNodeParams:
    tag: CUgraphNodeParams_st
    since: 12.2
    struct:
      - CUgraphNodeType type
      - int reserved0[3]
      - union:
          - long long reserved1[29]
          - CUDA_KERNEL_NODE_PARAMS_v3 kernel
          - CUDA_MEMCPY_NODE_PARAMS memcpy
          - CUDA_MEMSET_NODE_PARAMS_v2 memset
          - CUDA_HOST_NODE_PARAMS_v2 host
          - CUDA_CHILD_GRAPH_NODE_PARAMS graph
          - CUDA_EVENT_WAIT_NODE_PARAMS eventWait
          - CUDA_EVENT_RECORD_NODE_PARAMS eventRecord
          - CUDA_EXT_SEM_SIGNAL_NODE_PARAMS_v2 extSemSignal
          - CUDA_EXT_SEM_WAIT_NODE_PARAMS_v2 extSemWait
          - CUDA_MEM_ALLOC_NODE_PARAMS_v2 alloc
          - CUDA_MEM_FREE_NODE_PARAMS free
          - CUDA_BATCH_MEM_OP_NODE_PARAMS_v2 memOp
          - {field: CUDA_CONDITIONAL_NODE_PARAMS conditional, since: 12.3}
          - {field: CUDA_MEMCPY_BATCH_NODE_PARAMS_V1 memcpyBatch, since: 13.5}
          - {field: CUDA_FABRIC_CPY_BATCH_NODE_PARAMS_V1 fabricCpyBatch, since: 13.5}
          - {field: 'char asBytes[232]', since: 13.3}
      - long long reserved2
  CUgraphNodeType:
    tag: CUgraphNodeType_enum
    enum:
      CU_GRAPH_NODE_TYPE_KERNEL: 0
      CU_GRAPH_NODE_TYPE_MEMCPY: 1
      CU_GRAPH_NODE_TYPE_MEMSET: 2
      CU_GRAPH_NODE_TYPE_HOST: 3
      CU_GRAPH_NODE_TYPE_GRAPH: 4
      CU_GRAPH_NODE_TYPE_EMPTY: 5
      CU_GRAPH_NODE_TYPE_WAIT_EVENT: 6
      CU_GRAPH_NODE_TYPE_EVENT_RECORD: 7
      CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL: 8
      CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT: 9
      CU_GRAPH_NODE_TYPE_MEM_ALLOC: 10
      CU_GRAPH_NODE_TYPE_MEM_FREE: 11
      CU_GRAPH_NODE_TYPE_BATCH_MEM_OP: 12
      CU_GRAPH_NODE_TYPE_CONDITIONAL: {value: 13, since: 12.3}
      CU_GRAPH_NODE_TYPE_MEMCPY_BATCH: {value: 14, since: 13.5}
      CU_GRAPH_NODE_TYPE_RESERVED_16: {value: 16, since: 13.3}
      CU_GRAPH_NODE_TYPE_EXTERNAL_ENGINE: {value: 17, since: 13.5}
      CU_GRAPH_NODE_TYPE_FABRIC_CPY_BATCH: {value: 18, since: 13.5}
  CUkernelNodeAttrID: CUlaunchAttributeID
  CUkernelNodeAttrValue: CUkernelNodeAttrValue_v1
  CUkernelNodeAttrValue_v1: CUlaunchAttributeValue
  CUuserObject: struct CUuserObject_st *
  CUuserObjectRetain_flags:
    tag: CUuserObjectRetain_flags_enum
    enum:
      CU_GRAPH_USER_OBJECT_MOVE: 1
  CUuserObject_flags:
    tag: CUuserObject_flags_enum
    enum:
      CU_USER_OBJECT_NO_DESTRUCTOR_SYNC: 1

functions:
  cuDeviceGetGraphMemAttribute:
    abi: 11040
    params: [CUdevice device, CUgraphMem_attribute attr, void *value]
  cuDeviceGraphMemTrim:
    abi: 11040
    params: [CUdevice device]
  cuDeviceSetGraphMemAttribute:
    abi: 11040
    params: [CUdevice device, CUgraphMem_attribute attr, void *value]
  cuGraphAddBatchMemOpNode:
    abi: 11070
    params: [CUgraphNode *phGraphNode, CUgraph hGraph, const CUgraphNode *dependencies,
             size_t numDependencies, const CUDA_BATCH_MEM_OP_NODE_PARAMS *nodeParams]
  cuGraphAddChildGraphNode:
    abi: 10000
    params: [CUgraphNode *phGraphNode, CUgraph hGraph, const CUgraphNode *dependencies,
             size_t numDependencies, CUgraph childGraph]
  cuGraphAddDependencies:
    means: {symbol: cuGraphAddDependencies_v2, since: 13.0}
    entries:
      cuGraphAddDependencies:
        retired: 13.0
        public_pointer: true
        abi: 10000
        params: [CUgraph hGraph, const CUgraphNode *from, const CUgraphNode *to,
                 size_t numDependencies]
      cuGraphAddDependencies_v2:
        since: 12.3
        abi: 12030
        params: [CUgraph hGraph, const CUgraphNode *from, const CUgraphNode *to,
                 const CUgraphEdgeData *edgeData, size_t numDependencies]
  cuGraphAddEmptyNode:
    abi: 10000
    params: [CUgraphNode *phGraphNode, CUgraph hGraph, const CUgraphNode *dependencies,
             size_t numDependencies]
  cuGraphAddEventRecordNode:
    abi: 11010
    params: [CUgraphNode *phGraphNode, CUgraph hGraph, const CUgraphNode *dependencies,
             size_t numDependencies, CUevent event]
  cuGraphAddEventWaitNode:
    abi: 11010
    params: [CUgraphNode *phGraphNode, CUgraph hGraph, const CUgraphNode *dependencies,
             size_t numDependencies, CUevent event]
  cuGraphAddExternalSemaphoresSignalNode:
    abi: 11020
    params: [CUgraphNode *phGraphNode, CUgraph hGraph, const CUgraphNode *dependencies,
             size_t numDependencies, const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *nodeParams]
  cuGraphAddExternalSemaphoresWaitNode:
    abi: 11020
    params: [CUgraphNode *phGraphNode, CUgraph hGraph, const CUgraphNode *dependencies,
             size_t numDependencies, const CUDA_EXT_SEM_WAIT_NODE_PARAMS *nodeParams]
  cuGraphAddHostNode:
    abi: 10000
    params: [CUgraphNode *phGraphNode, CUgraph hGraph, const CUgraphNode *dependencies,
             size_t numDependencies, const CUDA_HOST_NODE_PARAMS *nodeParams]
  cuGraphAddKernelNode:
    means: {symbol: cuGraphAddKernelNode_v2, since: 12.0}
    entries:
      cuGraphAddKernelNode:
        - before: 12.0
          abi: 10000
          params: [CUgraphNode *phGraphNode, CUgraph hGraph, const CUgraphNode *dependencies,
                   size_t numDependencies, const CUDA_KERNEL_NODE_PARAMS *nodeParams]
        - since: 12.0
          retired: true
          public_pointer: true
          abi: 10000
          params: [CUgraphNode *phGraphNode, CUgraph hGraph, const CUgraphNode *dependencies,
                   size_t numDependencies, const CUDA_KERNEL_NODE_PARAMS_v1 *nodeParams]
      cuGraphAddKernelNode_v2:
        since: 12.0
        abi: 12000
        params: [CUgraphNode *phGraphNode, CUgraph hGraph, const CUgraphNode *dependencies,
                 size_t numDependencies, const CUDA_KERNEL_NODE_PARAMS *nodeParams]
  cuGraphAddMemAllocNode:
    abi: 11040
    params: [CUgraphNode *phGraphNode, CUgraph hGraph, const CUgraphNode *dependencies,
             size_t numDependencies, CUDA_MEM_ALLOC_NODE_PARAMS *nodeParams]
  cuGraphAddMemFreeNode:
    abi: 11040
    params: [CUgraphNode *phGraphNode, CUgraph hGraph, const CUgraphNode *dependencies,
             size_t numDependencies, CUdeviceptr dptr]
  cuGraphAddMemcpyNode:
    abi: 10000
    params: [CUgraphNode *phGraphNode, CUgraph hGraph, const CUgraphNode *dependencies,
             size_t numDependencies, const CUDA_MEMCPY3D *copyParams, CUcontext ctx]
  cuGraphAddMemsetNode:
    abi: 10000
    params: [CUgraphNode *phGraphNode, CUgraph hGraph, const CUgraphNode *dependencies,
             size_t numDependencies, const CUDA_MEMSET_NODE_PARAMS *memsetParams, CUcontext ctx]
  cuGraphAddNode:
    since: 12.2
    means: {symbol: cuGraphAddNode_v2, since: 13.0}
    entries:
      cuGraphAddNode:
        retired: 13.0
        public_pointer: true
        abi: 12020
        params: [CUgraphNode *phGraphNode, CUgraph hGraph, const CUgraphNode *dependencies,
                 size_t numDependencies, CUgraphNodeParams *nodeParams]
      cuGraphAddNode_v2:
        since: 12.3
        abi: 12030
        params: [CUgraphNode *phGraphNode, CUgraph hGraph, const CUgraphNode *dependencies,
                 const CUgraphEdgeData *dependencyData, size_t numDependencies,
                 CUgraphNodeParams *nodeParams]
      cuGraphAddNode_v3:
        since: 13.4
        abi: 13040
        params: [CUgraphNode *phGraphNode, CUgraph hGraph, const CUgraphNode *dependencies,
                 const CUgraphEdgeData *dependencyData, size_t numDependencies,
                 CUgraphNodeParams *nodeParams]
  cuGraphBatchMemOpNodeGetParams:
    abi: 11070
    params: [CUgraphNode hNode, CUDA_BATCH_MEM_OP_NODE_PARAMS *nodeParams_out]
  cuGraphBatchMemOpNodeSetParams:
    abi: 11070
    params: [CUgraphNode hNode, const CUDA_BATCH_MEM_OP_NODE_PARAMS *nodeParams]
  cuGraphChildGraphNodeGetGraph:
    abi: 10000
    params: [CUgraphNode hNode, CUgraph *phGraph]
  cuGraphClone:
    abi: 10000
    params: [CUgraph *phGraphClone, CUgraph originalGraph]
  cuGraphConditionalHandleCreate:
    since: 12.3
    lacks: {name: PFN_cuGraphConditionalHandleCreate, before: 13.0}
    entries:
      cuGraphConditionalHandleCreate:
        abi: 12030
        params: [CUgraphConditionalHandle *pHandle_out, CUgraph hGraph, CUcontext ctx,
                 unsigned int defaultLaunchValue, unsigned int flags]
  cuGraphCreate:
    abi: 10000
    params: [CUgraph *phGraph, unsigned int flags]
  cuGraphDebugDotPrint:
    abi: 11030
    params: [CUgraph hGraph, const char *path, unsigned int flags]
  cuGraphDestroy:
    abi: 10000
    params: [CUgraph hGraph]
  cuGraphDestroyNode:
    abi: 10000
    params: [CUgraphNode hNode]
  cuGraphEventRecordNodeGetEvent:
    abi: 11010
    params: [CUgraphNode hNode, CUevent *event_out]
  cuGraphEventRecordNodeSetEvent:
    abi: 11010
    params: [CUgraphNode hNode, CUevent event]
  cuGraphEventWaitNodeGetEvent:
    abi: 11010
    params: [CUgraphNode hNode, CUevent *event_out]
  cuGraphEventWaitNodeSetEvent:
    abi: 11010
    params: [CUgraphNode hNode, CUevent event]
  cuGraphExecBatchMemOpNodeSetParams:
    abi: 11070
    params: [CUgraphExec hGraphExec, CUgraphNode hNode,
             const CUDA_BATCH_MEM_OP_NODE_PARAMS *nodeParams]
  cuGraphExecChildGraphNodeSetParams:
    abi: 11010
    params: [CUgraphExec hGraphExec, CUgraphNode hNode, CUgraph childGraph]
  cuGraphExecDestroy:
    abi: 10000
    params: [CUgraphExec hGraphExec]
  cuGraphExecEventRecordNodeSetEvent:
    abi: 11010
    params: [CUgraphExec hGraphExec, CUgraphNode hNode, CUevent event]
  cuGraphExecEventWaitNodeSetEvent:
    abi: 11010
    params: [CUgraphExec hGraphExec, CUgraphNode hNode, CUevent event]
  cuGraphExecExternalSemaphoresSignalNodeSetParams:
    abi: 11020
    params: [CUgraphExec hGraphExec, CUgraphNode hNode,
             const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *nodeParams]
  cuGraphExecExternalSemaphoresWaitNodeSetParams:
    abi: 11020
    params: [CUgraphExec hGraphExec, CUgraphNode hNode,
             const CUDA_EXT_SEM_WAIT_NODE_PARAMS *nodeParams]
  cuGraphExecGetFlags:
    since: 12.0
    abi: 12000
    params: [CUgraphExec hGraphExec, cuuint64_t *flags]
  cuGraphExecGetId:
    since: 13.1
    abi: 13010
    params: [CUgraphExec hGraphExec, unsigned int *graphId]
  cuGraphExecHostNodeSetParams:
    abi: 10020
    params: [CUgraphExec hGraphExec, CUgraphNode hNode, const CUDA_HOST_NODE_PARAMS *nodeParams]
  cuGraphExecKernelNodeSetParams:
    means: {symbol: cuGraphExecKernelNodeSetParams_v2, since: 12.0}
    entries:
      cuGraphExecKernelNodeSetParams:
        - before: 12.0
          abi: 10010
          params: [CUgraphExec hGraphExec, CUgraphNode hNode,
                   const CUDA_KERNEL_NODE_PARAMS *nodeParams]
        - since: 12.0
          retired: true
          public_pointer: true
          abi: 10010
          params: [CUgraphExec hGraphExec, CUgraphNode hNode,
                   const CUDA_KERNEL_NODE_PARAMS_v1 *nodeParams]
      cuGraphExecKernelNodeSetParams_v2:
        since: 12.0
        abi: 12000
        params: [CUgraphExec hGraphExec, CUgraphNode hNode,
                 const CUDA_KERNEL_NODE_PARAMS *nodeParams]
  cuGraphExecMemcpyNodeSetParams:
    abi: 10020
    params: [CUgraphExec hGraphExec, CUgraphNode hNode, const CUDA_MEMCPY3D *copyParams,
             CUcontext ctx]
  cuGraphExecMemsetNodeSetParams:
    abi: 10020
    params: [CUgraphExec hGraphExec, CUgraphNode hNode, const CUDA_MEMSET_NODE_PARAMS *memsetParams,
             CUcontext ctx]
  cuGraphExecNodeSetParams:
    since: 12.2
    abi: 12020
    params: [CUgraphExec hGraphExec, CUgraphNode hNode, CUgraphNodeParams *nodeParams]
  cuGraphExecUpdate:
    means: {symbol: cuGraphExecUpdate_v2, since: 12.0}
    entries:
      cuGraphExecUpdate:
        retired: 12.0
        public_pointer: true
        abi: 10020
        params: [CUgraphExec hGraphExec, CUgraph hGraph, CUgraphNode *hErrorNode_out,
                 CUgraphExecUpdateResult *updateResult_out]
      cuGraphExecUpdate_v2:
        since: 12.0
        abi: 12000
        params: [CUgraphExec hGraphExec, CUgraph hGraph, CUgraphExecUpdateResultInfo *resultInfo]
  cuGraphExternalSemaphoresSignalNodeGetParams:
    abi: 11020
    params: [CUgraphNode hNode, CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *params_out]
  cuGraphExternalSemaphoresSignalNodeSetParams:
    abi: 11020
    params: [CUgraphNode hNode, const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *nodeParams]
  cuGraphExternalSemaphoresWaitNodeGetParams:
    abi: 11020
    params: [CUgraphNode hNode, CUDA_EXT_SEM_WAIT_NODE_PARAMS *params_out]
  cuGraphExternalSemaphoresWaitNodeSetParams:
    abi: 11020
    params: [CUgraphNode hNode, const CUDA_EXT_SEM_WAIT_NODE_PARAMS *nodeParams]
  cuGraphGetEdges:
    means: {symbol: cuGraphGetEdges_v2, since: 13.0}
    entries:
      cuGraphGetEdges:
        retired: 13.0
        public_pointer: true
        abi: 10000
        params: [CUgraph hGraph, CUgraphNode *from, CUgraphNode *to, size_t *numEdges]
      cuGraphGetEdges_v2:
        since: 12.3
        abi: 12030
        params: [CUgraph hGraph, CUgraphNode *from, CUgraphNode *to, CUgraphEdgeData *edgeData,
                 size_t *numEdges]
  cuGraphGetId:
    since: 13.1
    abi: 13010
    params: [CUgraph hGraph, unsigned int *graphId]
  cuGraphGetNodes:
    abi: 10000
    params: [CUgraph hGraph, CUgraphNode *nodes, size_t *numNodes]
  cuGraphGetRootNodes:
    abi: 10000
    params: [CUgraph hGraph, CUgraphNode *rootNodes, size_t *numRootNodes]
  cuGraphHostNodeGetParams:
    abi: 10000
    params: [CUgraphNode hNode, CUDA_HOST_NODE_PARAMS *nodeParams]
  cuGraphHostNodeSetParams:
    abi: 10000
    params: [CUgraphNode hNode, const CUDA_HOST_NODE_PARAMS *nodeParams]
  cuGraphInstantiate:
    means:
      - {symbol: cuGraphInstantiate_v2, before: 12.0}
      - {symbol: cuGraphInstantiateWithFlags, since: 12.0}
    entries:
      cuGraphInstantiate:
        retired: true
        abi: 10000
        params: [CUgraphExec *phGraphExec, CUgraph hGraph, CUgraphNode *phErrorNode,
                 char *logBuffer, size_t bufferSize]
      cuGraphInstantiate_v2:
        retired: 12.0
        abi: 11000
        params: [CUgraphExec *phGraphExec, CUgraph hGraph, CUgraphNode *phErrorNode,
                 char *logBuffer, size_t bufferSize]
  cuGraphInstantiateWithFlags:
    abi: 11040
    params: [CUgraphExec *phGraphExec, CUgraph hGraph, unsigned long long flags]
  cuGraphInstantiateWithParams:
    since: 12.0
    abi: 12000
    per_thread: _ptsz
    params: [CUgraphExec *phGraphExec, CUgraph hGraph,
             CUDA_GRAPH_INSTANTIATE_PARAMS *instantiateParams]
  cuGraphKernelNodeCopyAttributes:
    abi: 11000
    params: [CUgraphNode dst, CUgraphNode src]
  cuGraphKernelNodeGetAttribute:
    abi: 11000
    params: [CUgraphNode hNode, CUkernelNodeAttrID attr, CUkernelNodeAttrValue *value_out]
  cuGraphKernelNodeGetParams:
    means: {symbol: cuGraphKernelNodeGetParams_v2, since: 12.0}
    entries:
      cuGraphKernelNodeGetParams:
        - before: 12.0
          abi: 10000
          params: [CUgraphNode hNode, CUDA_KERNEL_NODE_PARAMS *nodeParams]
        - since: 12.0
          retired: true
          public_pointer: true
          abi: 10000
          params: [CUgraphNode hNode, CUDA_KERNEL_NODE_PARAMS_v1 *nodeParams]
      cuGraphKernelNodeGetParams_v2:
        since: 12.0
        abi: 12000
        params: [CUgraphNode hNode, CUDA_KERNEL_NODE_PARAMS *nodeParams]
  cuGraphKernelNodeSetAttribute:
    abi: 11000
    params: [CUgraphNode hNode, CUkernelNodeAttrID attr, const CUkernelNodeAttrValue *value]
  cuGraphKernelNodeSetParams:
    means: {symbol: cuGraphKernelNodeSetParams_v2, since: 12.0}
    entries:
      cuGraphKernelNodeSetParams:
        - before: 12.0
          abi: 10000
          params: [CUgraphNode hNode, const CUDA_KERNEL_NODE_PARAMS *nodeParams]
        - since: 12.0
          retired: true
          public_pointer: true
          abi: 10000
          params: [CUgraphNode hNode, const CUDA_KERNEL_NODE_PARAMS_v1 *nodeParams]
      cuGraphKernelNodeSetParams_v2:
        since: 12.0
        abi: 12000
        params: [CUgraphNode hNode, const CUDA_KERNEL_NODE_PARAMS *nodeParams]
  cuGraphLaunch:
    abi: 10000
    per_thread: _ptsz
    params: [CUgraphExec hGraphExec, CUstream hStream]
  cuGraphMemAllocNodeGetParams:
    abi: 11040
    params: [CUgraphNode hNode, CUDA_MEM_ALLOC_NODE_PARAMS *params_out]
  cuGraphMemFreeNodeGetParams:
    abi: 11040
    params: [CUgraphNode hNode, CUdeviceptr *dptr_out]
  cuGraphMemcpyNodeGetParams:
    abi: 10000
    params: [CUgraphNode hNode, CUDA_MEMCPY3D *nodeParams]
  cuGraphMemcpyNodeSetParams:
    abi: 10000
    params: [CUgraphNode hNode, const CUDA_MEMCPY3D *nodeParams]
  cuGraphMemsetNodeGetParams:
    abi: 10000
    params: [CUgraphNode hNode, CUDA_MEMSET_NODE_PARAMS *nodeParams]
  cuGraphMemsetNodeSetParams:
    abi: 10000
    params: [CUgraphNode hNode, const CUDA_MEMSET_NODE_PARAMS *nodeParams]
  cuGraphNodeFindInClone:
    abi: 10000
    params: [CUgraphNode *phNode, CUgraphNode hOriginalNode, CUgraph hClonedGraph]
  cuGraphNodeGetContainingGraph:
    since: 13.1
    abi: 13010
    params: [CUgraphNode hNode, CUgraph *phGraph]
  cuGraphNodeGetDependencies:
    means: {symbol: cuGraphNodeGetDependencies_v2, since: 13.0}
    entries:
      cuGraphNodeGetDependencies:
        retired: 13.0
        public_pointer: true
        abi: 10000
        params: [CUgraphNode hNode, CUgraphNode *dependencies, size_t *numDependencies]
      cuGraphNodeGetDependencies_v2:
        since: 12.3
        abi: 12030
        params: [CUgraphNode hNode, CUgraphNode *dependencies, CUgraphEdgeData *edgeData,
                 size_t *numDependencies]
  cuGraphNodeGetDependentNodes:
    means: {symbol: cuGraphNodeGetDependentNodes_v2, since: 13.0}
    entries:
      cuGraphNodeGetDependentNodes:
        retired: 13.0
        public_pointer: true
        abi: 10000
        params: [CUgraphNode hNode, CUgraphNode *dependentNodes, size_t *numDependentNodes]
      cuGraphNodeGetDependentNodes_v2:
        since: 12.3
        abi: 12030
        params: [CUgraphNode hNode, CUgraphNode *dependentNodes, CUgraphEdgeData *edgeData,
                 size_t *numDependentNodes]
  cuGraphNodeGetEnabled:
    abi: 11060
    params: [CUgraphExec hGraphExec, CUgraphNode hNode, unsigned int *isEnabled]
  cuGraphNodeGetLocalId:
    since: 13.1
    abi: 13010
    params: [CUgraphNode hNode, unsigned int *nodeId]
  cuGraphNodeGetParams:
    since: 13.2
    abi: 13020
    params: [CUgraphNode hNode, CUgraphNodeParams *nodeParams]
  cuGraphNodeGetToolsId:
    since: 13.1
    abi: 13010
    params: [CUgraphNode hNode, unsigned long long *toolsNodeId]
  cuGraphNodeGetType:
    abi: 10000
    params: [CUgraphNode hNode, CUgraphNodeType *type]
  cuGraphNodeSetEnabled:
    abi: 11060
    params: [CUgraphExec hGraphExec, CUgraphNode hNode, unsigned int isEnabled]
  cuGraphNodeSetParams:
    since: 12.2
    entries:
      cuGraphNodeSetParams:
        abi: 12020
        params: [CUgraphNode hNode, CUgraphNodeParams *nodeParams]
      cuGraphNodeSetParams_v2:
        since: 13.4
        abi: 13040
        params: [CUgraphNode hNode, CUgraphNodeParams *nodeParams]
  cuGraphReleaseUserObject:
    abi: 11030
    params: [CUgraph graph, CUuserObject object, unsigned int count]
  cuGraphRemoveDependencies:
    means: {symbol: cuGraphRemoveDependencies_v2, since: 13.0}
    entries:
      cuGraphRemoveDependencies:
        retired: 13.0
        public_pointer: true
        abi: 10000
        params: [CUgraph hGraph, const CUgraphNode *from, const CUgraphNode *to,
                 size_t numDependencies]
      cuGraphRemoveDependencies_v2:
        since: 12.3
        abi: 12030
        params: [CUgraph hGraph, const CUgraphNode *from, const CUgraphNode *to,
                 const CUgraphEdgeData *edgeData, size_t numDependencies]
  cuGraphRetainUserObject:
    abi: 11030
    params: [CUgraph graph, CUuserObject object, unsigned int count, unsigned int flags]
  cuGraphUpload:
    abi: 11010
    per_thread: _ptsz
    params: [CUgraphExec hGraphExec, CUstream hStream]
  cuUserObjectCreate:
    abi: 11030
    params: [CUuserObject *object_out, void *ptr, CUhostFn destroy, unsigned int initialRefcount,
             unsigned int flags]
  cuUserObjectRelease:
    abi: 11030
    params: [CUuserObject object, unsigned int count]
  cuUserObjectRetain:
    abi: 11030
    params: [CUuserObject object, unsigned int count]
