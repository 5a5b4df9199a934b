// Prints what the spec knows about one name: each of its forms, and where that exists.
#ifndef SHOW_SHOW_H
#define SHOW_SHOW_H

#include "model/model.h"

// The name may be a path such as Type.field. Loads the APIs that it needs from the open spec.
// False, after an error, if none has the name.
bool show_name(const Spec *spec, const char *name);
// Prints a line such as "12.4 12040" for each of these releases.
void show_releases(const Spec *spec, ReleaseSet releases);

#endif
