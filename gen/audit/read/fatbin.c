// arch/fatbins.c describes the headers. A compressed entry also has the u32 size of its data at 16,
// and the u64 size that it expands to at 56.
#define _GNU_SOURCE // for memmem
#include "audit/read/fatbin.h"

enum { ENTRY_PTX = 1, ENTRY_CUBIN = 2, SMALLEST_ENTRY = 48 };
enum { PACKED_LZ4 = 0x2000, PACKED_ZSTD = 0x8000, METHOD_ZSTD = 1 };
// The start of an entry mostly tells what it holds. Only otherwise is more of it read.
enum { SHORT_LOOK = 64 << 10, LONG_LOOK = 4 << 20 };
// In all, a section may expand to this multiple of its size, and to this much more.
enum { MOST_EXPANSION = 16, FREE_BYTES = 64 << 20 };

static GpuCode *unit_code(const cuspec_arch_code *code, Unit unit) {
    GpuCode *list = NULL;
    for (size_t i = 0; i < unit.count; i++) {
        const TargetName *name = &code->targets[unit.first + i];
        GpuCode piece = {format("%s", name->text), 1000 * name->ptx_major + 10 * name->ptx_minor};
        arrput(list, piece);
    }
    return list;
}

const char *read_units(Bytes bytes, GpuCode ***units) {
    cuspec_arch_code *code = cuspec_arch_read_memory(bytes.data, bytes.size);
    const char *problem =
        cuspec_arch_problem(code) ? format("%s", cuspec_arch_problem(code)) : NULL;
    for (size_t unit = 0; !problem && unit < code->unit_count; unit++)
        arrput(*units, unit_code(code, code->units[unit]));
    cuspec_arch_free(code);
    return problem;
}

// A length of 15 goes on in the bytes that follow.
static size_t lz4_length(Bytes packed, size_t *at, size_t length) {
    for (bool goes_on = length == 15; goes_on && *at < packed.size; ++*at) {
        length += packed.data[*at];
        goes_on = packed.data[*at] == 255;
    }
    return length;
}

// A block of LZ4 alternates between literal bytes and copies of earlier output.
static size_t unpack_lz4(Bytes packed, unsigned char *buffer, size_t size) {
    size_t length = 0;
    for (size_t at = 0; at < packed.size && length < size;) {
        unsigned token = packed.data[at++];
        size_t count = lz4_length(packed, &at, token >> 4);
        for (; count && at < packed.size && length < size; count--)
            buffer[length++] = packed.data[at++];
        size_t distance = number_at(packed, at, 2);
        if (!distance || distance > length)
            break;
        at += 2;
        for (count = 4 + lz4_length(packed, &at, token & 15); count && length < size; count--) {
            buffer[length] = buffer[length - distance];
            length++;
        }
    }
    return length;
}

// At most `size` bytes of what an entry holds, which last until the next call.
static Bytes plain_start(Bytes entry, size_t size, bool *is_whole) {
    static unsigned char buffer[LONG_LOOK];
    Bytes payload = bytes_from(entry, number_at(entry, 4, 4));
    Bytes packed = bytes_at(payload, 0, number_at(entry, 16, 4));
    Bytes start = {buffer, 0};
    uint64_t flags = number_at(entry, 40, 8);
    uint64_t whole = flags & (PACKED_LZ4 | PACKED_ZSTD) ? number_at(entry, 56, 8) : payload.size;
    size = whole < size ? whole : size;
    if (flags & PACKED_LZ4)
        start.size = unpack_lz4(packed, buffer, size);
    else if (flags & PACKED_ZSTD)
        start.size = unpack_start(&(cuspec_arch_code){0}, METHOD_ZSTD, packed, buffer, size);
    else
        start = bytes_at(payload, 0, size);
    *is_whole = start.size == whole;
    return start;
}

static const char *find_text(Bytes bytes, const char *text) {
    return bytes.size ? memmem(bytes.data, bytes.size, text, strlen(text)) : NULL;
}

