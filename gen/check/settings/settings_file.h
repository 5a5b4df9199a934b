// Finds and reads .cuspec.yaml.
#ifndef CHECK_SETTINGS_SETTINGS_FILE_H
#define CHECK_SETTINGS_SETTINGS_FILE_H

#include "check/settings/choices.h"
#include "check/settings/pattern.h"
#include "yaml/node.h"

// The choices for a part of the tree.
typedef struct {
    PathPattern pattern; // it has no globs if the part is the whole
    Choices choices;
    PathPattern *excludes;
    size_t specificity;
} TreePart;

typedef struct {
    const char *folder; // absolute
    TreePart *parts;    // the whole tree, and then the entries of `paths`, the most specific last
    const Node **keys_for_run;
} SettingsFile;

// The files that have been read, so that each is read and reported once.
typedef struct {
    const Spec *spec;
    Table by_folder;
} SettingsFiles;

// The one in this very folder, which is absolute; or null.
const SettingsFile *settings_file_in(SettingsFiles *files, const char *folder);
// The nearest at or above it, or null.
const SettingsFile *settings_file_for(SettingsFiles *files, const char *folder);

bool part_has(const TreePart *part, const char *path, bool is_folder);

#endif
