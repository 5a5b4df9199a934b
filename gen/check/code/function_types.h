// The types of pointers to functions, in which a hand-written loader keeps the API's entry points.
// Such a type is one of the API's, as PFN_cuInit_v2000 is; or `decltype(&cuInit)`; or written out.
// The last two get a Name that is made of their spelling, and so pass through declarations as any
// other type does.
#ifndef CHECK_CODE_FUNCTION_TYPES_H
#define CHECK_CODE_FUNCTION_TYPES_H

#include "check/code/scopes.h"

// The type of a function whose parameters open here.
Name *type_with_parameters(Project *project, const Lexeme *open);
// The type of `decltype(&f)`, `decltype(f)` and the like. Null for any other operand.
Name *type_of_operand(Project *project, const Lexeme *keyword);
// The type that these words spell, without its stars, as in a cast or after `using T =`. Or null.
Name *spelled_type(Project *project, Span words);

// The parameters of a function type in some releases. One of the last three fields describes them.
typedef struct {
    ReleaseSet releases;
    const Entry *entry; // the entry point whose type it is
    Span parameters;    // as they are written, without the parentheses
    int argument_count; // how many arguments it is called with
} Prototype;

// Only for the releases in which the type is known to be a function's. The caller frees the list.
Prototype *prototypes_of(const Scopes *scopes, Name *type, ReleaseSet releases);
// Likewise, for the variable or the member that the word names.
Prototype *prototypes_of_variable(const Scopes *scopes, const Lexeme *word, ReleaseSet releases);
// Whether it is the type of an entry point that differs between releases.
bool is_changing_function_type(const Project *project, Name *type);

#endif
