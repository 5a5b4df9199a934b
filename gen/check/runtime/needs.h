// Holds what code needs of the driver and the libraries against the oldest that the program is to
// run on. All of these do nothing unless the file's settings name that release.
#ifndef CHECK_RUNTIME_NEEDS_H
#define CHECK_RUNTIME_NEEDS_H

#include "check/code/fields.h"

// For a word that means a name of the API in these releases. `callee` is the word before the
// innermost open parenthesis, or null.
void check_need(Scopes *scopes, const Lexeme *word, const Lexeme *callee, ReleaseSet meant);
void check_field_need(const Scopes *scopes, const NewField *field);
// Adds a use that fails with `use.drivers` if it is built with the release `built_with`. `tested`
// comes from tested_version(), and the drivers that are older than it are left out.
void add_need(const Scopes *scopes, Use use, int built_with, Version tested);

#endif
