#include "toolkit/inventory.h"

#include "base/file.h"
#include "base/list.h"
#include "render/manifest.h"

#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#define INVENTORY ".cuspec-toolkit"
#define HEADING "# What 'cuspec toolkit' wrote here, and may therefore replace."

// A line of the inventory. It changes with a file's bytes and with a link's target.
static const char *describe(const char *folder, const char *path) {
    const char *full = path_join(folder, path);
    char target[PATH_MAX];
    ssize_t length = readlink(full, target, sizeof target);
    if (length >= 0)
        return format("%s -> %.*s", path, (int)length, target);
    if (is_folder(full))
        return format("%s/", path);
    const Source *file = read_quietly(full);
    return format("%s %s", path, file ? entry_for(file).checksum : "unreadable");
}

// Adds the paths of all that is below `path` in the folder, without following links.
static void find_paths(const char *folder, const char *path, const char ***paths) {
    EACH (const char *, name, list_whole_folder(path_join(folder, path))) {
        const char *inner = path_join(path, name);
        struct stat status;
        if (!same(inner, INVENTORY))
            arrput(*paths, inner);
        if (lstat(path_join(folder, inner), &status) == 0 && S_ISDIR(status.st_mode))
            find_paths(folder, inner, paths);
    }
}

bool write_inventory(const char *folder) {
    const char **paths = NULL;
    Buffer text = {0};
    find_paths(folder, ".", &paths);
    put(&text, HEADING "\n");
    EACH (const char *, path, paths)
        put_format(&text, "%s\n", describe(folder, path));
    Source **files = NULL;
    arrput(files, NEW(Source, path_join(folder, INVENTORY), text.data, text.length));
    return !error_count() && replace_files(files);
}

static void check_listed(const char *folder, const Source *inventory) {
    const char **lines = split(inventory->text, "\r\n");
    const char **paths = NULL;
    find_paths(folder, ".", &paths);
    EACH (const char *, path, paths) {
        if (!strings_have(lines, describe(folder, path))) {
            error_at(NOWHERE, "%s was added or changed since cuspec wrote the folder",
                     path_join(folder, path));
            hint("move it away, or choose another folder with --out");
            return;
        }
    }
}

bool check_replaceable(const char *folder) {
    struct stat status;
    if (lstat(folder, &status) != 0)
        return true;
    const Source *inventory = read_quietly(path_join(folder, INVENTORY));
    if (!is_folder(folder)) {
        error_at(NOWHERE, "%s is no folder", folder);
    } else if (inventory) {
        check_listed(folder, inventory);
    } else if (list_whole_folder(folder)) {
        error_at(NOWHERE, "%s is not empty, and 'cuspec toolkit' didn't write it", folder);
        hint("name a new or an empty folder with --out");
    }
    return !error_count();
}
