// Evaluates a condition on a version that was read at run time, as if it were the condition of an
// #if. The rules on constants and on major and minor then apply to it too.
#ifndef CHECK_RUNTIME_VERSION_TESTS_H
#define CHECK_RUNTIME_VERSION_TESTS_H

#include "check/code/scopes.h"

// For a word that holds a version: notes what the condition around it tests for, and its faults.
void step_version_test(Scopes *scopes, const Lexeme *word);
// The highest version that the words test for, UNKNOWN_TEST, or 0 if they test none.
Version version_tested_in(const Scopes *scopes, Span words);

#endif
