// Narrows a comparison to the declarations that can have changed, which between two neighbouring
// releases are few. That makes it cheap enough to compare every release with the next.
//
// A name is affected where a declaration of it starts, ends or becomes deprecated, and where a name
// that it is made from is affected: a field's type, an array's bound, a name in a constant's value.
// A signature is not made from its types, since a change of such a type is reported by itself.
#ifndef COMPARE_DIFF_AFFECTED_H
#define COMPARE_DIFF_AFFECTED_H

#include "model/model.h"

// The names of an API and of those that it uses, and how they depend on each other.
typedef struct NameGraph NameGraph;

const NameGraph *name_graph(const Api *api);

typedef struct {
    Decl **own;      // in the API's order
    Decl **used;     // of the APIs that it uses
    Table functions; // has the name of each own declaration, and of the function that implies it
} Affected;

// The declarations that may differ between the two releases, with all that it takes to judge them.
// `only_modal` leaves out those that are the same in every mode.
Affected affected_decls(const NameGraph *graph, int from, int to, bool only_modal);

#endif
