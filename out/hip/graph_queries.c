/* Copied by cuspec from templates/hip/graph_queries.c. Do not edit. */
/* Tells a graph's nodes and edges. */
#include "graphs.h"

CUresult CUDAAPI cuGraphGetNodes(CUgraph graph, CUgraphNode *nodes, size_t *count) {
    TRY(cuspec_check_graph(graph));
    return cuspec_copy_out_nodes(graph->nodes, nodes, count);
}

CUresult CUDAAPI cuGraphGetRootNodes(CUgraph graph, CUgraphNode *nodes, size_t *count) {
    Nodes roots = {NULL, 0};
    CUresult result = cuspec_check_graph(graph);
    for (size_t i = 0; result == CUDA_SUCCESS && i < graph->nodes.count; i++)
        if (!graph->nodes.at[i]->before.count)
            result = cuspec_append_node(&roots, graph->nodes.at[i]);
    result = result == CUDA_SUCCESS ? cuspec_copy_out_nodes(roots, nodes, count) : result;
    cuspec_clear_nodes(&roots);
    return result;
}

CUresult CUDAAPI cuGraphGetEdges(CUgraph graph, CUgraphNode *from, CUgraphNode *to, size_t *count) {
    size_t told = 0;
    TRY(cuspec_check_graph(graph));
    REQUIRE(count && !from == !to);
    size_t room = from ? *count : SIZE_MAX;
    for (size_t i = 0; from && i < room; i++)
        from[i] = to[i] = NULL;
    for (size_t i = 0; i < graph->nodes.count; i++) {
        CUgraphNode node = graph->nodes.at[i];
        for (size_t j = 0; j < node->before.count && told < room; j++, told++)
            if (from) {
                from[told] = node->before.at[j];
                to[told] = node;
            }
    }
    *count = told;
    return CUDA_SUCCESS;
}

CUresult CUDAAPI cuGraphNodeGetDependencies(CUgraphNode node, CUgraphNode *nodes, size_t *count) {
    TRY(cuspec_check_node(node));
    return cuspec_copy_out_nodes(node->before, nodes, count);
}

CUresult CUDAAPI cuGraphNodeGetDependentNodes(CUgraphNode node, CUgraphNode *nodes, size_t *count) {
    TRY(cuspec_check_node(node));
    return cuspec_copy_out_nodes(node->after, nodes, count);
}

CUresult CUDAAPI cuGraphNodeGetType(CUgraphNode node, CUgraphNodeType *type) {
    TRY(type ? cuspec_check_node(node) : CUDA_ERROR_INVALID_VALUE);
    *type = node->work.type;
    return CUDA_SUCCESS;
}

CUresult CUDAAPI cuGraphNodeFindInClone(CUgraphNode *found, CUgraphNode original, CUgraph clone) {
    TRY(cuspec_check_node(original));
    TRY(cuspec_check_graph(clone));
    CUgraphNode node = cuspec_clone_of(original, clone);
    REQUIRE(found && node);
    *found = node;
    return CUDA_SUCCESS;
}
