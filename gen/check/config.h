// What the spec's check.yaml knows about how projects write guards. Lists of macros and headers are
// shell patterns.
#ifndef CHECK_CONFIG_H
#define CHECK_CONFIG_H

#include "model/model.h"

// A function that looks an entry point up by its name. Positions of arguments count from 1.
typedef struct LookupForm {
    const Api *api; // whose functions it finds by version; null if it finds any library's symbols
    int name;
    int result;  // 0 if it is returned
    int version; // 0 if it has none
} LookupForm;

enum { RESULT_IS_KEPT = -1 };

typedef enum { PART_NONE, PART_WHOLE, PART_MAJOR, PART_MINOR } VersionPart;

// A function that tells the version of the driver or of a library.
typedef struct VersionQuery {
    const char *function;
    VersionPart *parts; // that each argument gets
} VersionQuery;

typedef struct Config {
    Version floor;                             // from which to check where nothing else says
    const char **versions, **majors, **minors; // macros that a build sets to the release
    Table comparers; // by sign, macros that a build defines to compare it with (major, minor)
    const char *compiler_major, *compiler_minor;
    const char **compiler_marks;            // macros that say that the device compiler is at work
    const char *implicit_header;            // what that compiler includes by itself
    const char **always, **never, **either; // macros that are no feature probes
    const char **unusual;                   // those of `either` that the usual system lacks
    const char **probes;                    // macros that may be one; any other is off
    const char **opt_outs;                  // those of them that are off all the same
    const char **features;                  // those of them that are never a switch for the API
    const char *compiler_target;            // the macro for the GPU that is compiled for
    const char **common_targets;            // values of it that every release can compile for
    const char **plain_headers;             // that include nothing of any API
    const char **rival_headers;             // of other vendors' libraries that share some names
    const char **cython_modules;
    // By function, the numbers of arguments and the symbols that C++ accepts as well.
    Table overloads;
    Table compiler_overloads;      // likewise, for the device compiler alone
    Table lookups;                 // LookupForm, by function
    Version lookups_bounded_since; // drivers from then on refuse a version above their own
    Table version_queries;         // VersionQuery, by function
    const char **version_holders;  // globals, members and functions that may hold what those tell
} Config;

// It is empty if the spec has no check.yaml. Null after errors.
Config *load_config(const Spec *spec);
// Those in which the function has an overload of this form: a number of arguments, or a symbol.
ReleaseSet overload_releases(Table overloads, const char *function, const char *form);
bool matches_any(const char *const *patterns, const char *text);
// The sign by which this macro compares the release, or null.
const char *comparer_sign(const Config *config, const char *macro);

#endif
