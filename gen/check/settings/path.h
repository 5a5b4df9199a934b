// Paths as the settings handle them. They are compared in their absolute form, with links to
// folders resolved, and shown to the user from the current folder.
#ifndef CHECK_SETTINGS_PATH_H
#define CHECK_SETTINGS_PATH_H

#include <stdbool.h>

// What follows `base` in a path that lies below that folder. Otherwise null.
const char *path_below(const char *base, const char *path);
// The folder above an absolute path, or null for the root.
const char *parent_folder(const char *path);
// A path that is absolute, or else starts at the folder `base`.
const char *path_from(const char *base, const char *path);
// An absolute path as seen from the current folder, unless the two share only the root.
const char *shown_path(const char *path);
// With '/' for each backslash that parts two names, as on Windows, and escapes no wildcard.
const char *with_forward_slashes(const char *path);

#endif
