// How a project writes its version tests, so that a new one can look like them.
#ifndef CHECK_RULES_IDIOM_H
#define CHECK_RULES_IDIOM_H

#include "check/preprocess/evaluation.h"
#include "model/guard.h"

typedef struct Idiom {
    GuardSyntax syntax; // has no subject if the file has no such test
    bool uses_has;      // CUSPEC_HAS(name)
} Idiom;

// That of the file's first test. A Cython file with none takes another's, since a build passes the
// same variables to all of them.
const Idiom *idiom_of(Project *project, File *file);
// That of one test. It has no subject if it shows none.
GuardSyntax syntax_of_bound(Project *project, const Bound *bound);
// The variable in the test that only the build can set, and that no condition shows it to. Or
// null.
const char *unpassed_variable(Project *project, const GuardSyntax *syntax, const char *test);

#endif
