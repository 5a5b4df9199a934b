// The parts of a condition that only say "from this release on" or "before it", however they are
// spelled. A fix moves such a bound, and one that the floor has passed is dead.
#ifndef CHECK_PREPROCESS_BOUNDS_H
#define CHECK_PREPROCESS_BOUNDS_H

#include "check/preprocess/condition.h"

typedef struct {
    const Directive *directive;
    Span words;
    bool rises;      // it is true from `release` on; otherwise it is true before that
    int release;     // the first release that has the new value
    Version version; // the version at which the value changes, which may lie between two releases
    ConditionNotes notes;
} Bound;

Bound *bounds_of(Project *project, int unit, const Directive *directive);
// Whether it has its number in the directive, and not in a macro.
bool is_written_out(const Bound *bound);

// The operands of a condition's weakest operator, if that is `and` or `or`; else null.
Span *split_terms(Span condition);
// What is inside, if the condition is one pair of parentheses or a negation; else the condition.
Span inner_term(Span condition);

#endif
