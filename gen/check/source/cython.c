#include "check/source/cython.h"

#include "base/file.h"
#include "check/source/directives.h"
#include "check/source/lexer.h"
#include "check/source/macro_role.h"
#include "check/source/open.h"

enum { DEEPEST_WRAPPER = 4 };

typedef struct {
    int indent;
    enum { BLOCK_SCOPE, BLOCK_IF, BLOCK_FOLDED_IF, BLOCK_EXTERN } kind;
} IndentedBlock;

typedef struct {
    Project *project;
    File *file;
    Imports *imports;
    IndentedBlock *blocks;
    bool may_embed_c; // the previous line has opened an extern block of any kind
    int externs;      // how many of the blocks are BLOCK_EXTERN
} Translator;

static void add_code(File *file, Lexeme lexeme) {
    lexeme.segment = last_segment(file);
    arrput(file->cython_code, lexeme);
}

static void add_mark(Translator *translator, const Lexeme *at, const char *mark) {
    add_code(translator->file, with_text(translator->project, *at, mark));
}

// Makes a directive of a statement, whose first word gives way to the keyword.
static void add_as(Translator *translator, const char *keyword, const Lexeme *start,
                   const Lexeme *end) {
    add_directive(translator->project, translator->file, start->offset,
                  with_text(translator->project, *start, keyword),
                  (Span){start + (start < end), end});
}

static bool continues(IndentedBlock block, const Lexeme *first) {
    return (block.kind == BLOCK_IF && is_one_of(first, " ELIF ELSE ")) ||
           (block.kind == BLOCK_FOLDED_IF && is_one_of(first, " elif else "));
}

// Returns whether the line is another branch of the innermost block that is left.
static bool close_blocks(Translator *translator, const Lexeme *first, int indent) {
    while (arrlen(translator->blocks) && arrlast(translator->blocks).indent >= indent) {
        IndentedBlock block = arrlast(translator->blocks);
        if (block.indent == indent && continues(block, first))
            return true;
        if (block.kind == BLOCK_EXTERN)
            translator->externs--;
        else if (block.kind == BLOCK_SCOPE)
            add_mark(translator, first, "}");
        else
            add_as(translator, "endif", first, first);
        (void)arrpop(translator->blocks);
    }
    return false;
}

static void add_imported(Translator *translator, Lexeme lexeme) {
    lexeme.is_imported = true;
    add_code(translator->file, lexeme);
}

static void add_cimport(Translator *translator, const Lexeme *first, const Lexeme *end) {
    EACH (Lexeme, name, read_cimport(translator->project, translator->file, (Span){first, end})) {
        add_imported(translator, name);
        add_mark(translator, &name, ";");
    }
}

static void add_statement(Translator *translator, const Lexeme *next, const Lexeme *end) {
    for (const Lexeme *start = next; next < end; next++) {
        bool is_attribute = next > start && is(next - 1, ".");
        Lexeme imported = is_attribute ? (Lexeme){0} : imported_at(translator->file, &next, end);
        if (imported.name) {
            add_code(translator->file, imported);
            for (; next + 2 < end && is(next + 1, "."); next += 2) { // Enum.MEMBER
                add_mark(translator, next + 1, "+");
                add_imported(translator, next[2]);
            }
        } else if (is(next, "ctypedef")) {
            add_mark(translator, next, is(end - 1, ":") ? ";" : "typedef");
        } else if (!is_one_of(next, " cdef cpdef public readonly ")) {
            add_code(translator->file, *next);
        }
    }
}

static const Lexeme *find_colon(const Lexeme *next, const Lexeme *end) {
    for (int depth = 0; next < end && (depth || !is(next, ":")); next++)
        depth += is_one_of(next, " ( [ { ") - is_one_of(next, " ) ] } ");
    return next;
}

