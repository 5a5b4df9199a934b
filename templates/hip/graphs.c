#include "graphs.h"

#include "captures.h"
#include "start.h"

CUresult cuspec_check_graph(CUgraph graph) {
    TRY(cuspec_check_started());
    REQUIRE(cuspec_find(KIND_GRAPH, graph));
    return CUDA_SUCCESS;
}

CUresult cuspec_check_node(CUgraphNode node) {
    TRY(cuspec_check_started());
    REQUIRE(cuspec_find(KIND_NODE, node));
    return CUDA_SUCCESS;
}

CUresult cuspec_check_nodes(CUgraph graph, Nodes nodes) {
    TRY(cuspec_check_graph(graph));
    REQUIRE(nodes.at || !nodes.count);
    for (size_t i = 0; i < nodes.count; i++) {
        TRY(cuspec_check_node(nodes.at[i]));
        REQUIRE(nodes.at[i]->graph == graph && !cuspec_has_node((Nodes){nodes.at, i}, nodes.at[i]));
    }
    return CUDA_SUCCESS;
}

/* ---- What a node owns ---- */

static bool is_about_memory(const Work *work) {
    return work->type == CU_GRAPH_NODE_TYPE_MEM_ALLOC || work->type == CU_GRAPH_NODE_TYPE_MEM_FREE;
}

static CUresult keep_work(Work *work) {
    if (is_about_memory(work))
        cuspec_hold_block(work->block);
    if (work->type == CU_GRAPH_NODE_TYPE_KERNEL)
        return cuspec_keep_arguments(&work->launch);
    if (work->type == CU_GRAPH_NODE_TYPE_GRAPH) {
        TRY(cuspec_clone_graph(work->child, &work->child));
        work->child->is_child = true;
    }
    return CUDA_SUCCESS;
}

static void free_work(Work *work) {
    if (is_about_memory(work))
        cuspec_release_block(work->block);
    if (work->type == CU_GRAPH_NODE_TYPE_KERNEL)
        cuspec_free_arguments(&work->launch);
    if (work->type == CU_GRAPH_NODE_TYPE_GRAPH)
        cuspec_free_graph(work->child);
}

CUresult cuspec_set_work(CUgraphNode node, const Work *work) {
    Work kept = *work;
    TRY(keep_work(&kept));
    free_work(&node->work);
    node->work = kept;
    return CUDA_SUCCESS;
}

/* ---- Nodes and edges ---- */

static CUresult free_node(Record *record) {
    CUgraphNode node = (CUgraphNode)record;
    free_work(&node->work);
    cuspec_clear_nodes(&node->before);
    cuspec_clear_nodes(&node->after);
    free(node);
    return CUDA_SUCCESS;
}

static CUresult add_edge(CUgraphNode from, CUgraphNode to) {
    TRY(cuspec_append_node(&to->before, from));
    CUresult result = cuspec_append_node(&from->after, to);
    to->before.count -= result != CUDA_SUCCESS;
    return result;
}

static void remove_node(CUgraphNode node) {
    Nodes *all = &node->graph->nodes;
    for (size_t i = 0; i < node->before.count; i++)
        cuspec_drop_node(&node->before.at[i]->after, node);
    for (size_t i = 0; i < node->after.count; i++)
        cuspec_drop_node(&node->after.at[i]->before, node);
    cuspec_drop_node(all, node);
    for (size_t i = node->index; i < all->count; i++)
        all->at[i]->index = i;
    (void)cuspec_destroy(KIND_NODE, node, CUDA_SUCCESS);
}

static CUresult fill_node(CUgraphNode node, Nodes before, const Work *work) {
    TRY(cuspec_set_work(node, work));
    TRY(cuspec_append_node(&node->graph->nodes, node));
    for (size_t i = 0; i < before.count; i++)
        TRY(add_edge(before.at[i], node));
    node->graph->has_memory_nodes |= is_about_memory(work);
    return CUDA_SUCCESS;
}

CUresult cuspec_add_node(CUgraph graph, Nodes before, const Work *work, CUgraphNode *made) {
    CUgraphNode node = malloc(sizeof *node);
    REQUIRE_MEMORY(node);
    *node = (struct CUgraphNode_st){
        .record = {.start = (uintptr_t)node, .kind = KIND_NODE, .destroy = free_node},
        .graph = graph,
        .index = graph->nodes.count,
        .id = cuspec_new_id(),
        .work.type = CU_GRAPH_NODE_TYPE_EMPTY};
    TRY(cuspec_add(&node->record));
    CUresult result = fill_node(node, before, work);
    if (result == CUDA_SUCCESS)
        *made = node;
    else
        remove_node(node);
    return result;
}

static bool is_being_captured(CUgraph graph) {
    HOLD_LOCK;
    return cuspec_capture_with_id(graph->capture_id);
}

CUresult CUDAAPI cuGraphDestroyNode(CUgraphNode node) {
    TRY(cuspec_check_node(node));
    if (node->graph->has_memory_nodes)
        return CUDA_ERROR_NOT_SUPPORTED;
    if (is_being_captured(node->graph))
        return CUDA_ERROR_ILLEGAL_STATE;
    remove_node(node);
    return CUDA_SUCCESS;
}

/* Whether each pair is two nodes of the graph, which do or don't have an edge so far. */
static CUresult check_edges(CUgraph graph, const CUgraphNode *from, const CUgraphNode *to,
                            size_t count, bool exist) {
    TRY(cuspec_check_graph(graph));
    REQUIRE(!count || (from && to));
    for (size_t i = 0; i < count; i++) {
        TRY(cuspec_check_nodes(graph, (Nodes){(CUgraphNode[]){from[i], to[i]}, 2}));
        REQUIRE(cuspec_has_node(to[i]->before, from[i]) == exist);
    }
    return CUDA_SUCCESS;
}

