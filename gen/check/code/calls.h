// Holds a call against the signature that its name means in each release: the number of arguments,
// and whether each is a struct, a number or a pointer where that shows.
#ifndef CHECK_CODE_CALLS_H
#define CHECK_CODE_CALLS_H

#include "check/code/scopes.h"

// Checks a call of a function that has `changing_entries`. `meant` has the releases in which the
// word means the API's function.
void check_call(const Scopes *scopes, const Lexeme *function, ReleaseSet meant);
// Checks the project's own declaration of such a function, as in a library that intercepts it.
void check_declaration(const Scopes *scopes, const Lexeme *function);
// Checks a call through a variable or a member whose type may be that of such a function.
void check_call_by_pointer(const Scopes *scopes, const Lexeme *pointer);

#endif
