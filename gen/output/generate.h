// Load, view and render: the whole way from an opened spec to files in memory.
#ifndef OUTPUT_GENERATE_H
#define OUTPUT_GENERATE_H

#include "output/scope.h"
#include "view/view.h"

typedef struct {
    Scope scope;
    int release;                                // the only one, or -1
    const char **outputs;                       // each as NAME or NAME/API; null for all
    const char **template_folders;              // the user's own
    Table options;                              // for the plug-ins: lists of text, by option name
    Value (*reference)(const Request *request); // see Request; may be null
} Generation;

// Each path starts with the name of its output. After errors the list is not to be used.
Source **generate(const Spec *spec, Generation generation);

#endif
