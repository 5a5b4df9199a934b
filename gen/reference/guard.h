// The guard to write around a use of a name. Like those that `check` proposes, it admits no update
// of a release that lacks the name.
#ifndef REFERENCE_GUARD_H
#define REFERENCE_GUARD_H

#include "reference/name.h"

typedef struct {
    const char *test;   // for #if; null if none is needed
    const char *header; // defines the macro that it tests, where the name's own API doesn't
} CGuard;

// For the name in these of its releases.
CGuard c_guard(const Spec *spec, const Name *name, ReleaseSet releases);

// What it takes to write guards for the users of one API's pxd.
typedef struct CythonGuards CythonGuards;

// Null if the API has no pxd.
const CythonGuards *cython_guards(const Api *api);
// The test for IF, "True" if none is needed, and null if the pxd never has the name.
const char *cython_guard(const CythonGuards *guards, const Name *name, ReleaseSet releases);

#endif
