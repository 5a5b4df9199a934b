/* Copied by cuspec from templates/hip/executables.h. Do not edit. */
/*
 * An executable graph is a clone of a graph. A launch gives its nodes to one stream, in an order
 * that keeps every edge, so it costs as much as launching them one by one.
 */
#ifndef CUSPEC_HIP_EXECUTABLES_H
#define CUSPEC_HIP_EXECUTABLES_H

#include "graphs.h"

#pragma GCC visibility push(hidden)

/* The executable graph's clone of the node. */
CUresult cuspec_executable_node(CUgraphExec executable, CUgraphNode original, CUgraphNode *node);
/* For work that has passed its check. A child graph must have the same shape as before. */
CUresult cuspec_update_node(CUgraphNode node, const Work *work);

#pragma GCC visibility pop

#endif
