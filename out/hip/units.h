/* Copied by cuspec from templates/hip/units.h. Do not edit. */
/* A device's compute units, which stand for CUDA's SMs, and the resources that hold sets of them.
 */
#ifndef CUSPEC_HIP_UNITS_H
#define CUSPEC_HIP_UNITS_H

#include "library.h"

#if CUDA_VERSION >= 12040

typedef struct {
    CUdevice device;
    unsigned int count;
    unsigned int alignment; /* of a partition's size, and also the least one */
    unsigned int bits_each; /* in a CU mask */
} Chip;

/* What a resource keeps in its private bytes. */
typedef struct {
    uint32_t magic;
    CUdevice device;
    uint32_t split; /* the id of the split that made it, or 0 for all of a device or context */
    Units units;
} Share;

#pragma GCC visibility push(hidden)

CUresult cuspec_chip(CUdevice device, Chip *chip);

Units cuspec_all_units(const Chip *chip);
unsigned int cuspec_count_units(const Units *units);
/* Whether it has as many neighbours as the alignment, and so a unit on every die. */
bool cuspec_can_run(const Chip *chip, const Units *units);
/* Moves the lowest units out of a set, or as many as it has. */
Units cuspec_take_units(Units *from, unsigned int count);
/* False if the two overlap. */
bool cuspec_add_units(Units *to, const Units *units);
/* Sets the partition's CU mask from its units. */
void cuspec_set_mask(const Chip *chip, Partition *partition);

/* With no units, the resource is all zero, which is of the invalid type. */
void cuspec_write_share(const Chip *chip, Units units, uint32_t split, CUdevResource *resource);
CUresult cuspec_read_share(const CUdevResource *resource, Share *share);

#pragma GCC visibility pop

#endif
#endif
