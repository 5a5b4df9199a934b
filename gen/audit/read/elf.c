#include "audit/read/elf.h"

#include "audit/read/gpu_code.h"
#include "audit/read/linking.h"
#include "audit/read/marks.h"

#include <ar.h>

static const char damaged[] = "it is cut short or damaged";

// What the names of a file's sections tell.
typedef struct {
    bool is_debug_info; // it was split off a binary, and has the headers of its sections only
    bool has_compiler_ir;
    bool has_gpu_code;
    GElf_Shdr *constants;
    FatSections fatbins;
} SectionSummary;

static bool summarize_sections(Elf *elf, Bytes file, SectionSummary *summary) {
    size_t names;
    size_t constant_size = 0;
    if (elf_getshdrstrndx(elf, &names) != 0 || !elf_nextscn(elf, NULL))
        return false;
    for (Elf_Scn *place = NULL; (place = elf_nextscn(elf, place));) {
        GElf_Shdr header;
        const char *name =
            gelf_getshdr(place, &header) ? elf_strptr(elf, names, header.sh_name) : NULL;
        if (!name)
            return false;
        summary->has_gpu_code |= strstr(name, "fatbin") != NULL;
        if (header.sh_type == SHT_NOBITS) {
            summary->is_debug_info |= same(name, ".text");
            continue;
        }
        Bytes section = bytes_at(file, header.sh_offset, header.sh_size);
        if (!section.data)
            return false;
        if (same(name, ".nv_fatbin"))
            summary->fatbins.whole = section;
        if (same(name, "__nv_relfatbin"))
            summary->fatbins.relocatable = section;
        summary->has_compiler_ir |= starts_with(name, ".gnu.lto_");
        if (starts_with(name, ".rodata") || starts_with(name, ".lrodata")) {
            arrput(summary->constants, header);
            constant_size += header.sh_size;
        }
    }
    return constant_size <= file.size;
}

// The spec is read from the headers for x86-64. Arm's libraries have the same names.
static bool is_known_machine(const GElf_Ehdr *header) {
    return header->e_ident[EI_CLASS] == ELFCLASS64 && header->e_ident[EI_DATA] == ELFDATA2LSB &&
           (header->e_machine == EM_X86_64 || header->e_machine == EM_AARCH64);
}

// Returns why it can't be read, or null.
static const char *read_binary(const InputFile *input, Elf *elf, Binary *binary) {
    Package *package = input->package;
    GElf_Ehdr header;
    SectionSummary summary = {0};
    size_t size = 0;
    const char *bytes = elf_rawfile(elf, &size);
    if (!bytes || !gelf_getehdr(elf, &header))
        return damaged;
    if (header.e_machine == EM_CUDA || header.e_machine == EM_AMDGPU) {
        remark(package, REMARK_UNSEEN, binary->name, "is bare machine code for a GPU");
        return NULL;
    }
    if (!header.e_shoff)
        return "it has no section headers";
    binary->is_object = header.e_type == ET_REL;
    binary->is_x86 = header.e_machine == EM_X86_64;
    Bytes file = {(const unsigned char *)bytes, size};
    if (!summarize_sections(elf, file, &summary))
        return damaged;
    if (summary.is_debug_info) {
        package->other_files++;
        return NULL;
    }
    if (!read_linking(elf, input->libraries, binary))
        return damaged;
    EACH (GElf_Shdr, section, summary.constants)
        find_marks(input->libraries, binary, bytes + section.sh_offset, section.sh_size);
    arrfree(summary.constants);
    if (!is_known_machine(&header)) {
        if (summary.has_gpu_code || uses_a_library(input->libraries, binary))
            return "it is for neither x86-64 nor 64-bit Arm, and the spec knows no other machine";
        package->other_files++;
        return NULL;
    }
    if (summary.has_compiler_ir)
        remark(package, REMARK_DOUBT, binary->name,
               "has code for link-time optimization, whose symbols were not read");
    read_gpu_sections(package, binary, file, &summary.fatbins);
    arrput(package->binaries, binary);
    return NULL;
}

static void add_binary(const InputFile *input, Elf *elf, Binary *binary) {
    const char *problem = read_binary(input, elf, binary);
    if (problem)
        remark(input->package, REMARK_UNREAD, binary->name, "%s", problem);
}

// libelf ends the list of members where it meets damage, so that shows in where the last one ends.
static void read_static_library(const InputFile *input, Elf *archive, size_t size) {
    size_t end = SARMAG;
    Elf_Cmd command = ELF_C_READ_MMAP;
    for (Elf *member; (member = elf_begin(-1, command, archive)); elf_end(member)) {
        const Elf_Arhdr *header = elf_getarhdr(member);
        if (header) {
            const char *name = format("%s(%s)", input->name, header->ar_name);
            end = (size_t)elf_getbase(member) + (size_t)header->ar_size;
            if (elf_kind(member) == ELF_K_ELF)
                add_binary(input, member, NEW(Binary, name, .archive = input->name));
            else if (header->ar_name[0] != '/') // those are the archive's own indexes
                remark(input->package, REMARK_DOUBT, name, "is no ELF file, and was not read");
        }
        command = elf_next(member);
    }
    if (end != size && end + end % 2 != size)
        remark(input->package, REMARK_UNREAD, input->name, "%s", damaged);
}

void read_elf_image(const InputFile *input, char *bytes, size_t size) {
    elf_version(EV_CURRENT);
    Elf *elf = elf_memory(bytes, size);
    if (elf_kind(elf) == ELF_K_AR) {
        read_static_library(input, elf, size);
    } else {
        Binary *binary = NEW(Binary, input->name);
        arrput(binary->places, input->place);
        add_binary(input, elf, binary);
    }
    elf_end(elf);
}
