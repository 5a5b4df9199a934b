#include "check/report/paths.h"

#include "base/file.h"

const char *resolved_path(const char *path) {
    const char *real = real_path(path);
    return real ? real : path;
}

const char *relative_path(const char *folder, const char *file) {
    const char **from = split(folder, "/");
    const char **to = split(file, "/");
    const char **steps = NULL;
    ptrdiff_t shared = 0;
    while (shared < arrlen(from) && shared < arrlen(to) && same(from[shared], to[shared]))
        shared++;
    for (ptrdiff_t i = shared; i < arrlen(from); i++)
        arrput(steps, "..");
    for (ptrdiff_t i = shared; i < arrlen(to); i++)
        arrput(steps, to[i]);
    return join(steps, "/");
}

const char *name_in_project(const char *root, const char *path) {
    root = resolved_path(root);
    const char *target = relative_path(root, resolved_path(path));
    if (is_contained_path(target))
        return target;
    const char *link =
        relative_path(root, path_join(resolved_path(path_folder(path)), path_name(path)));
    return is_contained_path(link) ? link : target;
}

Table checked_files(const Job *job) {
    Table files = NULL;
    EACH (Input, input, job->inputs)
        if (input.is_checked)
            table_put(&files, resolved_path(input.path), input.path);
    return files;
}
