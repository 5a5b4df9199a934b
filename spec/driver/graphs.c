// The newer calls on graphs, in terms of the older ones.

#include "edges.h"

// ---- Instantiation and update ----

#if CUSPEC_RELEASE >= 12000

// A result of zero would mean success, so the one in `info` starts as an error.
static CUresult update_executable(CUgraphExec executable, CUgraph graph,
                                  CUgraphExecUpdateResultInfo *info) {
    if (!info)
        return CUDA_ERROR_INVALID_VALUE;
    info->result = CU_GRAPH_EXEC_UPDATE_ERROR;
    return cuGraphExecUpdate(executable, graph, &info->errorNode, &info->result);
}

// The older call doesn't upload, so that is a second step, whose failure undoes the first.
static CUresult instantiate_with_params(CUgraphExec *executable, CUgraph graph,
                                        CUDA_GRAPH_INSTANTIATE_PARAMS *params) {
    const cuuint64_t upload = CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD;
    if (!params)
        return CUDA_ERROR_INVALID_VALUE;
    params->hErrNode_out = NULL;
    params->result_out = CUDA_GRAPH_INSTANTIATE_ERROR;
    if (params->flags & CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH)
        return CUDA_ERROR_NOT_SUPPORTED;
    CUresult result = cuGraphInstantiateWithFlags(executable, graph, params->flags & ~upload);
    if (result != CUDA_SUCCESS)
        return result;
    if (params->flags & upload)
        result = cuGraphUpload(*executable, params->hUploadStream);
    if (result != CUDA_SUCCESS) {
        cuGraphExecDestroy(*executable);
        *executable = NULL;
        return result;
    }
    params->result_out = CUDA_GRAPH_INSTANTIATE_SUCCESS;
    return CUDA_SUCCESS;
}

#endif

// ---- One call for every kind of node ----
//
// Each member of the union in CUgraphNodeParams starts with what its kind's own call takes, and
// `reserved1` spans them all. Later releases put more behind that start, such as a context, so a
// kind's own call is made only if no byte there is in use. The usual kinds, which the HIP library
// has too, are all but those for external semaphores and for batches of memory operations.

#if CUSPEC_RELEASE >= 12020

static int are_valid_node_params(const CUgraphNodeParams *params) {
    return params && !params->reserved0[0] && !params->reserved0[1] && !params->reserved0[2] &&
           !params->reserved2;
}

// Whether the node is of this kind, and its parameters are all zero after the first `size` bytes.
static int node_fits(const CUgraphNodeParams *params, CUgraphNodeType kind, size_t size) {
    if (params->type != kind)
        return 0;
    const char *bytes = (const char *)params->reserved1;
    for (size_t i = size; i < sizeof params->reserved1; i++)
        if (bytes[i])
            return 0;
    return 1;
}

// Whether the node is a copy without flags, which the older calls don't take.
static int is_plain_copy_node(const CUgraphNodeParams *params) {
    return node_fits(params, CU_GRAPH_NODE_TYPE_MEMCPY, sizeof params->memcpy) &&
           !params->memcpy.flags && !params->memcpy.reserved;
}

