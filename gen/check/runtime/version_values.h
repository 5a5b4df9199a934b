// What variables, members and functions hold of the versions that a program reads at run time, as
// from cuDriverGetVersion, and which versions the function at hand has tested for.
#ifndef CHECK_RUNTIME_VERSION_VALUES_H
#define CHECK_RUNTIME_VERSION_VALUES_H

#include "check/code/scopes.h"

// What a variable holds, or a function returns.
typedef struct VersionValue {
    VersionPart part;
    const char *source; // the function that it comes from
    Version tested;     // if it is the result of a test of the version, what that asks for
    bool is_ambiguous;  // other values are assigned to it too
} VersionValue;

// UNKNOWN_TEST is what a test asks for if its bound is no constant. ANY_VERSION is what a question
// to cuspec's loader stands for, since that makes any use safe.
enum { UNKNOWN_TEST = INT32_MAX, ANY_VERSION = UNKNOWN_TEST - 1 };

VersionValue version_held_by(const Lexeme *word);
VersionValue version_value_of(Span words);
// The highest version that the function has tested for so far, or its callers before they call it.
Version tested_version(const Scopes *scopes);
void note_tested(Scopes *scopes, Version version);

#endif
