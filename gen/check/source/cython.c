#include "check/source/cython.h"

#include "base/file.h"
#include "check/source/directives.h"
#include "check/source/known.h"
#include "check/source/lexer.h"
#include "check/source/open.h"

typedef struct {
    int indent;
    enum { BLOCK_SCOPE, BLOCK_IF, BLOCK_FOLDED_IF, BLOCK_EXTERN } kind;
} Block;

// A .pyx starts with those of its .pxd, and any file takes over those of what it includes.
typedef struct Imports {
    Table qualifiers; // what the bindings' modules are called here
    Table names;      // the API's Name for each that was cimported or declared extern
    Table constants;  // of DEF
} Imports;

typedef struct {
    Project *project;
    File *file;
    Imports *imports;
    Block *blocks;
    int externs; // how many of the blocks are BLOCK_EXTERN
} Arranger;

static void add_code(File *file, Lexeme lexeme) {
    lexeme.segment = last_segment(file);
    arrput(file->cython_code, lexeme);
}

static void add_mark(Arranger *arranger, const Lexeme *at, const char *mark) {
    add_code(arranger->file, with_text(arranger->project, *at, mark));
}

// Makes a directive of a statement, whose first word gives way to the keyword.
static void add_as(Arranger *arranger, const char *keyword, const Lexeme *start,
                   const Lexeme *end) {
    add_directive(arranger->project, arranger->file, start->offset,
                  with_text(arranger->project, *start, keyword),
                  (Span){start + (start < end), end});
}

static bool continues(Block block, const Lexeme *first) {
    return (block.kind == BLOCK_IF && is_one_of(first, " ELIF ELSE ")) ||
           (block.kind == BLOCK_FOLDED_IF && is_one_of(first, " elif else "));
}

// Returns whether the line is another branch of the innermost block that is left.
static bool close_blocks(Arranger *arranger, const Lexeme *first, int indent) {
    while (arrlen(arranger->blocks) && arrlast(arranger->blocks).indent >= indent) {
        Block block = arrlast(arranger->blocks);
        if (block.indent == indent && continues(block, first))
            return true;
        if (block.kind == BLOCK_EXTERN)
            arranger->externs--;
        else if (block.kind == BLOCK_SCOPE)
            add_mark(arranger, first, "}");
        else
            add_as(arranger, "endif", first, first);
        (void)arrpop(arranger->blocks);
    }
    return false;
}

static void copy_table(Table *to, Table from) {
    EACH (const char *, key, table_keys(from))
        table_put(to, key, table_get(from, key));
}

static void take_over(Arranger *arranger, File *other) {
    if (other && other->language == LANGUAGE_CYTHON && !other->imports)
        scan_cython(arranger->project, other);
    if (!other || !other->imports || other == arranger->file)
        return;
    copy_table(&arranger->imports->qualifiers, other->imports->qualifiers);
    copy_table(&arranger->imports->names, other->imports->names);
    copy_table(&arranger->imports->constants, other->imports->constants);
    arranger->file->imports_all |= other->imports_all;
}

// Reads a dotted name, and moves past it.
static const char *dotted(const Lexeme **next, const Lexeme *end) {
    Buffer text = {0};
    for (bool goes_on = true;
         goes_on && *next < end && ((*next)->kind == LEXEME_NAME || is(*next, ".")); (*next)++) {
        put(&text, (*next)->name->text);
        goes_on = is(*next, ".") || is(*next + 1, ".");
    }
    return take(&text);
}

static bool is_bindings(const Arranger *arranger, const char *module) {
    return matches_any(arranger->project->config->cython_modules, module);
}

static void add_imported(Arranger *arranger, Lexeme lexeme) {
    lexeme.is_imported = true;
    add_code(arranger->file, lexeme);
}

// `from PACKAGE cimport A as B, C`, or with no package `cimport A.B as C`.
static void add_cimports(Arranger *arranger, const char *package, const Lexeme *next,
                         const Lexeme *end) {
    bool takes_names = package && is_bindings(arranger, package);
    while (next < end) {
        const Lexeme *first = next;
        arranger->file->imports_all |= takes_names && is(next, "*");
        if (next->kind != LEXEME_NAME) {
            next++;
            continue;
        }
        const char *name = dotted(&next, end);
        bool is_renamed = next + 1 < end && is(next, "as");
        const char *local = is_renamed ? next[1].name->text : name;
        next += is_renamed ? 2 : 0;
        if (takes_names) {
            table_put(&arranger->imports->names, local, first->name);
            add_imported(arranger, *first);
            add_mark(arranger, first, ";");
        } else if (is_bindings(arranger, package ? format("%s.%s", package, name) : name)) {
            table_put(&arranger->imports->qualifiers, local, local);
        }
    }
}

