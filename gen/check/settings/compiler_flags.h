// Reads the macros and the include folders from a command line of gcc, clang, nvcc or cl.
#ifndef CHECK_SETTINGS_COMPILER_FLAGS_H
#define CHECK_SETTINGS_COMPILER_FLAGS_H

#include "check/job.h"

typedef struct {
    BuildMacro *macros;
    const char **folders; // absolute, in the order in which the compiler searches them
    const char **unread;  // files of further options that could not be read
} CompilerFlags;

// The words of a command as a shell parts them, but with nothing expanded.
const char **shell_words(const char *command);
// `folder` is the absolute one in which the command runs.
CompilerFlags compiler_flags(const char *const *words, const char *folder);

#endif
