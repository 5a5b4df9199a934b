// Declarations, members and entry points as values that carry their own ranges. Unlike the items
// of a guarded list, each stands once and can be read without its neighbours.
#ifndef REFERENCE_FORMS_H
#define REFERENCE_FORMS_H

#include "reference/name.h"
#include "render/value.h"

// A list of objects with `since` and `before`, for the runs of these releases within the context.
Value bounds_value(const Api *api, ReleaseSet releases, ReleaseSet context);
// The object `form`. `context` has the releases that its ranges tell apart.
Value form_value(const Api *api, Form form, ReleaseSet context);

#endif
