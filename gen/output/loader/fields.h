// The table by which the loader tells whether a driver knows a field. It is about whichever library
// is opened, so it covers every release.
#ifndef OUTPUT_LOADER_FIELDS_H
#define OUTPUT_LOADER_FIELDS_H

#include "render/value.h"
#include "view/selection.h"

// For the selection's types.
Value field_rows(const Selection *selection);

#endif
