// The view: the model as the one tree of values that every template reads.
//
//     root
//       releases
//       apis ---- headers ---- sections ---- declarations ---- members
//             |-- families --- functions, stub, fallbacks
//             '-- functions, stub, fallbacks ---- symbols ---- fallback
//
// It offers facts: names, parameter lists, ranges and guards. How they are laid out is up to the
// templates. docs/templates.md lists every property, and a test keeps that list complete.
#ifndef VIEW_VIEW_H
#define VIEW_VIEW_H

#include "render/value.h"
#include "view/selection.h"

// What a run is to generate.
typedef struct Request {
    const Spec *spec;
    int release;                  // the only one, or -1
    const Selection **selections; // one for each API that has something to generate
    Table options;                // the command line: lists of text, by option name
    Value (*reference)(const struct Request *request); // computes the root's value of that name
} Request;

// Null if nothing of this API is to be generated.
const Selection *selection_of(const Request *request, const Api *api);

// The object `api`. Its subject is a Selection.
Getter api_property;
// The root. If `extra` has a name, it is one more property there.
Value root_value(const Request *request, Property extra);

#endif
