#include "node_lists.h"

bool cuspec_has_node(Nodes nodes, CUgraphNode node) {
    for (size_t i = 0; i < nodes.count; i++)
        if (nodes.at[i] == node)
            return true;
    return false;
}

/* The room doubles whenever the count is a power of two. */
CUresult cuspec_append_node(Nodes *nodes, CUgraphNode node) {
    if (!(nodes->count & (nodes->count - 1))) {
        CUgraphNode *larger = realloc(nodes->at, (2 * nodes->count + 1) * sizeof(CUgraphNode));
        REQUIRE_MEMORY(larger);
        nodes->at = larger;
    }
    nodes->at[nodes->count++] = node;
    return CUDA_SUCCESS;
}

CUresult cuspec_merge_nodes(Nodes *nodes, Nodes more) {
    for (size_t i = 0; i < more.count; i++)
        if (!cuspec_has_node(*nodes, more.at[i]))
            TRY(cuspec_append_node(nodes, more.at[i]));
    return CUDA_SUCCESS;
}

void cuspec_drop_node(Nodes *nodes, CUgraphNode node) {
    size_t kept = 0;
    for (size_t i = 0; i < nodes->count; i++)
        if (nodes->at[i] != node)
            nodes->at[kept++] = nodes->at[i];
    nodes->count = kept;
}

void cuspec_clear_nodes(Nodes *nodes) {
    free(nodes->at);
    *nodes = (Nodes){NULL, 0};
}

CUresult cuspec_copy_out_nodes(Nodes nodes, CUgraphNode *out, size_t *count) {
    REQUIRE(count);
    for (size_t i = 0; out && i < *count; i++)
        out[i] = i < nodes.count ? nodes.at[i] : NULL;
    if (!out || *count > nodes.count)
        *count = nodes.count;
    return CUDA_SUCCESS;
}
