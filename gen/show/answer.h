// Finds what a query of `cuspec show` means. One with *, ? or [ is a pattern. Any other is tried as
// a name, then as a GPU target, an API and a family.
#ifndef SHOW_ANSWER_H
#define SHOW_ANSWER_H

#include "arch/known.h"
#include "reference/name.h"

// The names that match in one API, or those of one of its families.
typedef struct {
    const Api *api;
    const Family *family; // or null
    const Name **names;
} Match;

typedef struct {
    const Spec *spec;
    enum { ANSWER_IN_FULL, ANSWER_AS_LIST, ANSWER_BY_FAMILY } manner;
    Match *matches;
    const KnownTarget **targets;
} Answer;

// Reports an error if nothing matches.
Answer find_answer(const Spec *spec, const char *query);

#endif
