// The model: each API as declarations that know where they exist.
//
// Types and macros are declarations as the spec states them. A function is stated as a name with
// entry points, and implies its declarations: prototypes, renames and pointer types (implied.h).
// A thing that changes has one declaration for each form, and these never overlap. Members carry
// their own Where, so a struct that grows is still one declaration.
//
// resolve.h validates the model, indexes it and orders it. After that it is read-only.
//
// The model knows no output. What a spec says for one output alone, such as a HIP mapping, stays a
// YAML node here, and that output's plug-in reads it.
#ifndef MODEL_MODEL_H
#define MODEL_MODEL_H

#include "base/diagnostic.h"
#include "base/list.h"
#include "model/declarator.h"
#include "model/mode.h"
#include "yaml/node.h"

// How far a chain of typedefs or macros is followed.
enum { DEEPEST_ALIAS = 64 };

typedef struct Api Api;
typedef struct Decl Decl;
typedef struct Entry Entry;
typedef struct Family Family;
typedef struct Function Function;
typedef struct Header Header;
typedef struct Helper Helper;
typedef struct Member Member;
typedef struct NameTable NameTable;

struct Header {
    const char *name;
    Location at;
    int index; // a header needs only those before it
    const Api *api;
    const char *doc;
    const char *guard;               // its include guard, if it has one
    const char **includes;           // without brackets
    const char *prologue, *epilogue; // C, around the declarations
    const char *undeprecated;        // the API's, unless it has its own
    const Header *pointers;          // declares the pointer types of this header's functions
    const Header *renames;           // has the macros that rename them, if this one doesn't
    const char **files;              // patterns of the files that come with it; then it isn't read
    const char *template; // for a header that is written by hand: the template with its text
    bool is_optional;     // a toolkit may lack it, or a file that it includes
    ReleaseSet unseen;    // were imported without this header, and repeat a neighbour's facts
};

// A type of another library, which the API mentions but doesn't define.
typedef struct {
    const char *name;
    const char *header;
    Declarator stand_in; // has the same ABI
    const Node *node;    // as api.yaml has it, for the outputs' own keys
} External;

typedef struct {
    Declarator returns;
    Declarator *params;
    Location *param_at;
    const char **defaults;  // for each parameter, its default argument in C++ or null
    const char *convention; // a macro, or null
} Signature;

typedef enum {
    KIND_MACRO,
    KIND_TYPEDEF,
    KIND_CALLBACK, // a typedef of a pointer to a function
    KIND_OPAQUE,   // a tag without a definition
    KIND_ENUM,
    KIND_STRUCT,
    KIND_UNION,
    KIND_PROTOTYPE,
    KIND_FIELD,
    KIND_ENUMERATOR,
    KIND_NAME, // in a names-only API: all that is known is Decl.named
    KIND_TYPE, // this and KIND_FILE occur only as Decl.named
    KIND_FILE,
} Kind;

// A field, an enumerator, or a struct or union that is defined inside another.
struct Member {
    Kind kind;
    const char *name; // null for an anonymous struct or union
    Location at;
    Where where;
    ReleaseSet deprecated;
    Declarator type;   // of a field; a nested record uses only `after`
    const char *value; // of an enumerator
    int align, bits;   // 0 where there is none
    const char *tag;
    Member **members;
};

struct Decl {
    Kind kind;
    const char *name; // "struct tag" where a definition has no typedef
    Location at;
    Where where;
    ReleaseSet deprecated;
    const Header *header;
    const Family *family;

    const char *value;   // of a macro; of an inline function, Entry.target
    const char *params;  // of a function-like macro: "(a, b)"
    Declarator type;     // of a typedef
    Signature signature; // of a callback or prototype
    bool is_inline;      // of a prototype
    bool is_mangled;     // a vendor's prototype has C++ linkage
    const char *tag;
    int align;
    int size; // of a scanned enum that isn't stored as an int, and otherwise 0
    Member **members;
    Kind named; // what a KIND_NAME is the name of

    const Function *function; // that implies it
    const Entry *entry;       // the entry point that it declares, renames or points to
    const Decl **needs;       // what must be declared before it
    const Family *section;    // whose part of the header has it: its own, or one that needs it
    int index;                // in Api.decls
};

// A name that a spec refers to, with the releases and modes in which it does so.
typedef struct {
    const char *name;
    Location at;
    Where where;
} Reference;

// A call of another entry point, as C.
typedef struct {
    Location at;
    const char *condition; // or null
    const char *target;
    const char **arguments;
} Call;

// An output parameter that a fallback zeroes.
typedef struct {
    const char *name;
    Location at;
    const char *count; // an array's length, as C; null for one value
} Cleared;

// What a call does where the implementation lacks it. See fallback.h.
typedef struct {
    Location at;
    const char *code; // the enumerator that it returns
    const char *body; // hand-written statements, or the name of a helper that takes the call
    Cleared *cleared;
    Call *calls;
    Location body_at;
} Fallback;

// An identifier in hand-written C.
typedef struct {
    const char *name;
    const char *start;
    bool is_member;       // follows '.' or '->'
    bool is_conditional;  // stands inside an #if
    const Helper *helper; // whose code it is in, or null
} Word;