// A cubin has a section .text.NAME for each function.
static UnitContent content_of(Bytes start, bool is_whole) {
    bool is_cubin = has_magic(start, "\177ELF");
    if (!is_cubin && !find_text(start, ".version"))
        return CONTENT_UNKNOWN;
    if (is_cubin ? find_text(start, ".text.") != NULL
                 : find_text(start, ".entry") || find_text(start, ".func"))
        return CONTENT_KERNELS;
    if (!is_whole)
        return CONTENT_UNKNOWN;
    return find_text(start, ".global") || find_text(start, ".const") ? CONTENT_VARIABLES
                                                                     : CONTENT_NONE;
}

// Up to version 7 of its ABI, a cubin's e_version is 124 for 12.4. Later ones have a note.
static Version toolkit_of(Bytes cubin) {
    static const char note[] = "Cuda compilation tools, release ";
    if (!has_magic(cubin, "\177ELF"))
        return 0;
    int number = (int)number_at(cubin, 20, 2);
    if (number_at(cubin, 8, 1) <= 7)
        return number / 10 * 1000 + number % 10 * 10;
    const char *found = find_text(cubin, note);
    Bytes rest = found ? bytes_from(cubin, (size_t)(found - (const char *)cubin.data)) : (Bytes){0};
    Bytes release = bytes_at(rest, strlen(note), sizeof "13.10");
    const char *comma = find_text(release, ",");
    const char *text = (const char *)release.data;
    return comma ? version_parse(slice(text, (size_t)(comma - text))) : 0;
}

static void inspect_entry(Fatbin *fatbin, Bytes entry, int64_t *allowance) {
    static const size_t looks[] = {SHORT_LOOK, LONG_LOOK};
    uint64_t kind = number_at(entry, 0, 2);
    UnitContent content = fatbin->content == CONTENT_KERNELS ? CONTENT_KERNELS : CONTENT_UNKNOWN;
    bool is_whole = false;
    for (size_t i = 0; i < COUNT(looks) && !is_whole && *allowance > 0; i++) {
        bool wants_toolkit = kind == ENTRY_CUBIN && !fatbin->toolkit;
        if ((kind != ENTRY_PTX && kind != ENTRY_CUBIN) ||
            (content == CONTENT_KERNELS && !wants_toolkit))
            break;
        Bytes start = plain_start(entry, looks[i], &is_whole);
        *allowance -= (int64_t)start.size;
        content = content == CONTENT_KERNELS ? content : content_of(start, is_whole);
        fatbin->toolkit = wants_toolkit ? toolkit_of(start) : fatbin->toolkit;
    }
    fatbin->content = content > fatbin->content ? content : fatbin->content;
}

// Cuts a header and its body off the start of `rest`. The header has the body's size as a u64 at
// offset 8.
static Bytes take_part(Bytes *rest, uint64_t header) {
    Bytes body = bytes_at(*rest, header, number_at(*rest, 8, 8));
    Bytes part = body.data ? bytes_at(*rest, 0, header + body.size) : body;
    *rest = part.size ? bytes_from(*rest, part.size) : (Bytes){0};
    return part;
}

Fatbin *inspect_fatbins(Bytes bytes) {
    Fatbin *fatbins = NULL;
    int64_t allowance = MOST_EXPANSION * (int64_t)bytes.size + FREE_BYTES;
    for (bytes = skip_padding(bytes); is_fatbin(bytes); bytes = skip_padding(bytes)) {
        uint64_t header = number_at(bytes, 6, 2);
        Bytes whole = take_part(&bytes, header);
        GpuCode **units = NULL;
        if (read_units(whole, &units) || !units)
            continue;
        Fatbin fatbin = {units[0]};
        Bytes rest = bytes_from(whole, header);
        while (number_at(rest, 4, 4) >= SMALLEST_ENTRY &&
               !(fatbin.content == CONTENT_KERNELS && fatbin.toolkit))
            inspect_entry(&fatbin, take_part(&rest, number_at(rest, 4, 4)), &allowance);
        arrput(fatbins, fatbin);
    }
    return fatbins;
}
