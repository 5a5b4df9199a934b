// What a check is asked to do: which files, and under which settings. settings/ makes a job from
// the command line and the project's own files, and run/ carries it out.
#ifndef CHECK_JOB_H
#define CHECK_JOB_H

#include "model/model.h"

// The oldest toolkit that a part of the sources must build with. It may be older than the spec's
// oldest release, or lie between two.
typedef struct {
    Version version; // 0 if there is none
    const char *why; // such as "from --min" or "from find_package at CMakeLists.txt:12"
} Floor;

// A -D or a -U.
typedef struct {
    const char *name;  // with its parameters, if it has any
    const char *value; // null to undefine it
} BuildMacro;

// The settings of one file. Files that have the same settings should share one of these.
typedef struct {
    Floor stated;          // by the user; it holds whatever the sources say
    Floor declared;        // by the project's build files, which an #error in the sources may raise
    Version max;           // 0 for the newest
    Version runs_on;       // the oldest driver and libraries; 0 if that is not to be checked
    const char **loaded;   // APIs that are called through cuspec's loader, or "all"
    const char **bundled;  // APIs whose library the program brings along, or "all"
    BuildMacro *macros;    // in order, so that a later one wins
    const char **folders;  // to include from
    const char **enabled;  // ids of rules that are off by default
    const char **disabled; // ids of rules
} Settings;

typedef struct {
    const char *path;
    const Settings *settings;
    bool is_checked; // an excluded file is read only where another includes it
} Input;

typedef struct {
    const Spec *spec;
    Input *inputs;
    // Edited texts that are read in the place of the files on disk: a Source by Input.path, in the
    // file's own encoding.
    Table drafts;
} Job;

#endif
