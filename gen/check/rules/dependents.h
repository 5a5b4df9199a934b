// Tells whether the rest of the code can do without a branch in some releases.
#ifndef CHECK_RULES_DEPENDENTS_H
#define CHECK_RULES_DEPENDENTS_H

#include "check/source/file.h"

// False if the other branches, which get these releases, may use something that one of them lacks,
// or if code elsewhere may need something that only this branch declares or defines.
bool can_lose(Project *project, const Directive *branch, ReleaseSet releases);

#endif
