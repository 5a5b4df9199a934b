// Finds the requirements in the files of a Python project. It goes by the keys that the strings
// stand under, and neither parses TOML in full nor runs Python.
#ifndef CHECK_SETTINGS_PYTHON_REQUIREMENTS_H
#define CHECK_SETTINGS_PYTHON_REQUIREMENTS_H

#include "base/diagnostic.h"

typedef struct {
    const char *text;  // such as "numpy>=2; python_version > '3.9'"
    const char *extra; // null if the project always needs it
    size_t offset;
} PythonRequirement;

PythonRequirement *pyproject_requirements(const Source *source);
PythonRequirement *setup_py_requirements(const Source *source);
PythonRequirement *setup_cfg_requirements(const Source *source);
PythonRequirement *listed_requirements(const Source *source); // as in requirements.txt

#endif
