// Tells where a word in the code means a name of the API, and not something of the project's own.
#ifndef CHECK_CODE_NAMES_H
#define CHECK_CODE_NAMES_H

#include "check/code/scopes.h"

// The releases in which the word surely means the API's name, and those in which it may. Both can
// include the ancient release.
Reach releases_meaning_api(const Scopes *scopes, const Lexeme *word);
// `callee` is the word before the innermost open parenthesis, or null.
void check_name(const Scopes *scopes, const Lexeme *word, const Lexeme *callee, Reach meant);
// The names in the bodies of the file's macros that no code uses.
void check_unused_macros(Project *project, const File *file);
void check_includes(Project *project, const File *file);

#endif
