// The value `reference`, from which out/data and out/site are made:
//
//     reference
//       targets
//       apis ---- declarations, callables ---- forms ---- members
//             |-- catalog ---- names ---- forms, parts, guard
//             '-- changes
//
// It joins what several stages know, so the command hands it to the view. Like the values of
// plug-ins it may change, and out/data/cuspec.json is its lasting form.
#ifndef REFERENCE_VALUE_H
#define REFERENCE_VALUE_H

#include "view/view.h"

// The number of the format of out/data/cuspec.json and of `show --format json`.
enum { DATA_FORMAT = 1 };

Value reference_value(const Request *request);

#endif
