// The state of one comparison of two releases, and the changes that it has found so far.
#ifndef COMPARE_DIFF_DIFFER_H
#define COMPARE_DIFF_DIFFER_H

#include "compare/diff/affected.h"
#include "compare/diff/change.h"
#include "compare/symbols.h"

typedef struct {
    const Api *api;
    int from, to;
    const NameGraph *graph; // of the API, if several comparisons share one; else null
    int mode;               // the one that is being compared
    SymbolTable old, new;   // in that mode
    const char *when;       // describes that mode; null for the default one
    bool has_layouts;       // other modes may be for platforms whose rules layout.h doesn't know
    const Family *family;   // of the name that is being compared
    Table covered;          // for each name that a change accounts for, that change's `when`
    Table recorded;         // the changes so far, by kind and name
    Change *changes;
} Differ;

// Records a change, unless an earlier mode has already shown one for that name.
void add_change(Differ *differ, Change change);
// A name is covered once a change accounts for it, whether its own or that of its function.
void mark_covered(Differ *differ, const char *name);
bool is_covered(const Differ *differ, const char *name);

#endif
