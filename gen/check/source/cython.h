// Rewrites Cython in the shape of C, so that the rest of the check serves both. IF and DEF become
// directives, the bodies of functions and types get braces, and each line ends with a semicolon.
// A name from the bindings, or from an extern block for an API's header, loses its qualifier and is
// marked instead.
#ifndef CHECK_SOURCE_CYTHON_H
#define CHECK_SOURCE_CYTHON_H

#include "check/source/imports.h"

// Also scans what the file includes, and the .pxd of a .pyx.
void scan_cython(Project *project, File *file, FileScanner *scan);

#endif
