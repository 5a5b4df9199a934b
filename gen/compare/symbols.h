// What a program sees of some declarations in one mode: names, and what they mean once macros and
// typedefs are seen through. A comparison has one table for a release, and one for the vendor.
#ifndef COMPARE_SYMBOLS_H
#define COMPARE_SYMBOLS_H

#include "model/snapshot.h"

typedef struct {
    NameTable index;
    Snapshot types; // with the standard typedefs, and macros for types as typedefs
    Decl **decls;   // without calling conventions
} SymbolTable;

// The table of the declarations that exist in `where`, which must name a single mode.
SymbolTable symbol_table(Decl *const *decls, Where where);
// Adds the types of the APIs that this one uses, so that their typedefs can be followed. They are
// not compared.
void add_used_types(SymbolTable *symbols, const Api *api, int release, int mode);
// Likewise, the types among these declarations of such APIs.
void add_foreign_types(SymbolTable *symbols, Decl *const *decls, int release, int mode);
SymbolTable release_symbols(const Api *api, int release, int mode);
// Whether it matters to a program that the declaration is there.
bool matters_to_programs(const Api *api, const Decl *decl);

// The definition of a name, tag or enumerator, or null. A macro hides any other.
const Definition *visible_definition(const SymbolTable *symbols, const char *name);
// Likewise, at the end of any macros that only stand for another name.
const Definition *final_definition(const SymbolTable *symbols, const char *name);
// The type at the end of any macros and typedefs that only stand for another name, or null.
const Decl *underlying_type(const SymbolTable *symbols, const char *name);
// Text that is equal for equal integers and equal handles. Null if the name is no constant.
const char *constant_identity(const SymbolTable *symbols, const char *name);

// Whether the enumerator looks like a count of the others, such as NAME_MAX: it is the enum's
// greatest, and is equal to the next greatest or one above it.
bool counts_enumerators(const SymbolTable *symbols, const Definition *definition);

// How a value of the named type is stored: its size in bytes for a number or a pointer, or one of
// these.
enum { STORAGE_UNKNOWN = 0, STORAGE_AGGREGATE = -1 };
int storage_size(const SymbolTable *symbols, const char *name);
int enum_size(const SymbolTable *symbols, const Decl *decl);

// Whether the two are the same type. A typedef that means something else in each table makes no
// difference here, because it is reported by itself.
bool types_agree(const SymbolTable *wanted, const Declarator *want, const SymbolTable *gotten,
                 const Declarator *got);
// Such as "parameter 2", or null if the signatures agree.
const char *signature_difference(const SymbolTable *wanted, const Signature *want,
                                 const SymbolTable *gotten, const Signature *got);
// Of the function `got` and its C++ overloads, one that has the wanted signature, or else `got`.
const Decl *best_overload(const SymbolTable *wanted, const Signature *want,
                          const SymbolTable *gotten, const Decl *got);

#endif
