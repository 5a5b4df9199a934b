// Names as values, with the guards to write for them.
#ifndef REFERENCE_NAME_VALUE_H
#define REFERENCE_NAME_VALUE_H

#include "reference/name.h"
#include "render/value.h"

// An object with the `names`, which must be of one API, and the `guards` that they and their parts
// have. Thousands of names share a few guards, so those stand once each.
Value catalog_value(const Spec *spec, const Name *const *names);

#endif
