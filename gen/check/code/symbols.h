// What the project's own code declares under each name.
#ifndef CHECK_CODE_SYMBOLS_H
#define CHECK_CODE_SYMBOLS_H

#include "check/source/file.h"

// One declaration of a variable, a member or a function.
typedef struct {
    Name *type; // of a function, that of its result; null if it is unknown
    ReleaseSet releases;
    bool is_pointer; // or an array, a function or anything else that isn't the value itself
    const File *file;
    bool is_held;     // in a container or a smart pointer, of which `type` is the element
    bool is_function; // it is a function, and no pointer to one
    bool returns_pointer;
    bool is_global, is_member;
    bool is_namespaced;  // it is in a namespace, so `::name` doesn't mean it
    ReleaseSet usual;    // in `owners`: the releases in which the usual system surely declares it
    const Lexeme *value; // of a constant: where its initialiser starts
    const struct VersionValue *held_version; // of a local; see version_values.h
    const Name *points_to;                   // of a local; see function_called()
} Variable;

typedef struct ProjectSymbol {
    ReleaseSet declared; // the releases in which the project declares it as anything but a local
    Variable *owners;    // of a name that is also the API's: which files declare it, and where
    Variable *locals;    // in scope now, innermost last
    Variable *globals;
    Variable *as_member; // its declarations as a member, in any of the project's types
    const Name *record;  // the last type that has declared it as a member
    bool has_many_records;
    bool may_point_to_api; // it may point to a function that differs between releases

    const struct VersionValue *held_version; // see version_values.h

    // As a function:
    const Lexeme *defaults; // the parameters of a declaration that has default arguments
    const struct LookupWay **lookup_ways, *listed_way; // see lookup/call.h
    Version called_after; // the highest version that a caller tests for before it calls

    Version tests_for; // the highest that it tests for itself
    bool is_used;      // some code names it, beside its declarations

    // As a type:
    Name *alias;       // the type that it is a typedef of
    Variable *targets; // likewise, release by release, and only outside functions
    Name *function;    // the API's function whose type it is; see function_types.h
    Span parameters;   // of a function type that is written out
    Name *base;        // its first base class
    Table members;     // lists of Variable
    Name **holders;    // the types, globals and functions through which code can get at one
    bool leads_to_api; // code can get from it at a field that some release lacks
    int shape;         // a Shape, once it has been asked for; see shapes.c
    struct FieldPath *field_path; // see fields.c
} ProjectSymbol;

// symbol_of() is for reading, and gives an empty symbol if the project declares nothing under the
// name. own_symbol() is for changing, and makes the symbol if there is none.
const ProjectSymbol *symbol_of(const Name *name);
ProjectSymbol *own_symbol(Name *name);
// A type that the sources give no name.
Name *nameless_type(void);

void add_variant(Variable **variants, Variable variable);
void add_member(Name *record, const char *name, Variable variable);
void add_holder(Name *type, Name *holder);

// These lists have one variable for each release in which the declarations agree. The caller frees
// them.
// Leaves out those in other source files than `from`, unless that is null.
Variable *agreeing_variants(const Variable *variants, ReleaseSet releases, const File *from);
Variable *globals_named(const Lexeme *word, ReleaseSet releases);
Variable *members_named(const Name *type, const Name *member, ReleaseSet releases);
// The member of this name in whichever type has one.
Variable *any_members_named(const Name *member, ReleaseSet releases);
// A member of a base class counts too.
bool has_member(const Name *type, const Name *member);
// The type behind the project's typedefs.
Name *unaliased(Name *type);

#endif
