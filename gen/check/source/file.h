// A source file, as directives with segments of code between them. Cython's IF and DEF are
// directives too.
#ifndef CHECK_SOURCE_FILE_H
#define CHECK_SOURCE_FILE_H

#include "check/source/name.h"

typedef struct Directive Directive;
typedef struct Lexeme Lexeme;
typedef struct Segment Segment;

typedef enum { LANGUAGE_C, LANGUAGE_CXX, LANGUAGE_CUDA, LANGUAGE_CYTHON } Language;

// A name that code declares.
typedef struct {
    Name *name;
    int depth; // how many blocks are open around it
    enum { SEEN_IN_BLOCK, SEEN_AS_MEMBER, SEEN_IN_UNIT, SEEN_EVERYWHERE } extent;
    unsigned offset;
} Declared;

// Code that the same releases reach: what stands between two directives, or what a macro has made
// of such code.
struct Segment {
    File *file;              // in which it is spelled
    const Directive *branch; // the innermost #if, #elif or #else around it there, or null
    Reach reach;
    // The releases that its guards surely let through. Unlike `reach.sure`, it has those that an
    // #error refuses, and the ancient release.
    ReleaseSet admitted;
    ReleaseSet usual;     // the releases that surely reach it on the usual system
    ReleaseSet ruled_out; // the releases that its guards keep out, though they enter its file

    // Only in a segment that a macro has produced:
    const Lexeme *call;     // the macro's name, where the file's own code uses it
    const Segment *spelled; // the segment in which its words are written

    // What the code declares, also through the macros that it calls.
    Declared *declared; // is filled only inside a conditional
};

typedef enum { LEXEME_NAME, LEXEME_NUMBER, LEXEME_STRING, LEXEME_MARK, LEXEME_END } LexemeKind;

struct Lexeme {
    Name *name; // Its text. A string's starts at the quote, and a long string has only that quote.
    const Segment *segment;
    unsigned offset, length; // of what is spelled there, which a macro may have pasted or quoted
    unsigned char kind;
    bool starts_line, follows_space;
    bool is_imported; // in Cython: it can only be the API's
    bool is_extern; // in Cython: it is the API's, unless a C header of the project stands in for it
    // The preprocessor has looked for a macro of this name, so one of the API's may have renamed
    // it. For a string, this holds for the name that it was made of.
    bool was_expanded;
    bool is_aligned; // an alignas stood before it; see stream.h
    bool is_spent;   // it came out of the macro of its own name, and is not expanded again
};

typedef struct {
    const Lexeme *start, *end;
} Span;

typedef enum {
    DIRECTIVE_IF, // also #ifdef and #ifndef, whose words are then those of the same #if
    DIRECTIVE_ELIF,
    DIRECTIVE_ELSE,
    DIRECTIVE_ENDIF,
    DIRECTIVE_DEFINE,
    DIRECTIVE_UNDEF,
    DIRECTIVE_PUSH, // #pragma push_macro, whose one word is the name
    DIRECTIVE_POP,
    DIRECTIVE_INCLUDE,
    DIRECTIVE_ERROR,
    DIRECTIVE_ASSERT, // a static assertion, which is code as well
    DIRECTIVE_OTHER,  // is not kept
} DirectiveKind;

struct Directive {
    DirectiveKind kind;
    Lexeme keyword; // its segment is the one before the directive
    Lexeme *words;
    unsigned start, end; // offsets: of its '#', and after its last word
    Segment *after;

    // Of the lines of a conditional:
    const Directive *previous, *next;
    bool sets_default; // it is `#ifndef X`, and `#define X` follows
    int idle_lines;    // how many directives from this #if on can be skipped; see relevance.h
    struct Evaluation **evaluations; // see evaluation.h

    // Of an #include:
    const char *header;
    bool is_quoted;
    bool is_plain;       // the header defines no version macro
    bool is_rival;       // it is of another vendor's library, which has some of the same names
    bool is_familiar;    // we know which version macros the header defines, without reading it
    uint64_t apis;       // the APIs that have this header; see api_bit()
    uint64_t whole_apis; // those of them whose main header it is or includes
    File *included;      // is also set in a #define that an #include takes its header from

    // Of a #define:
    Name **params;
    bool is_function_like, is_variadic;
    bool is_expanded; // some code has called it
    Span body;
    struct Rebinding *rebindings; // see macros.c
};

