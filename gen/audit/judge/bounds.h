// The oldest driver that a package's needs admit, and the symbols that set a need's bounds.
#ifndef AUDIT_JUDGE_BOUNDS_H
#define AUDIT_JUDGE_BOUNDS_H

#include "audit/package.h"

// Sets the package's `driver`, from its needs and its GPUs. Each need that `runs_on`, a release or
// -1, doesn't meet is a fault.
void judge_bounds(Package *package, Library *const *libraries, int runs_on);

// The demands that one release doesn't meet, sorted by name.
Demand *unmet_demands(const Need *need, int release);
// Their names, each once.
const char **demand_names(const Demand *demands);
// The releases of the need's name that it can't use and that lie next to one that it can. These
// show what sets each bound. If it can use none, they are the first and the last.
ReleaseSet bounding_releases(const Need *need);

#endif