// A function in one of the API's C files. It emulates an entry point, or serves those that do.
struct Helper {
    const char *name;
    Location at;
    ReleaseSet releases;  // that the #if lines around it leave
    Signature signature;  // a parameter that is no plain declarator has an empty base
    const char *comment;  // the lines above it, or null
    const char *code;     // its definition, without `static` and `inline`
    size_t offset;        // of the code in its file
    Word *words;          // of the code
    const char **callees; // the symbols that the helpers of this name call, directly or not
};

// What people write by hand about one name, under a family's `notes`.
typedef struct {
    const char *name;
    Location at;
    const Node *node; // for the outputs' own keys
    const char *doc;
    const Fallback *fallback;
    const Fallback *stub;    // takes the fallback's place in a library that has no implementation
    const char *inline_body; // of an inline function, or of an inline per-thread twin
    const char *cxx;         // members that a struct has in C++
    const char *unless;      // a type is declared unless this macro is defined
} Note;

// The twin of an entry point is its variant for per-thread default streams, such as name_ptsz.
typedef struct {
    const char *suffix; // null if there is no twin
    int abi;
    bool is_inline;
    bool is_wrapped; // with per-thread streams the plain symbol is an inline call of the twin
    bool is_hidden;  // only the internal mode declares it, and nothing is renamed to it
} Twin;

// A symbol of the library, or a function that the header defines.
struct Entry {
    const char *symbol;
    Location at;
    const Function *function;
    const Header *header;
    Where where;
    ReleaseSet deprecated;
    ReleaseSet retired;        // declared only in the internal mode
    ReleaseSet public_pointer; // retired, but its pointer type is not
    Signature signature;
    int abi; // the version under which cuGetProcAddress finds it, or 0
    Twin twin;
    bool is_inline;     // then it is no symbol, and has no fallback
    const char *target; // that an inline one passes all its parameters to; else a note has its body
    const Fallback *fallback, *stub; // from the symbol's note, or else from the function's
};

struct Function {
    const char *name;
    Location at;
    const Family *family;
    Entry **entries;
    Reference *means; // the symbol that the name stands for, where that isn't the name itself
    Reference *lacks; // implied declarations that the headers leave out
};

// A spec file has what people write, and then the facts that import rewrites.
typedef struct {
    const Source *source;
    size_t own_length;    // the length of the part that people write
    bool has_marker;      // whether that part ends with the `---` line
    Location comment;     // the first comment among the facts
    const Source *stored; // the file as it is on disk, before conversion to UTF-8
} SpecFile;

// The facts in one document of a family's file.
typedef struct {
    Decl **decls;
    Function **functions;
    Decl **enumerators; // each names an enum, and has the members that are added to it
} FamilyFacts;

struct Family {
    const char *name;
    Location at;
    SpecFile file;
    bool is_by_hand;     // all of its facts stand in the part that people own
    FamilyFacts written; // in that part, as people wrote them; see by_hand.h
    const char *doc;
    const char **patterns; // of the names that belong here
    const Fallback *fallback;
    Note **notes;
    Decl **decls;
    Function **functions;
};

// One meaning of a name: a declaration, or an enumerator or nested tag in one.
typedef struct {
    const Decl *decl;
    const Member *member;
    Where where;
    Location at;
} Definition;

// How the dynamic linker knows an API's shared library in some releases.
typedef struct {
    ReleaseSet releases;
    const char *name;           // such as libtoy.so.1
    const char *symbol_version; // that every symbol has, or null
} Soname;

// Symbols that the headers declare and the shared library lacks in some releases.
typedef struct {
    const char *pattern;
    ReleaseSet releases;
} Unexported;

// What C's names stand for, each as a list of Definition. names.h has the questions to ask of it.
struct NameTable {
    Table names; // types, tags, enumerators and symbols
    Table macros;
    const NameTable *outer; // is asked for what this one lacks; may be null
};

// In each release of the timeline an API is present, absent or unknown. It is unknown where it was
// never imported, and nothing may be claimed about it there.
struct Api {
    const char *name;
    SpecFile file;
    const Timeline *timeline;
    const Node *node;     // what people wrote in api.yaml, for the outputs' own keys
    ReleaseSet releases;  // in which it is present
    ReleaseSet announced; // those of them whose headers are yet to be imported
    ReleaseSet absent;
    ReleaseSet updated;    // whose earlier updates may lack names; a release means its last update
    ReleaseSet unnumbered; // those of them whose updates have the same own version
    Table late;            // by name, the ReleaseSet in which an earlier update is known to lack it
    const char *doc;
    const char *library;
    Soname *sonames;       // no two share a release, and a release may have none
    const char **prefixes; // see prefixes.h
    Unexported *unexported;
    Table unprefixed;
    bool has_own_folder; // for its generated headers
    bool is_names_only;  // the spec has no declarations for it, and nothing is generated from it
    const Api **uses;    // whose types and constants it may name

