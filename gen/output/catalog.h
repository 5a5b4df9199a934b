// Finds the outputs that there are, and renders the ones that were asked for.
#ifndef OUTPUT_CATALOG_H
#define OUTPUT_CATALOG_H

#include "output/plugin.h"
#include "render/output.h"

typedef struct {
    const char *name; // of its folder, among the templates and in the generated tree
    const Output *output;
    const Plugin *plugin;    // or null
    const char **subfolders; // the only ones that are wanted, or null for the whole output
} ChosenOutput;

// The outputs that came with cuspec, and those in the user's folders. Each of those is an output
// itself, or has outputs as its subfolders; one of them replaces an earlier one of the same name.
// `scopes` are written NAME or NAME/API; with none, all outputs are chosen. Null after errors.
ChosenOutput *choose_outputs(const Spec *spec, const char *const *user_folders,
                             const char *const *scopes);
// Whether the output can't be made without loading this API.
bool needs_api(const ChosenOutput *chosen, const Api *api);
// The files of all of them, with paths that start with their output's name.
Source **render_outputs(const ChosenOutput *outputs, const Request *request);

#endif
