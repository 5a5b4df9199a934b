// Holds a package against the spec.
#ifndef AUDIT_JUDGE_JUDGE_H
#define AUDIT_JUDGE_JUDGE_H

#include "audit/judge/gpus.h"

// `runs_on` is the oldest release that it must run with, or -1.
void judge_package(Package *package, Library *const *libraries, const GpuFacts *facts, int runs_on);

#endif
