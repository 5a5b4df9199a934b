// Questions about the function in which a walk stands, and about the shape of calls.
#ifndef CHECK_CODE_FUNCTIONS_H
#define CHECK_CODE_FUNCTIONS_H

#include "check/code/scopes.h"

// The body of the innermost function or named lambda, or null.
const Block *enclosing_function(const Scopes *scopes);
// Which of its parameters the word names, from 1; or 0.
int parameter_position(const Scopes *scopes, const Lexeme *word);
// The end of that function. If it is very long, a word well after `from`.
const Lexeme *end_of_function(const Scopes *scopes, const Lexeme *from);
// Whether the statement or block that starts here is a branch of an `if` or a `switch`, other than
// one that tests a version.
bool follows_condition(const Scopes *scopes, const Lexeme *start);
// Whether the word stands in such a branch, or in one of a `?:`.
bool is_conditional(const Scopes *scopes, const Lexeme *word);
// Null unless the word names a variable of a function's own.
Variable *local_named(const Lexeme *word);
// Notes that the variable points to one of the functions that check.yaml lists. Returns whether
// that is news for other code.
bool point_at(const Lexeme *variable, const Name *function);
// The function that a call of the word reaches: the one that point_at() has noted if the word is a
// local pointer, and else the word's own name.
const Name *function_called(const Lexeme *word);
// The default value that a declaration gives the function's parameter. Empty if there is none.
Span default_argument(const Name *function, int position);

// The parenthesis that opens the arguments, if the word is called. Else null.
const Lexeme *arguments_after(const Lexeme *word);
// The arguments in the parentheses that open here. The caller frees the list.
Span *arguments_at(const Lexeme *open);
// Whether the parenthesis only groups, and is no part of a call or of a statement such as `if`.
bool is_grouping(const Lexeme *open);
// The `<` that this `>` closes, or null.
const Lexeme *opening_angle(const Lexeme *close);
// The first word of `a::b.c->word`.
const Lexeme *start_of_chain(const Lexeme *word);

#endif
