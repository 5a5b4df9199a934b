// Which APIs, families and functions a run is about, from the names that the user gave.
#ifndef OUTPUT_SCOPE_H
#define OUTPUT_SCOPE_H

#include "view/selection.h"

// A list is null where the user named none. Families and functions add up to one fragment.
typedef struct {
    const char **apis, **families;
    const char **functions; // a symbol, such as name_v2, stands for that entry point alone
} Scope;

bool is_fragment(Scope scope);
// Loads those of `apis` that the scope needs, and checks its names. False after errors.
bool load_scope(const Spec *spec, Scope scope, Api *const *apis);

// Gives the fallbacks that outputs have of their own for this API.
typedef FallbackChooser *ExtraFallbacks(const Api *api);
// A selection from each loaded API that has something in the scope, and in the release unless that
// is -1. Notes tell of the APIs that have nothing, where the user might expect otherwise.
const Selection **select_scope(const Spec *spec, Scope scope, int release, ExtraFallbacks *extra);

#endif
