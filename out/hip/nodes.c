/* Copied by cuspec from templates/hip/nodes.c. Do not edit. */
/* The calls for each type of node: to add one, to read it, and to change it in a graph or in an
 * executable graph. ordered_memory.c has those for nodes that allocate and free. */
#include "copies.h"
#include "current.h"
#include "events.h"
#include "fills.h"
#include "launches.h"
#include "updates.h"

/* Work of this type, from the parameters that the pointer leads to. Null if it is null. */
#define WORK(type, member, pointer)                                                                \
    ((pointer) ? &(Work){CU_GRAPH_NODE_TYPE_##type, .member = *(pointer)} : NULL)

static CUresult check_work(const Work *work) {
    REQUIRE(work);
    switch (work->type) {
    case CU_GRAPH_NODE_TYPE_KERNEL:
        return cuspec_check_launch(&work->launch);
    case CU_GRAPH_NODE_TYPE_MEMCPY:
        return cuspec_check_copy(&work->copy);
    case CU_GRAPH_NODE_TYPE_MEMSET:
        return cuspec_check_fill(&work->fill);
    case CU_GRAPH_NODE_TYPE_HOST:
        return work->host.fn ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
    case CU_GRAPH_NODE_TYPE_GRAPH:
        TRY(cuspec_check_graph(work->child));
        return work->child->has_memory_nodes ? CUDA_ERROR_NOT_SUPPORTED : CUDA_SUCCESS;
    case CU_GRAPH_NODE_TYPE_EVENT_RECORD:
    case CU_GRAPH_NODE_TYPE_WAIT_EVENT:
        return cuspec_check_event(work->event) == CUDA_SUCCESS ? CUDA_SUCCESS
                                                               : CUDA_ERROR_INVALID_VALUE;
    default:
        return CUDA_SUCCESS;
    }
}

/* An address tells its device, so the context of a copy or a fill is only checked. */
static CUresult check_context(CUcontext context) {
    return context ? cuspec_resolve(&context) : CUDA_SUCCESS;
}

static CUresult add(CUgraphNode *node, CUgraph graph, const CUgraphNode *nodes, size_t count,
                    const Work *work) {
    Nodes before = {(CUgraphNode *)nodes, count};
    TRY(node ? cuspec_check_nodes(graph, before) : CUDA_ERROR_INVALID_VALUE);
    TRY(check_work(work));
    return cuspec_add_node(graph, before, work, node);
}

/* `size` is that of the type's member of the union in Work. */
static CUresult get(CUgraphNode node, CUgraphNodeType type, void *params, size_t size) {
    TRY(cuspec_check_node(node));
    REQUIRE(params && node->work.type == type);
    memcpy(params, &node->work.launch, size);
    return CUDA_SUCCESS;
}

static CUresult set(CUgraphNode node, const Work *work) {
    TRY(cuspec_check_node(node));
    REQUIRE(work && node->work.type == work->type);
    TRY(check_work(work));
    return cuspec_set_work(node, work);
}

static CUresult update(CUgraphExec executable, CUgraphNode original, const Work *work) {
    CUgraphNode node;
    TRY(cuspec_executable_node(executable, original, &node));
    REQUIRE(work && node->work.type == work->type);
    TRY(check_work(work));
    return cuspec_update_node(node, work);
}

CUresult CUDAAPI cuGraphAddEmptyNode(CUgraphNode *node, CUgraph graph, const CUgraphNode *before,
                                     size_t count) {
    return add(node, graph, before, count, &(Work){.type = CU_GRAPH_NODE_TYPE_EMPTY});
}

/* ---- Kernels ---- */

CUresult CUDAAPI cuGraphAddKernelNode(CUgraphNode *node, CUgraph graph, const CUgraphNode *before,
                                      size_t count, const Launch *params) {
    return add(node, graph, before, count, WORK(KERNEL, launch, params));
}

CUresult CUDAAPI cuGraphKernelNodeGetParams(CUgraphNode node, Launch *params) {
    return get(node, CU_GRAPH_NODE_TYPE_KERNEL, params, sizeof *params);
}

CUresult CUDAAPI cuGraphKernelNodeSetParams(CUgraphNode node, const Launch *params) {
    return set(node, WORK(KERNEL, launch, params));
}

CUresult CUDAAPI cuGraphExecKernelNodeSetParams(CUgraphExec executable, CUgraphNode node,
                                                const Launch *params) {
    return update(executable, node, WORK(KERNEL, launch, params));
}

/* ---- Copies ---- */

CUresult CUDAAPI cuGraphAddMemcpyNode(CUgraphNode *node, CUgraph graph, const CUgraphNode *before,
                                      size_t count, const CUDA_MEMCPY3D *params,
                                      CUcontext context) {
    TRY(check_context(context));
    return add(node, graph, before, count, WORK(MEMCPY, copy, params));
}

CUresult CUDAAPI cuGraphMemcpyNodeGetParams(CUgraphNode node, CUDA_MEMCPY3D *params) {
    return get(node, CU_GRAPH_NODE_TYPE_MEMCPY, params, sizeof *params);
}

CUresult CUDAAPI cuGraphMemcpyNodeSetParams(CUgraphNode node, const CUDA_MEMCPY3D *params) {
    return set(node, WORK(MEMCPY, copy, params));
}

CUresult CUDAAPI cuGraphExecMemcpyNodeSetParams(CUgraphExec executable, CUgraphNode node,
                                                const CUDA_MEMCPY3D *params, CUcontext context) {
    TRY(check_context(context));
    return update(executable, node, WORK(MEMCPY, copy, params));
}

/* ---- Fills ---- */

CUresult CUDAAPI cuGraphAddMemsetNode(CUgraphNode *node, CUgraph graph, const CUgraphNode *before,
                                      size_t count, const CUDA_MEMSET_NODE_PARAMS *params,
                                      CUcontext context) {
    TRY(check_context(context));
    return add(node, graph, before, count, WORK(MEMSET, fill, params));
}

CUresult CUDAAPI cuGraphMemsetNodeGetParams(CUgraphNode node, CUDA_MEMSET_NODE_PARAMS *params) {
    return get(node, CU_GRAPH_NODE_TYPE_MEMSET, params, sizeof *params);
}

CUresult CUDAAPI cuGraphMemsetNodeSetParams(CUgraphNode node,
                                            const CUDA_MEMSET_NODE_PARAMS *params) {
    return set(node, WORK(MEMSET, fill, params));
}

CUresult CUDAAPI cuGraphExecMemsetNodeSetParams(CUgraphExec executable, CUgraphNode node,
                                                const CUDA_MEMSET_NODE_PARAMS *params,
                                                CUcontext context) {
    TRY(check_context(context));
    return update(executable, node, WORK(MEMSET, fill, params));
}

/* ---- Host functions ---- */

CUresult CUDAAPI cuGraphAddHostNode(CUgraphNode *node, CUgraph graph, const CUgraphNode *before,
                                    size_t count, const CUDA_HOST_NODE_PARAMS *params) {
    return add(node, graph, before, count, WORK(HOST, host, params));
}

CUresult CUDAAPI cuGraphHostNodeGetParams(CUgraphNode node, CUDA_HOST_NODE_PARAMS *params) {
    return get(node, CU_GRAPH_NODE_TYPE_HOST, params, sizeof *params);
}

CUresult CUDAAPI cuGraphHostNodeSetParams(CUgraphNode node, const CUDA_HOST_NODE_PARAMS *params) {
    return set(node, WORK(HOST, host, params));
}

CUresult CUDAAPI cuGraphExecHostNodeSetParams(CUgraphExec executable, CUgraphNode node,
                                              const CUDA_HOST_NODE_PARAMS *params) {
    return update(executable, node, WORK(HOST, host, params));
}

/* ---- Events ---- */

CUresult CUDAAPI cuGraphAddEventRecordNode(CUgraphNode *node, CUgraph graph,
                                           const CUgraphNode *before, size_t count, CUevent event) {
    return add(node, graph, before, count,
               &(Work){CU_GRAPH_NODE_TYPE_EVENT_RECORD, .event = event});
}

CUresult CUDAAPI cuGraphEventRecordNodeGetEvent(CUgraphNode node, CUevent *event) {
    return get(node, CU_GRAPH_NODE_TYPE_EVENT_RECORD, event, sizeof(CUevent));
}

CUresult CUDAAPI cuGraphEventRecordNodeSetEvent(CUgraphNode node, CUevent event) {
    return set(node, &(Work){CU_GRAPH_NODE_TYPE_EVENT_RECORD, .event = event});
}

CUresult CUDAAPI cuGraphExecEventRecordNodeSetEvent(CUgraphExec executable, CUgraphNode node,
                                                    CUevent event) {
    return update(executable, node, &(Work){CU_GRAPH_NODE_TYPE_EVENT_RECORD, .event = event});
}

CUresult CUDAAPI cuGraphAddEventWaitNode(CUgraphNode *node, CUgraph graph,
                                         const CUgraphNode *before, size_t count, CUevent event) {
    return add(node, graph, before, count, &(Work){CU_GRAPH_NODE_TYPE_WAIT_EVENT, .event = event});
}

CUresult CUDAAPI cuGraphEventWaitNodeGetEvent(CUgraphNode node, CUevent *event) {
    return get(node, CU_GRAPH_NODE_TYPE_WAIT_EVENT, event, sizeof(CUevent));
}

CUresult CUDAAPI cuGraphEventWaitNodeSetEvent(CUgraphNode node, CUevent event) {
    return set(node, &(Work){CU_GRAPH_NODE_TYPE_WAIT_EVENT, .event = event});
}

CUresult CUDAAPI cuGraphExecEventWaitNodeSetEvent(CUgraphExec executable, CUgraphNode node,
                                                  CUevent event) {
    return update(executable, node, &(Work){CU_GRAPH_NODE_TYPE_WAIT_EVENT, .event = event});
}

/* ---- Child graphs ---- */

CUresult CUDAAPI cuGraphAddChildGraphNode(CUgraphNode *node, CUgraph graph,
                                          const CUgraphNode *before, size_t count, CUgraph child) {
    return add(node, graph, before, count, &(Work){CU_GRAPH_NODE_TYPE_GRAPH, .child = child});
}

CUresult CUDAAPI cuGraphChildGraphNodeGetGraph(CUgraphNode node, CUgraph *child) {
    return get(node, CU_GRAPH_NODE_TYPE_GRAPH, child, sizeof(CUgraph));
}

CUresult CUDAAPI cuGraphExecChildGraphNodeSetParams(CUgraphExec executable, CUgraphNode node,
                                                    CUgraph child) {
    return update(executable, node, &(Work){CU_GRAPH_NODE_TYPE_GRAPH, .child = child});
}
