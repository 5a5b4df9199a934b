// What the spec's check.yaml knows about how projects write guards. Lists of macros and headers are
// shell patterns.
#ifndef CHECK_CONFIG_H
#define CHECK_CONFIG_H

#include "model/model.h"

// A function that looks an entry point up by its name. Positions of arguments count from 1.
typedef struct LookupForm {
    const Api *api; // the API whose functions it finds by version; null if it finds any symbol
    int name;
    int result;  // the argument that gets the function, or 0 if that is returned
    int version; // the argument that has the version, or 0
} LookupForm;

// The `result` of a wrapper that neither returns the function nor stores it through an argument.
enum { RESULT_IS_KEPT = -1 };

typedef enum { PART_NONE, PART_WHOLE, PART_MAJOR, PART_MINOR } VersionPart;

// A function that tells the version of the driver or of a library.
typedef struct VersionQuery {
    const char *function;
    VersionPart *parts; // for each argument, the part of the version that it receives
} VersionQuery;

typedef struct Config {
    Version floor; // the oldest release to check, where the project states none
    const char **versions, **majors, **minors; // macros that a build sets to the release
    // Lists of the macros that compare the release with (major, minor), by their sign.
    Table comparers;
    const char *compiler_major, *compiler_minor;
    const char **compiler_marks; // macros that say that the device compiler is at work
    const char *implicit_header; // the header that the device compiler includes by itself
    const char **always, **never, **either; // macros that are set always, never, or on some systems
    const char **unusual;                   // those of `either` that the usual system lacks
    const char **probes;   // macros that may announce a feature; any other is taken to be unset
    const char **opt_outs; // those of `probes` that are taken to be unset all the same
    const char **features; // those of `probes` that never switch the whole API on
    const char *compiler_target; // the macro for the GPU that is compiled for
    const char **common_targets; // values of it that every release can compile for
    const char **plain_headers;  // headers that include nothing of any API
    const char **rival_headers;  // headers of other vendors' libraries that share some names
    const char **cython_modules;
    // By function, the numbers of arguments and the symbols that C++ accepts as well.
    Table overloads;
    Table compiler_overloads;      // likewise, for the device compiler alone
    Table lookups;                 // LookupForm, by function
    Version lookups_bounded_since; // drivers from then on refuse a version above their own
    Table version_queries;         // VersionQuery, by function
    const char **version_holders;  // globals, members and functions that may hold a query's result
} Config;

// It is empty if the spec has no check.yaml. Null after errors.
Config *load_config(const Spec *spec);
// The releases in which the function has an overload of this form: a number of arguments, or a
// symbol.
ReleaseSet overload_releases(Table overloads, const char *function, const char *form);
bool matches_any(const char *const *patterns, const char *text);
// The sign by which this macro compares the release, or null.
const char *comparer_sign(const Config *config, const char *macro);

#endif
