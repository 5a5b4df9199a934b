// The layouts of those of the API's types whose size, alignment or offsets differ between releases.
#ifndef CHECK_SOURCE_LAYOUTS_H
#define CHECK_SOURCE_LAYOUTS_H

#include "model/layout.h"

// By release, for the type that has these definitions. Null if it is the same in all of them, or
// is no struct or union.
const Layout *changing_layouts(const Api *api, const Definition *const *definitions,
                               ReleaseSet releases);

#endif
