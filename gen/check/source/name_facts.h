// What the spec and its check.yaml say about a name in a project. It is looked up once for each
// name, and an API is loaded when the first name may be one of its own.
#ifndef CHECK_SOURCE_NAME_FACTS_H
#define CHECK_SOURCE_NAME_FACTS_H

#include "check/source/file.h"
#include "check/source/layouts.h"

typedef struct NameFacts {
    const Api *api;      // null if no API has the name
    ReleaseSet releases; // the releases in which a program can use it, with those of `unknown`
    ReleaseSet unknown;  // the releases in which the spec doesn't know the API
    ReleaseSet as_macro; // the releases in which it is a macro by default
    bool is_ever_macro;  // in any release and mode
    Kind kind;
    const Definition **definitions; // as a type or tag
    const Api *versioned;           // the API whose version macro it is
    // The entry point that the name means in each release. Null unless that changes.
    const Entry *const *changing_entries;
    // The layout of the struct or union in each release. Null unless that changes.
    const Layout *layouts;
} NameFacts;

// The releases that the spec knows to have the name.
static inline ReleaseSet surely_present(const NameFacts *facts) {
    return facts->releases & ~facts->unknown;
}

const NameFacts *facts_of(const Project *project, Name *name);
// The entry point that has this symbol, or else the first of the function of this name. Or null.
const Entry *entry_named(const Project *project, const char *name);
// Forgets the answers, which depend on the headers that the project includes and the modes it sets.
void forget_facts(const Project *project);
// Another vendor's library may have the same name, where that has no prefix. So such a name means a
// separate API's only in a file that gets one of its headers.
bool is_meant_in(const Project *project, const Name *name, const File *file);
// For a struct or union of the API, marks the names in the sources that are fields of it, at any
// depth, which some release lacks. Returns whether there are any.
bool mark_changing_fields(const Project *project, const NameFacts *facts);
// The releases in which a use of something from the API is no fault: those that have it, and those
// in which the spec doesn't know the API.
ReleaseSet not_lacking(const Api *api, ReleaseSet releases);

typedef struct {
    const Api *api;      // null if no API knows the file
    ReleaseSet releases; // as not_lacking() gives them
} HeaderFacts;

HeaderFacts header_facts(const Project *project, const char *name);

#endif
