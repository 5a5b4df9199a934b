// Evaluates the condition of an #if or of Cython's IF, in every release. A macro that nobody
// defines is not simply 0 here. It may be set on some systems, which leaves both branches open; it
// may probe for a feature, which hides both; or it may be an option, which hides one.
#ifndef CHECK_PREPROCESS_CONDITION_H
#define CHECK_PREPROCESS_CONDITION_H

#include "check/preprocess/condition_notes.h"
#include "check/preprocess/expand.h"

// The value of a condition in each release, the ancient one included.
typedef struct {
    ReleaseSet sure_true, sure_false; // some ordinary system gives it that value
    ReleaseSet may_true, may_false;
    ReleaseSet unusual; // it may be true, but not on the usual system
} Truth;

// The releases in which the condition may have this value.
static inline ReleaseSet may_be(Truth truth, bool value) {
    return value ? truth.may_true : truth.may_false;
}

// Those of them in which only the build can tell whether it has.
static inline ReleaseSet only_may_be(Truth truth, bool value) {
    return may_be(truth, value) & ~(value ? truth.sure_true : truth.sure_false);
}

// `notes` and `dependencies` are added to, and may be null.
Truth condition_truth(Project *project, int unit, Span condition, ConditionNotes *notes,
                      Dependency **dependencies);
// False if it has no certain value in that version.
bool value_in(Project *project, int unit, Span condition, Version version, int64_t *value);
// Whether a condition that is meant to ask for `meant`, with `major >= 12 && minor >= 4`, is really
// false in the next major. Another part of the condition may make up for that test.
bool fails_in_next_major(Project *project, int unit, Span condition, Version meant);
// Whether it can hold in a version that need not be a release.
bool may_hold_in(Project *project, int unit, Span condition, Version version);

#endif