CUresult CUDAAPI cuGraphAddDependencies(CUgraph graph, const CUgraphNode *from,
                                        const CUgraphNode *to, size_t count) {
    TRY(check_edges(graph, from, to, count, false));
    for (size_t i = 0; i < count; i++) {
        REQUIRE(!cuspec_has_node(to[i]->before, from[i])); /* the list may have it twice */
        TRY(add_edge(from[i], to[i]));
    }
    return CUDA_SUCCESS;
}

CUresult CUDAAPI cuGraphRemoveDependencies(CUgraph graph, const CUgraphNode *from,
                                           const CUgraphNode *to, size_t count) {
    TRY(check_edges(graph, from, to, count, true));
    if (graph->has_memory_nodes)
        return CUDA_ERROR_NOT_SUPPORTED;
    for (size_t i = 0; i < count; i++) {
        cuspec_drop_node(&from[i]->after, to[i]);
        cuspec_drop_node(&to[i]->before, from[i]);
    }
    return CUDA_SUCCESS;
}

/* ---- Whole graphs ---- */

static CUresult destroy_graph(Record *record) {
    CUgraph graph = (CUgraph)record;
    for (size_t i = 0; i < graph->nodes.count; i++)
        (void)cuspec_destroy(KIND_NODE, graph->nodes.at[i], CUDA_SUCCESS);
    cuspec_clear_nodes(&graph->nodes);
    cuspec_drop_objects(graph->holds);
    free(graph);
    return CUDA_SUCCESS;
}

void cuspec_free_graph(CUgraph graph) {
    (void)cuspec_destroy(KIND_GRAPH, graph, CUDA_SUCCESS);
}

CUresult CUDAAPI cuGraphCreate(CUgraph *made, unsigned int flags) {
    TRY(cuspec_check_started());
    REQUIRE(made && !flags);
    CUgraph graph = calloc(1, sizeof *graph);
    REQUIRE_MEMORY(graph);
    graph->record =
        (Record){.start = (uintptr_t)graph, .kind = KIND_GRAPH, .destroy = destroy_graph};
    *made = graph;
    return cuspec_add(&graph->record);
}

CUresult CUDAAPI cuGraphDestroy(CUgraph graph) {
    TRY(cuspec_check_graph(graph));
    REQUIRE(!graph->is_child);
    if (is_being_captured(graph))
        return CUDA_ERROR_ILLEGAL_STATE;
    cuspec_free_graph(graph);
    return CUDA_SUCCESS;
}

static CUresult fill_clone(CUgraph graph, CUgraph clone) {
    for (size_t i = 0; i < graph->nodes.count; i++) {
        CUgraphNode node;
        TRY(cuspec_add_node(clone, (Nodes){NULL, 0}, &graph->nodes.at[i]->work, &node));
        node->origin = graph->nodes.at[i]->id;
    }
    for (size_t i = 0; i < graph->nodes.count; i++) {
        Nodes before = graph->nodes.at[i]->before;
        for (size_t j = 0; j < before.count; j++)
            TRY(add_edge(clone->nodes.at[before.at[j]->index], clone->nodes.at[i]));
    }
    for (const Hold *hold = graph->holds; hold; hold = hold->next)
        if (hold->count)
            TRY(cuspec_hold_object(&clone->holds, hold->object, hold->count, false));
    return CUDA_SUCCESS;
}

CUresult cuspec_clone_graph(CUgraph graph, CUgraph *made) {
    CUgraph clone;
    TRY(cuGraphCreate(&clone, 0));
    CUresult result = fill_clone(graph, clone);
    if (result == CUDA_SUCCESS)
        *made = clone;
    else
        cuspec_free_graph(clone);
    return result;
}

CUresult CUDAAPI cuGraphClone(CUgraph *clone, CUgraph graph) {
    TRY(clone ? cuspec_check_graph(graph) : CUDA_ERROR_INVALID_VALUE);
    return graph->has_memory_nodes ? CUDA_ERROR_NOT_SUPPORTED : cuspec_clone_graph(graph, clone);
}

/* A clone stands where its original does, unless nodes have been removed since. */
CUgraphNode cuspec_clone_of(CUgraphNode original, CUgraph graph) {
    Nodes nodes = graph->nodes;
    if (original->index < nodes.count && nodes.at[original->index]->origin == original->id)
        return nodes.at[original->index];
    CUgraphNode found = NULL;
    for (size_t i = 0; !found && i < nodes.count; i++) {
        if (nodes.at[i]->origin == original->id)
            found = nodes.at[i];
        else if (nodes.at[i]->work.type == CU_GRAPH_NODE_TYPE_GRAPH)
            found = cuspec_clone_of(original, nodes.at[i]->work.child);
    }
    return found;
}

CUresult CUDAAPI cuGraphRetainUserObject(CUgraph graph, CUuserObject object, unsigned int count,
                                         unsigned int flags) {
    TRY(cuspec_check_graph(graph));
    REQUIRE(!(flags & ~CU_GRAPH_USER_OBJECT_MOVE));
    return cuspec_hold_object(&graph->holds, object, count, flags);
}

CUresult CUDAAPI cuGraphReleaseUserObject(CUgraph graph, CUuserObject object, unsigned int count) {
    TRY(cuspec_check_graph(graph));
    return cuspec_drop_object(graph->holds, object, count);
}
