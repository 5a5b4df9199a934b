// Follows a chain such as a.b[i]->c() through the project's own types, up to its end or to a type
// of the API.
#ifndef CHECK_CODE_CHAINS_H
#define CHECK_CODE_CHAINS_H

#include "check/code/scopes.h"

typedef struct {
    Variable reached;
    const Lexeme *next; // the first lexeme that wasn't followed
} ChainPosition;

// The ends of the chain that starts at the word: one for each set of releases in which its types
// are known. The caller frees the list.
ChainPosition *ends_from_word(const Scopes *scopes, const Lexeme *word, ReleaseSet releases);
// Likewise, for what follows a value.
ChainPosition *ends_from_value(const Project *project, Variable value, const Lexeme *next);
// The member that the chain names next, after any subscripts, or null at its end.
const Lexeme *next_member(const Lexeme *next);
// The value of the expression at `start`, if it is one chain or its address. Its type is null
// otherwise.
Variable value_of_expression(const Scopes *scopes, const Lexeme *start, ReleaseSet releases);

#endif
