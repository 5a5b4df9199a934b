// Looks into the entries of NVIDIA's fat binaries, of which `cuspec arch` reads only the headers.
#ifndef AUDIT_READ_FATBIN_H
#define AUDIT_READ_FATBIN_H

#include "arch/parts.h"
#include "audit/package.h"

typedef struct {
    GpuCode *code;
    UnitContent content;
    Version toolkit; // that built its machine code, or 0
} Fatbin;

// Adds the translation units of a file or a fat binary. Returns why they can't be read, or null.
const char *read_units(Bytes bytes, GpuCode ***units);
// The fat binaries in a section or a file, without those that are empty or damaged.
Fatbin *inspect_fatbins(Bytes bytes);

#endif
