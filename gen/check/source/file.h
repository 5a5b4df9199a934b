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
    ReleaseSet admitted;  // by its guards: `sure` before any #error, and with the ancient release
    ReleaseSet usual;     // `sure` on the usual system
    ReleaseSet ruled_out; // by its guards, in a unit that surely enters its file

    // Of a macro's result:
    const Lexeme *call;     // the macro's name, where the file's own code uses it
    const Segment *spelled; // that it comes from

    // Of a file's own code, with that of the macros that it calls:
    Declared *declared; // only inside a conditional
};

typedef enum { LEXEME_NAME, LEXEME_NUMBER, LEXEME_STRING, LEXEME_MARK, LEXEME_END } LexemeKind;

struct Lexeme {
    Name *name; // its text; a string's starts at the quote, and a long one's is only that
    const Segment *segment;
    unsigned offset, length; // of what is spelled there, which a macro may have pasted or quoted
    unsigned char kind;
    bool starts_line, follows_space;
    bool is_imported;  // in Cython: it can only be the API's
    bool is_extern;    // likewise, unless a C header of the project stands in for it
    bool was_expanded; // the API's macros have had their turn on it, or on the name in the string
    bool is_aligned;   // an alignas stood before it; see stream.h
    bool is_spent;     // it came out of the macro of its own name, and is not expanded again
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
    bool sets_default;               // it is `#ifndef X`, and `#define X` follows
    int idle_lines;                  // from this #if on; see relevance.h
    struct Evaluation **evaluations; // see condition.h

    // Of an #include:
    const char *header;
    bool is_quoted;
    bool is_plain;       // it brings no version macro
    bool is_rival;       // it is of another vendor's library, which has some of the same names
    bool is_familiar;    // we know what version macros it brings, without reading it
    uint64_t apis;       // that have this header, by index
    uint64_t whole_apis; // those of them whose main header it is or includes
    File *included;      // also of a #define that an #include takes its header from

    // Of a #define:
    Name **params;
    bool is_function_like, is_variadic;
    bool is_expanded; // in any code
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

// When a unit first entered a file and last left it, counted in the files that it had entered by
// then.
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
    bool is_empty;   // or taken to be, as a copy of a toolkit's header is
    bool has_includes;
    uint64_t copy_of; // the API of whose header it is a copy, as a bit
    Directive *directives;
    Segment *first_segment;
    unsigned code_start, code_end; // offsets; both are 0 if it has no code
    Name **mentions;               // the names in its code, each once
    Silencer *silencers;
    Lexeme *cython_code;     // the code of other files is lexed when it is needed
    struct Imports *imports; // in Cython: what it takes from the API
    bool imports_all;        // so that any bare name may be the API's

    // preprocess/
    bool is_relevant, is_visited, is_open;
    bool is_shut_out; // a live file includes it in a dead branch
    bool wants_stream;
    struct Stream **streams;
    const Directive *includer; // the first #include that reached it
    int unit;                  // that last entered it
    ReleaseSet entered;        // in that unit
    ReleaseSet allowed;        // by the #errors of any one of its units
    uint64_t included;         // the APIs whose version macro it gets, by index
    uint64_t libraries;        // likewise those of which it surely gets a header
    uint64_t in_every_release; // and those whose main header it gets whatever the release
    uint64_t copied; // and those that it gets from the project's copy, and not from the toolkit
    const Directive *refusal; // the #error with the lowest of its units' floors, or null
    Version enforced;
    const File **users;     // roots of its units that have other settings, one for each
    Inclusion *inclusions;  // in the order of the units
    bool is_in_source_unit; // one of them starts at a source, and not at a header
    bool is_in_open_unit;   // one of its units enforces no floor

    // run/
    Floor floor;
    bool has_own_floor; // and not the default
    ReleaseSet range;   // for which it is checked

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

// Whether it is one of these, which have a space before and after each.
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
