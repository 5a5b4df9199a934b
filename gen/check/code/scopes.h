// Where a walk through code stands: the open blocks, and the variables that are in scope.
#ifndef CHECK_CODE_SCOPES_H
#define CHECK_CODE_SCOPES_H

#include "check/code/symbols.h"
#include "check/preprocess/stream.h"

typedef struct {
    enum { SCOPE_FILE, SCOPE_BLOCK, SCOPE_RECORD, SCOPE_ENUM } kind;
    Name *record;      // the type that the block defines, or whose method it is
    bool is_qualified; // a namespace or an `enum class`, whose names code outside must qualify
    bool has_c_linkage;
    bool is_conditional;                 // under an `if` or a `switch` that tests no version
    const Name *space;                   // the name of the namespace that it is, or null
    const Lexeme *function, *parameters; // of a function's body: its name, and its parenthesis
    bool is_static;                      // it is the body of a static function or of a lambda
    bool in_typedef;                     // it is a part of a typedef
    int parentheses;                     // how many were open when the block started
} Block;

typedef struct {
    Name *name;
    ptrdiff_t depth;
} Local;

typedef enum {
    TO_COLLECT, // the declarations that other files can see
    TO_LEARN,   // which functions and variables deal with entry points and versions at run time
    TO_CHECK,
} Purpose;

typedef struct {
    Project *project;
    const Stream *stream;
    Purpose purpose;
    Block *blocks;
    Local *locals;
    ReleaseSet *brackets; // for each open bracket, the releases in which it is open
    Block next_block;     // what an opening brace would start

    // Of the function at hand; see version_values.h:
    Version tested;
    const Lexeme *test_end;

    // Of the statement at hand:
    int parentheses;
    bool in_typedef, in_initializer, is_static, is_constant, has_c_linkage;
    Variable declaring;       // in `T a, b`, the type that b gets after the comma
    const Lexeme *declarator; // the name that was last declared
    const Lexeme *type_end;   // the parenthesis that closes a decltype
    Name *operand_type;       // the type that the decltype stands for, if it is known
    Name *element;            // the element type of the container whose template arguments are open
} Scopes;

static inline ReleaseSet may_reach(const Scopes *scopes, const Lexeme *lexeme) {
    return reach_in(scopes->stream, lexeme).may;
}

void open_scopes(Scopes *scopes, Project *project, const Stream *stream, Purpose purpose);
void close_scopes(Scopes *scopes);
void declare_local(Scopes *scopes, Name *name, Variable variable);
// Forgets the locals of the blocks that have closed.
void drop_locals(Scopes *scopes);

// The variables that the word may mean here, each in its own releases. The caller frees the list.
Variable *variables_named(const Scopes *scopes, const Lexeme *word, ReleaseSet releases);
// Likewise, what the project's typedef of this name stands for here.
Variable *typedefs_named(const Scopes *scopes, const Name *name, ReleaseSet releases);
// The releases in which the word may mean a local variable, or a member of this class or of a base.
ReleaseSet releases_hiding(const Scopes *scopes, const Lexeme *word);

bool is_in_namespace(const Scopes *scopes);
// The innermost class that is being defined, or whose method is. Or null.
Name *enclosing_record(const Scopes *scopes);

bool is_statement_keyword(const Lexeme *word);
// Whether it follows `Something::`. After a bare `::`, it is global instead.
bool is_qualified(const Lexeme *word);
bool is_global(const Lexeme *word);
// What follows the brackets that open here, or the lexeme if it is no bracket.
const Lexeme *after_brackets(const Lexeme *open);
// The bracket that this one closes.
const Lexeme *opening_bracket(const Lexeme *close);

// The first of these marks that is in no bracket which opens from `start` on, or else the end of
// the stream. They are written as for is_one_of().
const Lexeme *next_outer_mark(const Lexeme *start, const char *marks);

#endif
