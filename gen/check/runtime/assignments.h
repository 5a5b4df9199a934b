// Carries the versions that a program reads at run time from the calls that tell them, through
// assignments and results, to the conditions that test them.
#ifndef CHECK_RUNTIME_ASSIGNMENTS_H
#define CHECK_RUNTIME_ASSIGNMENTS_H

#include "check/code/scopes.h"

// Takes each name of a stream in turn. Returns whether it has learnt anything that bears on other
// code.
bool follow_versions(Scopes *scopes, const Lexeme *word);

#endif
