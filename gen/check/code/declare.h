// Records a declaration that declarations.h has recognised: in the scope at hand, and while
// collecting also for other files.
#ifndef CHECK_CODE_DECLARE_H
#define CHECK_CODE_DECLARE_H

#include "check/code/scopes.h"

// Declares a variable, a member, a parameter or a function; or a typedef, if the statement is one.
void declare_variable(Scopes *scopes, const Lexeme *word, Variable variable);
// `target` is null if it is unknown.
void declare_typedef(Scopes *scopes, const Lexeme *word, Name *target);
// Declares any other name of the project's own, such as a tag or an enumerator.
void declare_own(Scopes *scopes, const Lexeme *word);

// The steps of those, which some declarations need singly.

// Makes the word the last declarator, and notes it in its segment.
void note_declarator(Scopes *scopes, const Lexeme *word);
// If the name is also the API's, notes that this file has its own.
void add_owner(const Scopes *scopes, const Lexeme *word);
void add_alias(Name *name, Name *type);
// Says that the next block is the body of this function.
void start_function(Scopes *scopes, const Lexeme *name, const Lexeme *parameters);

#endif