// The lexeme after a qualifier of the bindings and its dot, or null if none starts here.
static const Lexeme *after_qualifier(const Arranger *arranger, const Lexeme *start,
                                     const Lexeme *end) {
    const char *text = start->name->text;
    for (int parts = 0; parts < 4 && start + 2 < end && is(start + 1, "."); parts++) {
        if (table_get(arranger->imports->qualifiers, text))
            return start + 2;
        start += 2;
        text = format("%s.%s", text, start->name->text);
    }
    return NULL;
}

static void add_statement(Arranger *arranger, const Lexeme *next, const Lexeme *end) {
    for (const Lexeme *start = next; next < end; next++) {
        bool is_attribute = next > start && is(next - 1, ".");
        const Lexeme *qualified = is_attribute ? NULL : after_qualifier(arranger, next, end);
        Name *imported =
            is_attribute ? NULL : table_get(arranger->imports->names, next->name->text);
        if (qualified || imported) {
            next = qualified ? qualified : next;
            Lexeme lexeme = *next;
            lexeme.name = qualified ? lexeme.name : imported;
            add_imported(arranger, lexeme);
            for (; next + 2 < end && is(next + 1, "."); next += 2) { // Enum.MEMBER
                add_mark(arranger, next + 1, "+");
                add_imported(arranger, next[2]);
            }
        } else if (is(next, "ctypedef")) {
            add_mark(arranger, next, is(end - 1, ":") ? ";" : "typedef");
        } else if (!is_one_of(next, " cdef cpdef public readonly ")) {
            add_code(arranger->file, *next);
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

static bool is_extern_for_api(const Arranger *arranger, const Lexeme *first, const Lexeme *end) {
    if (end - first < 5 || !is(first + 1, "extern") || first[3].kind != LEXEME_STRING)
        return false;
    const char *text = arranger->file->text.source->text + first[3].offset;
    text += strspn(text, "\"'<");
    const char *header = slice(text, strcspn(text, "\"'>\n"));
    EACH (const Api *, api, arranger->project->spec->apis)
        if (api_header(api, header))
            return true;
    return false;
}

// Such a declaration compiles to nothing. Only a use needs the header to have the name.
static void add_externs(Arranger *arranger, const Lexeme *next, const Lexeme *end) {
    for (; next < end; next++)
        if (next[1].kind != LEXEME_STRING && known_as(arranger->project, next->name)->api)
            table_put(&arranger->imports->names, next->name->text, next->name);
}

// Cython drops the dead branch of a plain `if` on compile-time values, before it looks at types.
static bool is_folded(const Arranger *arranger, const Lexeme *first, const Lexeme *colon) {
    for (const Lexeme *word = first + 1; word < colon; word++)
        if (!is(word - 1, ".") && !table_get(arranger->imports->names, word->name->text) &&
            (table_get(arranger->imports->constants, word->name->text) ||
             sense_of(arranger->project, word->name) >= SENSE_VERSION))
            return true;
    return false;
}

// `is_first` if it opens the conditional, as the first folded `elif` does too.
static void add_branch(Arranger *arranger, const Lexeme *first, const Lexeme *end, bool is_first) {
    const Lexeme *colon = find_colon(first, end);
    if (!is_first && is(first, "elif") && !is_folded(arranger, first, colon)) {
        Lexeme either_way[] = {*first, *first};
        either_way[1].kind = LEXEME_STRING;
        add_as(arranger, "elif", either_way, either_way + COUNT(either_way));
        add_statement(arranger, first, end);
        return;
    }
    add_as(arranger,
           is_first                          ? "if"
           : is_one_of(first, " ELSE else ") ? "else"
                                             : "elif",
           first, colon);
    add_statement(arranger, colon + (colon < end), end);
}

// A DEF has a value and is no piece of text, so its macro gets parentheses.
static void add_constant(Arranger *arranger, const Lexeme *first, const Lexeme *end) {
    Lexeme *words = NULL;
    Lexeme open = with_text(arranger->project, first[2], "(");
    open.follows_space = true;
    for (const Lexeme *word = first; word < end; word++)
        arrput(words, word == first + 2 ? open : *word);
    arrput(words, with_text(arranger->project, end[-1], ")"));
    add_as(arranger, "define", words, words + arrlen(words));
    table_put(&arranger->imports->constants, first[1].name->text, first[1].name);
    arrfree(words);
}

static void add_include(Arranger *arranger, const Lexeme *first, const Lexeme *end) {
    if (end - first < 2)
        return;
    add_as(arranger, "include", first, end);
    const Directive *directive = &arrlast(arranger->file->directives);
    if (directive->header)
        take_over(arranger, find_included(arranger->project, directive));
}

// Cython reads a module's .pxd before its .pyx, which is as if that included it.
static void include_own_pxd(Arranger *arranger, const Lexeme *first) {
    File *file = arranger->file;
    const char *path = file->text.source->path;
    const char *ending = strstr(lower_case(path_name(path)), ".pyx");
    const char *stem = ending ? slice(path, strlen(path) - strlen(ending)) : NULL;
    const char *pxd = stem ? format("%s.pxd%s", stem, ending + strlen(".pyx")) : NULL;
    File *own = pxd ? open_file(arranger->project, pxd, file->settings) : NULL;
    if (!own)
        return;
    Directive include = {DIRECTIVE_INCLUDE, *first, .after = NEW(Segment, file),
                         .header = path_name(pxd), .is_quoted = true};
    arrput(file->directives, include);
    take_over(arranger, own);
}

static void add_line(Arranger *arranger, const Lexeme *first, const Lexeme *end, int indent) {
    const Lexeme *next = first + 1;
    if (close_blocks(arranger, first, indent) || is_one_of(first, " ELIF ELSE ")) {
        add_branch(arranger, first, end, false);
    } else if (is(first, "IF") || (is_one_of(first, " if elif ") &&
                                   is_folded(arranger, first, find_colon(first, end)))) {
        add_branch(arranger, first, end, true);
        arrput(arranger->blocks, ((Block){indent, is(first, "IF") ? BLOCK_IF : BLOCK_FOLDED_IF}));
    } else if (arranger->externs) {
        add_externs(arranger, first, end);
    } else if (is_extern_for_api(arranger, first, end)) {
        arrput(arranger->blocks, ((Block){indent, BLOCK_EXTERN}));
        arranger->externs++;
    } else if (is(first, "DEF") && end - first > 3) {
        add_constant(arranger, first, end);
    } else if (is(first, "include")) {
        add_include(arranger, first, end);
    } else if (is(first, "cimport")) {
        add_cimports(arranger, NULL, next, end);
    } else if (is(first, "from")) {
        const char *package = dotted(&next, end);
        if (next < end && is(next, "cimport"))
            add_cimports(arranger, package, next + 1, end);
    } else if (opens_scope(first, end)) {
        add_statement(arranger, first, end);
        add_mark(arranger, end - 1, "{");
        arrput(arranger->blocks, ((Block){indent, BLOCK_SCOPE}));
    } else {
        add_statement(arranger, first, end);
    }
    add_mark(arranger, end - 1, ";");
}

static int indent_of(const char *text, const Lexeme *first) {
    int indent = 0;
    for (unsigned i = first->offset; i && text[i - 1] != '\n'; i--)
        indent++;
    return indent;
}

void scan_cython(Project *project, File *file) {
    Lexer lexer = start_lexer(project, file);
    Lexeme *lexemes = NULL;
    do
        arrput(lexemes, with_name(&lexer, next_lexeme(&lexer), file->first_segment));
    while (arrlast(lexemes).kind != LEXEME_END);
    file->is_scanned = true;
    file->imports = NEW(Imports, NULL);
    Arranger arranger = {project, file, file->imports};
    // What includes a .pxi may have cimported the modules under their own names.
    EACH (const char *, module, project->config->cython_modules) {
        const char *dot = strrchr(module, '.');
        table_put(&file->imports->qualifiers, dot ? dot + 1 : module, module);
    }
    include_own_pxd(&arranger, lexemes);
    const Lexeme *next = lexemes;
    while (next->kind != LEXEME_END) {
        const Lexeme *first = next++;
        while (!next->starts_line)
            next++;
        add_line(&arranger, first, next, indent_of(lexer.text, first));
    }
    close_blocks(&arranger, next, 0);
    link_directives(project, file);
    arrfree(lexemes);
}