    const char *version_macro;     // is the toolkit's release, as a Version
    const char *own_version_macro; // follows a numbering of the library's own
    Location own_version_at;
    int64_t own_versions[MOST_RELEASES]; // that macro's value in each release

    Header **headers;
    const Header *main_header; // defines the version macro
    const char **outside;      // files that the toolkit's headers include, and the API doesn't
    const char **ignored;      // patterns of macros that are no part of it
    const char *yields;        // the preprocessor test under which the toolkit's headers take over
    const char *reread;        // likewise, where they are included after their preprocessed text
    External **externals;
    Switch *switches;
    ModeSet scanned;          // the modes that import reads
    const char *undeprecated; // the preprocessor test that turns deprecation off

    Declarator returns;       // unless a signature says otherwise
    const char **conventions; // the first, unless a signature says otherwise
    const char **twin_suffixes;
    const char *pointer_prefix;
    bool keeps_symbols;        // one that the headers drop is retired until the next major
    bool has_defaults;         // C++ sees default arguments
    ReleaseSet pointer_macros; // each function's name has a macro for its pointer type

    bool is_loaded; // until it is, only what api.yaml says is set
    Family **families;
    const char *common_family; // gets the types that several families use
    Location common_family_at;

    Decl **decls;        // all, implied ones too, each after what it needs
    NameTable declared;  // its outer table has the names of the APIs that this one uses
    Table helpers;       // lists of Helper
    Table functions;     // Function
    Table entries;       // lists of Entry, by symbol
    Table notes;         // Note
    Table unless_macros; // the Note that names it
};

typedef struct {
    const char *folder;
    Timeline timeline;
    Api **apis;                   // by name
    struct LoadState *load_state; // what spec/load.h needs to load more APIs
} Spec;

// The APIs that a user has named, or all if `names` is null. Reports each unknown name.
Api **apis_named(const Spec *spec, const char *const *names);

// "struct", "macro" and so on.
const char *kind_name(Kind kind);
bool has_members(Kind kind);
// A struct or a union.
bool is_record(Kind kind);
bool is_type(Kind kind);
// The name that the definition's tag has in C, such as "struct tag", or null.
const char *tag_name(Kind kind, const char *tag);

// These describe the member if the definition is one, and else the declaration.
Kind definition_kind(const Definition *definition);
ReleaseSet deprecated_releases(const Definition *definition);
const char *definition_name(const Definition *definition);

// Whether it, or a member of it, is deprecated in any release.
bool has_deprecation(const Decl *decl);
// The names in a macro's value, other than its parameters.
const char **names_in_macro(const Decl *macro);

Where api_everywhere(const Api *api);
const Header *api_header(const Api *api, const char *name);
const char **header_names(const Api *api);
// Whether the header is the one with the pointer types of another's functions.
bool has_pointer_types(const Api *api, const Header *header);
const Family *api_family(const Api *api, const char *name);
// The note's description. Null if there is no note, or if that has no words.
const char *note_doc(const Note *note);
// The external type of that name, from api.yaml or the C library (c_library.h). Otherwise null.
const External *api_external(const Api *api, const char *name);
// Null if the library has no such symbol in that release, even as a retired one.
const Entry *api_entry(const Api *api, const char *symbol, int release);
// The one of these that a release has, with its major in place of MAJOR. Empty if there is none.
Soname soname_in(const Api *api, const Soname *sonames, int release);
// An API is known in the releases in which it is present or absent, and unknown in the others.
ReleaseSet known_releases(const Api *api);
ReleaseSet unknown_releases(const Api *api);
// Whether the header includes the other, directly or through headers that the spec knows.
bool header_reaches(const Header *header, const Header *other);
// The header of this API, or of one that it uses, that an #include of this name means; or null.
const Header *included_header(const Api *api, const char *name);
const char *api_convention(const Api *api);
// Whether sources get its names only by including it, and not also through the compiler or through
// nearly any other header of the toolkit.
bool is_separate(const Api *api);
// The modes in which the switch of that name is on.
ModeSet cxx_modes(const Api *api);
ModeSet per_thread_modes(const Api *api);
ModeSet internal_modes(const Api *api);
// The modes in which programs use the headers: the default one, and that with per-thread streams.
ModeSet public_modes(const Api *api);
// The modes in which an implementation reads the headers: the internal ones, or all if it has none.
ModeSet implementation_modes(const Api *api);
// The macro that turns this switch on, or null.
const char *switch_macro(const Api *api, const char *name);
// Such as "12.4 and later". Only the releases in which the API is known are told apart.
const char *describe_api_releases(const Api *api, ReleaseSet releases);
// Such as "12.4 and later, when windows".
const char *describe_where(const Api *api, Where where);

// Whether it or its twin is an inline function whose body stands in a note.
bool needs_inline_body(const Entry *entry);
// Whether it has a twin that is a symbol of the library, and not an inline function.
bool has_exported_twin(const Entry *entry);
// The name of the entry point's twin, or null.
const char *twin_symbol(const Entry *entry);
// The parameter of that name, or null.
const Declarator *find_param(const Signature *signature, const char *name);
// "int a, void *b", or "void".
const char *parameter_list(const Signature *signature);

#endif