static CUresult add_usual_node(CUgraphNode *node, CUgraph graph, const CUgraphNode *after,
                               size_t count, CUgraphNodeParams *params) {
    if (!are_valid_node_params(params))
        return CUDA_ERROR_INVALID_VALUE;
    void *own = params->reserved1;
    if (node_fits(params, CU_GRAPH_NODE_TYPE_KERNEL, sizeof(CUDA_KERNEL_NODE_PARAMS_v2)))
        return cuGraphAddKernelNode_v2(node, graph, after, count,
                                       (CUDA_KERNEL_NODE_PARAMS_v2 *)own);
    if (is_plain_copy_node(params))
        return cuGraphAddMemcpyNode(node, graph, after, count, &params->memcpy.copyParams,
                                    params->memcpy.copyCtx);
    if (node_fits(params, CU_GRAPH_NODE_TYPE_MEMSET, sizeof params->memset))
        return cuGraphAddMemsetNode(node, graph, after, count, (CUDA_MEMSET_NODE_PARAMS *)own,
                                    params->memset.ctx);
    if (node_fits(params, CU_GRAPH_NODE_TYPE_HOST, sizeof(CUDA_HOST_NODE_PARAMS)))
        return cuGraphAddHostNode(node, graph, after, count, (CUDA_HOST_NODE_PARAMS *)own);
    if (node_fits(params, CU_GRAPH_NODE_TYPE_GRAPH, sizeof(CUgraph)))
        return cuGraphAddChildGraphNode(node, graph, after, count, params->graph.graph);
    if (node_fits(params, CU_GRAPH_NODE_TYPE_EMPTY, 0))
        return cuGraphAddEmptyNode(node, graph, after, count);
    if (node_fits(params, CU_GRAPH_NODE_TYPE_WAIT_EVENT, sizeof(CUevent)))
        return cuGraphAddEventWaitNode(node, graph, after, count, params->eventWait.event);
    if (node_fits(params, CU_GRAPH_NODE_TYPE_EVENT_RECORD, sizeof(CUevent)))
        return cuGraphAddEventRecordNode(node, graph, after, count, params->eventRecord.event);
    if (node_fits(params, CU_GRAPH_NODE_TYPE_MEM_ALLOC, sizeof(CUDA_MEM_ALLOC_NODE_PARAMS)))
        return cuGraphAddMemAllocNode(node, graph, after, count, (CUDA_MEM_ALLOC_NODE_PARAMS *)own);
    if (node_fits(params, CU_GRAPH_NODE_TYPE_MEM_FREE, sizeof(CUdeviceptr)))
        return cuGraphAddMemFreeNode(node, graph, after, count, params->free.dptr);
    return CUDA_ERROR_NOT_SUPPORTED;
}

static CUresult add_node(CUgraphNode *node, CUgraph graph, const CUgraphNode *after, size_t count,
                         CUgraphNodeParams *params) {
    if (!are_valid_node_params(params))
        return CUDA_ERROR_INVALID_VALUE;
    void *own = params->reserved1;
    if (node_fits(params, CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL,
                  sizeof(CUDA_EXT_SEM_SIGNAL_NODE_PARAMS)))
        return cuGraphAddExternalSemaphoresSignalNode(node, graph, after, count,
                                                      (CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *)own);
    if (node_fits(params, CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT, sizeof(CUDA_EXT_SEM_WAIT_NODE_PARAMS)))
        return cuGraphAddExternalSemaphoresWaitNode(node, graph, after, count,
                                                    (CUDA_EXT_SEM_WAIT_NODE_PARAMS *)own);
    if (node_fits(params, CU_GRAPH_NODE_TYPE_BATCH_MEM_OP, sizeof(CUDA_BATCH_MEM_OP_NODE_PARAMS)))
        return cuGraphAddBatchMemOpNode(node, graph, after, count,
                                        (CUDA_BATCH_MEM_OP_NODE_PARAMS *)own);
    return add_usual_node(node, graph, after, count, params);
}

static CUresult set_usual_node_params(CUgraphNode node, CUgraphNodeParams *params) {
    if (!are_valid_node_params(params))
        return CUDA_ERROR_INVALID_VALUE;
    void *own = params->reserved1;
    if (node_fits(params, CU_GRAPH_NODE_TYPE_KERNEL, sizeof(CUDA_KERNEL_NODE_PARAMS_v2)))
        return cuGraphKernelNodeSetParams_v2(node, (CUDA_KERNEL_NODE_PARAMS_v2 *)own);
    if (is_plain_copy_node(params) && !params->memcpy.copyCtx)
        return cuGraphMemcpyNodeSetParams(node, &params->memcpy.copyParams);
    if (node_fits(params, CU_GRAPH_NODE_TYPE_MEMSET, sizeof(CUDA_MEMSET_NODE_PARAMS)))
        return cuGraphMemsetNodeSetParams(node, (CUDA_MEMSET_NODE_PARAMS *)own);
    if (node_fits(params, CU_GRAPH_NODE_TYPE_HOST, sizeof(CUDA_HOST_NODE_PARAMS)))
        return cuGraphHostNodeSetParams(node, (CUDA_HOST_NODE_PARAMS *)own);
    if (node_fits(params, CU_GRAPH_NODE_TYPE_WAIT_EVENT, sizeof(CUevent)))
        return cuGraphEventWaitNodeSetEvent(node, params->eventWait.event);
    if (node_fits(params, CU_GRAPH_NODE_TYPE_EVENT_RECORD, sizeof(CUevent)))
        return cuGraphEventRecordNodeSetEvent(node, params->eventRecord.event);
    return CUDA_ERROR_NOT_SUPPORTED;
}

