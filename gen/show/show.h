// Answers `cuspec show`: what the spec knows of a name, a pattern, a family, an API or a GPU
// target.
#ifndef SHOW_SHOW_H
#define SHOW_SHOW_H

#include "model/model.h"

// Loads the APIs that it needs from the open spec. False, after an error, if nothing matches.
bool show(const Spec *spec, const char *query, bool as_json);
// Prints a line such as "12.4 12040" for each of these releases.
void show_releases(const Spec *spec, ReleaseSet releases);

#endif
