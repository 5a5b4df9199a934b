// The commands. Each joins stages of the pipeline, and returns the exit status.
#ifndef COMMAND_COMMAND_H
#define COMMAND_COMMAND_H

#include "spec/load.h"

// The exit status for the answer "unknown". The others are in base/diagnostic.h.
enum { EXIT_UNKNOWN = 3 };

typedef struct {
    const char *name;  // with its dashes
    const char *value; // what to call its value, or null for a flag
    const char *help;
} Option;

typedef struct {
    const char *name, *value;
} OptionUse;

typedef struct {
    Table values; // lists of text, by option name
    const char **operands;
    OptionUse *uses; // the same options, in the order in which they were given
} Arguments;

typedef struct {
    const char *name;
    const char *operands; // as in the usage line
    int least_operands, most_operands;
    const char *summary;
    const Option *options; // ends with an empty one
    const char *examples;
    int (*run)(const Arguments *arguments);
} Command;

extern const Command gen_command, toolkit_command, import_command, verify_command, fill_command,
    check_command, show_command, diff_command, arch_command, audit_command;

// False, after an error, for bad usage. Every command also takes --spec and --help.
bool parse_arguments(const Command *command, char **words, Arguments *arguments);
void print_help(const Command *command);

// The value of each use of an option. That of a flag is empty.
const char **option_values(const Arguments *arguments, const char *name);
// The value of its last use, or null if it has none.
const char *option(const Arguments *arguments, const char *name);
// The values of all its uses, split at commas.
const char **option_items(const Arguments *arguments, const char *name);

// The --format, which is one of these names, by default the first. Null after an error.
const char *chosen_format(const Arguments *arguments, const char *names);
// The folder that --spec names, or the one that came with the program. Null after an error.
const char *spec_folder(const Arguments *arguments);
// The keys of a spec that only a plug-in or one command reads.
OutputKeys output_keys(void);
// The spec in that folder, as open_spec() gives it. Null after errors.
Spec *opened_spec(const Arguments *arguments, LoadOptions options);
// The index of the release that the user wrote. -1, after an error, if the spec has none such.
int find_release(const Spec *spec, const char *text);
// The index of the --release, where "auto" is that of the toolkit in the environment. -1 without
// the option, and after an error.
int chosen_release(const Arguments *arguments, const Spec *spec);
// The --include folders. Null after an error.
const char **include_folders(const Arguments *arguments);

#endif
