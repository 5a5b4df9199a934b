// The newer calls on graphs, in terms of the older ones.

#include "edges.h"

// ---- Instantiation ----

#if CUSPEC_RELEASE >= 12000

// The older call doesn't upload, so that is a second step, whose failure undoes the first.
static cudaError_t instantiate_with_params(cudaGraphExec_t *executable, cudaGraph_t graph,
                                           cudaGraphInstantiateParams *params) {
    const unsigned long long upload = cudaGraphInstantiateFlagUpload;
    if (!params)
        return cudaErrorInvalidValue;
    params->errNode_out = NULL;
    params->result_out = cudaGraphInstantiateError;
    if (params->flags & cudaGraphInstantiateFlagDeviceLaunch)
        return cudaErrorNotSupported;
    cudaError_t result = cudaGraphInstantiateWithFlags(executable, graph, params->flags & ~upload);
    if (result != cudaSuccess)
        return result;
    if (params->flags & upload)
        result = cudaGraphUpload(*executable, params->uploadStream);
    if (result != cudaSuccess) {
        cudaGraphExecDestroy(*executable);
        *executable = NULL;
        return result;
    }
    params->result_out = cudaGraphInstantiateSuccess;
    return cudaSuccess;
}

#endif

// ---- One call for every kind of node ----
//
// Each member of the union in cudaGraphNodeParams starts with what its kind's own call takes, and
// `reserved1` spans them all. Later releases put more behind that start, such as a context, so a
// kind's own call is made only if no byte there is in use.

#if CUSPEC_RELEASE >= 12020

static int are_valid_node_params(const struct cudaGraphNodeParams *params) {
    return params && !params->reserved0[0] && !params->reserved0[1] && !params->reserved0[2] &&
           !params->reserved2;
}

// Whether the node is of this kind, and its parameters are all zero after the first `size` bytes.
static int node_fits(const struct cudaGraphNodeParams *params, enum cudaGraphNodeType kind,
                     size_t size) {
    if (params->type != kind)
        return 0;
    const char *bytes = (const char *)params->reserved1;
    for (size_t i = size; i < sizeof params->reserved1; i++)
        if (bytes[i])
            return 0;
    return 1;
}

// A copy has its flags and its context in front of what the older calls take, in the room of four
// ints. Those must be zero too.
static int is_plain_copy_node(const struct cudaGraphNodeParams *params) {
    const int zeros[4] = {0};
    return node_fits(params, cudaGraphNodeTypeMemcpy, sizeof params->memcpy) &&
           memcmp(params->reserved1, zeros, sizeof zeros) == 0;
}

static cudaError_t add_node_by_kind(cudaGraphNode_t *node, cudaGraph_t graph,
                                    const cudaGraphNode_t *after, size_t count,
                                    struct cudaGraphNodeParams *params) {
    if (!are_valid_node_params(params))
        return cudaErrorInvalidValue;
    void *own = params->reserved1;
    if (node_fits(params, cudaGraphNodeTypeKernel, sizeof(struct cudaKernelNodeParams)))
        return cudaGraphAddKernelNode(node, graph, after, count,
                                      (struct cudaKernelNodeParams *)own);
    if (is_plain_copy_node(params))
        return cudaGraphAddMemcpyNode(node, graph, after, count, &params->memcpy.copyParams);
    if (node_fits(params, cudaGraphNodeTypeMemset, sizeof(struct cudaMemsetParams)))
        return cudaGraphAddMemsetNode(node, graph, after, count, (struct cudaMemsetParams *)own);
    if (node_fits(params, cudaGraphNodeTypeHost, sizeof(struct cudaHostNodeParams)))
        return cudaGraphAddHostNode(node, graph, after, count, (struct cudaHostNodeParams *)own);
    if (node_fits(params, cudaGraphNodeTypeGraph, sizeof(cudaGraph_t)))
        return cudaGraphAddChildGraphNode(node, graph, after, count, params->graph.graph);
    if (node_fits(params, cudaGraphNodeTypeEmpty, 0))
        return cudaGraphAddEmptyNode(node, graph, after, count);
    if (node_fits(params, cudaGraphNodeTypeWaitEvent, sizeof(cudaEvent_t)))
        return cudaGraphAddEventWaitNode(node, graph, after, count, params->eventWait.event);
    if (node_fits(params, cudaGraphNodeTypeEventRecord, sizeof(cudaEvent_t)))
        return cudaGraphAddEventRecordNode(node, graph, after, count, params->eventRecord.event);
    if (node_fits(params, cudaGraphNodeTypeExtSemaphoreSignal,
                  sizeof(struct cudaExternalSemaphoreSignalNodeParams)))
        return cudaGraphAddExternalSemaphoresSignalNode(
            node, graph, after, count, (struct cudaExternalSemaphoreSignalNodeParams *)own);
    if (node_fits(params, cudaGraphNodeTypeExtSemaphoreWait,
                  sizeof(struct cudaExternalSemaphoreWaitNodeParams)))
        return cudaGraphAddExternalSemaphoresWaitNode(
            node, graph, after, count, (struct cudaExternalSemaphoreWaitNodeParams *)own);
    if (node_fits(params, cudaGraphNodeTypeMemAlloc, sizeof(struct cudaMemAllocNodeParams)))
        return cudaGraphAddMemAllocNode(node, graph, after, count,
                                        (struct cudaMemAllocNodeParams *)own);
    if (node_fits(params, cudaGraphNodeTypeMemFree, sizeof(void *)))
        return cudaGraphAddMemFreeNode(node, graph, after, count, params->free.dptr);
    return cudaErrorNotSupported;
}

