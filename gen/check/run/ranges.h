// Decides for which releases each file is checked. Its floor is the one that the user states; or
// else the higher of what the build files declare and what an #error enforces in all of its units;
// or else the spec's default. A header is checked for its includers' releases too.
#ifndef CHECK_RUN_RANGES_H
#define CHECK_RUN_RANGES_H

#include "check/project.h"

void choose_ranges(Project *project);
// Gives the result its range, the reason for that and its notes.
void describe_ranges(const Project *project, Result *result);

#endif
