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
    bool is_code;              // it expands code, and not a condition
    bool takes_other;          // of a macro's two definitions, it takes MacroBinding.other
    Dependency **dependencies; // gets each macro that is looked at; may be null

    Name *probed_option; // an option that a condition tests by pasting, as IS_ENABLED() does
    bool has_run_away;
    bool has_choice; // it has met a macro with two definitions
    bool is_probed;  // a feature probe decides between those two
} Expander;

// Null if the unit has said nothing about the name.
const MacroBinding *binding_for(Expander *expander, const Name *name);
// A list that the caller frees. Each lexeme keeps the place at which it is spelled, and a pasted
// one has that of its argument. The operands of `defined` and of cuspec/has.h's macros stay as they
// are.
Lexeme *expand(Expander *expander, Span span);

#endif