// A comment that silences findings on a line.
typedef struct {
    unsigned start, end; // of the comment's own words
    unsigned line_start, line_end;
    const char **names; // none for all
    bool is_used;
} Silencer;

// The time that a file spends in one unit. `from` and `until` are how many files the unit had
// entered when it first entered this one and when it last left it.
typedef struct {
    int unit, from, until;
} Inclusion;

struct File {
    Text text;
    const Settings *settings;
    Language language;
    bool is_header;
    bool is_template; // a .in file, which the build fills in
    bool is_embedded; // C code in a Cython file
    bool is_checked;  // findings in it are reported
    bool has_complained;

    // source/
    bool is_scanned, is_included;
    bool is_guarded; // against being included twice
    bool is_empty; // it has no text, or is a copy of a toolkit's header, whose text is passed over
    bool has_includes;
    uint64_t copy_of; // if it is such a copy, the api_bit() of the header's API
    Directive *directives;
    Segment *first_segment;
    unsigned code_start, code_end; // offsets; both are 0 if it has no code
    Name **mentions;               // the names in its code, each once
    Silencer *silencers;
    Lexeme *cython_code;     // the code of other files is lexed when it is needed
    struct Imports *imports; // in Cython: what it takes from the API
    bool imports_all;        // it has a `cimport *`, so any bare name may be the API's

    // preprocess/
    bool is_relevant, is_visited, is_open;
    bool is_shut_out; // a live file includes it in a dead branch
    bool wants_stream;
    struct Stream **streams;
    const Directive *includer; // the first #include that reached it
    int unit;                  // the number of the unit that last entered it
    ReleaseSet entered;        // the releases in which that unit has surely entered it
    ReleaseSet allowed; // the releases that at least one of its units doesn't refuse with an #error
    uint64_t included;  // the APIs whose version macro it gets; see api_bit()
    uint64_t libraries; // the APIs of which it surely gets a header
    uint64_t in_every_release; // the APIs whose main header it gets whatever the release
    uint64_t copied;           // the APIs whose header it gets from the project's copy
    // Of the #errors that set its units' floors, the one with the lowest floor, or null. `enforced`
    // is that floor.
    const Directive *refusal;
    Version enforced;
    // The roots of those of its units that have other settings, one for each Settings.
    const File **users;
    Inclusion *inclusions;  // in the order of the units
    bool is_in_source_unit; // one of its units starts at a source, and not at a header
    bool is_in_open_unit;   // one of its units enforces no floor

    // run/
    Floor floor;
    bool has_own_floor; // the project states or enforces the floor, so it isn't the spec's default
    ReleaseSet range;   // the releases for which it is checked

    // rules/
    const struct Idiom *idiom;     // see idiom.h
    const struct Outline *outline; // see outline.h
};

static inline File *file_of(const Lexeme *lexeme) {
    return lexeme->segment->file;
}

// The segment of the code that has the lexeme, or the call of the macro that made it.
static inline Segment *written_segment(const Lexeme *lexeme) {
    return (Segment *)(lexeme->segment->call ? lexeme->segment->call->segment : lexeme->segment);
}

static inline bool is(const Lexeme *lexeme, const char *text) {
    return *lexeme->name->text == *text && !strcmp(lexeme->name->text, text);
}

static inline Span span_of(const Lexeme *list) {
    return (Span){list, list ? list + arrlen(list) : NULL};
}

// Whether the lexeme is one of the words in `texts`, which has a space before and after each.
bool is_one_of(const Lexeme *lexeme, const char *texts);
// 1 for an opening bracket of any kind, -1 for a closing one, and else 0.
int bracket_step(const Lexeme *lexeme);
// What stands between a string's quotes. Null for another lexeme, or a string that is too long.
const char *string_value(const Lexeme *lexeme);
// The lexeme with other text, at the same place.
Lexeme with_text(Project *project, Lexeme lexeme, const char *text);
// The arguments after the parenthesis at `open`. The caller frees the list.
Span *split_arguments(const Lexeme *open, const Lexeme *end);

Location place_of(const Lexeme *lexeme);
Extent extent_of(Span span);
Extent directive_extent(const Directive *directive);
// Says, once for each file, why it can't be checked in full.
void complain(Project *project, const Lexeme *at, const char *problem);

// Whether the word follows a `.` or a `->`. It must not be the first of its list.
static inline bool names_member(const Lexeme *word) {
    return is(word - 1, ".") || is(word - 1, "->");
}

#endif
