// Evaluates integer expressions and strings in code, with the evaluator of the preprocessor's
// conditions. For that, the words of an expression are first brought into its language.
#ifndef CHECK_CODE_CONSTANTS_H
#define CHECK_CODE_CONSTANTS_H

#include "check/code/scopes.h"

// The unit in which no macro is defined, since those in code are expanded already.
enum { NO_UNIT = -1 };

// The initialiser of the constant that the word names. Empty for any other word.
Span value_of_constant(const Scopes *scopes, const Lexeme *word, int release);
// The words that the release compiles, without casts to numbers, and with each constant's value in
// its place. The caller frees the list.
Lexeme *simplified(const Scopes *scopes, Span words, int release);
// False if it is no constant in that release.
bool integer_value(const Scopes *scopes, Span words, int release, int64_t *value);

#endif
