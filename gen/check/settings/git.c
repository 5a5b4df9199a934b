#include "check/settings/git.h"

#include "base/file.h"
#include "check/settings/build_file.h"
#include "check/settings/path.h"

#include <unistd.h>

bool is_work_tree_top(const char *folder) {
    return access(path_join(folder, ".git"), F_OK) == 0;
}

const char *work_tree_of(const char *folder) {
    while (folder && !is_work_tree_top(folder))
        folder = parent_folder(folder);
    return folder;
}

static const char **lines_of(const char *path) {
    const Source *source = read_build_file(path);
    return source ? split(source->text, "\n") : NULL;
}

// In a submodule or a second work tree, .git is a file that names git's folder. A work tree's
// folder in turn names the one that all of them share.
static const char *git_folder(const char *top) {
    const char *folder = path_join(top, ".git");
    EACH (const char *, line, lines_of(folder))
        if (starts_with(line, "gitdir: "))
            folder = path_from(top, line + strlen("gitdir: "));
    const char **shared = lines_of(path_join(folder, "commondir"));
    return shared ? path_from(folder, shared[0]) : folder;
}

static const PathPattern *with_file(const PathPattern *outer, const char *base, const char *path) {
    const char **lines = lines_of(path);
    PathPattern *patterns = NULL;
    if (!lines)
        return outer;
    EACH (PathPattern, pattern, outer)
        arrput(patterns, pattern);
    EACH (const char *, line, lines) {
        PathPattern pattern = git_pattern(base, line);
        if (pattern.globs)
            arrput(patterns, pattern);
    }
    return patterns;
}

const PathPattern *ignored_in(const char *folder, const PathPattern *outer) {
    if (is_work_tree_top(folder))
        outer = with_file(NULL, folder, path_join(git_folder(folder), "info/exclude"));
    return with_file(outer, folder, path_join(folder, ".gitignore"));
}

static const PathPattern *ignored_above(const char *folder, const char *top) {
    const PathPattern *patterns = NULL;
    const char *inside = path_below(top, folder);
    EACH (const char *, name, inside ? split(inside, "/") : NULL) {
        patterns = ignored_in(top, patterns);
        top = path_join(top, name);
        if (is_selected(patterns, top, true, false))
            return NULL;
    }
    return patterns;
}

const PathPattern *ignored_in_named(const char *folder, const char *top) {
    const PathPattern *patterns = ignored_in(folder, ignored_above(folder, top));
    EACH (const char *, name, is_readable_folder(folder) ? list_folder(folder) : NULL) {
        const char *path = path_join(folder, name);
        if (!is_selected(patterns, path, is_folder(path), false))
            return patterns;
    }
    return NULL;
}
