#include "audit/read/walk.h"

#include "audit/read/file.h"
#include "audit/read/wheel.h"
#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    Library *const *libraries;
    Package *package;
    Package **wheels;
    const char *root;   // with links resolved
    Table by_real_path; // the Binary that each file is, or the walk itself for any other
    const char **links; // their names; they are followed last, so that a file keeps its own
} PackageWalk;

static void read_regular_file(PackageWalk *walk, const char *path, const char *name,
                              const char *real) {
    Package *package = walk->package;
    ptrdiff_t earlier = arrlen(package->binaries);
    struct stat status;
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0 || fstat(file, &status) != 0) {
        remark(package, REMARK_UNREAD, name, "%s", strerror(errno));
    } else {
        uint64_t size = (uint64_t)status.st_size;
        uint64_t allowance = size;
        InputFile input = {walk->libraries, package, name, real};
        if (read_file(&input, (StoredFile){file, 0, size, size}, &allowance))
            arrput(walk->wheels, read_wheel(walk->libraries, path, file, size));
    }
    if (file >= 0)
        close(file);
    bool is_binary = arrlen(package->binaries) > earlier;
    table_put(&walk->by_real_path, real, is_binary ? (void *)arrlast(package->binaries) : walk);
}

static void follow_link(PackageWalk *walk, const char *name) {
    const char *path = path_join(walk->package->path, name);
    const char *real = real_path(path);
    struct stat status;
    if (stat(path, &status) != 0) {
        if (errno == ENOENT || errno == ENOTDIR || errno == ELOOP)
            remark(walk->package, REMARK_UNSEEN, name, "is a link that leads to no file");
        else
            remark(walk->package, REMARK_UNREAD, name, "%s", strerror(errno));
    }
    if (real && is_folder(real) && !starts_with(format("%s/", real), format("%s/", walk->root)))
        remark(walk->package, REMARK_UNSEEN, name, "is a link to a folder elsewhere");
    if (!real || !is_file(real))
        return;
    if (!table_get(walk->by_real_path, real))
        read_regular_file(walk, path, name, real);
    Binary *binary = table_get(walk->by_real_path, real);
    if ((void *)binary != walk && binary->places)
        arrput(binary->places, path_join(walk->root, name));
}

// `below` leads there from the package's own folder, and is null for that.
static void read_folder(PackageWalk *walk, const char *below) {
    const char *top = walk->package->path;
    const char *folder = below ? path_join(top, below) : top;
    if (!is_readable_folder(folder))
        remark(walk->package, REMARK_UNREAD, below ? below : top, "the folder can't be listed");
    EACH (const char *, entry, is_readable_folder(folder) ? list_whole_folder(folder) : NULL) {
        const char *inner = below ? path_join(below, entry) : entry;
        const char *path = path_join(top, inner);
        struct stat status;
        if (lstat(path, &status) != 0)
            remark(walk->package, REMARK_UNREAD, inner, "%s", strerror(errno));
        else if (S_ISDIR(status.st_mode))
            read_folder(walk, inner);
        else if (S_ISLNK(status.st_mode))
            arrput(walk->links, inner);
        else if (S_ISREG(status.st_mode))
            read_regular_file(walk, path, inner, path_join(walk->root, inner));
    }
}

static bool is_empty(const Package *package) {
    return !package->binaries && !package->remarks;
}

// A folder may have archives and wheels that have nothing to audit, as long as something does.
static Package **packages_of(const PackageWalk *walk) {
    Package **packages = NULL;
    bool has_binary = false;
    if (!is_empty(walk->package))
        arrput(packages, walk->package);
    EACH (Package *, wheel, walk->wheels)
        if (!is_empty(wheel))
            arrput(packages, wheel);
    EACH (const Package *, package, packages)
        has_binary |= package->binaries || remarks_of(package, REMARK_UNREAD);
    if (!packages)
        arrput(packages, walk->package);
    if (!has_binary)
        remark(packages[0], REMARK_UNREAD, packages[0]->path, "%s",
               walk->package->is_one_file && !walk->wheels
                   ? "it is no binary for 64-bit Linux, no PTX and no wheel"
                   : "it holds no binary for 64-bit Linux, and no PTX");
    EACH (Package *, package, packages)
        if (!package->binaries && !remarks_of(package, REMARK_UNREAD))
            remark(package, REMARK_DOUBT, package->path, "holds no binary that could be read");
    return packages;
}

Package **read_path(Library *const *libraries, const char *path) {
    PackageWalk walk = {libraries, NEW(Package, path, !is_folder(path)), .root = real_path(path)};
    if (!walk.root)
        remark(walk.package, REMARK_UNREAD, path, "there is no such file or folder");
    else if (is_folder(path))
        read_folder(&walk, NULL);
    else if (is_file(path))
        read_regular_file(&walk, path, path, walk.root);
    EACH (const char *, name, walk.links)
        follow_link(&walk, name);
    return packages_of(&walk);
}
