// Finds the guard that lets a failing release get to a use, and plans to move its bound. A guard
// gets one edit for all of its uses, and none unless the code will then compile.
#ifndef CHECK_RULES_MOVES_H
#define CHECK_RULES_MOVES_H

#include "check/project.h"

// Gives each site that has a use its guard and its fix.
void plan_moves(Project *project);

#endif
