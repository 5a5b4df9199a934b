#include "audit/read/file.h"

#include "audit/read/elf.h"
#include "audit/read/gpu_code.h"
#include "base/file.h"

typedef enum { FILE_OTHER, FILE_ELF, FILE_GPU_CODE, FILE_PTX, FILE_ZIP, FILE_FOREIGN } FileKind;

enum { LONGEST_MAGIC = 32 };

static FileKind kind_of(const char *name, const unsigned char *start) {
    const char *text = (const char *)start;
    if (starts_with(text, "\177ELF") || starts_with(text, "!<arch>\n"))
        return ends_with(name, ".deb") ? FILE_OTHER : FILE_ELF;
    if (is_gpu_container(start, LONGEST_MAGIC))
        return FILE_GPU_CODE;
    if (starts_with(text, "PK\3\4") || ends_with(name, ".whl"))
        return FILE_ZIP;
    if (starts_with(text, "MZ\220") || starts_with(text, "MZx") || starts_with(text, "!<thin>\n"))
        return FILE_FOREIGN;
    return ends_with(name, ".ptx") ? FILE_PTX : FILE_OTHER;
}

static bool is_named_like_a_library(const char *name) {
    const char *rest = strstr(path_name(name), ".so");
    return rest && !rest[3 + strspn(rest + 3, ".0123456789")];
}

// Returns why it can't be read, or null. Then nothing that was read of it is kept.
static const char *read_image(const InputFile *input, MemberReader *member, FileKind kind) {
    Package found = {0};
    ImageSource source = member_source(member);
    char *bytes = source.size ? open_image(source) : NULL;
    if (!bytes)
        return source.size ? "it is too large" : "it is empty";
    if (kind == FILE_ELF) {
        read_elf_image(&(InputFile){input->libraries, &found, input->name, input->place}, bytes,
                       source.size);
    } else {
        Binary *binary = NEW(Binary, input->name);
        (kind == FILE_PTX ? read_ptx : read_gpu_code)(&found, binary, bytes, source.size);
        if (!remarks_of(&found, REMARK_UNREAD))
            arrput(found.binaries, binary);
    }
    const char *problem = close_image();
    problem = problem ? problem : verify_member(member);
    if (!problem)
        add_package(input->package, &found);
    return problem;
}

bool read_file(const InputFile *input, StoredFile stored, uint64_t *allowance) {
    Package *package = input->package;
    MemberReader *member = open_member(stored);
    unsigned char start[LONGEST_MAGIC + 1] = {0};
    const char *problem = member_source(member).read(
        member, 0, start, stored.size < LONGEST_MAGIC ? stored.size : LONGEST_MAGIC);
    FileKind kind = problem ? FILE_OTHER : kind_of(input->name, start);
    if (kind == FILE_OTHER) {
        package->other_files++;
        if (!problem && !package->is_one_file && is_named_like_a_library(input->name))
            remark(package, REMARK_UNSEEN, input->name,
                   "is named like a library, and is no ELF file");
    } else if (kind == FILE_FOREIGN) {
        remark(package, REMARK_UNSEEN, input->name, "is a Windows binary or a thin archive");
    } else if (kind != FILE_ZIP && stored.size > *allowance) {
        problem = "it expands to more than an archive of this size may";
    } else if (kind != FILE_ZIP) {
        *allowance -= stored.size;
        problem = read_image(input, member, kind);
    }
    if (problem)
        remark(package, REMARK_UNREAD, input->name, "%s", problem);
    close_member(member);
    return kind == FILE_ZIP;
}
