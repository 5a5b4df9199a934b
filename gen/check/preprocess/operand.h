// The values in a condition, and the operators on them. A value need not be known, and one that
// comes from the release remembers how, so that a wrong comparison of it can be noted.
#ifndef CHECK_PREPROCESS_OPERAND_H
#define CHECK_PREPROCESS_OPERAND_H

#include "check/preprocess/condition_notes.h"
#include "model/number.h"

// How a value derives from the release. FROM_REST is `version % 1000`, and the last two are the
// results of `major >= N` and `minor >= N`.
typedef enum {
    FROM_NOTHING,
    FROM_VERSION,
    FROM_REST,
    FROM_MAJOR,
    FROM_MINOR,
    MAJOR_AT_LEAST,
    MINOR_AT_LEAST
} Origin;

typedef struct {
    bool is_known;
    bool can_be_true, can_be_false; // on an ordinary system; a probe can be neither
    int64_t number;
    Origin origin;
    int64_t bound;    // the least value that passes, for MAJOR_AT_LEAST and MINOR_AT_LEAST
    const Lexeme *at; // the literal, or the version macro that the value comes from
    bool is_unusual;  // it is not known, but false on the usual system
    bool is_target;   // the GPU that is compiled for
    bool is_unsigned;
    bool is_tuple; // then `number` packs its parts
} Operand;

// The unknown values. A probe makes no branch sure, `either` makes both sure, and `off` only the
// false one.
static const Operand probe = {0};
static const Operand either = {.can_be_true = true, .can_be_false = true};
static const Operand off = {.can_be_false = true, .is_unusual = true};

static inline Operand known(int64_t number) {
    return (Operand){true, number != 0, number == 0, number};
}

static inline Operand known_number(Number number) {
    Operand operand = known(number.value);
    operand.is_unsigned = number.is_unsigned;
    return operand;
}

static inline Number number_of(Operand operand) {
    return (Number){operand.number, operand.is_unsigned, .is_long = true};
}

Operand negated(Operand operand);
Operand arithmetic(Operand a, const char *sign, Operand b);
Operand conjunction(ConditionNotes *notes, Operand a, Operand b);
Operand comparison(const Project *project, ConditionNotes *notes, Operand a, const char *sign,
                   Operand b);

#endif
