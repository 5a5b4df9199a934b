// A loader's entry points as values: all of them, their parts, and what their fallbacks need.
#ifndef OUTPUT_LOADER_ENTRIES_H
#define OUTPUT_LOADER_ENTRIES_H

#include "output/loader/settings.h"
#include "view/symbol.h"

typedef struct {
    const Selection *selection;
    const LoaderSettings *settings;
    const Symbol *symbols;
} Loader;

// The properties `entries`, `parts`, `offered`, `support` and `inline_twins`.
Value entries_property(const Loader *loader, Key *key);

#endif
