// The part of an API that is to be generated: all releases or one, and the whole API or a fragment,
// which is a few families or functions with what they need.
#ifndef VIEW_SELECTION_H
#define VIEW_SELECTION_H

#include "model/fallback.h"

typedef struct {
    const char **families;
    const char **functions;          // a symbol stands for that entry point alone
    const FallbackChooser *choosers; // whose fallbacks it serves, beside the usual and the stub's
} Fragment;

typedef struct {
    const Api *api;
    Where context;              // all that guards have to tell apart
    int release;                // the only one, or -1
    const Family **families;    // that were asked for
    const Function **functions; // that were asked for apart from those
    bool is_fragment;
    const Fragment *fragment; // that select_from() was given
    const Decl **decls;       // in the model's order
    const Entry **entries;    // of those families, and those that their fallbacks call
} Selection;

// The release must be one that the API has, or -1. With no fragment, the whole API is selected.
Selection *select_from(const Api *api, int release, const Fragment *fragment);
// The headers that are to be written, in order.
const Header **selected_headers(const Selection *selection);

#endif
