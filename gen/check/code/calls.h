// Holds a call against the signature that its name means in each release: the number of arguments,
// and whether each is a struct, a number or a pointer where that shows.
#ifndef CHECK_CODE_CALLS_H
#define CHECK_CODE_CALLS_H

#include "check/code/scopes.h"

// For a function that has `changing_entries`, in the releases in which the word means it.
void check_call(const Scopes *scopes, const Lexeme *function, ReleaseSet meant);

#endif
