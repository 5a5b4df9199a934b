// Makes a folder that build systems take for one release of the vendor's toolkit:
//
//     generate -> parts -> layout -> compile -> fill the draft -> rename
//
// All is planned before anything is written, and then written in a scratch folder (staging.h).
#ifndef TOOLKIT_TOOLKIT_H
#define TOOLKIT_TOOLKIT_H

#include "model/model.h"

typedef struct {
    const char *out;
    int release;
    const char **apis; // null for all
    bool links_loaders, has_nvcc;
    int jobs; // how many libraries are built at once
} ToolkitRequest;

// Closes the spec as soon as it has been read. False after errors.
bool make_toolkit(const Spec *spec, ToolkitRequest request);

#endif
