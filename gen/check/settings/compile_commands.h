// Reads compile_commands.json, in which a build records how it compiles each file.
#ifndef CHECK_SETTINGS_COMPILE_COMMANDS_H
#define CHECK_SETTINGS_COMPILE_COMMANDS_H

#include "check/settings/choices.h"

typedef struct CompileCommands CompileCommands;

// `path` is the file, or the folder that has it. After an error the result lists nothing.
CompileCommands *read_compile_commands(const Spec *spec, const char *path);
// The macros and the include folders for the file at this absolute path, or null. One that is not
// listed, such as a header, gets those of the nearest that is. Equal answers are the same pointer.
const Choices *compiled_with(CompileCommands *commands, const char *path);

#endif
