/* What the parts share. They are written in what C and C++ have in common, since hipcc compiles any
 * source as C++. The readers trust nothing in their input: all access goes through Bytes. */
#ifndef CUSPEC_ARCH_PARTS_H
#define CUSPEC_ARCH_PARTS_H

#include "known.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME = 63, MOST_IN_A_UNIT = 256, MOST_TARGETS = 1 << 19 };

typedef enum { VENDOR_UNKNOWN, VENDOR_AMD, VENDOR_NVIDIA } GpuVendor;

typedef struct {
    char text[LONGEST_NAME + 1];
    uint16_t ptx_major, ptx_minor; /* the version of its language, if it is PTX */
} TargetName;

typedef struct {
    GpuVendor vendor;
    size_t first, count; /* of the code's targets; a unit has at least one */
} Unit;

struct cuspec_arch_code {
    char subject[256]; /* what messages call it */
    char problem[256];
    Unit *units;
    TargetName *targets;
    size_t unit_count, target_count;
    bool unit_is_open;
    bool is_strict; /* one unit without code for a device makes the answer "no" */
};

/* A stretch of the input. One that would reach beyond the input has null data. */
typedef struct {
    const unsigned char *data;
    size_t size;
} Bytes;

INTERNAL Bytes bytes_at(Bytes bytes, uint64_t offset, uint64_t size);
INTERNAL Bytes bytes_from(Bytes bytes, uint64_t offset);
/* Little-endian, and 0 beyond the end. */
INTERNAL uint64_t number_at(Bytes bytes, uint64_t offset, size_t width);
INTERNAL bool has_magic(Bytes bytes, const char *magic);
INTERNAL Bytes skip_padding(Bytes bytes);

INTERNAL cuspec_arch_code *new_code(const char *subject);
/* Keeps the first problem. Always false. */
INTERNAL bool give_up(cuspec_arch_code *code, const char *pattern, ...);
/* Adds to the open unit, or opens one. False after a problem. */
INTERNAL bool add_target(cuspec_arch_code *code, GpuVendor vendor, const char *name, size_t length);
INTERNAL void close_unit(cuspec_arch_code *code);
INTERNAL GpuVendor vendor_of(const char *name);

INTERNAL bool is_bundle(Bytes bytes);
INTERNAL bool add_bundle_id(cuspec_arch_code *code, Bytes id);
INTERNAL bool read_bundles(cuspec_arch_code *code, Bytes bytes);
/* Decompresses as much as fits, and returns how much that is. 0 after a problem. */
INTERNAL size_t unpack_start(cuspec_arch_code *code, uint64_t method, Bytes packed,
                             unsigned char *buffer, size_t size);

/* The fat binaries of a linked file, and which of them the device linker made. */
enum { MOST_LINKS = 64 };
typedef struct {
    Bytes whole, relocatable;
    uint64_t links[MOST_LINKS]; /* offsets in `whole` */
    size_t link_count;
} FatSections;

INTERNAL bool is_fatbin(Bytes bytes);
INTERNAL bool read_fatbins(cuspec_arch_code *code, const FatSections *sections);
INTERNAL bool read_elf(cuspec_arch_code *code, Bytes file);

typedef struct {
    cuspec_arch_answer answer;
    const Unit *unit;   /* one that has this answer */
    const char *target; /* of that unit: the one that runs, or that leaves the doubt */
    /* How many units the device could need, and how many of those have each answer. */
    size_t units, running, doubtful, lacking;
} Ruling;

INTERNAL bool is_processor(const KnownTarget *table, const char *name);
/* Where the device's name has the feature that `feature` starts with, or null. */
INTERNAL const char *find_feature(const char *device, const char *feature);
/* `device` is without the triple that HSA puts before it. */
INTERNAL Ruling rule_on(const KnownTarget *table, const cuspec_arch_code *code, const char *device);

#endif
