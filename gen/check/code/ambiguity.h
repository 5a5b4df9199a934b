// Tells a declaration from an expression that is spelled alike: `a * b` may be a product, and
// `a > b` a comparison. It matters most where `b` is a name of the API, since a declaration makes
// that name the project's own and so silences all of its uses.
#ifndef CHECK_CODE_AMBIGUITY_H
#define CHECK_CODE_AMBIGUITY_H

#include "check/code/scopes.h"

// `type` is the word or the `>` that would end the type of `declarator`.
bool is_declaration(const Scopes *scopes, const Lexeme *type, const Lexeme *declarator);

#endif