static CUresult set_node_params(CUgraphNode node, CUgraphNodeParams *params) {
    if (!are_valid_node_params(params))
        return CUDA_ERROR_INVALID_VALUE;
    void *own = params->reserved1;
    if (node_fits(params, CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL,
                  sizeof(CUDA_EXT_SEM_SIGNAL_NODE_PARAMS)))
        return cuGraphExternalSemaphoresSignalNodeSetParams(node,
                                                            (CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *)own);
    if (node_fits(params, CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT, sizeof(CUDA_EXT_SEM_WAIT_NODE_PARAMS)))
        return cuGraphExternalSemaphoresWaitNodeSetParams(node,
                                                          (CUDA_EXT_SEM_WAIT_NODE_PARAMS *)own);
    if (node_fits(params, CU_GRAPH_NODE_TYPE_BATCH_MEM_OP, sizeof(CUDA_BATCH_MEM_OP_NODE_PARAMS)))
        return cuGraphBatchMemOpNodeSetParams(node, (CUDA_BATCH_MEM_OP_NODE_PARAMS *)own);
    return set_usual_node_params(node, params);
}

// On HIP an address tells its device, so a copy or a fill needs no context.
static CUresult set_node_params_by_address(CUgraphNode node, CUgraphNodeParams *params) {
    if (!params)
        return CUDA_ERROR_INVALID_VALUE;
    CUgraphNodeParams plain = *params;
    if (plain.type == CU_GRAPH_NODE_TYPE_MEMCPY)
        plain.memcpy.copyCtx = NULL;
    if (plain.type == CU_GRAPH_NODE_TYPE_MEMSET)
        plain.memset.ctx = NULL;
    return set_usual_node_params(node, &plain);
}

static CUresult set_usual_executable_node_params(CUgraphExec executable, CUgraphNode node,
                                                 CUgraphNodeParams *params) {
    if (!are_valid_node_params(params))
        return CUDA_ERROR_INVALID_VALUE;
    void *own = params->reserved1;
    if (node_fits(params, CU_GRAPH_NODE_TYPE_KERNEL, sizeof(CUDA_KERNEL_NODE_PARAMS_v2)))
        return cuGraphExecKernelNodeSetParams_v2(executable, node,
                                                 (CUDA_KERNEL_NODE_PARAMS_v2 *)own);
    if (is_plain_copy_node(params))
        return cuGraphExecMemcpyNodeSetParams(executable, node, &params->memcpy.copyParams,
                                              params->memcpy.copyCtx);
    if (node_fits(params, CU_GRAPH_NODE_TYPE_MEMSET, sizeof params->memset))
        return cuGraphExecMemsetNodeSetParams(executable, node, (CUDA_MEMSET_NODE_PARAMS *)own,
                                              params->memset.ctx);
    if (node_fits(params, CU_GRAPH_NODE_TYPE_HOST, sizeof(CUDA_HOST_NODE_PARAMS)))
        return cuGraphExecHostNodeSetParams(executable, node, (CUDA_HOST_NODE_PARAMS *)own);
    if (node_fits(params, CU_GRAPH_NODE_TYPE_GRAPH, sizeof(CUgraph)))
        return cuGraphExecChildGraphNodeSetParams(executable, node, params->graph.graph);
    if (node_fits(params, CU_GRAPH_NODE_TYPE_WAIT_EVENT, sizeof(CUevent)))
        return cuGraphExecEventWaitNodeSetEvent(executable, node, params->eventWait.event);
    if (node_fits(params, CU_GRAPH_NODE_TYPE_EVENT_RECORD, sizeof(CUevent)))
        return cuGraphExecEventRecordNodeSetEvent(executable, node, params->eventRecord.event);
    return CUDA_ERROR_NOT_SUPPORTED;
}

