/* A list of a graph's nodes. */
#ifndef CUSPEC_HIP_NODE_LISTS_H
#define CUSPEC_HIP_NODE_LISTS_H

#include "library.h"

typedef struct {
    CUgraphNode *at;
    size_t count;
} Nodes;

#pragma GCC visibility push(hidden)

bool cuspec_has_node(Nodes nodes, CUgraphNode node);
CUresult cuspec_append_node(Nodes *nodes, CUgraphNode node);
/* Appends those that it lacks. */
CUresult cuspec_merge_nodes(Nodes *nodes, Nodes more);
/* Keeps the order of the others. */
void cuspec_drop_node(Nodes *nodes, CUgraphNode node);
void cuspec_clear_nodes(Nodes *nodes);
/* Copies the list out as CUDA does: only the count if `out` is null, and else as many nodes as
 * fit. */
CUresult cuspec_copy_out_nodes(Nodes nodes, CUgraphNode *out, size_t *count);

#pragma GCC visibility pop

#endif
