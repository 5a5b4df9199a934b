// The value of each name and call that is left in a condition once the project's macros are
// expanded.
#ifndef CHECK_PREPROCESS_TERMS_H
#define CHECK_PREPROCESS_TERMS_H

#include "check/preprocess/expand.h"
#include "check/preprocess/operand.h"

// Evaluates a condition in one release.
typedef struct {
    Expander expander;
    Version version;
    ConditionNotes *notes;
    int depth;                             // how deeply calls are nested at this point
    bool is_negated, is_compared, is_call; // see UnknownMacro; these describe the current operand
} Evaluator;

Operand value_of_name(Evaluator *evaluator, const Lexeme *word);
Operand value_of_defined(Evaluator *evaluator, const Lexeme *word);
// `values` are those of the arguments, if takes_numbers() asks for them.
Operand value_of_call(Evaluator *evaluator, const Lexeme *name, const Span *arguments,
                      const Operand *values);
bool takes_numbers(const Config *config, const Lexeme *name);
// Notes that only the build can tell the macro's value, and returns `value`.
Operand unknown(Evaluator *evaluator, const Lexeme *word, const Directive *definition,
                Operand value);

#endif
