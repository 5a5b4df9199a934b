// An output is a folder of templates with an output.yaml, which lists its pages:
//
//     pages:
//       - {path: '{{api.name}}/stub.h', template: shared, each: apis}
//       - {copy: '*.c'}
//
// Nothing here knows any particular output. docs/templates.md describes the keys.
#ifndef RENDER_OUTPUT_H
#define RENDER_OUTPUT_H

#include "render/template.h"

// One entry of `pages`. It is written once for each combination of the values of `each`.
typedef struct {
    Query *each;
    const Template *path;
    const char *template; // makes the file, or the heading of a copied one, which may have none
    Location template_at;
    const char **copied; // the files to copy, by their paths in the output's folder
} Page;

typedef struct {
    const char **folders; // in which its templates are looked for, its own first
    const char *plugin;   // that computes further values for it, or null
    Location plugin_at;
    Page *pages;
} Output;

// Whether the folder has an output.yaml.
bool is_output_folder(const char *folder);
// Reads the list of pages in the file `list`, which stands among the output's templates. Templates
// that the folder lacks come from common/ beside it, or else from that of `own_templates`, the
// folder that came with cuspec. Null after errors.
Output *load_output(const char *list, const char *own_templates);

// The output's files, with paths that are relative to its folder in the generated tree. With
// `subfolders`, only the files in those are made. Stops at the first error.
Source **render_output(const Output *output, Value root, const char *const *subfolders);

#endif
