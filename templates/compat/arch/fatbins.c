/* Reads NVIDIA's fat binaries: one for each translation unit. The format is observed, as NVIDIA
 * doesn't document it. Compression leaves these headers readable.
 *
 *   fat binary  u32 magic, u16 version, u16 header size, u64 size of the entries
 *   entry       u16 kind, u32 header size at 4, u64 payload size at 8, u16 minor and major
 *               version of PTX at 24, u32 architecture at 28, u64 flags at 40
 *
 * The device linker adds one more, which is no translation unit. It holds the relocatable units,
 * linked for some targets; for any other the driver links them again. nvcc makes it even where
 * there are none, with no code and for its default target. */
#include "parts.h"

#define FATBIN_MAGIC "\x50\xed\x55\xba"

enum { ENTRY_PTX = 1, ENTRY_CUBIN = 2, ENTRY_LTO = 8 };
enum { SUFFIX_A = 0x100000, SUFFIX_F = 0x200000, SMALLEST_ENTRY = 48 };

INTERNAL bool is_fatbin(Bytes bytes) {
    return has_magic(bytes, FATBIN_MAGIC);
}

/* Takes the first fat binary off `bytes`, and returns its entries. Null after a problem. */
static Bytes next_fatbin(cuspec_arch_code *code, Bytes *bytes) {
    uint64_t header = number_at(*bytes, 6, 2);
    Bytes entries = bytes_at(*bytes, header, number_at(*bytes, 8, 8));
    Bytes none = {NULL, 0};
    if (!is_fatbin(*bytes) || number_at(*bytes, 4, 2) > 1)
        give_up(code, "its CUDA code is in an unknown format");
    else if (header < 16 || !entries.data)
        give_up(code, "a fat binary is cut short or corrupt");
    *bytes = *code->problem ? none : skip_padding(bytes_from(*bytes, header + entries.size));
    return *code->problem ? none : entries;
}

/* A unit may have a target more than once, as when it holds several modules. The newest counts. */
static void note_ptx_version(cuspec_arch_code *code, const char *name, Bytes entry) {
    TargetName *target = &code->targets[code->target_count - 1];
    while (strcmp(target->text, name) != 0)
        target--;
    if (number_at(entry, 24, 4) > ((uint64_t)target->ptx_major << 16 | target->ptx_minor)) {
        target->ptx_minor = (uint16_t)number_at(entry, 24, 2);
        target->ptx_major = (uint16_t)number_at(entry, 26, 2);
    }
}

static bool add_entry(cuspec_arch_code *code, Bytes entry) {
    uint64_t kind = number_at(entry, 0, 2);
    uint64_t flags = number_at(entry, 40, 8);
    const char *prefix = kind == ENTRY_PTX ? "compute" : "sm";
    if (kind != ENTRY_PTX && kind != ENTRY_CUBIN)
        prefix = kind == ENTRY_LTO ? "lto" : "other";
    char name[LONGEST_NAME];
    snprintf(name, sizeof name, "%s_%lu%s%s", prefix, (unsigned long)number_at(entry, 28, 4),
             flags & SUFFIX_A ? "a" : "", flags & SUFFIX_F ? "f" : "");
    if (!add_target(code, VENDOR_NVIDIA, name, strlen(name)))
        return false;
    if (kind == ENTRY_PTX)
        note_ptx_version(code, name, entry);
    return true;
}

static bool add_entries(cuspec_arch_code *code, Bytes entries) {
    while (entries.size) {
        uint64_t header = number_at(entries, 4, 4);
        Bytes payload = bytes_at(entries, header, number_at(entries, 8, 8));
        if (header < SMALLEST_ENTRY || !payload.data)
            return give_up(code, "a fat binary is cut short or corrupt");
        if (!add_entry(code, entries))
            return false;
        entries = bytes_from(entries, header + payload.size);
    }
    return entries.data != NULL;
}

static bool is_link(const FatSections *sections, Bytes fatbin) {
    for (size_t i = 0; i < sections->link_count; i++)
        if (sections->links[i] == (uint64_t)(fatbin.data - sections->whole.data))
            return true;
    return false;
}

static bool is_in_every_unit(const cuspec_arch_code *code, const char *target) {
    size_t count = 0;
    for (size_t i = 0; i < code->target_count; i++)
        count += !strcmp(code->targets[i].text, target);
    return count == code->unit_count;
}

static unsigned long number_in(const char *target) {
    return strtoul(strchr(target, '_') + 1, NULL, 10);
}

/* Where the last unit has nothing that suits a target, the device linker leaves it out with a
 * warning, and writes the target all the same. */
static bool is_linked_into(const cuspec_arch_code *code, const char *target) {
    unsigned long to = number_in(target);
    const char *own;
    for (size_t i = 0; (own = cuspec_arch_target(code, code->unit_count - 1, i)); i++) {
        unsigned long from = number_in(own);
        char suffix = own[strlen(own) - 1];
        bool keeps_major = suffix == 'f' || !strncmp(own, "sm_", 3);
        if (from == to || (from < to && suffix != 'a' && (!keeps_major || from / 10 == to / 10)))
            return true;
    }
    return false;
}

/* Only the running program knows which unit went into which link, so a unit gets the targets that
 * all links have. */
static void read_relocatable(cuspec_arch_code *code, Bytes rest, const cuspec_arch_code *links) {
    const char *linked[MOST_IN_A_UNIT + 1];
    const char *target;
    size_t count = 0;
    for (size_t i = 0; (target = cuspec_arch_target(links, 0, i)); i++)
        if (is_in_every_unit(links, target))
            linked[count++] = target;
    while (rest.size && add_entries(code, next_fatbin(code, &rest))) {
        for (size_t i = 0; i < count && code->unit_is_open && !*code->problem; i++)
            if (is_linked_into(code, linked[i]))
                add_target(code, VENDOR_NVIDIA, linked[i], strlen(linked[i]));
        close_unit(code);
    }
}

INTERNAL bool read_fatbins(cuspec_arch_code *code, const FatSections *sections) {
    cuspec_arch_code *links = new_code("");
    for (Bytes rest = skip_padding(sections->whole); rest.size && !cuspec_arch_problem(links);) {
        cuspec_arch_code *owner = is_link(sections, rest) ? links : code;
        add_entries(owner, next_fatbin(code, &rest));
        close_unit(owner);
    }
    if (cuspec_arch_problem(links))
        give_up(code, "%s", cuspec_arch_problem(links));
    else
        read_relocatable(code, skip_padding(sections->relocatable), links);
    cuspec_arch_free(links);
    return !*code->problem;
}
