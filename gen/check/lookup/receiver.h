// Follows the result of a look-up to the type that receives it: through casts, assignments and
// variables of the type `void *`, within one function.
#ifndef CHECK_LOOKUP_RECEIVER_H
#define CHECK_LOOKUP_RECEIVER_H

#include "check/code/function_types.h"

// Positions among a function's parameters count from 1, and 0 is none.
typedef struct {
    Prototype *prototypes;  // those of the type that receives the result, if one was found
    const Lexeme *variable; // the first variable that gets it, or null
    bool is_returned;
    int parameter; // the parameter through which the function hands it to its caller
    int pack;      // the parameter pack with which the function calls it
} Receiver;

// For the value of an expression, such as a call of dlsym.
Receiver receiver_of_value(const Scopes *scopes, Span expression);
// For what a call stores through this argument. `after` is the end of the call.
Receiver receiver_of_argument(const Scopes *scopes, Span argument, const Lexeme *after);

#endif
