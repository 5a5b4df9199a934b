#include "audit/read/linking.h"

#include <limits.h>

// A symbol's entry in the table of versions has a flag above these bits.
enum { VERSION_INDEX = 0x7fff };

typedef struct {
    Elf_Data *data; // null if the file has no such section
    GElf_Shdr header;
    int count;
} SectionData;

// How a symbol's relocations are bound.
typedef enum { BOUND_NEVER, BOUND_LAZILY, BOUND_AT_LOAD } BindingTime;

typedef struct {
    Elf *elf;
    Library *const *libraries;
    Binary *binary;
    bool is_damaged;
    bool binds_now;
    GElf_Addr call_relocations; // the address of those that may be bound lazily
    const char **version_files; // by the index of a version
    unsigned char *bindings;    // by the index of a symbol
} LinkingReader;

static SectionData open_section(LinkingReader *reader, Elf_Scn *place) {
    SectionData section = {elf_getdata(place, NULL)};
    size_t size = section.data ? gelf_fsize(reader->elf, section.data->d_type, 1, EV_CURRENT) : 0;
    if (!size || !gelf_getshdr(place, &section.header) || section.data->d_size / size > INT_MAX) {
        reader->is_damaged = true;
        return (SectionData){0};
    }
    section.count = (int)(section.data->d_size / size);
    return section;
}

static SectionData find_section(LinkingReader *reader, GElf_Word type) {
    GElf_Shdr header;
    for (Elf_Scn *place = NULL; (place = elf_nextscn(reader->elf, place));)
        if (gelf_getshdr(place, &header) && header.sh_type == type)
            return open_section(reader, place);
    return (SectionData){0};
}

// A string of the section's own table. It lasts only as long as the file's image.
static const char *string_at(LinkingReader *reader, const SectionData *section, size_t offset) {
    const char *text = elf_strptr(reader->elf, section->header.sh_link, offset);
    reader->is_damaged |= !text;
    return text ? text : "";
}

// Nothing longer than a path is kept, since many entries may share one long string.
static const char *kept(LinkingReader *reader, const char *text) {
    size_t length = strnlen(text, PATH_MAX);
    reader->is_damaged |= length == PATH_MAX;
    return reader->is_damaged ? "" : slice(text, length);
}

static void read_dynamic(LinkingReader *reader) {
    Binary *binary = reader->binary;
    SectionData dynamic = find_section(reader, SHT_DYNAMIC);
    const char *rpath = NULL;
    const char *runpath = NULL;
    GElf_Dyn entry;
    for (int i = 0; i < dynamic.count && gelf_getdyn(dynamic.data, i, &entry) && entry.d_tag; i++) {
        GElf_Xword value = entry.d_un.d_val;
        if (entry.d_tag == DT_NEEDED)
            arrput(binary->needed, kept(reader, string_at(reader, &dynamic, value)));
        else if (entry.d_tag == DT_SONAME)
            binary->soname = kept(reader, string_at(reader, &dynamic, value));
        else if (entry.d_tag == DT_RPATH)
            rpath = string_at(reader, &dynamic, value);
        else if (entry.d_tag == DT_RUNPATH)
            runpath = string_at(reader, &dynamic, value);
        else if (entry.d_tag == DT_JMPREL)
            reader->call_relocations = value;
        reader->binds_now |= entry.d_tag == DT_BIND_NOW ||
                             (entry.d_tag == DT_FLAGS && value & DF_BIND_NOW) ||
                             (entry.d_tag == DT_FLAGS_1 && value & DF_1_NOW);
    }
    binary->passes_run_path_on = rpath && !runpath;
    if (rpath || runpath)
        binary->run_path = split(runpath ? runpath : rpath, ":");
}

// Reads a chain of versions that are asked of one file.
static void read_versions_of(LinkingReader *reader, const SectionData *section, const char *file,
                             size_t at) {
    for (GElf_Vernaux version; !reader->is_damaged; at += version.vna_next) {
        if (at > INT_MAX || !gelf_getvernaux(section->data, (int)at, &version) ||
            reader->version_files[version.vna_other & VERSION_INDEX]) {
            reader->is_damaged = true;
            return;
        }
        SymbolVersion asked = {file, kept(reader, string_at(reader, section, version.vna_name))};
        reader->version_files[version.vna_other & VERSION_INDEX] = file;
        if (!(version.vna_flags & VER_FLG_WEAK))
            arrput(reader->binary->versions, asked);
        if (!version.vna_next)
            return;
    }
}

static void read_versions(LinkingReader *reader) {
    SectionData section = find_section(reader, SHT_GNU_verneed);
    GElf_Verneed need;
    for (size_t at = 0; section.count && !reader->is_damaged; at += need.vn_next) {
        if (at > INT_MAX || !gelf_getverneed(section.data, (int)at, &need)) {
            reader->is_damaged = true;
            return;
        }
        const char *file = kept(reader, string_at(reader, &section, need.vn_file));
        read_versions_of(reader, &section, file, at + need.vn_aux);
        if (!need.vn_next)
            return;
    }
}

