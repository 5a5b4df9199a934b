// Finds the source files at the paths that the user names, and tells which of them to check.
#ifndef CHECK_SETTINGS_WALK_H
#define CHECK_SETTINGS_WALK_H

#include "check/settings/settings_file.h"

typedef struct {
    const char *path;     // as the user would write it
    const char *absolute; // with links to folders resolved
    const SettingsFile *settings_file;
    bool is_checked; // it is neither excluded nor ignored
} FoundFile;

typedef struct {
    SettingsFiles *settings_files;
    const char **excludes; // from the command line
    bool forces_excludes;  // they hold for the named paths too

    FoundFile **found;  // each file once, by however many paths it is reached
    Table by_real_path; // the same
    // Folders by their absolute paths. One that git ignores is in both if the user names it too.
    Table entered, passed_over;
} Walk;

// The absolute folder that a path is or lies in. Null if there is none.
const char *folder_at(const char *path);
// The folder of the settings file, or else the top of git's work tree, or else the current folder.
const char *project_root(SettingsFiles *files, const char *folder);

void walk_path(Walk *walk, const char *path);
// The folders that no path has led into, as the user would write them.
const char **unentered_folders(const Walk *walk);

#endif
