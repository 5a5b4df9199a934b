// Expands macros as the preprocessor does, for one release at a time.
#ifndef CHECK_PREPROCESS_EXPAND_H
#define CHECK_PREPROCESS_EXPAND_H

#include "check/preprocess/macros.h"

// A macro that a result depends on, with the bindings that it had.
typedef struct {
    const Macro *macro;
    const MacroBinding *bindings;
} Dependency;

typedef struct {
    Project *project;
    int unit, release;
    ReleaseSet alike; // shrinks to the releases in which the result is the same
    int steps_left;
    bool is_code;              // and no condition
    bool takes_other;          // of a macro's two definitions
    Dependency **dependencies; // is added to, unless it is null

    Name *probed_option; // whose value a condition has asked for by pasting, or null
    bool has_run_away;
    bool has_choice; // it has met a macro with two definitions
    bool is_probed;  // and a probe decides between them
} Expander;

// Null if the unit has said nothing about the name.
const MacroBinding *binding_for(Expander *expander, const Name *name);
// A list that the caller frees. Each lexeme keeps the place at which it is spelled, and a pasted
// one has that of its argument. The operands of `defined` and of cuspec/has.h's macros stay as they
// are.
Lexeme *expand(Expander *expander, Span span);

#endif