static bool opens_scope(const Lexeme *first, const Lexeme *end) {
    return is(end - 1, ":") && is_one_of(first, " def cdef cpdef ctypedef class async ") &&
           !is_one_of(first + 1, " : extern ");
}

// Whether the header is an API's, or is the project's and includes one.
static bool leads_to_api(const Translator *translator, const Directive *include, int depth) {
    Project *project = translator->project;
    EACH (const Api *, api, project->spec->apis)
        if (api_header(api, include->header))
            return true;
    File *file = depth < DEEPEST_WRAPPER ? find_included(project, include) : NULL;
    if (file && !file->is_scanned)
        translator->imports->scan(project, file);
    for (ptrdiff_t i = 0; file && i < arrlen(file->directives); i++)
        if (file->directives[i].header && leads_to_api(translator, &file->directives[i], depth + 1))
            return true;
    return false;
}

// Cython includes the header, which may have the project's stand-ins. Returns whether it has the
// API's names.
static bool include_extern_header(Translator *translator, const Lexeme *string) {
    const char *written = string_value(string);
    const char **names = written ? split(written, "<>") : NULL;
    if (!names)
        return false;
    Directive include = implied_include(translator->file, *string, names[0]);
    if (find_included(translator->project, &include))
        arrput(translator->file->directives, include);
    return leads_to_api(translator, &include, 0);
}

// A string that opens an extern block is C code, which Cython copies into the module.
static void include_embedded_c(Translator *translator, const Lexeme *string) {
    File *file = translator->file;
    const char *start = file->text.source->text + string->offset;
    size_t prefix = strcspn(start, "\"'");
    size_t quotes = start[prefix + 1] == start[prefix] ? 3 : 1;
    if (string->length <= prefix + 2 * quotes)
        return;
    Directive include = implied_include(file, *string, NULL);
    include.included = embedded_file(translator->project, file, string->offset + prefix + quotes,
                                     string->offset + string->length - quotes);
    arrput(file->directives, include);
}

// Cython drops the dead branch of a plain `if` on compile-time values, before it looks at types.
static bool is_folded(const Translator *translator, const Lexeme *first, const Lexeme *colon) {
    for (const Lexeme *word = first + 1; word < colon; word++)
        if (!is(word - 1, ".") && !table_get(translator->imports->names, word->name->text) &&
            !table_get(translator->imports->externs, word->name->text) &&
            (table_get(translator->imports->constants, word->name->text) ||
             macro_role_of(translator->project, word->name) >= ROLE_VERSION))
            return true;
    return false;
}

// `is_first` says that the line opens the conditional. An `elif` does that too, if it is the first
// line of its `if` that Cython folds.
static void add_branch(Translator *translator, const Lexeme *first, const Lexeme *end,
                       bool is_first) {
    const Lexeme *colon = find_colon(first, end);
    if (!is_first && is(first, "elif") && !is_folded(translator, first, colon)) {
        Lexeme either_way[] = {*first, *first};
        either_way[1].kind = LEXEME_STRING;
        add_as(translator, "elif", either_way, either_way + COUNT(either_way));
        add_statement(translator, first, end);
        return;
    }
    add_as(translator,
           is_first                          ? "if"
           : is_one_of(first, " ELSE else ") ? "else"
                                             : "elif",
           first, colon);
    add_statement(translator, colon + (colon < end), end);
}

// A DEF has a value and is no piece of text, so its macro gets parentheses.
static void add_constant(Translator *translator, const Lexeme *first, const Lexeme *end) {
    Lexeme *words = NULL;
    Lexeme open = with_text(translator->project, first[2], "(");
    open.follows_space = true;
    for (const Lexeme *word = first; word < end; word++)
        arrput(words, word == first + 2 ? open : *word);
    arrput(words, with_text(translator->project, end[-1], ")"));
    add_as(translator, "define", words, words + arrlen(words));
    table_put(&translator->imports->constants, first[1].name->text, first[1].name);
    arrfree(words);
}

