// What a toolkit is to hold: a part for each of its APIs.
#ifndef TOOLKIT_PARTS_H
#define TOOLKIT_PARTS_H

#include "toolkit/settings.h"

typedef struct {
    const Api *api;
    ToolkitSettings settings;
    const char *soname;    // null if there is no shared library, and then so is the rest
    const char *link_name; // as after -l
    // The paths of its build.sh scripts among the generated files. It may have no loader.
    const char *stub_script, *loader_script;
} Part;

typedef struct {
    const Spec *spec;
    int release;
    const Part *parts;
    const char *processor; // such as x86_64
    bool links_loaders;    // -l finds an API's loader, and not its stub
    bool has_nvcc;
} Contents;

// A part for each loaded API that the release has, the largest first. The caller asks
// error_count().
Part *find_parts(const Spec *spec, int release, Source *const *generated);
// The file name of its loader's archive.
const char *loader_archive(const Part *part);

#endif
