// Finds the uses of the API. A first walk through the relevant files collects what they declare.
// That may show that other files matter too: one that never names the API can still get at one of
// its fields, through a type of the project's. A last walk holds the code against the spec.
#ifndef CHECK_CODE_WALK_H
#define CHECK_CODE_WALK_H

#include "check/project.h"

void find_uses(Project *project);
// Notes what each segment declares, in a file that find_uses() had no reason to read.
void find_declarations(Project *project, File *file);

#endif
