// Holds what the project declares under the API's names against the API's own declarations, in a
// file that surely has both.
#ifndef CHECK_CODE_STAND_INS_H
#define CHECK_CODE_STAND_INS_H

#include "check/code/scopes.h"

// `word` is the name that was last declared.
void check_stand_in(const Scopes *scopes, const Lexeme *word);

#endif
