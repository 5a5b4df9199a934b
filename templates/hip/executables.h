/*
 * An executable graph is a clone of a graph. A launch gives its nodes to one stream, in an order
 * that keeps every edge, so it costs as much as launching them one by one.
 */
#ifndef CUSPEC_HIP_EXECUTABLES_H
#define CUSPEC_HIP_EXECUTABLES_H

#include "graphs.h"

/* What an executable graph runs. */
typedef struct {
    CUgraph graph;
    Nodes order; /* its nodes as they run, with those of each child graph in its place */
} Plan;

struct CUgraphExec_st {
    Record record;
    Plan plan;
    cuuint64_t flags;
    hipEvent_t done; /* completes with the last launch; or null */
    int device;      /* of that event */
};

#pragma GCC visibility push(hidden)

CUresult cuspec_check_executable(CUgraphExec executable);
CUresult cuspec_make_plan(CUgraph graph, Plan *plan);
void cuspec_replace_plan(CUgraphExec executable, Plan plan);

#pragma GCC visibility pop

#endif
