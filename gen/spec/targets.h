// Loads spec/arch/ into the table that the code of arch.c works from. NVIDIA's rules are applied
// here, so that the table just lists where each target runs.
#ifndef SPEC_TARGETS_H
#define SPEC_TARGETS_H

#include "arch/known.h"
#include "model/release.h"

// A list whose last item has a null name. Null if the spec has no such folder, and after errors.
const KnownTarget *load_targets(const char *spec_folder);

typedef struct {
    const char *name;
    Version since;    // the first release that knows it, or 0
    bool is_embedded; // in an Arm computer
} NvidiaGpu;

// NVIDIA's processors, oldest first, of a folder for which load_targets() succeeds.
const NvidiaGpu *load_nvidia_gpus(const char *spec_folder);

#endif
