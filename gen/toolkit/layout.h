// What stands where in a toolkit. docs/toolkit.md shows the tree.
//
// Build systems put the folder of a library on a program's run-time search path. So no folder that
// they know has a stub under its SONAME, where it would be found before the real library.
#ifndef TOOLKIT_LAYOUT_H
#define TOOLKIT_LAYOUT_H

#include "toolkit/parts.h"

// A file or a link. Exactly one of `text`, `built` and `target` is set.
typedef struct {
    const char *path;
    const char *text;
    const char *built;  // the name of a file that a build.sh makes
    const char *target; // of a link, from the link's folder
} Placement;

// The caller asks error_count().
Placement *lay_out(const Contents *contents, Source *const *generated, Source *const *pages);

#endif
