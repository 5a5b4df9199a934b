/*
 * Graphs: their nodes and edges, whatever the nodes do. They are kept here, since those of HIP 5.2
 * neither copy a kernel's arguments nor capture the launch of a module's kernel.
 */
#ifndef CUSPEC_HIP_GRAPHS_H
#define CUSPEC_HIP_GRAPHS_H

#include "node_lists.h"

#include "user_objects.h"
#include "work.h"

struct CUgraphNode_st {
    Record record;
    CUgraph graph;
    size_t index; /* among its graph's nodes */
    unsigned long long id;
    unsigned long long origin; /* the id of the node that it is a clone of */
    Work work;                 /* owns a kernel's arguments and a child graph, and holds a block */
    Nodes before, after;
    bool is_disabled;
};

struct CUgraph_st {
    Record record;
    Nodes nodes;
    Hold *holds;
    bool is_child, has_memory_nodes;
    unsigned long long capture_id; /* of the last capture into it */
};

#pragma GCC visibility push(hidden)

CUresult cuspec_check_graph(CUgraph graph);
CUresult cuspec_check_node(CUgraphNode node);
/* All must be the graph's, and none may come twice. */
CUresult cuspec_check_nodes(CUgraph graph, Nodes nodes);

/* These two copy work that has passed its check. */
CUresult cuspec_add_node(CUgraph graph, Nodes before, const Work *work, CUgraphNode *node);
CUresult cuspec_set_work(CUgraphNode node, const Work *work);

CUresult cuspec_clone_graph(CUgraph graph, CUgraph *clone);
void cuspec_free_graph(CUgraph graph);
/* Null if the graph has no clone of that node, nor has any child of it. */
CUgraphNode cuspec_clone_of(CUgraphNode original, CUgraph graph);

#pragma GCC visibility pop

#endif
