// Follows the versions that a program reads at run time, as from cuDriverGetVersion: into
// variables, members and the results of functions, and to the conditions that test them.
#ifndef CHECK_RUNTIME_READINGS_H
#define CHECK_RUNTIME_READINGS_H

#include "check/code/scopes.h"

// What a variable holds, or a function returns.
typedef struct Reading {
    VersionPart part;
    const char *source; // the function that it comes from
    Version tested;     // if it is the result of a test of the version, what that asks for
    bool is_spoilt;     // it gets other values too
} Reading;

// What a test asks for where that is no constant.
enum { UNKNOWN_TEST = INT32_MAX };

// Takes each name of a stream in turn. Returns whether it has learnt anything for other code.
bool step_readings(Scopes *scopes, const Lexeme *word);
Reading reading_of(const Lexeme *word);
Reading reading_of_value(Span words);
// The highest version that the function has tested for so far, or its callers before they call it.
Version tested_version(const Scopes *scopes);
void note_tested(Scopes *scopes, Version version);

#endif
