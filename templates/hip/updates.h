/* Changes to an executable graph. */
#ifndef CUSPEC_HIP_UPDATES_H
#define CUSPEC_HIP_UPDATES_H

#include "executables.h"

#pragma GCC visibility push(hidden)

/* The executable graph's clone of the node. */
CUresult cuspec_executable_node(CUgraphExec executable, CUgraphNode original, CUgraphNode *node);
/* For work that has passed its check. A child graph must have the same shape as before. */
CUresult cuspec_update_node(CUgraphNode node, const Work *work);

#pragma GCC visibility pop

#endif
