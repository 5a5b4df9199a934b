// Cython's keys of the spec: `cython` in api.yaml, which describes the module of the official
// bindings that a pxd stands in for, and `cython` in an external type.
//
// A release here is one of the bindings. Most modules declare the CUDA release of the same number,
// but some declare the newest at the time they were made: see `declares`.
#ifndef OUTPUT_CYTHON_MODULE_H
#define OUTPUT_CYTHON_MODULE_H

#include "model/model.h"

typedef enum {
    BINDINGS_EXPORT,    // a symbol under its own name, although the headers hide or rename it
    BINDINGS_LACK,      // the functions, types and macros that match a pattern
    BINDINGS_UNMANGLE,  // a stand-in, which then keeps its C name in signatures
    BINDINGS_RAISE,     // in the functions that match a pattern, whatever they return
    BINDINGS_DEFINE,    // a constant that the headers lack
    BINDINGS_ENUMERATE, // an enumerator that the headers lack, at the end of an enum
    BINDINGS_ALIAS,     // a typedef, in the place of any type of that name
    BINDINGS_RETYPE,    // a function's parameter
    BINDINGS_ADD,       // a function that the spec lacks
} DeviationKind;

// What the official bindings do with a name, unlike the headers.
typedef struct {
    DeviationKind kind;
    ReleaseSet releases;
    const char *value;   // of a constant or an enumerator; the C function behind an added one
    const char *member;  // the enumerator that is added to the enum `name`
    Declarator type;     // of an alias, or the parameter of the function `name`
    Signature signature; // of an added function
    const char *name;
    Location at;
} Deviation;

// Hand-written Cython that stands in the place of a type, a function or a macro.
typedef struct {
    const char *name, *text;
} CythonReplacement;

// The names in Cython's compile-time environment that guards read the release from.
typedef struct {
    const char *major, *minor;
} CythonVariables;

typedef struct {
    const Api *api;
    const char *name;
    const char *error; // the result after which Cython looks for an exception
    Location error_at;
    CythonVariables variables;
    const char **packages; // that install the module, likeliest first
    const char **includes; // headers that it includes, although it takes no type from them
    const char *prologue;  // hand-written Cython, or null
    CythonReplacement *replacements;

    bool has_own_types;   // it includes no header, and defines each type under its C name
    bool has_macros;      // as constants
    bool has_plain_names; // a function goes by the name that programs call, and not by its symbol

    ReleaseSet releases;         // for which there is a pxd
    int declares[MOST_RELEASES]; // for each of them, the release of the API whose names it has
    // The releases that declare an earlier one than they should, because the right one isn't
    // imported. Their deviations can't be checked against the facts.
    ReleaseSet unchecked;
    Deviation *deviations;
    Table externals; // the Declarator that the bindings have for an external type, by its name
} CythonModule;

// Null if the API has no pxd, and after errors. validate.h checks the names against the facts.
const CythonModule *load_cython_module(const Api *api);
// The module's releases that declare any of these releases of the API.
ReleaseSet releases_declaring(const CythonModule *module, ReleaseSet api_releases);
// Whether the prologue or a replacement mentions a name, such as "struct tag", and so is taken to
// declare it.
bool is_hand_written(const CythonModule *module, const char *name);
// Reads only the keys `major` and `minor`. Both are null if the API has no pxd.
CythonVariables cython_variables(const Api *api);

#endif
