// Parts a CMake file into its commands. Nothing is evaluated.
#ifndef CHECK_SETTINGS_CMAKE_SYNTAX_H
#define CHECK_SETTINGS_CMAKE_SYNTAX_H

#include "base/diagnostic.h"

typedef struct {
    const char *name;       // in small letters
    const char **arguments; // without their quotes, and without the parentheses among them
    size_t offset;
} CmakeCommand;

CmakeCommand *cmake_commands(const Source *source);

#endif