static cudaError_t set_node_params(cudaGraphNode_t node, struct cudaGraphNodeParams *params) {
    if (!are_valid_node_params(params))
        return cudaErrorInvalidValue;
    void *own = params->reserved1;
    if (node_fits(params, cudaGraphNodeTypeKernel, sizeof(struct cudaKernelNodeParams)))
        return cudaGraphKernelNodeSetParams(node, (struct cudaKernelNodeParams *)own);
    if (is_plain_copy_node(params))
        return cudaGraphMemcpyNodeSetParams(node, &params->memcpy.copyParams);
    if (node_fits(params, cudaGraphNodeTypeMemset, sizeof(struct cudaMemsetParams)))
        return cudaGraphMemsetNodeSetParams(node, (struct cudaMemsetParams *)own);
    if (node_fits(params, cudaGraphNodeTypeHost, sizeof(struct cudaHostNodeParams)))
        return cudaGraphHostNodeSetParams(node, (struct cudaHostNodeParams *)own);
    if (node_fits(params, cudaGraphNodeTypeWaitEvent, sizeof(cudaEvent_t)))
        return cudaGraphEventWaitNodeSetEvent(node, params->eventWait.event);
    if (node_fits(params, cudaGraphNodeTypeEventRecord, sizeof(cudaEvent_t)))
        return cudaGraphEventRecordNodeSetEvent(node, params->eventRecord.event);
    if (node_fits(params, cudaGraphNodeTypeExtSemaphoreSignal,
                  sizeof(struct cudaExternalSemaphoreSignalNodeParams)))
        return cudaGraphExternalSemaphoresSignalNodeSetParams(
            node, (struct cudaExternalSemaphoreSignalNodeParams *)own);
    if (node_fits(params, cudaGraphNodeTypeExtSemaphoreWait,
                  sizeof(struct cudaExternalSemaphoreWaitNodeParams)))
        return cudaGraphExternalSemaphoresWaitNodeSetParams(
            node, (struct cudaExternalSemaphoreWaitNodeParams *)own);
    return cudaErrorNotSupported;
}

static cudaError_t set_executable_node_params(cudaGraphExec_t executable, cudaGraphNode_t node,
                                              struct cudaGraphNodeParams *params) {
    if (!are_valid_node_params(params))
        return cudaErrorInvalidValue;
    void *own = params->reserved1;
    if (node_fits(params, cudaGraphNodeTypeKernel, sizeof(struct cudaKernelNodeParams)))
        return cudaGraphExecKernelNodeSetParams(executable, node,
                                                (struct cudaKernelNodeParams *)own);
    if (is_plain_copy_node(params))
        return cudaGraphExecMemcpyNodeSetParams(executable, node, &params->memcpy.copyParams);
    if (node_fits(params, cudaGraphNodeTypeMemset, sizeof(struct cudaMemsetParams)))
        return cudaGraphExecMemsetNodeSetParams(executable, node, (struct cudaMemsetParams *)own);
    if (node_fits(params, cudaGraphNodeTypeHost, sizeof(struct cudaHostNodeParams)))
        return cudaGraphExecHostNodeSetParams(executable, node, (struct cudaHostNodeParams *)own);
    if (node_fits(params, cudaGraphNodeTypeGraph, sizeof(cudaGraph_t)))
        return cudaGraphExecChildGraphNodeSetParams(executable, node, params->graph.graph);
    if (node_fits(params, cudaGraphNodeTypeWaitEvent, sizeof(cudaEvent_t)))
        return cudaGraphExecEventWaitNodeSetEvent(executable, node, params->eventWait.event);
    if (node_fits(params, cudaGraphNodeTypeEventRecord, sizeof(cudaEvent_t)))
        return cudaGraphExecEventRecordNodeSetEvent(executable, node, params->eventRecord.event);
    if (node_fits(params, cudaGraphNodeTypeExtSemaphoreSignal,
                  sizeof(struct cudaExternalSemaphoreSignalNodeParams)))
        return cudaGraphExecExternalSemaphoresSignalNodeSetParams(
            executable, node, (struct cudaExternalSemaphoreSignalNodeParams *)own);
    if (node_fits(params, cudaGraphNodeTypeExtSemaphoreWait,
                  sizeof(struct cudaExternalSemaphoreWaitNodeParams)))
        return cudaGraphExecExternalSemaphoresWaitNodeSetParams(
            executable, node, (struct cudaExternalSemaphoreWaitNodeParams *)own);
    return cudaErrorNotSupported;
}

