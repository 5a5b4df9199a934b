// What each macro stands for in the current unit, release by release.
#ifndef CHECK_PREPROCESS_MACROS_H
#define CHECK_PREPROCESS_MACROS_H

#include "check/source/file.h"

typedef struct MacroBinding {
    ReleaseSet releases;
    const Directive *definition; // null where it is undefined
    const Directive *other; // its definition on other systems or under a feature probe, or null
    bool is_probed;         // a feature probe decides, and may also leave it undefined
} MacroBinding;

// Runs a #define or an #undef. In the `unusual` releases, the usual system takes another branch.
void bind_macro(int unit, Directive *directive, Reach reach, ReleaseSet unusual);

// Runs a #pragma push_macro or pop_macro.
void save_or_restore_macro(int unit, const Directive *directive);

// A list that covers every release, or null where the unit has said nothing about the name. A list
// never changes, and the same history gives the same list, so lists can be compared as pointers.
static inline const MacroBinding *bindings_in(int unit, const Macro *macro) {
    return macro && macro->unit == unit ? macro->bindings : NULL;
}

#endif
