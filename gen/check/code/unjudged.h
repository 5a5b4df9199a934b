// Explains the uses that may fail in a checked release, but of which we can't tell whether it
// compiles them. Most often a macro hides them that only the build can set.
#ifndef CHECK_CODE_UNJUDGED_H
#define CHECK_CODE_UNJUDGED_H

#include "check/project.h"

// The reason with the most uses comes first.
Unjudged *unjudged_uses(const Project *project);

#endif
