// Follows declarations through code, well enough to know the types of variables and members. It is
// no parser: a declaration is a name, perhaps stars, and another name. A mistake declares a
// variable of an unknown type, about which nothing is then said.
#ifndef CHECK_CODE_DECLARATIONS_H
#define CHECK_CODE_DECLARATIONS_H

#include "check/code/scopes.h"

// Takes each lexeme of a stream in turn.
void step_declarations(Scopes *scopes, const Lexeme *lexeme);

#endif
