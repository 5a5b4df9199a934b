// Holds what code needs of the driver and the libraries against the oldest that the program is to
// run on. All of these do nothing unless the file's settings name that release.
#ifndef CHECK_RUNTIME_NEEDS_H
#define CHECK_RUNTIME_NEEDS_H

#include "check/code/scopes.h"
#include "check/code/use.h"
#include "check/lookup/outcome.h"

// For a word that means a name of the API in these releases. `callee` is the word before the
// innermost open parenthesis, or null.
void check_need(Scopes *scopes, const Lexeme *word, const Lexeme *callee, ReleaseSet meant);
// For a field that `use` describes, with the releases that have it. One of a union takes no room of
// its own, and is no matter here.
void check_field_need(const Scopes *scopes, Use use, const Lexeme *field, ReleaseSet meant);
// For a look-up by version, as one release compiles it. `tested` is what tested_version() gave.
void check_lookup_version(const Scopes *scopes, const Lexeme *at, const Outcome *outcome,
                          int release, Version tested);

#endif
