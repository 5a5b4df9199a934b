// Tells whether a function can be called through a pointer of some type. Only what the calling
// convention sees counts: the number of parameters, and the size of each and of what it points to.
// A type that we don't know fits anything.
#ifndef CHECK_LOOKUP_FIT_H
#define CHECK_LOOKUP_FIT_H

#include "check/code/function_types.h"

bool prototype_fits(const Prototype *prototype, const Entry *entry, int release);
// Whether `longer` has the parameters of `shorter`, and more after them.
bool is_start_of(const Entry *shorter, const Entry *longer, int release);

#endif
