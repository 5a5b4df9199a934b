// The floor that a folder's CMake files set with find_package(CUDAToolkit X.Y), or with a fatal
// error for older versions. CMake is not run: this follows set(), include() and if() only as far as
// the text leaves no doubt.
#ifndef CHECK_SETTINGS_CMAKE_FLOOR_H
#define CHECK_SETTINGS_CMAKE_FLOOR_H

#include "check/job.h"

// What a folder's CMakeLists.txt leaves to its subfolders.
typedef struct {
    Table variables;             // text by name, for those with a value that is certain
    const char **module_folders; // CMAKE_MODULE_PATH
} CmakeScope;

// `folder` is absolute. `scope` comes as its parent left it, and is made the folder's own.
Floor cmake_floor(const char *folder, CmakeScope *scope);

#endif
