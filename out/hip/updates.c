/* Copied by cuspec from templates/hip/updates.c. Do not edit. */
#include "updates.h"

CUresult cuspec_executable_node(CUgraphExec executable, CUgraphNode original, CUgraphNode *node) {
    TRY(cuspec_check_executable(executable));
    TRY(cuspec_check_node(original));
    *node = cuspec_clone_of(original, executable->plan.graph);
    return *node ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

static bool have_same_edges(CUgraphNode a, CUgraphNode b) {
    bool are_same = a->before.count == b->before.count;
    for (size_t i = 0; are_same && i < a->before.count; i++)
        are_same = a->before.at[i]->index == b->before.at[i]->index;
    return are_same;
}

/* Nodes are paired in the order in which they were added. `faulty` gets one of the new graph's. */
static CUgraphExecUpdateResult compare(CUgraph old, CUgraph new, CUgraphNode *faulty) {
    CUgraphExecUpdateResult result = CU_GRAPH_EXEC_UPDATE_SUCCESS;
    if (old->nodes.count != new->nodes.count)
        return CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED;
    for (size_t i = 0; !result && i < old->nodes.count; i++) {
        CUgraphNode a = old->nodes.at[i];
        CUgraphNode b = new->nodes.at[i];
        if (!have_same_edges(a, b))
            result = CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED;
        else if (a->work.type != b->work.type)
            result = CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED;
        else if (a->work.type == CU_GRAPH_NODE_TYPE_GRAPH)
            result = compare(a->work.child, b->work.child, faulty);
        *faulty = result && !*faulty ? b : *faulty;
    }
    return result;
}

/* The program goes on naming nodes by those of the graph that it has instantiated. */
static void inherit(CUgraph old, CUgraph new) {
    for (size_t i = 0; i < old->nodes.count; i++) {
        new->nodes.at[i]->origin = old->nodes.at[i]->origin;
        new->nodes.at[i]->is_disabled = old->nodes.at[i]->is_disabled;
        if (old->nodes.at[i]->work.type == CU_GRAPH_NODE_TYPE_GRAPH)
            inherit(old->nodes.at[i]->work.child, new->nodes.at[i]->work.child);
    }
}

CUresult CUDAAPI cuGraphExecUpdate(CUgraphExec executable, CUgraph graph, CUgraphNode *faulty,
                                   CUgraphExecUpdateResult *result) {
    Plan plan;
    TRY(cuspec_check_executable(executable));
    TRY(cuspec_check_graph(graph));
    REQUIRE(faulty && result);
    *faulty = NULL;
    *result = compare(executable->plan.graph, graph, faulty);
    if (*result)
        return CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE;
    *result = CU_GRAPH_EXEC_UPDATE_ERROR;
    TRY(cuspec_make_plan(graph, &plan));
    inherit(executable->plan.graph, plan.graph);
    cuspec_replace_plan(executable, plan);
    *result = CU_GRAPH_EXEC_UPDATE_SUCCESS;
    return CUDA_SUCCESS;
}

static CUresult copy_work(CUgraph to, CUgraph from) {
    for (size_t i = 0; i < to->nodes.count; i++) {
        CUgraphNode node = to->nodes.at[i];
        const Work *work = &from->nodes.at[i]->work;
        TRY(work->type == CU_GRAPH_NODE_TYPE_GRAPH ? copy_work(node->work.child, work->child)
                                                   : cuspec_set_work(node, work));
    }
    return CUDA_SUCCESS;
}

CUresult cuspec_update_node(CUgraphNode node, const Work *work) {
    if (work->type != CU_GRAPH_NODE_TYPE_GRAPH)
        return cuspec_set_work(node, work);
    if (compare(node->work.child, work->child, &(CUgraphNode){NULL}))
        return CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE;
    return copy_work(node->work.child, work->child);
}

static CUresult find_switchable(CUgraphExec executable, CUgraphNode original, CUgraphNode *node) {
    TRY(cuspec_executable_node(executable, original, node));
    CUgraphNodeType type = (*node)->work.type;
    REQUIRE(type == CU_GRAPH_NODE_TYPE_KERNEL || type == CU_GRAPH_NODE_TYPE_MEMCPY ||
            type == CU_GRAPH_NODE_TYPE_MEMSET);
    return CUDA_SUCCESS;
}

CUresult CUDAAPI cuGraphNodeSetEnabled(CUgraphExec executable, CUgraphNode original,
                                       unsigned int is_enabled) {
    CUgraphNode node;
    TRY(find_switchable(executable, original, &node));
    node->is_disabled = !is_enabled;
    return CUDA_SUCCESS;
}

CUresult CUDAAPI cuGraphNodeGetEnabled(CUgraphExec executable, CUgraphNode original,
                                       unsigned int *is_enabled) {
    CUgraphNode node;
    TRY(is_enabled ? find_switchable(executable, original, &node) : CUDA_ERROR_INVALID_VALUE);
    *is_enabled = !node->is_disabled;
    return CUDA_SUCCESS;
}
