// Which names a module's pxd has, for those who write guards around their uses.
#ifndef OUTPUT_CYTHON_PROVIDED_H
#define OUTPUT_CYTHON_PROVIDED_H

#include "output/cython/module.h"

// For each function, type and macro, the ReleaseSet in which the usual form declares it.
Table pxd_provided_names(const CythonModule *module);

#endif