static CUresult set_executable_node_params(CUgraphExec executable, CUgraphNode node,
                                           CUgraphNodeParams *params) {
    if (!are_valid_node_params(params))
        return CUDA_ERROR_INVALID_VALUE;
    void *own = params->reserved1;
    if (node_fits(params, CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL,
                  sizeof(CUDA_EXT_SEM_SIGNAL_NODE_PARAMS)))
        return cuGraphExecExternalSemaphoresSignalNodeSetParams(
            executable, node, (CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *)own);
    if (node_fits(params, CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT, sizeof(CUDA_EXT_SEM_WAIT_NODE_PARAMS)))
        return cuGraphExecExternalSemaphoresWaitNodeSetParams(executable, node,
                                                              (CUDA_EXT_SEM_WAIT_NODE_PARAMS *)own);
    if (node_fits(params, CU_GRAPH_NODE_TYPE_BATCH_MEM_OP, sizeof(CUDA_BATCH_MEM_OP_NODE_PARAMS)))
        return cuGraphExecBatchMemOpNodeSetParams(executable, node,
                                                  (CUDA_BATCH_MEM_OP_NODE_PARAMS *)own);
    return set_usual_executable_node_params(executable, node, params);
}

// What the older calls don't tell, such as a copy's context, stays zero: the fallback cleared it.
static CUresult get_usual_node_params(CUgraphNode node, CUgraphNodeParams *params) {
    if (!params)
        return CUDA_ERROR_INVALID_VALUE;
    CUresult result = cuGraphNodeGetType(node, &params->type);
    if (result != CUDA_SUCCESS)
        return result;
    void *own = params->reserved1;
    switch (params->type) {
    case CU_GRAPH_NODE_TYPE_KERNEL:
        return cuGraphKernelNodeGetParams_v2(node, (CUDA_KERNEL_NODE_PARAMS_v2 *)own);
    case CU_GRAPH_NODE_TYPE_MEMCPY:
        return cuGraphMemcpyNodeGetParams(node, &params->memcpy.copyParams);
    case CU_GRAPH_NODE_TYPE_MEMSET:
        return cuGraphMemsetNodeGetParams(node, (CUDA_MEMSET_NODE_PARAMS *)own);
    case CU_GRAPH_NODE_TYPE_HOST:
        return cuGraphHostNodeGetParams(node, (CUDA_HOST_NODE_PARAMS *)own);
    case CU_GRAPH_NODE_TYPE_GRAPH:
        return cuGraphChildGraphNodeGetGraph(node, &params->graph.graph);
    case CU_GRAPH_NODE_TYPE_EMPTY:
        return CUDA_SUCCESS;
    case CU_GRAPH_NODE_TYPE_WAIT_EVENT:
        return cuGraphEventWaitNodeGetEvent(node, &params->eventWait.event);
    case CU_GRAPH_NODE_TYPE_EVENT_RECORD:
        return cuGraphEventRecordNodeGetEvent(node, &params->eventRecord.event);
    case CU_GRAPH_NODE_TYPE_MEM_ALLOC:
        return cuGraphMemAllocNodeGetParams(node, (CUDA_MEM_ALLOC_NODE_PARAMS *)own);
    case CU_GRAPH_NODE_TYPE_MEM_FREE:
        return cuGraphMemFreeNodeGetParams(node, &params->free.dptr);
    default:
        return CUDA_ERROR_NOT_SUPPORTED;
    }
}

static CUresult get_node_params(CUgraphNode node, CUgraphNodeParams *params) {
    CUresult result = get_usual_node_params(node, params);
    if (result != CUDA_ERROR_NOT_SUPPORTED)
        return result;
    void *own = params->reserved1;
    switch (params->type) {
    case CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL:
        return cuGraphExternalSemaphoresSignalNodeGetParams(node,
                                                            (CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *)own);
    case CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT:
        return cuGraphExternalSemaphoresWaitNodeGetParams(node,
                                                          (CUDA_EXT_SEM_WAIT_NODE_PARAMS *)own);
    case CU_GRAPH_NODE_TYPE_BATCH_MEM_OP:
        return cuGraphBatchMemOpNodeGetParams(node, (CUDA_BATCH_MEM_OP_NODE_PARAMS *)own);
    default:
        return result;
    }
}

#endif

// ---- Edges with data ----

#if CUSPEC_RELEASE >= 12030

static CUresult add_edges(CUgraph graph, const CUgraphNode *from, const CUgraphNode *to,
                          const CUgraphEdgeData *edges, size_t count) {
    if (!are_default_edges(edges, count))
        return CUDA_ERROR_NOT_SUPPORTED;
    return cuGraphAddDependencies(graph, from, to, count);
}

