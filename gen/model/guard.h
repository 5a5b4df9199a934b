// Turns "where does this exist" into a condition, in any language's syntax. A guard is a union of
// ranges that are open towards the past and the future, so a version that the spec doesn't list
// counts as the nearest earlier release. It leaves out what its context already ensures.
#ifndef MODEL_GUARD_H
#define MODEL_GUARD_H

#include "model/model.h"

typedef enum {
    GUARD_ENCODED, // V >= 12040
    GUARD_TUPLE,   // (MAJOR, MINOR) >= (12, 4)
    GUARD_PARTS,   // MAJOR > 12 || (MAJOR == 12 && MINOR >= 4)
    GUARD_CALL,    // AT_LEAST(12, 4)
} GuardForm;

typedef struct {
    const char *subject; // the name of the version, or of its major
    const char *minor;   // the name of the minor; null if the subject has both
    GuardForm form;
    const char *both, *either; // the operators "and" and "or", with their spaces
    const Switch *switches;    // other tests for the API's switches, or null
} GuardSyntax;

GuardSyntax c_syntax(const char *version_macro);
// Compares tuples. With no minor, the subject is a tuple itself.
GuardSyntax python_syntax(const char *subject, const char *minor);

// One comparison with a version. `sign` is ">=" or "<".
const char *version_test(const GuardSyntax *syntax, const char *sign, Version version);
// Null where no guard is needed.
const char *guard_text(const Api *api, const GuardSyntax *syntax, Where where, Where context);

// A library can gain a name in an update, while the toolkit's version stays the same. A guard that
// is to be safe with anyone's toolkit must therefore use one of these two.

// Like guard_text(), but a thing that came in a release with updates counts only from the next,
// and one whose name the API lists as late in a release doesn't count there.
// With `is_negated`, the test is for where it may be missing.
const char *guard_for_any_update(const Api *api, const char *name, const GuardSyntax *syntax,
                                 Where where, Where context, bool is_negated);
// Whether the API has a version macro of its own whose values tell these releases from the others.
bool own_version_tells(const Api *api, ReleaseSet releases, ReleaseSet context);
// If own_version_tells(), a test in C of that macro which is false for every update that lacks the
// thing. Null where no test is needed.
const char *own_version_test(const Api *api, ReleaseSet releases, ReleaseSet context);

#endif
