// Patterns for paths, as .gitignore has them. Excludes and the keys of `paths` are the same.
#ifndef CHECK_SETTINGS_PATTERN_H
#define CHECK_SETTINGS_PATTERN_H

#include "base/list.h"

#define WILDCARDS "*?["

// Every path here is absolute, and has no "." or ".." and no link to a folder.
typedef struct {
    const char *base;   // the folder below which it matches
    const char **globs; // one for each name in a path; "**" stands for any number of names
    bool is_anchored;   // it matches the path from the base, and not just the last name
    bool is_negated, wants_folder;
    char last; // the character that a path must end in, or 0 for any; it rules most paths out
} PathPattern;

// From a line of a .gitignore in the folder `base`. It has no globs if the line has no pattern.
PathPattern git_pattern(const char *base, const char *line);
// Likewise, but it may also be typed as a path: from the root, after ./ or ../, or with \ for /.
PathPattern typed_pattern(const char *base, const char *text);

// Whether it matches the path or a folder above it.
bool pattern_covers(const PathPattern *pattern, const char *path, bool is_folder);
// Whether the last pattern that matches is not negated. If none matches, `otherwise`.
bool is_selected(const PathPattern *patterns, const char *path, bool is_folder, bool otherwise);

#endif
