// Macros as integer constants, with the value that they have in each release. A macro that is no
// integer is left out.
#ifndef OUTPUT_CYTHON_CONSTANTS_H
#define OUTPUT_CYTHON_CONSTANTS_H

#include "output/cython/pxd.h"

typedef struct {
    ReleaseSet releases;
    int64_t value;
} Constant;

// The values that the text has in these releases. It has none where it is no integer.
Constant *pxd_constants(const Pxd *pxd, const char *text, ReleaseSet releases);
// The value as a literal, which is the spec's own text where Cython reads that alike.
const char *pxd_literal(const char *text, int64_t value);
// Such as "[4][16]", with the values that the bounds have in a release.
const char *pxd_array_bounds(const Pxd *pxd, const char *const *bounds, int release);
void pxd_add_macro(Pxd *pxd, const Decl *macro, Item **items);
// The version, and the constants that only the bindings have.
Item *pxd_extra_constants(Pxd *pxd);

#endif
