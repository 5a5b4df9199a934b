// A condition's value under one set of macros. Thousands of units meet the same condition with the
// same macros, so each evaluation is kept with its directive, where the rules find it afterwards.
#ifndef CHECK_PREPROCESS_EVALUATION_H
#define CHECK_PREPROCESS_EVALUATION_H

#include "check/preprocess/bounds.h"

// What the units that met a test of an API's version macro had included.
typedef struct {
    const Lexeme *macro;
    bool is_supplied; // in some unit the macro was defined by then, or may have been
    bool comes_later; // a unit without it includes its header further on
    const Api *other; // whose version macro such a unit gets, or null
} VersionTest;

typedef struct Evaluation {
    const Directive *directive;
    Dependency *dependencies;
    Truth truth;
    ConditionNotes notes;
    Bound *bounds; // only in a file that is checked
    VersionTest *version_tests;

    // Over the units that have met it:
    Reach reach;
    uint64_t included;        // the APIs whose version macro all of them had by then, by index
    uint64_t always_included; // those of them whose #include is under no condition
    bool meets_host_compiler;
} Evaluation;

Evaluation *evaluation_of(Project *project, int unit, Directive *directive);
// Whether the words make the same bound under each set of macros with which units have met them.
bool is_alike_everywhere(const Bound *bound);
// The evaluations of all conditionals in the files that are checked.
const Evaluation **checked_evaluations(const Project *project);

#endif
