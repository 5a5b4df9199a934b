// Works out on which GPUs a package's code runs, and which driver its PTX needs.
//
// The driver compiles a translation unit's PTX only for a GPU that the unit has no machine code
// for. So PTX that is too new for a release is a fault only on a GPU that the release knows.
#ifndef AUDIT_JUDGE_GPUS_H
#define AUDIT_JUDGE_GPUS_H

#include "audit/package.h"
#include "spec/targets.h"

typedef struct {
    const KnownTarget *targets; // null if the spec has none
    const NvidiaGpu *gpus;
    const Library *driver; // the one that compiles PTX, or null
} GpuFacts;

// Sets the package's `targets` and `gpus`, and each binary's `ptx_release` and `gpu_release`.
// `runs_on` is a release, or -1.
void judge_gpu_code(Package *package, const GpuFacts *facts, int runs_on);

#endif
