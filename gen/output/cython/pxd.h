// One API's pxd in the making. A pxd describes the default mode only, so "where" is a set of
// releases. Cython has no IF inside a struct or an enum, so each declaration becomes one whole item
// for each form that it takes.
#ifndef OUTPUT_CYTHON_PXD_H
#define OUTPUT_CYTHON_PXD_H

#include "output/cython/module.h"
#include "view/guarded.h"
#include "view/selection.h"

typedef enum {
    FORM_BINDINGS, // takes the place of the bindings' pxd, and calls their module
    FORM_EXTERN,   // declares what the headers do
    FORM_LAZY,     // has the bindings' names and types, and calls the library's symbols
} CythonForm;

typedef struct {
    CythonForm form;
    bool is_strict;            // no struct converts to a dict
    CythonVariables variables; // null for the module's own
    Table *provided;           // if not null, gets the ReleaseSet of each name that has an item
} CythonOptions;

typedef struct {
    const Api *api;
    const Selection *selection;
    const CythonModule *module; // as this form follows it
    CythonOptions options;
    Where context;        // in the module's releases
    Table declared;       // the ReleaseSet in which the file has a tag or a constant
    Table plain_names;    // by symbol, lists of Reference: the names that mean it
    Table mentioned;      // the names that the file has declared or used
    bool has_inner_types; // whether the file has needed C's name for a type inside another
} Pxd;

// The releases of the pxd in which a thing exists.
ReleaseSet pxd_releases(const Pxd *pxd, Where where);
// Notes that the file declares a name in these releases, and returns those in which that is new.
ReleaseSet pxd_mark_declared(Pxd *pxd, const char *name, ReleaseSet releases);
// The value of an integer constant in one release of the pxd. False if it has none.
bool pxd_evaluate(const Pxd *pxd, const char *text, int release, int64_t *value);
// An item with a `kind`, what people wrote about the name as its `doc`, and the details'
// properties.
Item pxd_item(const Pxd *pxd, const char *kind, const char *name, Value details,
              ReleaseSet releases);

#endif
