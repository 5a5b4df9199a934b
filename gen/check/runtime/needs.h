// Holds what code needs of the driver and the libraries against the oldest that the program is to
// run on. All of these do nothing unless the file's settings name that release.
#ifndef CHECK_RUNTIME_NEEDS_H
#define CHECK_RUNTIME_NEEDS_H

#include "check/code/fields.h"

// For a word that means a name of the API in these releases. `callee` is the word before the
// innermost open parenthesis, or null.
void check_need(Scopes *scopes, const Lexeme *word, const Lexeme *callee, ReleaseSet meant);
void check_field_need(const Scopes *scopes, const NewField *field);
// `use.drivers` fail on what is built with this release, unless they are older than `tested`, which
// tested_version() has given.
void add_need(const Scopes *scopes, Use use, int built_with, Version tested);

#endif
