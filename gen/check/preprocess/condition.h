// Evaluates the condition of an #if or of Cython's IF, in every release. A macro that nobody
// defines is not simply 0 here. It may be set on some systems, which leaves both branches open; it
// may probe for a feature, which hides both; or it may be an option, which hides one.
#ifndef CHECK_PREPROCESS_CONDITION_H
#define CHECK_PREPROCESS_CONDITION_H

#include "check/preprocess/condition_notes.h"
#include "check/preprocess/expand.h"

// Each set has the ancient release too.
typedef struct {
    ReleaseSet sure_true, sure_false; // it is so on some ordinary system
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

// `oddities` and `dependencies` are added to, and may be null.
Truth condition_truth(Project *project, int unit, Span condition, ConditionNotes *notes,
                      Dependency **dependencies);
// False if it has no certain value in that version.
bool value_in(Project *project, int unit, Span condition, Version version, int64_t *value);
// Whether `major >= 12 && minor >= 4` in it makes it fail in the next major. The rest of the
// condition may make up for that.
bool fails_in_next_major(Project *project, int unit, Span condition, Version meant);
// Whether it can hold in a version that need not be a release.
bool may_hold_in(Project *project, int unit, Span condition, Version version);

#endif
