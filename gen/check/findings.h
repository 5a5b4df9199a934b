// What the check found. A site is a fault at one place, in terms of all releases. Once the range to
// check is known, the sites that hurt a release in it are grouped into findings.
#ifndef CHECK_FINDINGS_H
#define CHECK_FINDINGS_H

#include "check/project.h"
#include "check/result.h"
#include "model/guard.h"

typedef enum {
    RULE_MISSING_GUARD,
    RULE_GUARD_TOO_LOW,
    RULE_MAJOR_ONLY,
    RULE_NO_UPPER_BOUND,
    RULE_SIGNATURE,
    RULE_NOT_A_MACRO,
    RULE_ENCODING,
    RULE_MAJOR_AND_MINOR,
    RULE_UNDEFINED_VERSION,
    RULE_WRONG_VERSION,
    RULE_COUNT
} Rule;

extern const RuleInfo rules[RULE_COUNT];

// How a file writes its version guards.
typedef struct Idiom {
    GuardSyntax syntax;
    bool uses_has; // CUSPEC_HAS(name)
} Idiom;

// A site needs `rule`, `at`, `name` and `hurt`, and a `problem` unless it is about a name that a
// release lacks. For those it starts as RULE_MISSING_GUARD, which becomes one of the three rules
// after it once the range is known.
typedef struct Site {
    Rule rule;
    const Lexeme *at;
    const char *name;
    const Api *api;
    ReleaseSet reach;       // the releases that compile this place
    ReleaseSet right;       // where the thing exists, or the guard is meant to hold
    ReleaseSet hurt;        // where the code goes wrong
    const char *problem;    // what is wrong, for all but a name that a release lacks
    const char *advice;     // in place of a guard
    const Name *unless_own; // the site is void if the project defines or undefines this
    bool hurts_future;      // it goes wrong in a release that is yet to come
    bool is_header;         // the name is that of an included file
    bool is_negated;        // the guard is to hold where the thing doesn't exist
    bool is_part;           // of a condition that tests other things too
    bool is_refuted;        // another unit compiles this place without the fault, so it is dropped
} Site;

// The site of that rule and name at that place: the one that is there, or else this one.
Site *add_site(Project *project, Site site);

Finding *findings_within(const Project *project, ReleaseSet range);
// The releases that no error hurts and no #error refuses, and in which every used API is known.
ReleaseSet buildable_releases(const Project *project);

#endif
