// What evaluating a condition shows, beside its truth. The rules and the report of unjudged uses
// read it.
#ifndef CHECK_PREPROCESS_CONDITION_NOTES_H
#define CHECK_PREPROCESS_CONDITION_NOTES_H

#include "check/source/file.h"

// A version macro that is compared with a constant.
typedef struct {
    Lexeme at;
    int64_t constant;
    const char *sign; // with the version on the left
} Comparison;

// A macro whose value only the build can tell.
typedef struct {
    Name *name;
    bool is_negated;             // it stands under a `!`
    bool is_compared;            // its value is used, and not just whether it is set
    bool is_call;                // it is called, and we haven't seen its definition
    const Directive *definition; // the #define by which the project may set it itself, or null
} UnknownMacro;

// Each list has an entry once, however many releases repeat it.
typedef struct {
    Lexeme *non_macros; // names of the API that the preprocessor can't see
    Lexeme *versions;   // the macros for the release whose value is used
    Comparison *comparisons;
    UnknownMacro *unknowns;
    struct {
        Version meant; // 0 if there is no such test
        Lexeme major, minor;
    } both_at_least; // the major and then the minor are tested with >=
    bool tests_release;
    bool uses_has, uses_tuple, has_run_away;
} ConditionNotes;

#endif