// What the older calls don't tell, such as a context, stays zero: the fallback cleared it.
static cudaError_t get_node_params(cudaGraphNode_t node, struct cudaGraphNodeParams *params) {
    if (!params)
        return cudaErrorInvalidValue;
    cudaError_t result = cudaGraphNodeGetType(node, &params->type);
    if (result != cudaSuccess)
        return result;
    void *own = params->reserved1;
    switch (params->type) {
    case cudaGraphNodeTypeKernel:
        return cudaGraphKernelNodeGetParams(node, (struct cudaKernelNodeParams *)own);
    case cudaGraphNodeTypeMemcpy:
        return cudaGraphMemcpyNodeGetParams(node, &params->memcpy.copyParams);
    case cudaGraphNodeTypeMemset:
        return cudaGraphMemsetNodeGetParams(node, (struct cudaMemsetParams *)own);
    case cudaGraphNodeTypeHost:
        return cudaGraphHostNodeGetParams(node, (struct cudaHostNodeParams *)own);
    case cudaGraphNodeTypeGraph:
        return cudaGraphChildGraphNodeGetGraph(node, &params->graph.graph);
    case cudaGraphNodeTypeEmpty:
        return cudaSuccess;
    case cudaGraphNodeTypeWaitEvent:
        return cudaGraphEventWaitNodeGetEvent(node, &params->eventWait.event);
    case cudaGraphNodeTypeEventRecord:
        return cudaGraphEventRecordNodeGetEvent(node, &params->eventRecord.event);
    case cudaGraphNodeTypeExtSemaphoreSignal:
        return cudaGraphExternalSemaphoresSignalNodeGetParams(
            node, (struct cudaExternalSemaphoreSignalNodeParams *)own);
    case cudaGraphNodeTypeExtSemaphoreWait:
        return cudaGraphExternalSemaphoresWaitNodeGetParams(
            node, (struct cudaExternalSemaphoreWaitNodeParams *)own);
    case cudaGraphNodeTypeMemAlloc:
        return cudaGraphMemAllocNodeGetParams(node, (struct cudaMemAllocNodeParams *)own);
    case cudaGraphNodeTypeMemFree:
        return cudaGraphMemFreeNodeGetParams(node, &params->free.dptr);
    default:
        return cudaErrorNotSupported;
    }
}

#endif

// ---- Edges with data ----

#if CUSPEC_RELEASE >= 12030 && CUSPEC_RELEASE < 13000

static cudaError_t add_edges(cudaGraph_t graph, const cudaGraphNode_t *from,
                             const cudaGraphNode_t *to, const cudaGraphEdgeData *edges,
                             size_t count) {
    if (!are_default_edges(edges, count))
        return cudaErrorNotSupported;
    return cudaGraphAddDependencies(graph, from, to, count);
}

static cudaError_t remove_edges(cudaGraph_t graph, const cudaGraphNode_t *from,
                                const cudaGraphNode_t *to, const cudaGraphEdgeData *edges,
                                size_t count) {
    if (!are_default_edges(edges, count))
        return cudaErrorNotSupported;
    return cudaGraphRemoveDependencies(graph, from, to, count);
}

static cudaError_t add_node_with_edges(cudaGraphNode_t *node, cudaGraph_t graph,
                                       const cudaGraphNode_t *after, const cudaGraphEdgeData *edges,
                                       size_t count, struct cudaGraphNodeParams *params) {
    if (!are_default_edges(edges, count))
        return cudaErrorNotSupported;
    return cudaGraphAddNode(node, graph, after, count, params);
}

#endif

// ---- cudaGraphAddNode, which gained edge data in 13.0 ----

#if CUSPEC_RELEASE >= 13000

static cudaError_t add_node(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *after,
                            const cudaGraphEdgeData *edges, size_t count,
                            struct cudaGraphNodeParams *params) {
    if (!are_default_edges(edges, count))
        return cudaErrorNotSupported;
    return add_node_by_kind(node, graph, after, count, params);
}

#elif CUSPEC_RELEASE >= 12020

static cudaError_t add_node(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *after,
                            size_t count, struct cudaGraphNodeParams *params) {
    return add_node_by_kind(node, graph, after, count, params);
}

#endif
