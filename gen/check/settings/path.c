#include "check/settings/path.h"

#include "base/file.h"

const char *path_below(const char *base, const char *path) {
    size_t length = base[1] ? strlen(base) : 0;
    bool is_below = !strncmp(base, path, length) && path[length] == '/' && path[length + 1];
    return is_below ? path + length + 1 : NULL;
}

const char *parent_folder(const char *path) {
    return same(path, "/") ? NULL : path_folder(path);
}

const char *path_from(const char *base, const char *path) {
    return *path == '/' ? path : path_join(base, path);
}

const char *shown_path(const char *path) {
    const char *up = ".";
    for (const char *from = real_path("."); from && !same(from, "/"); from = path_folder(from)) {
        if (same(from, path))
            return up;
        if (path_below(from, path))
            return path_join(up, path_below(from, path));
        up = path_join(up, "..");
    }
    return path;
}

const char *with_forward_slashes(const char *path) {
    char *result = slice(path, strlen(path));
    for (char *c = result; (c = strchr(c, '\\')); c++)
        if (!c[1] || c[1] == '.' || is_identifier_char(c[1]))
            *c = '/';
    return result;
}
