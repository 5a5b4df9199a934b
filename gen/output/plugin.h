// A plug-in is the C part of an output, for what its templates can't compute. Most outputs need
// none. It owns some keys of the spec: nothing else reads or validates them, so a fault there stops
// only the commands that use this output.
//
// An output.yaml asks for one with `plugin: NAME`, and its templates then find the plug-in's value
// under that name. A new plug-in is a folder here, and a line in plugins.c.
#ifndef OUTPUT_PLUGIN_H
#define OUTPUT_PLUGIN_H

#include "view/view.h"

typedef struct {
    const char *name;
    const char *api_key;  // of api.yaml; only the APIs that have it are loaded. Or null for all.
    const char *note_key; // of a note, or null
    const char *external_key; // of an external type, or null

    // Reads and validates its keys in each loaded API, and computes its value.
    Value (*value)(const Request *request);
    // The rest may be null.
    // For an output that has fallbacks of its own: picks them, so that `gen --family` also keeps
    // the declarations that they use.
    FallbackChooser (*fallbacks)(const Api *api);
    // What it has to say of a name in the reference, or null; and the words that introduce that.
    const char *(*describe)(const Api *api, const char *name);
    const char *label;
} Plugin;

#endif
