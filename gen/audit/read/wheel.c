#include "audit/read/wheel.h"

#include "audit/read/file.h"

#include <minizip/unzip.h>

// The binaries in an archive may expand to this multiple of its size, and to this much more.
enum { MOST_EXPANSION = 50, FREE_BYTES = 64 << 20 };
enum { ENCRYPTED = 1, STORED = 0 };

// Where pip puts a member, below a made-up folder of packages.
static const char *installed_place(const char *name) {
    const char *rest = strchr(name, '/');
    bool is_data = rest && rest - name > 5 && starts_with(rest - 5, ".data/");
    if (is_data && (starts_with(rest, "/platlib/") || starts_with(rest, "/purelib/")))
        name = strchr(rest + 1, '/') + 1;
    return format("/site-packages/%s", name);
}

// Returns why the member can't be read, or null.
static const char *locate_member(unzFile zip, const unz_file_info64 *info, StoredFile *stored) {
    if (info->flag & ENCRYPTED)
        return "it is encrypted";
    if (info->compression_method != STORED && info->compression_method != Z_DEFLATED)
        return "it is neither stored nor deflated";
    if (unzOpenCurrentFile2(zip, NULL, NULL, true) != UNZ_OK)
        return "its header in the archive is damaged";
    stored->start = unzGetCurrentFileZStreamPos64(zip);
    stored->packed_size = info->compressed_size;
    stored->size = info->uncompressed_size;
    stored->is_deflated = info->compression_method == Z_DEFLATED;
    stored->checksum = (uint32_t)info->crc;
    unzCloseCurrentFile(zip);
    return NULL;
}

// False if the archive's list is damaged.
static bool read_current(InputFile input, unzFile zip, int file, uint64_t *allowance) {
    static char name[UINT16_MAX + 1];
    unz_file_info64 info;
    StoredFile stored = {file, .has_checksum = true};
    if (unzGetCurrentFileInfo64(zip, &info, name, sizeof name, NULL, 0, NULL, 0) != UNZ_OK)
        return false;
    if (ends_with(name, "/") && !info.uncompressed_size)
        return true;
    input.name = format("%s", name);
    input.place = installed_place(input.name);
    const char *problem = locate_member(zip, &info, &stored);
    if (problem)
        remark(input.package, REMARK_UNREAD, input.name, "%s", problem);
    else if (read_file(&input, stored, allowance))
        remark(input.package, REMARK_UNSEEN, input.name, "is an archive within an archive");
    return true;
}

Package *read_wheel(Library *const *libraries, const char *path, int file, uint64_t size) {
    Package *package = NEW(Package, path);
    uint64_t allowance = MOST_EXPANSION * size + FREE_BYTES;
    unzFile zip = unzOpen64(path);
    int status = unzGoToFirstFile(zip);
    while (status == UNZ_OK && read_current((InputFile){libraries, package}, zip, file, &allowance))
        status = unzGoToNextFile(zip);
    if (status != UNZ_END_OF_LIST_OF_FILE)
        remark(package, REMARK_UNREAD, path, "the archive is cut short or damaged");
    unzClose(zip);
    return package;
}
