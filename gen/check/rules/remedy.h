// Proposes the guard to write, in the idiom of the file.
#ifndef CHECK_RULES_REMEDY_H
#define CHECK_RULES_REMEDY_H

#include "check/rules/site.h"

// What a guard is to say.
typedef struct {
    ReleaseSet right; // the releases that it is to admit
    const Api *api;   // the API that has the thing; null if the guard is about releases alone
    bool is_named;    // cuspec/has.h can ask for the thing by the site's name
    bool is_negated;  // it is to hold in the other releases instead
    bool is_part;     // it is a part of a condition that tests other things too
} WantedGuard;

typedef struct {
    const char *test;    // null if no guard serves
    const char *proviso; // what the test needs first, or null
    const Api *tested;   // the API whose header the test needs, or null
} Remedy;

// Gives the site its hint and its line to write.
Remedy advise(Project *project, Site *site, WantedGuard wanted);
// Leaves out the releases in which the spec doesn't know the API.
ReleaseSet surely_right(const Api *api, ReleaseSet right);
// The test as it can take the place of these words in the condition: in parentheses, if it needs
// them.
const char *fitted(Span condition, Span words, const char *test);

#endif
