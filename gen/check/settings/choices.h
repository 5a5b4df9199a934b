// What the user chose in one place: on the command line, at the top of a settings file, or in an
// entry of its `paths`. An option and the key of the same name are read by the same code.
#ifndef CHECK_SETTINGS_CHOICES_H
#define CHECK_SETTINGS_CHOICES_H

#include "check/job.h"

typedef struct {
    const char *id;
    bool is_on;
} RuleSwitch;

// What was not chosen is zero. Paths start at the current folder.
typedef struct {
    Floor min;
    Version max, runs_on;
    const char **loaded, **bundled;
    BuildMacro *macros;
    const char **folders;
    const char *compile_commands;
    RuleSwitch *rules;     // a later one wins
    const char **excludes; // as they were typed

    // These hold for a whole run.
    const char *format, *baseline, *fail_on;
    bool lists_each, forces_excludes;
} Choices;

// One value of an option or a key.
typedef struct {
    const Spec *spec;
    const char *text;
    Location at; // nowhere for an option; a path in a file starts at that file's folder
} Choice;

typedef struct {
    const char *key, *option;
    enum { TAKES_ONE, TAKES_MANY, TAKES_FLAG } takes;
    bool is_for_run; // so it can't differ from file to file
    void (*read)(Choices *choices, Choice choice);
} Setting;

// Ends with an empty one. A file's keys are read in this order, whatever their own.
extern const Setting all_settings[];

// Does nothing for an option that is no setting.
void choose_by_option(Choices *choices, const Spec *spec, const char *option, const char *text);
// Reads NAME or NAME=VALUE, as it stands after -D.
BuildMacro defined_macro(const char *text);

#endif
