// The floor that a project's build files declare for a source: that of the nearest folder which
// has one, up to the top of the work tree.
#ifndef CHECK_SETTINGS_DECLARED_H
#define CHECK_SETTINGS_DECLARED_H

#include "check/job.h"

// For an absolute path; null if there is none. `folders` starts empty, and keeps what was read.
const Floor *floor_declared_for(Table *folders, const char *path);

#endif
