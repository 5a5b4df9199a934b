// How a project writes its version tests, so that a new one can look like them.
#ifndef CHECK_RULES_IDIOM_H
#define CHECK_RULES_IDIOM_H

#include "check/preprocess/evaluation.h"
#include "model/guard.h"

typedef struct Idiom {
    GuardSyntax syntax; // has no subject if the file has no such test
    bool uses_has;      // CUSPEC_HAS(name)
} Idiom;

// The idiom of the file's first version test. A Cython file with none takes another's, since a
// build passes the same variables to all of them.
const Idiom *idiom_of(Project *project, File *file);
// The syntax of one test. Its subject is null if the test shows none.
GuardSyntax syntax_of_bound(Project *project, const Bound *bound);
// The variables in a proposed test that the build would have to pass, as no condition of the
// project uses them yet. Null if there are none.
const char *unpassed_variable(Project *project, const GuardSyntax *syntax, const char *test);

#endif
