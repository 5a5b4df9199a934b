// The sources under check. Nothing is compiled, and no toolkit is needed:
//
// 1. lexer.h turns each file into code and directives. Cython's IF and DEF become directives too.
// 2. unit.h runs the directives for all releases at once, and notes which reach each line.
// 3. uses.h holds the names, fields and calls on those lines against the spec.
//
// Wherever a step can't tell, it leaves the releases out, so that the check stays silent.
#ifndef CHECK_PROJECT_H
#define CHECK_PROJECT_H

#include "model/model.h"

typedef struct File File;
typedef struct Name Name;
typedef struct Directive Directive;

typedef enum { LANGUAGE_C, LANGUAGE_CXX, LANGUAGE_CUDA, LANGUAGE_CYTHON } Language;

// The releases in which a line is compiled.
typedef struct {
    ReleaseSet sure; // on some ordinary system, whatever the feature probes say
    ReleaseSet may;  // for all that we know
} Reach;

typedef enum { LEXEME_NAME, LEXEME_NUMBER, LEXEME_STRING, LEXEME_MARK, LEXEME_END } LexemeKind;

typedef struct {
    Name *name; // marks and numbers have one too, and all strings share one
    File *file;
    unsigned offset, line;
    unsigned segment; // how many directives precede it
    unsigned char kind;
    bool starts_line, follows_space;
    bool is_imported; // in Cython: it can only be the API's
} Lexeme;

struct Directive {
    Lexeme keyword;
    Lexeme *words;
    const char *header; // of an #include
    bool is_quoted;
    bool is_familiar; // we know what version macros it brings, without reading it
    File *included;
    // Of a #define:
    Name **params;
    bool is_function_like, is_variadic, pastes;
    const Lexeme *body;
    ptrdiff_t body_length;
};

// A comment that silences findings on a line.
typedef struct {
    unsigned line;
    const char **names; // none for all
} Silencer;

struct File {
    const Source *source;
    Language language;
    bool is_header;
    bool is_checked; // findings in it are reported
    Lexeme *code;
    Directive *directives;
    Reach *reach; // by segment
    Silencer *silencers;
    Table asked;             // the macros of which it asks whether they are defined
    struct Idiom *idiom;     // how it writes version guards, if it does
    struct Imports *imports; // in Cython: what it takes from the API
    bool imports_all;        // so that any bare name may be the API's
    uint64_t included;       // the APIs whose version macro it gets, by index
    uint64_t libraries;      // likewise those of which it surely gets a header

    bool is_visited, is_included, is_open, has_complained;
    int unit;           // that last entered it
    ReleaseSet entered; // in that unit
};

// What a macro stands for in some releases of the current unit.
typedef struct {
    ReleaseSet releases;
    const Directive *definition; // null where it is undefined
    bool is_uncertain;           // a feature probe decides
} Binding;

typedef struct {
    Name *type;
    ReleaseSet releases;
    bool is_pointer; // or an array or a function
    const File *file;
} Variable;

// What a keyword does, for the few questions that are asked of every word.
typedef enum {
    WORD_PLAIN,
    WORD_STATEMENT,        // an expression may follow it, and no declarator
    WORD_PYTHON_STATEMENT, // likewise, in Cython alone
    WORD_QUALIFIER,
    WORD_TAG,
} WordRole;

// Each spelling exists once, and holds all that is known about it.
struct Name {
    const char *text;
    unsigned char role; // a WordRole

    // Each is worked out when it is first needed.
    const struct Known *known; // see known.h
    bool has_sense;
    unsigned char sense;         // likewise
    unsigned char shape;         // as a type; see calls.c
    const Entry *const *entries; // as a function; likewise
    struct Link *link;           // as one of our types; see fields.c

    int unit; // in which the bindings hold
    Binding *bindings;
    bool is_expanding;
    bool is_unset;                 // by an #undef, in any file
    const Directive **definitions; // as a macro, in any file
    ReleaseSet used;               // where code mentions it

    ReleaseSet declared; // where the project declares it itself
    Variable *owners;    // of a name that is also ours: which files declare it, and where
    bool is_member;      // of any of the project's types
    Name *alias;         // the type that it is a typedef of
    Table members;       // of a struct or class: lists of Variable
    Variable *locals;    // in scope now, innermost last
    Variable *globals;
};

typedef struct {
    const Spec *spec;
    const struct Config *config;
    Table *handles; // of each API; see handles_of
    Table names;
    Name *characters[256]; // the names of one byte, which most lexemes are
    Table by_path;         // File, by real path
    Table by_name;         // lists of File, by the last part of the path
    File **files;
    const char **folders; // to include from
    int troubled;         // files that could not be checked in full

    ReleaseSet all;      // the timeline
    ReleaseSet floor;    // what is left above the highest floor that the sources enforce
    Location floor_at;   // nowhere if there is none
    ReleaseSet refused;  // by an #error in any unit
    Table included_apis; // by name, those of which any file includes a header
    Table unjudged;      // by API, the ReleaseSet in which its names are used but it is unknown
    struct Site **sites; // see findings.h
    Table site_keys;
    const struct Idiom *cython_idiom; // the first: a build sets the same variables for every file
} Project;

Name *intern(Project *project, const char *text, size_t length);
Name *name_of_text(Project *project, const char *text);

static inline bool is(const Lexeme *lexeme, const char *text) {
    return *lexeme->name->text == *text && !strcmp(lexeme->name->text, text);
}

// Whether it is one of these, which have a space before and after each.
bool is_one_of(const Lexeme *lexeme, const char *texts);
Location place_of(const Lexeme *lexeme);
// Whether a comment silences findings on this line that have either label.
bool is_silenced(const Lexeme *at, const char *name, const char *rule);

// Reads a file once, however it is reached. Null if there is none.
File *open_file(Project *project, const char *path);
bool has_source_ending(const char *path);
// The file that an #include means, or null if it isn't to be found.
File *find_included(Project *project, const File *from, const Directive *directive);

#endif
