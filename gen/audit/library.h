// The spec's APIs as the dynamic linker knows them: by the names of their files and symbols.
#ifndef AUDIT_LIBRARY_H
#define AUDIT_LIBRARY_H

#include "audit/settings.h"

typedef struct {
    const Spec *spec;
    const Api *api;
    AuditSettings settings;
    const char *stem;              // the name of its file up to and with ".so"
    Soname sonames[MOST_RELEASES]; // by release
    Table symbols;                 // a ReleaseSet for each, once the API is loaded
} Library;

// The APIs that have a shared library. None is loaded yet. The caller asks error_count().
Library **spec_libraries(const Spec *spec);

bool is_among(const Library *const *libraries, const Library *library);

// Without the hash that auditwheel adds: libtoy.so.1 for libtoy-0123abcd.so.1.
// Some projects write a dot in place of the dash.
const char *unhashed_name(const char *file_name);
// The library of which this is a file name, in any version; or null.
Library *library_named(Library *const *libraries, const char *file_name);
// The releases in which the library goes by that file name.
ReleaseSet releases_named(const Library *library, const char *file_name);
// The releases whose library satisfies a file that asks for this symbol version.
ReleaseSet releases_with_version(const Library *library, const char *version);

// False only if the library surely has no such symbol. This loads nothing.
bool may_export(const Library *library, const char *symbol);
// The releases in which it exports the symbol. Null if the spec doesn't know that name.
const ReleaseSet *exporting_releases(Library *library, const char *symbol);
// The library whose functions are named like this one, or null.
Library *library_by_prefix(Library *const *libraries, const char *symbol);

#endif
