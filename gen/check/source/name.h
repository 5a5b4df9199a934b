// Each spelling in the sources exists once, as a Name. So names compare as pointers, and each stage
// hangs on a name what it knows about it.
#ifndef CHECK_SOURCE_NAME_H
#define CHECK_SOURCE_NAME_H

#include "check/project.h"

// What a keyword does, for the few questions that are asked of every word.
typedef enum {
    WORD_PLAIN,
    WORD_STATEMENT,        // an expression may follow it, and no declarator
    WORD_PYTHON_STATEMENT, // likewise, in Cython alone
    WORD_QUALIFIER,
    WORD_TAG,
    WORD_ATTRIBUTE, // with its parentheses, it may stand anywhere in a declaration
    WORD_ASSERTION,
    WORD_TYPE_OF, // with its parentheses, it is a type
} WordRole;

// A name that some directive of the project defines or undefines.
typedef struct {
    const struct Directive **definitions; // in any file, also in dead branches

    // While units run:
    bool is_ever_bound; // a live definition has been met
    bool is_in_condition;
    bool is_expanding;
    int unit; // the number of the unit in which `bindings` hold
    const struct MacroBinding *bindings;
    const struct MacroBinding **pushed; // by #pragma push_macro
} Macro;

struct Name {
    const char *text;
    unsigned length, hash;
    WordRole role;
    bool is_relevance_known; // so that `is_relevant` has its value
    bool is_relevant;        // code that mentions it must be read; see relevance.h
    bool is_wanted; // code that mentions it may declare something that is needed; see walk.h
    bool is_changing_field, has_changing_fields; // see mark_changing_fields()
    bool is_linked;                              // some file declares it `extern`
    bool is_in_directive;
    bool is_weak;       // by a #pragma or an attribute
    bool is_configured; // by a #cmakedefine, so the template's own definitions don't decide
    bool is_passed;     // it is a whole argument somewhere, so that a macro may make a string of it
    bool is_followed;   // it looks entry points up, or tells a version at run time
    bool is_tested;     // as the release, or a part of it, in some condition
    int file_count;     // how many files mention it in their code
    const File *last_file;

    Macro *macro;                  // or null
    const struct NameFacts *facts; // what the spec says; see name_facts.h
    int macro_role;                // a MacroRole, once macro_role_of() has been asked
    const LookupForm *lookup;      // set if it is, or points to, a look-up function of check.yaml
    const VersionQuery *version_query; // likewise, for a function that tells a version
    struct ProjectSymbol *symbol;      // what the project declares; see symbols.h
};

// A name in more files than this is too common to find a declaration by.
enum { MOST_FILES_OF_A_NAME = 50 };

void prepare_names(Project *project);
Name *intern(Project *project, const char *text, size_t length);
Name *name_of_text(Project *project, const char *text);
// Null if the sources have no such spelling.
Name *existing_name(const Project *project, const char *text);
Name **all_names(const Project *project);

// Marks the name as one that matters at run time, so that all code that mentions it is read.
// Returns whether it wasn't marked before.
bool follow_name(Name *name);
Macro *macro_of(Name *name);
// Whether it has a capital and no small letter, as by habit only macros do.
bool looks_like_macro(const Name *name);

// Each #define of the name in the project, dead ones too.
static inline const struct Directive *const *macro_definitions(const Name *name) {
    return name->macro ? name->macro->definitions : NULL;
}

#endif
