/*
 * Splits a resource by CUDA's rules. Each group takes the lowest units that are left, so groups
 * never overlap, and the remainder has the rest.
 */
#include "start.h"
#include "units.h"

#if CUDA_VERSION >= 12040

/* The headers name the first of these flags only from 12.5. */
enum { MAY_IGNORE_COSCHEDULING = 0x1 };

typedef struct {
    Chip chip;
    Units left;
    unsigned int count; /* of the input */
    uint32_t id;
} Split;

/* What a split gave can be split again only as the resource of a green context. */
static CUresult start_split(const CUdevResource *input, Split *split) {
    Share share;
    TRY(cuspec_read_share(input, &share));
    TRY(cuspec_chip(share.device, &split->chip));
    split->left = share.units;
    split->count = cuspec_count_units(&share.units);
    split->id = (uint32_t)cuspec_new_id();
    return share.split ? CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION : CUDA_SUCCESS;
}

static void give(Split *split, unsigned int count, CUdevResource *resource) {
    Units units = cuspec_take_units(&split->left, count);
    if (resource)
        cuspec_write_share(&split->chip, units, split->id, resource);
}

/* The flag that ignores co-scheduling changes nothing, since the alignment here is the
 * hardware's. */
CUresult CUDAAPI cuDevSmResourceSplitByCount(CUdevResource *groups, unsigned int *group_count,
                                             const CUdevResource *input, CUdevResource *remainder,
                                             unsigned int flags, unsigned int least) {
    Split split;
    TRY(start_split(input, &split));
    if (!group_count || (groups && !*group_count))
        return CUDA_ERROR_INVALID_VALUE;
    if (flags & ~MAY_IGNORE_COSCHEDULING)
        return CUDA_ERROR_NOT_SUPPORTED;
    if (least > split.count || !split.count)
        return CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION;

    unsigned int alignment = split.chip.alignment;
    unsigned int size = least ? (least + alignment - 1) / alignment * alignment : alignment;
    size = size < split.count ? size : split.count;
    if (!groups || *group_count > split.count / size)
        *group_count = split.count / size;
    for (unsigned int i = 0; i < *group_count; i++)
        give(&split, size, groups ? &groups[i] : NULL);
    if (groups)
        give(&split, MOST_UNITS, remainder);
    return CUDA_SUCCESS;
}

#if CUDA_VERSION >= 13010

/* Fills in the group's defaults. A count of 0 asks for as many units as are left. */
static CUresult size_group(const Chip *chip, unsigned int left,
                           CU_DEV_SM_RESOURCE_GROUP_PARAMS *group) {
    bool backfills = group->flags & CU_DEV_SM_RESOURCE_GROUP_BACKFILL;
    if (group->flags & ~CU_DEV_SM_RESOURCE_GROUP_BACKFILL ||
        group->coscheduledSmCount > (chip->alignment < 2 ? 2 : chip->alignment))
        return CUDA_ERROR_NOT_SUPPORTED; /* locality domains, and room for clusters */
    if (!group->coscheduledSmCount)
        group->coscheduledSmCount = chip->alignment;
    if (!group->preferredCoscheduledSmCount)
        group->preferredCoscheduledSmCount = group->coscheduledSmCount;

    /* Without backfill, a group is made of whole sets of co-scheduled units. */
    unsigned int step = backfills && chip->alignment > 2 ? 2 : chip->alignment;
    for (unsigned int least = step; !backfills && step % group->coscheduledSmCount;)
        step += least;
    if (!group->smCount)
        group->smCount = left / step * step;
    return group->smCount >= chip->alignment && group->smCount <= left && !(group->smCount % step)
               ? CUDA_SUCCESS
               : CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION;
}

CUresult CUDAAPI cuDevSmResourceSplit(CUdevResource *groups, unsigned int group_count,
                                      const CUdevResource *input, CUdevResource *remainder,
                                      unsigned int flags, CU_DEV_SM_RESOURCE_GROUP_PARAMS *params) {
    Split split;
    TRY(start_split(input, &split));
    if (!group_count || !params || flags)
        return CUDA_ERROR_INVALID_VALUE;
    unsigned int left = split.count;
    for (unsigned int i = 0; i < group_count; i++) {
        TRY(size_group(&split.chip, left, &params[i]));
        left -= params[i].smCount;
    }
    for (unsigned int i = 0; i < group_count; i++) {
        give(&split, params[i].smCount, groups ? &groups[i] : NULL);
        if (groups)
            groups[i].sm.flags = params[i].flags;
    }
    give(&split, MOST_UNITS, remainder);
    return CUDA_SUCCESS;
}

#endif
#endif
