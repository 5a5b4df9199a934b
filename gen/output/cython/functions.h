// Functions under the names by which C calls them. An entry point goes by the plain name that means
// it in a release, and by its own symbol only where its function's name means another. The bindings
// export the same names, but for their deviations. The extern form gives no C names, so the
// header's macros pick the symbol, a per-thread twin too.
#ifndef OUTPUT_CYTHON_FUNCTIONS_H
#define OUTPUT_CYTHON_FUNCTIONS_H

#include "output/cython/pxd.h"

// Fills `plain_names`. Call it before pxd_functions().
void pxd_index_meanings(Pxd *pxd);
// The functions among these declarations, under the names by which a program calls them.
Item *pxd_functions(Pxd *pxd, const Decl *const *decls);
// The functions that only the bindings have.
Item *pxd_extra_functions(Pxd *pxd);

#endif
