// Tells whether the rest of the code can do without a branch in some releases.
#ifndef CHECK_RULES_DEPENDENTS_H
#define CHECK_RULES_DEPENDENTS_H

#include "check/source/file.h"

// False if the other branches, which get these releases, may use something that one of them lacks,
// or if code elsewhere may need something that only this branch has.
bool can_lose(Project *project, const Directive *branch, ReleaseSet releases);
// Whether the line's condition can get the other value in these releases, so that each branch that
// they now reach loses them. The check that follows the fix judges the branches that gain them.
bool can_flip(Project *project, const Directive *line, ReleaseSet releases);

#endif