static CUresult remove_edges(CUgraph graph, const CUgraphNode *from, const CUgraphNode *to,
                             const CUgraphEdgeData *edges, size_t count) {
    if (!are_default_edges(edges, count))
        return CUDA_ERROR_NOT_SUPPORTED;
    return cuGraphRemoveDependencies(graph, from, to, count);
}

static CUresult add_node_with_edges(CUgraphNode *node, CUgraph graph, const CUgraphNode *after,
                                    const CUgraphEdgeData *edges, size_t count,
                                    CUgraphNodeParams *params) {
    if (!are_default_edges(edges, count))
        return CUDA_ERROR_NOT_SUPPORTED;
    return cuGraphAddNode(node, graph, after, count, params);
}

#endif

// ---- Nodes that name a context ----

#if CUSPEC_RELEASE >= 13040

// Four kinds of node gained a context, which the older calls can't take.
static int has_new_context(const CUgraphNodeParams *params) {
    return params &&
           ((params->type == CU_GRAPH_NODE_TYPE_HOST && params->host.ctx) ||
            (params->type == CU_GRAPH_NODE_TYPE_EVENT_RECORD && params->eventRecord.ctx) ||
            (params->type == CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL && params->extSemSignal.ctx) ||
            (params->type == CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT && params->extSemWait.ctx));
}

// The context of a kernel node that has a function, or null. The older calls ignore that context,
// where the newer ones check it.
static CUcontext kernel_context(const CUgraphNodeParams *params) {
    if (!params || params->type != CU_GRAPH_NODE_TYPE_KERNEL || !params->kernel.func)
        return NULL;
    return params->kernel.ctx;
}

// Succeeds if the older calls would have the node's function run in the context that the node
// names. A trial node in a scratch graph shows where they put it.
static CUresult try_kernel_node(const CUgraphNodeParams *params) {
    CUgraph scratch;
    CUresult result = cuGraphCreate(&scratch, 0);
    if (result != CUDA_SUCCESS)
        return result;
    CUgraphNode trial;
    CUDA_KERNEL_NODE_PARAMS_v2 kernel;
    memcpy(&kernel, &params->kernel, sizeof kernel);
    kernel.ctx = NULL;
    result = cuGraphAddKernelNode_v2(&trial, scratch, NULL, 0, &kernel);
    if (result == CUDA_SUCCESS)
        result = cuGraphKernelNodeGetParams_v2(trial, &kernel);
    cuGraphDestroy(scratch);
    if (result == CUDA_SUCCESS && kernel.ctx != params->kernel.ctx)
        return CUDA_ERROR_NOT_SUPPORTED;
    return result;
}

// Sees to it that an older call will keep the node's context, by making a kernel's context current,
// or else fails. After a success, leave_node_context() must follow.
static CUresult enter_node_context(const CUgraphNodeParams *params) {
    if (has_new_context(params))
        return CUDA_ERROR_NOT_SUPPORTED;
    CUcontext context = kernel_context(params);
    if (!context)
        return CUDA_SUCCESS;
    CUresult result = cuCtxPushCurrent_v2(context);
    if (result != CUDA_SUCCESS)
        return result;
    result = try_kernel_node(params);
    if (result != CUDA_SUCCESS)
        cuCtxPopCurrent_v2(&context);
    return result;
}

static void leave_node_context(const CUgraphNodeParams *params) {
    CUcontext context = kernel_context(params);
    if (context)
        cuCtxPopCurrent_v2(&context);
}

static CUresult add_node_in_context(CUgraphNode *node, CUgraph graph, const CUgraphNode *after,
                                    const CUgraphEdgeData *edges, size_t count,
                                    CUgraphNodeParams *params) {
    CUresult result = enter_node_context(params);
    if (result != CUDA_SUCCESS)
        return result;
    result = cuGraphAddNode_v2(node, graph, after, edges, count, params);
    leave_node_context(params);
    return result;
}

static CUresult set_node_params_in_context(CUgraphNode node, CUgraphNodeParams *params) {
    CUresult result = enter_node_context(params);
    if (result != CUDA_SUCCESS)
        return result;
    result = cuGraphNodeSetParams(node, params);
    leave_node_context(params);
    return result;
}

#endif