static void add_include(Translator *translator, const Lexeme *first, const Lexeme *end) {
    if (end - first < 2)
        return;
    add_as(translator, "include", first, end);
    const Directive *directive = &arrlast(translator->file->directives);
    if (directive->header)
        inherit_imports(translator->project, translator->file,
                        find_included(translator->project, directive));
}

// Cython reads a module's .pxd before its .pyx, which is as if that included it.
static void include_own_pxd(Translator *translator, const Lexeme *first) {
    File *file = translator->file;
    const char *path = file->text.source->path;
    const char *ending = strstr(lower_case(path_name(path)), ".pyx");
    const char *stem = ending ? slice(path, strlen(path) - strlen(ending)) : NULL;
    const char *pxd = stem ? format("%s.pxd%s", stem, ending + strlen(".pyx")) : NULL;
    File *own = pxd ? open_file(translator->project, pxd, file->settings) : NULL;
    if (!own)
        return;
    Directive include = implied_include(file, *first, path_name(pxd));
    arrput(file->directives, include);
    inherit_imports(translator->project, file, own);
}

static void add_line(Translator *translator, const Lexeme *first, const Lexeme *end, int indent) {
    bool is_embedded_c = translator->may_embed_c && first->kind == LEXEME_STRING;
    bool is_extern = end - first > 4 && is(first + 1, "extern") && is(first + 2, "from");
    translator->may_embed_c = is_extern;
    if (close_blocks(translator, first, indent) || is_one_of(first, " ELIF ELSE ")) {
        add_branch(translator, first, end, false);
    } else if (is(first, "IF") || (is_one_of(first, " if elif ") &&
                                   is_folded(translator, first, find_colon(first, end)))) {
        add_branch(translator, first, end, true);
        arrput(translator->blocks,
               ((IndentedBlock){indent, is(first, "IF") ? BLOCK_IF : BLOCK_FOLDED_IF}));
    } else if (is_embedded_c) {
        include_embedded_c(translator, first);
    } else if (translator->externs) {
        read_externs(translator->project, translator->file, (Span){first, end});
    } else if (is_extern && include_extern_header(translator, first + 3)) {
        arrput(translator->blocks, ((IndentedBlock){indent, BLOCK_EXTERN}));
        translator->externs++;
    } else if (is(first, "DEF") && end - first > 3) {
        add_constant(translator, first, end);
    } else if (is(first, "include")) {
        add_include(translator, first, end);
    } else if (is_one_of(first, " cimport from ")) {
        add_cimport(translator, first, end);
    } else if (opens_scope(first, end)) {
        add_statement(translator, first, end);
        add_mark(translator, end - 1, "{");
        arrput(translator->blocks, ((IndentedBlock){indent, BLOCK_SCOPE}));
    } else {
        add_statement(translator, first, end);
    }
    add_mark(translator, end - 1, ";");
}

static int indent_of(const char *text, const Lexeme *first) {
    int indent = 0;
    for (unsigned i = first->offset; i && text[i - 1] != '\n'; i--)
        indent++;
    return indent;
}

void scan_cython(Project *project, File *file, FileScanner *scan) {
    Lexer lexer = start_lexer(project, file);
    Lexeme *lexemes = NULL;
    do
        arrput(lexemes, with_name(&lexer, next_lexeme(&lexer), file->first_segment));
    while (arrlast(lexemes).kind != LEXEME_END);
    file->is_scanned = true;
    start_imports(project, file, scan);
    Translator translator = {project, file, file->imports};
    include_own_pxd(&translator, lexemes);
    const Lexeme *next = lexemes;
    while (next->kind != LEXEME_END) {
        const Lexeme *first = next++;
        while (!next->starts_line)
            next++;
        add_line(&translator, first, next, indent_of(lexer.text, first));
    }
    close_blocks(&translator, next, 0);
    link_directives(project, file);
    arrfree(lexemes);
}
