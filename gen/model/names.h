// The questions about names that every command asks: what has this name, which type is behind this
// typedef, and which symbol does this function's name mean. Each has its one answer here.
#ifndef MODEL_NAMES_H
#define MODEL_NAMES_H

#include "model/model.h"

// All definitions of a name, from the table or else from its outer one. Null if there are none.
typedef const Definition **Finder(const NameTable *table, const char *name);
Finder find_name; // of a type, tag, enumerator or symbol
Finder find_macro;

// The first of them that exists anywhere in `where`, or null.
const Definition *definition_in(const Definition *const *definitions, Where where);

// What a typedef stands for. Null for any other definition.
const Declarator *typedef_target(const Definition *definition);

typedef enum { TO_POINTERS, THROUGH_POINTERS } ChainEnd;

// The definition of a type's name; if that is a typedef, then that of its target's base; and so on.
// TO_POINTERS ends with the first typedef of a pointer. Where a name has several definitions, each
// is followed by its own chain, and every step's `where` says when the name leads there.
Definition *typedef_chain(const NameTable *table, const char *name, Where where, ChainEnd end);
// The type with its typedefs written out, in one release and mode. A typedef of an array stays.
Declarator resolve_type(const NameTable *table, Declarator type, Where where);

// The name that the compiler sees after the macros that only stand for another name, in one release
// and mode. For a function's name that is the symbol which a call links to.
const char *name_meant(const NameTable *table, const char *name, Where where);

// An entry point, and the releases in which a name means it.
typedef struct {
    const Entry *entry;
    ReleaseSet releases;
} Meaning;

// What a program calls by this name in the default mode, oldest first.
Meaning *meanings_of(const Api *api, const char *name);
// Likewise, in one release. Null if the name is no function there.
const Entry *entry_meant(const Api *api, const char *name, int release);

#endif
