// Follows which version macros a unit has got from the headers that it has included so far.
#ifndef CHECK_PREPROCESS_SUPPLY_H
#define CHECK_PREPROCESS_SUPPLY_H

#include "check/preprocess/evaluation.h"

typedef struct {
    uint64_t included;        // the APIs whose version macro is defined by now, by index
    uint64_t always_included; // those of them whose #include is under no condition
    bool has_device_compiler;
    bool may_have_any;         // it has included something that we can't see into
    VersionTest **early_tests; // the tests of version macros that nothing had defined by then
} Supply;

// Notes the version macros that a header defines. It must be one that we know without reading it.
void supply_header(const Project *project, Supply *supply, const char *name, bool is_optional);
void note_version_tests(const Project *project, Supply *supply, Evaluation *evaluation);
// Completes the early tests at the end of a unit, when it is known which version macros the unit
// gets at all.
void close_supply(const Project *project, Supply *supply);

#endif
