// Runs the directives of one unit: a root file with all that it includes.
#ifndef CHECK_PREPROCESS_UNIT_H
#define CHECK_PREPROCESS_UNIT_H

#include "check/source/file.h"

// The command line's definitions come first. Returns the releases that the unit refuses.
ReleaseSet run_unit(Project *project, File *root, File *command_line);

#endif
