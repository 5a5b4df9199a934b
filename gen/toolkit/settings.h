// The key `toolkit` of api.yaml: the names under which build systems look for an API.
#ifndef TOOLKIT_SETTINGS_H
#define TOOLKIT_SETTINGS_H

#include "model/model.h"

#define TOOLKIT_KEY "toolkit"

// Libraries are named as after -l.
typedef struct {
    bool is_shared;             // the vendor has a shared library of it
    const char **statics;       // libraries that are its loader
    const char **empties;       // libraries that have nothing in them
    const char **empty_headers; // that only have to exist
    const char *folder;         // has an include and a lib64 of its own; or null
    const char *package;        // for pkg-config, or null
    const char *component;      // its key in version.json, or null
} ToolkitSettings;

// The API need not be loaded, nor have the key. The caller asks error_count().
ToolkitSettings read_toolkit_settings(const Api *api);

#endif
