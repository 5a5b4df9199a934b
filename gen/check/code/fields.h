// Holds the fields that code names against the releases that have them.
#ifndef CHECK_CODE_FIELDS_H
#define CHECK_CODE_FIELDS_H

#include "check/code/scopes.h"
#include "check/code/use.h"

// A field that some release lacks, and that takes room of its own, as one of a union doesn't.
typedef struct {
    Use use;
    const Lexeme *word;
    ReleaseSet meant;
} NewField;

// Checks the fields in the chain, cast, initialiser or offsetof that starts at this word. The
// caller frees the list.
NewField *check_fields(const Scopes *scopes, const Lexeme *word);

#endif
