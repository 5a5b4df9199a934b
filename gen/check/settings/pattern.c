#include "check/settings/pattern.h"

#include "base/file.h"
#include "check/settings/path.h"

#include <fnmatch.h>
#include <limits.h>

// A space that a backslash escapes stays.
static const char *without_trailing_spaces(const char *line) {
    const char *end = line;
    for (const char *c = line; *c; c++) {
        bool is_escaped = *c == '\\' && c[1];
        c += is_escaped;
        if (is_escaped || *c != ' ')
            end = c + 1;
    }
    return slice(line, (size_t)(end - line));
}

static PathPattern read_globs(const char *base, const char *text, bool is_negated) {
    PathPattern pattern = {base, .is_negated = is_negated, .wants_folder = ends_with(text, "/")};
    EACH (const char *, glob, split(text, "/"))
        arrput(pattern.globs, starts_with(glob, "**") && !glob[strspn(glob, "*")] ? "**" : glob);
    pattern.is_anchored = *text == '/' || arrlen(pattern.globs) > 1;
    // "a/**" is all that is in a, but not a itself.
    if (pattern.is_anchored && pattern.globs && same(arrlast(pattern.globs), "**"))
        arrput(pattern.globs, "*");
    const char *name = pattern.globs ? arrlast(pattern.globs) : "*";
    char last = name[strlen(name) - 1];
    pattern.last = (char)(strchr("*?]\\", last) ? 0 : last);
    return pattern;
}

PathPattern git_pattern(const char *base, const char *line) {
    bool is_negated = *line == '!';
    bool is_void = *line == '#' || strstr(line, "//");
    return read_globs(base, is_void ? "" : without_trailing_spaces(line + is_negated), is_negated);
}

PathPattern typed_pattern(const char *base, const char *text) {
    bool is_negated = *text == '!';
    text = with_forward_slashes(without_trailing_spaces(text + is_negated));
    // As in git, /build starts at the base. Only a path into the base is taken as absolute.
    const char *inside = *text == '/' ? path_below(base, text) : NULL;
    if (inside)
        text = format("/%s", inside);
    const char **names = split(text, "/");
    if (!strings_have(names, ".") && !strings_have(names, ".."))
        return read_globs(base, text, is_negated);
    const char **kept = NULL;
    EACH (const char *, name, names) {
        if (same(name, "..") && arrlen(kept))
            arrsetlen(kept, arrlenu(kept) - 1);
        else if (same(name, ".."))
            base = path_folder(base);
        else if (!same(name, "."))
            arrput(kept, name);
    }
    if (!arrlen(kept))
        return read_globs(base, "/*", is_negated);
    return read_globs(base, format("/%s%s", join(kept, "/"), ends_with(text, "/") ? "/" : ""),
                      is_negated);
}

// Most globs are a plain name or '*' and an ending, for which fnmatch() is slow.
static bool glob_matches(const char *glob, const char *name) {
    bool has_star = *glob == '*';
    if (strpbrk(glob + has_star, WILDCARDS "\\"))
        return fnmatch(glob, name, 0) == 0;
    return has_star ? ends_with(name, glob + 1) : same(name, glob);
}

static bool first_name_matches(const char *glob, const char *path) {
    char name[NAME_MAX + 1];
    size_t length = strcspn(path, "/");
    if (length > NAME_MAX)
        return false;
    memcpy(name, path, length);
    name[length] = '\0';
    return glob_matches(glob, name);
}

static const char *after_first_name(const char *path) {
    path += strcspn(path, "/");
    return path + (*path == '/');
}

// After a mismatch, only the last "**" takes one more name. Earlier ones never need to, so the
// time stays within the product of the two lengths.
static bool globs_match(const char *const *globs, const char *path) {
    ptrdiff_t next = 0;
    ptrdiff_t retry = -1;
    const char *retry_path = NULL;
    while (*path) {
        if (next < arrlen(globs) && same(globs[next], "**")) {
            retry = ++next;
            retry_path = path;
        } else if (next < arrlen(globs) && first_name_matches(globs[next], path)) {
            next++;
            path = after_first_name(path);
        } else if (retry_path) {
            next = retry;
            path = retry_path = after_first_name(retry_path);
        } else {
            return false;
        }
    }
    return next == arrlen(globs);
}

static bool pattern_matches(const PathPattern *pattern, const char *path, bool is_folder) {
    if (!pattern->globs || (pattern->wants_folder && !is_folder))
        return false;
    if (!pattern->is_anchored)
        return glob_matches(pattern->globs[0], path_name(path)) && path_below(pattern->base, path);
    const char *inside = path_below(pattern->base, path);
    return inside && globs_match(pattern->globs, inside);
}

bool pattern_covers(const PathPattern *pattern, const char *path, bool is_folder) {
    char *above = slice(path, strlen(path));
    bool covers = false;
    for (; !covers && path_below(pattern->base, above); is_folder = true) {
        covers = pattern_matches(pattern, above, is_folder);
        *strrchr(above, '/') = '\0';
    }
    deallocate(above);
    return covers;
}

bool is_selected(const PathPattern *patterns, const char *path, bool is_folder, bool otherwise) {
    char last = path[strlen(path) - 1];
    for (ptrdiff_t i = arrlen(patterns) - 1; i >= 0; i--)
        if ((!patterns[i].last || patterns[i].last == last) &&
            pattern_matches(&patterns[i], path, is_folder))
            return !patterns[i].is_negated;
    return otherwise;
}
