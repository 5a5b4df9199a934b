#include "units.h"

#include "start.h"

#if CUDA_VERSION >= 12040

enum { MAGIC = 0x43555350, WORD_BITS = 32, MOST_DIES = 8 };

_Static_assert(sizeof(Share) <= sizeof((CUdevResource *)NULL)->_internal_padding,
               "a share fits in a resource");

/* The 10 of "gfx1030": a processor's last two digits are its minor and its stepping. */
static long generation_of(const char *name) {
    char digits[8] = "";
    size_t length = strcspn(name, ":");
    if (strncmp(name, "gfx", 3) == 0 && length > 5 && length - 5 < sizeof digits)
        memcpy(digits, name + 3, length - 5);
    return strtol(digits, NULL, 10);
}

/* HIP's own switch, which it reads in the same way. */
static bool counts_pairs(void) {
    const char *setting = getenv("GPU_ENABLE_WGP_MODE");
    return !setting || strcmp(setting, "true") == 0 || strtol(setting, NULL, 10) != 0;
}

/*
 * From gfx10 on, two compute units form a workgroup processor, and a mask must not part them. HIP
 * counts the pairs as its units unless it is told not to. Since 5.7 a mask has one bit for each
 * unit that it counts, and before that one for each half.
 *
 * gfx94x and gfx95x have up to eight dies, which act as one device, and the kernel's driver deals
 * a mask's bits over them in turn. So a partition of eight neighbours leaves no die without a unit.
 */
CUresult cuspec_chip(CUdevice device, Chip *chip) {
    hipDeviceProp_t properties;
    TRY(cuspec_check_device(device));
    TRY_HIP(hipGetDeviceProperties(&properties, device));
    const char *name = properties.gcnArchName;
    *chip = (Chip){device, (unsigned int)properties.multiProcessorCount, 1, 1};
    if (generation_of(name) >= 10 && !counts_pairs())
        chip->alignment = 2;
    else if (generation_of(name) >= 10 && HIP_VERSION < CUSPEC_HIP(5, 7))
        chip->bits_each = 2;
    else if (strncmp(name, "gfx94", 5) == 0 || strncmp(name, "gfx95", 5) == 0)
        chip->alignment = MOST_DIES;
    return chip->count && chip->count <= MOST_UNITS ? CUDA_SUCCESS : CUDA_ERROR_NOT_SUPPORTED;
}

static bool has_bit(const uint32_t *words, unsigned int bit) {
    return words[bit / WORD_BITS] >> bit % WORD_BITS & 1;
}

static void flip_bit(uint32_t *words, unsigned int bit) {
    words[bit / WORD_BITS] ^= UINT32_C(1) << bit % WORD_BITS;
}

Units cuspec_all_units(const Chip *chip) {
    Units units = {{0}};
    for (unsigned int unit = 0; unit < chip->count; unit++)
        flip_bit(units.bits, unit);
    return units;
}

unsigned int cuspec_count_units(const Units *units) {
    unsigned int count = 0;
    for (unsigned int unit = 0; unit < MOST_UNITS; unit++)
        count += has_bit(units->bits, unit);
    return count;
}

bool cuspec_can_run(const Chip *chip, const Units *units) {
    unsigned int run = 0;
    for (unsigned int unit = 0; unit < chip->count && run < chip->alignment; unit++)
        run = has_bit(units->bits, unit) ? run + 1 : 0;
    return run == chip->alignment;
}

Units cuspec_take_units(Units *from, unsigned int count) {
    Units taken = {{0}};
    for (unsigned int unit = 0; count && unit < MOST_UNITS; unit++) {
        if (has_bit(from->bits, unit)) {
            flip_bit(from->bits, unit);
            flip_bit(taken.bits, unit);
            count--;
        }
    }
    return taken;
}

bool cuspec_add_units(Units *to, const Units *units) {
    uint32_t shared = 0;
    for (size_t i = 0; i < MOST_UNITS / WORD_BITS; i++) {
        shared |= to->bits[i] & units->bits[i];
        to->bits[i] |= units->bits[i];
    }
    return !shared;
}

void cuspec_set_mask(const Chip *chip, Partition *partition) {
    unsigned int bits = chip->count * chip->bits_each;
    memset(partition->mask, 0, sizeof partition->mask);
    partition->mask_words = (bits + WORD_BITS - 1) / WORD_BITS;
    for (unsigned int bit = 0; bit < bits; bit++)
        if (has_bit(partition->units.bits, bit / chip->bits_each))
            flip_bit(partition->mask, bit);
}

void cuspec_write_share(const Chip *chip, Units units, uint32_t split, CUdevResource *resource) {
    Share share = {MAGIC, chip->device, split, units};
    memset(resource, 0, sizeof *resource);
    if (!cuspec_count_units(&units))
        return;
    memcpy(resource->_internal_padding, &share, sizeof share);
    resource->type = CU_DEV_RESOURCE_TYPE_SM;
    resource->sm.smCount = cuspec_count_units(&units);
#if CUDA_VERSION >= 13000
    resource->sm.minSmPartitionSize = chip->alignment;
    resource->sm.smCoscheduledAlignment = chip->alignment;
#endif
}

CUresult cuspec_read_share(const CUdevResource *resource, Share *share) {
    TRY(cuspec_check_started());
    REQUIRE(resource);
#if CUDA_VERSION >= 13010
    if (resource->type == CU_DEV_RESOURCE_TYPE_WORKQUEUE_CONFIG ||
        resource->type == CU_DEV_RESOURCE_TYPE_WORKQUEUE)
        return CUDA_ERROR_NOT_SUPPORTED;
#endif
    if (resource->type != CU_DEV_RESOURCE_TYPE_SM)
        return CUDA_ERROR_INVALID_RESOURCE_TYPE;
    memcpy(share, resource->_internal_padding, sizeof *share);
    return share->magic == MAGIC ? CUDA_SUCCESS : CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION;
}

#endif
