// Types as Cython needs them. A definition stands under its tag, and its typedef follows. A struct
// or union inside another is declared before that one, under its tag or a made-up name; the members
// of an anonymous one count as its parent's.
#ifndef OUTPUT_CYTHON_TYPES_H
#define OUTPUT_CYTHON_TYPES_H

#include "output/cython/pxd.h"

// Whether the pxd takes a header's types from the header, or defines stand-ins for them.
bool pxd_is_extern(const Pxd *pxd, const Header *header);
// Call it before any type is added, so that a tag which the file defines later is not declared as
// an opaque one.
void pxd_mark_defined_tags(Pxd *pxd);
// Adds the type that it declares, if any, after the opaque tags that it is the first to mention.
void pxd_add_types(Pxd *pxd, const Decl *decl, Item **items);
// The typedefs that the bindings have in the place of those types and macros that were mentioned.
// They can open the file, since Cython declares each struct, union and enum ahead.
Item *pxd_aliases(Pxd *pxd);

#endif
