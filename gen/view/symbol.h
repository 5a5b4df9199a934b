// The symbols of a library and their fallbacks as values, for the outputs that define functions.
#ifndef VIEW_SYMBOL_H
#define VIEW_SYMBOL_H

#include "view/guarded.h"
#include "view/selection.h"

// An entry point or its twin, with the fallback that serves it in one output.
typedef struct {
    const Api *api;
    const Entry *entry;
    const char *name;
    bool is_twin;
    const Fallback *fallback;
    ReleaseSet omitted; // the releases in which the output doesn't define it
} Symbol;

// The selection's symbols, of one family or with null of all, so that equal guards are neighbours.
Symbol *selected_symbols(const Selection *selection, const Family *family, FallbackChooser chooser);
// The releases whose real library lacks the symbol, although their headers may declare it.
ReleaseSet unexported_releases(const Api *api, const char *symbol);
// Omits each symbol from the releases whose real library lacks it, and drops those that none has.
Symbol *exported_symbols(const Symbol *symbols);
Where where_defined(Symbol symbol);

// The objects `symbol` and `fallback`. The subject of both is a Symbol.
Getter symbol_property, fallback_property;
// A guarded list of `symbol`.
Value symbols_value(const Selection *selection, const Symbol *symbols);

// Symbols that are defined in one file.
typedef struct {
    const Selection *selection;
    const Symbol *symbols;
} Implementation;

// The object `implementation`: the symbols, and what their fallbacks need above them.
Getter implementation_property;

#endif
