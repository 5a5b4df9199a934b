// The headers of a toolkit. gen keeps each library's in a folder of their own, and a toolkit has
// them all side by side.
#ifndef TOOLKIT_HEADERS_H
#define TOOLKIT_HEADERS_H

#include "model/model.h"

// The APIs' and the loaders' headers among the generated files, by their paths in include/.
Source **toolkit_headers(const Spec *spec, Source *const *generated);

#endif
