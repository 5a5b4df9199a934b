// The floor that a Python project sets by its lower bound on cuda-bindings or cuda-python, whose
// versions are those of the toolkit.
#ifndef CHECK_SETTINGS_PYTHON_FLOOR_H
#define CHECK_SETTINGS_PYTHON_FLOOR_H

#include "check/job.h"

// From the files in this absolute folder.
Floor python_floor(const char *folder);

#endif
