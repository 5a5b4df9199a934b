// Holds the fields that code names against the releases that have them.
#ifndef CHECK_CODE_FIELDS_H
#define CHECK_CODE_FIELDS_H

#include "check/code/scopes.h"

// Of the chain, cast, initialiser or offsetof that starts at this word.
void check_fields(const Scopes *scopes, const Lexeme *word);

#endif
