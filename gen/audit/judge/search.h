// Finds the files of a package that the dynamic linker would give to one of its binaries.
#ifndef AUDIT_JUDGE_SEARCH_H
#define AUDIT_JUDGE_SEARCH_H

#include "audit/package.h"

typedef struct {
    Table by_place;     // Binary
    Table by_file_name; // lists of Binary
    Table needers;      // lists of Binary, by the file name that they need
    Table definers;     // lists of Binary, by symbol
} PackageIndex;

PackageIndex index_package(const Package *package);
// The file that the binary gets for one of its `needed`, or null if that is not the package's.
const Binary *find_needed(const PackageIndex *index, const Binary *binary, const char *name);
// The same, but null too for a renamed copy that no run path leads to.
const Binary *find_on_path(const PackageIndex *index, const Binary *binary, const char *name);
// Whether its run path gives it another file, or none, when it is opened through one of its links.
bool depends_on_link(const PackageIndex *index, const Binary *binary, const char *name);
// The package's files that are loaded with the binary, directly or not.
const Binary **loaded_with(const PackageIndex *index, const Binary *binary);
// The files that it needs and that are neither the spec's, the C library's nor found in the
// package.
const char **unread_dependencies(const PackageIndex *index, Library *const *libraries,
                                 const Binary *binary);

#endif
