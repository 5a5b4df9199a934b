// Finds the uses of the API. A first walk through the relevant files collects what they declare.
// That may show that other files matter too: one that never names the API can still get at one of
// its fields, through a type of the project's. A last walk holds the code against the spec.
#ifndef CHECK_RUN_WALK_H
#define CHECK_RUN_WALK_H

#include "check/project.h"

void find_uses(Project *project);

#endif
