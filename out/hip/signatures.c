/* Copied by cuspec from templates/hip/signatures.c. Do not edit. */
/* A code object describes its kernels in an ELF note, as MessagePack. LLVM's AMDGPUUsage has the
 * keys. That is read here by hand, so that the library needs nothing but HIP. */
#include "signatures.h"

#include <elf.h>

enum { METADATA_NOTE = 32, BUNDLE_MAGIC_SIZE = 24 };

/* ---- MessagePack ---- */

typedef struct {
    const unsigned char *at, *end;
} Reader;

typedef struct {
    uint64_t number;   /* its value, or the length of its text */
    uint64_t children; /* that follow it; a map has a key and a value for each pair */
    const char *text;
} Item;

static const unsigned char *advance(Reader *reader, uint64_t size) {
    bool fits = size <= (uint64_t)(reader->end - reader->at);
    reader->at = fits ? reader->at + size : reader->end;
    return fits ? reader->at - size : NULL;
}

static uint64_t read_number(Reader *reader, unsigned int size) {
    const unsigned char *bytes = advance(reader, size);
    uint64_t number = 0;
    for (unsigned int i = 0; bytes && i < size; i++)
        number = number << 8 | bytes[i];
    return number;
}

static Item read_text(Reader *reader, uint64_t length) {
    return (Item){.number = length, .text = (const char *)advance(reader, length)};
}

/* The metadata has maps, arrays, texts, integers and truth values. */
static Item read_item(Reader *reader) {
    unsigned int tag = (unsigned int)read_number(reader, 1);
    if (tag < 0x80)
        return (Item){.number = tag};
    if (tag < 0xa0)
        return (Item){.children = tag < 0x90 ? 2 * (tag & 0xf) : tag & 0xf};
    if (tag < 0xc0)
        return read_text(reader, tag & 0x1f);
    if (tag >= 0xcc && tag <= 0xd3)
        return (Item){.number = read_number(reader, 1U << (tag & 3))};
    if (tag >= 0xd9 && tag <= 0xdb)
        return read_text(reader, read_number(reader, 1U << (tag - 0xd9)));
    if (tag >= 0xdc && tag <= 0xdf)
        return (Item){.children = read_number(reader, tag & 1 ? 4 : 2) * (tag >= 0xde ? 2 : 1)};
    return (Item){.number = 0};
}

static void skip_item(Reader *reader) {
    for (uint64_t left = 1; left && reader->at < reader->end; left--)
        left += read_item(reader).children;
}

static bool starts_with(Item item, const char *text) {
    return item.text && item.number >= strlen(text) && memcmp(item.text, text, strlen(text)) == 0;
}

/* Reads the value of a key in the map that `map` stands at. `inner`, if given, gets to its
 * children. */
static Item value_of(Reader map, const char *key, Reader *inner) {
    for (uint64_t left = read_item(&map).children / 2; left && map.at < map.end; left--) {
        Item found = read_item(&map);
        if (found.number == strlen(key) && starts_with(found, key)) {
            Item value = read_item(&map);
            if (inner)
                *inner = map;
            return value;
        }
        skip_item(&map);
    }
    return (Item){.number = 0};
}

/* ---- Kernels ---- */

/* The runtime supplies the hidden arguments. */
static bool read_kernel(Reader kernel, Signature *signature) {
    Reader argument = kernel;
    Item name = value_of(kernel, ".name", NULL);
    uint64_t count = value_of(kernel, ".args", &argument).children;
    signature->name = name.text ? calloc(name.number + 1, 1) : NULL;
    signature->parameters = calloc(count + 1, sizeof(Parameter));
    if (!signature->name || !signature->parameters)
        return false;
    memcpy(signature->name, name.text, name.number);
    for (; count--; skip_item(&argument)) {
        Parameter parameter = {value_of(argument, ".offset", NULL).number,
                               value_of(argument, ".size", NULL).number};
        if (starts_with(value_of(argument, ".value_kind", NULL), "hidden_"))
            continue;
        signature->parameters[signature->count++] = parameter;
        signature->size = parameter.offset + parameter.size;
    }
    return true;
}

static bool read_metadata(Reader metadata, Signature **link) {
    Reader kernel = metadata;
    for (uint64_t left = value_of(metadata, "amdhsa.kernels", &kernel).children; left--;
         skip_item(&kernel)) {
        *link = calloc(1, sizeof **link);
        if (!*link || !read_kernel(kernel, *link))
            return false;
        link = &(*link)->next;
    }
    return true;
}

/* ---- Code objects and bundles ---- */

static uint64_t padded(uint64_t size) {
    return (size + 3) / 4 * 4;
}

static bool find_metadata(Reader notes, Reader *metadata) {
    for (const unsigned char *start; (start = advance(&notes, sizeof(Elf64_Nhdr)));) {
        Elf64_Nhdr note;
        memcpy(&note, start, sizeof note);
        (void)advance(&notes, padded(note.n_namesz));
        metadata->at = advance(&notes, padded(note.n_descsz));
        metadata->end = notes.at;
        if (metadata->at && note.n_type == METADATA_NOTE)
            return true;
    }
    return false;
}

static bool read_code_object(const unsigned char *image, Signature **signatures) {
    Elf64_Ehdr header;
    if (memcmp(image, ELFMAG, SELFMAG) != 0)
        return false;
    memcpy(&header, image, sizeof header);
    for (size_t i = 0; header.e_machine == EM_AMDGPU && i < header.e_phnum; i++) {
        Elf64_Phdr segment;
        Reader metadata;
        memcpy(&segment, image + header.e_phoff + i * sizeof segment, sizeof segment);
        Reader notes = {image + segment.p_offset, image + segment.p_offset + segment.p_filesz};
        if (segment.p_type == PT_NOTE && find_metadata(notes, &metadata))
            return read_metadata(metadata, signatures);
    }
    return false;
}

/* The code objects for a bundle's targets have the same kernels, so the first serves. */
static const unsigned char *first_in_bundle(const unsigned char *bundle) {
    struct {
        uint64_t offset, size, target_length;
    } entry;
    uint64_t count;
    const unsigned char *at = bundle + BUNDLE_MAGIC_SIZE + sizeof count;
    memcpy(&count, bundle + BUNDLE_MAGIC_SIZE, sizeof count);
    for (; count--; at += sizeof entry + entry.target_length) {
        memcpy(&entry, at, sizeof entry);
        if (entry.size > sizeof(Elf64_Ehdr) &&
            strncmp((const char *)at + sizeof entry, "hip", 3) == 0)
            return bundle + entry.offset;
    }
    return bundle;
}

bool cuspec_read_signatures(const void *image, Signature **signatures) {
    bool is_bundle = strncmp(image, "__CLANG_OFFLOAD_BUNDLE__", BUNDLE_MAGIC_SIZE) == 0;
    *signatures = NULL;
    if (read_code_object(is_bundle ? first_in_bundle(image) : image, signatures))
        return true;
    cuspec_free_signatures(*signatures);
    *signatures = NULL;
    return false;
}

void cuspec_free_signatures(Signature *signatures) {
    while (signatures) {
        Signature *next = signatures->next;
        free(signatures->name);
        free(signatures->parameters);
        free(signatures);
        signatures = next;
    }
}
