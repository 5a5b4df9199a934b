// A macro that only the build can set hides the code under it, since the build may set it by the
// release. But where a version guard stands inside such a macro's guard, or beside it, the author
// has said which releases the code is for: a guard that asked for less than the macro would be
// pointless. That code is judged as if the macro were set.
#ifndef CHECK_PREPROCESS_INNER_GUARDS_H
#define CHECK_PREPROCESS_INNER_GUARDS_H

#include "check/source/file.h"

// Widens the sure reach of such segments, once all units have run.
void trust_inner_guards(Project *project);

#endif
