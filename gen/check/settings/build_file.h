// What the readers of a project's own files share, such as those of CMake, Python and git.
#ifndef CHECK_SETTINGS_BUILD_FILE_H
#define CHECK_SETTINGS_BUILD_FILE_H

#include "check/job.h"

// The text of the file at an absolute path. Null if there is none. One that can't be read only
// means that more is checked, so it gets a warning and gives null too.
const Source *read_build_file(const char *path);
// Reads 12, 12.4 or 12.4.131, and ignores what follows. 0 if that is no release of a toolkit.
Version declared_version(const char *text);
// `what` is the command or the package that has the version.
Floor declared_floor(Version version, const char *what, Location at);

#endif