static void read_own_versions(LinkingReader *reader) {
    SectionData section = find_section(reader, SHT_GNU_verdef);
    GElf_Verdef version;
    GElf_Verdaux name;
    for (size_t at = 0; section.count && !reader->is_damaged; at += version.vd_next) {
        if (at > INT_MAX || arrlen(reader->binary->own_versions) > VERSION_INDEX ||
            !gelf_getverdef(section.data, (int)at, &version) || at + version.vd_aux > INT_MAX ||
            !gelf_getverdaux(section.data, (int)(at + version.vd_aux), &name)) {
            reader->is_damaged = true;
            return;
        }
        arrput(reader->binary->own_versions,
               kept(reader, string_at(reader, &section, name.vda_name)));
        if (!version.vd_next)
            return;
    }
}

static size_t relocated_symbol(const SectionData *section, int index) {
    GElf_Rela with_addend;
    GElf_Rel plain;
    if (section->header.sh_type == SHT_RELA)
        return gelf_getrela(section->data, index, &with_addend) ? GELF_R_SYM(with_addend.r_info)
                                                                : 0;
    return gelf_getrel(section->data, index, &plain) ? GELF_R_SYM(plain.r_info) : 0;
}

// The dynamic linker looks up only the symbols that a relocation names.
static void read_bindings(LinkingReader *reader, size_t symbol_count) {
    GElf_Shdr header;
    size_t rest = 0; // of the file; the tables of a damaged one may overlap
    elf_rawfile(reader->elf, &rest);
    for (Elf_Scn *place = NULL; !reader->is_damaged && (place = elf_nextscn(reader->elf, place));) {
        if (!gelf_getshdr(place, &header) || !(header.sh_flags & SHF_ALLOC) ||
            (header.sh_type != SHT_RELA && header.sh_type != SHT_REL))
            continue;
        reader->is_damaged = header.sh_size > rest;
        rest -= header.sh_size;
        SectionData section = open_section(reader, place);
        bool is_lazy = !reader->binds_now && header.sh_addr == reader->call_relocations;
        for (int i = 0; i < section.count; i++) {
            size_t symbol = relocated_symbol(&section, i);
            if (symbol < symbol_count && reader->bindings[symbol] != BOUND_AT_LOAD)
                reader->bindings[symbol] = is_lazy ? BOUND_LAZILY : BOUND_AT_LOAD;
        }
    }
}

static bool may_be_of_a_library(const LinkingReader *reader, const char *name) {
    EACH (const Library *, library, reader->libraries)
        if (may_export(library, name))
            return true;
    return false;
}

static void add_import(LinkingReader *reader, ImportedSymbol import, bool is_weak) {
    reader->binary->has_dlsym |= same(import.name, "dlsym") || same(import.name, "dlvsym");
    bool is_wanted = import.file ? library_named(reader->libraries, import.file) != NULL
                                 : may_be_of_a_library(reader, import.name);
    if (is_weak || !is_wanted)
        return;
    import.name = kept(reader, import.name);
    arrput(reader->binary->imports, import);
}

static void read_symbols(LinkingReader *reader, const SectionData *symbols) {
    Binary *binary = reader->binary;
    SectionData versions = find_section(reader, SHT_GNU_versym);
    bool is_library = library_named(reader->libraries, binary->soname) != NULL;
    GElf_Sym symbol;
    for (int i = 1; i < symbols->count && gelf_getsym(symbols->data, i, &symbol); i++) {
        const char *name = string_at(reader, symbols, symbol.st_name);
        GElf_Versym version = 0;
        if (GELF_ST_BIND(symbol.st_info) == STB_LOCAL)
            continue;
        if (versions.data)
            gelf_getversym(versions.data, i, &version);
        if (symbol.st_shndx != SHN_UNDEF) {
            if (is_library || may_be_of_a_library(reader, name))
                table_put(&binary->exports, kept(reader, name), binary);
        } else if (binary->is_object || reader->bindings[i] != BOUND_NEVER) {
            ImportedSymbol import = {name, reader->version_files[version & VERSION_INDEX],
                                     reader->bindings[i] == BOUND_LAZILY};
            add_import(reader, import, GELF_ST_BIND(symbol.st_info) == STB_WEAK);
        }
    }
}

static bool has_segment(Elf *elf, GElf_Word type) {
    GElf_Phdr segment;
    for (int i = 0; gelf_getphdr(elf, i, &segment); i++)
        if (segment.p_type == type && segment.p_filesz)
            return true;
    return false;
}

bool read_linking(Elf *elf, Library *const *libraries, Binary *binary) {
    LinkingReader reader = {elf, libraries, binary};
    SectionData symbols = find_section(&reader, binary->is_object ? SHT_SYMTAB : SHT_DYNSYM);
    if (has_segment(elf, PT_DYNAMIC) && !(symbols.data && find_section(&reader, SHT_DYNAMIC).data))
        return false;
    reader.version_files = allocate((VERSION_INDEX + 1) * sizeof *reader.version_files);
    reader.bindings = allocate((size_t)symbols.count);
    read_dynamic(&reader);
    binary->is_program = has_segment(elf, PT_INTERP) && !binary->soname;
    read_versions(&reader);
    read_own_versions(&reader);
    read_bindings(&reader, (size_t)symbols.count);
    read_symbols(&reader, &symbols);
    deallocate(reader.version_files);
    deallocate(reader.bindings);
    return !reader.is_damaged;
}
