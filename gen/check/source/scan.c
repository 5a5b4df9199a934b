#include "check/source/scan.h"

#include "base/file.h"
#include "check/source/cython.h"
#include "check/source/directives.h"
#include "check/source/lexer.h"
#include "check/source/open.h"

// A long table of numbers or strings is cut off after LONGEST_TABLE lexemes.
enum { LONGEST_TABLE = 128, LONGEST_ASSERTION = 64 };
enum { SHORTEST_FUNCTION = 5, LONGEST_FUNCTION = 100 };

static bool starts_directive(const Lexer *lexer, Lexeme lexeme) {
    return lexeme.starts_line && lexeme.length == 1 && lexer->text[lexeme.offset] == '#';
}

// Returns the lexeme that follows the line.
static Lexeme scan_directive(Lexer *lexer, unsigned start, Lexeme **line) {
    arrsetlen(*line, 0);
    Lexeme next = next_lexeme(lexer);
    for (; !next.starts_line; next = next_lexeme(lexer))
        arrput(*line, with_name(lexer, next, last_segment(lexer->file)));
    EACH (Lexeme, word, *line)
        word.name->is_in_directive = true;
    for (ptrdiff_t i = 1; i + 1 < arrlen(*line); i++)
        (*line)[i].name->is_passed |=
            is_one_of(*line + i - 1, " ( , ") && is_one_of(*line + i + 1, " , ) ");
    if (arrlen(*line))
        add_directive(lexer->project, lexer->file, start, **line,
                      (Span){*line + 1, span_of(*line).end});
    return next;
}

// A static assertion can enforce a floor, if its condition has a macro and a number.
static void scan_assertion(Lexer lexer, Lexeme keyword, Lexeme **words) {
    bool has_macro = false;
    bool has_number = false;
    lexer.reads_comments = false;
    arrsetlen(*words, 0);
    for (int depth = 0; !arrlen(*words) || (depth && (depth > 1 || !is(&arrlast(*words), ",")));) {
        Lexeme next = next_lexeme(&lexer);
        if (next.kind == LEXEME_END || starts_directive(&lexer, next) ||
            arrlen(*words) > LONGEST_ASSERTION)
            return;
        arrput(*words, with_name(&lexer, next, last_segment(lexer.file)));
        depth += bracket_step(&arrlast(*words));
        has_macro |=
            next.kind == LEXEME_NAME && next.length > 4 && looks_like_macro(arrlast(*words).name);
        has_number |= next.kind == LEXEME_NUMBER;
    }
    if (has_macro && has_number)
        add_directive(lexer.project, lexer.file, keyword.offset, keyword,
                      (Span){*words + 1, &arrlast(*words)});
}

static void note_mention(File *file, Name *name) {
    if (name->last_file == file)
        return;
    name->last_file = file;
    name->file_count++;
    arrput(file->mentions, name);
}

// What the scan remembers of the lexemes before the next.
typedef struct {
    const Name *extern_keyword;
    bool in_extern;
    char last;      // the first character of the previous lexeme
    Name *argument; // the previous lexeme, if it is a name that starts an argument
} ScanState;

// A string that is one word may name a function to look up.
static bool is_quoted_word(const Lexer *lexer, Lexeme string) {
    const char *text = lexer->text + string.offset;
    unsigned length = 1;
    while (length < string.length && is_identifier_char(text[length]))
        length++;
    return *text == '"' && length + 1 == string.length && length > SHORTEST_FUNCTION &&
           length < LONGEST_FUNCTION;
}

static void scan_lexeme(Lexer *lexer, Lexeme lexeme, ScanState *state, Lexeme **words) {
    char first = lexer->text[lexeme.offset];
    Name *name = lexeme.kind == LEXEME_NAME ||
                         (lexeme.kind == LEXEME_STRING && is_quoted_word(lexer, lexeme))
                     ? intern(lexer->project, lexer->text + lexeme.offset, lexeme.length)
                     : NULL;
    if (state->argument && (first == ',' || first == ')'))
        state->argument->is_passed = true;
    state->argument = state->last == '(' || state->last == ',' ? name : NULL;
    state->last = first;
    state->in_extern &= first != ';';
    if (!name)
        return;
    note_mention(lexer->file, name);
    name->is_linked |= state->in_extern;
    state->in_extern |= name == state->extern_keyword;
    lexeme.name = name;
    if (lexeme.starts_line && name->role == WORD_ASSERTION)
        scan_assertion(*lexer, lexeme, words);
}

static void scan_c(Project *project, File *file) {
    Lexer lexer = start_lexer(project, file);
    Lexeme *words = NULL;
    ScanState state = {name_of_text(project, "extern")};
    for (Lexeme next = next_lexeme(&lexer); next.kind != LEXEME_END;) {
        if (starts_directive(&lexer, next)) {
            next = scan_directive(&lexer, next.offset, &words);
            continue;
        }
        file->code_start = file->code_end ? file->code_start : next.offset;
        file->code_end = next.offset + next.length;
        scan_lexeme(&lexer, next, &state, &words);
        next = next_lexeme(&lexer);
    }
    arrfree(words);
}

// A copy of a toolkit's header would make all of its names the project's own. That is right
// for a separate library, whose header projects do bundle in order to build without it.
static uint64_t api_copied(const Project *project, const File *file) {
    EACH (const Api *, api, project->spec->apis) {
        const Header *header = api_header(api, path_name(file->text.source->path));
        if (header && !is_separate(api) && header->guard && asks_about(file, header->guard))
            return BIT(api_index);
    }
    return 0;
}

static bool is_feature_header(const File *file) {
    return same(path_name(file->text.source->path), "has.h") && asks_about(file, "CUSPEC_HAS_H");
}

void scan_file(Project *project, File *file) {
    if (file->language == LANGUAGE_CYTHON) {
        scan_cython(project, file, scan_file);
        return;
    }
    scan_c(project, file);
    file->is_scanned = true;
    file->copy_of = api_copied(project, file);
    file->is_empty =
        (!file->directives && !file->code_end) || file->copy_of || is_feature_header(file);
    if (file->is_empty) {
        arrfree(file->directives);
        arrfree(file->mentions);
    }
    link_directives(project, file);
}

static void resolve_include(Project *project, Directive *directive) {
    const char *name = directive->header;
    bool is_plain = matches_any(project->config->plain_headers, name);
    directive->is_familiar = starts_with(name, "cuspec/");
    directive->is_plain = is_plain;
    directive->is_rival = matches_any(project->config->rival_headers, name);
    EACH (const Api *, api, project->spec->apis) {
        if (!api_header(api, name))
            continue;
        table_put(&project->included_apis, api->name, api);
        directive->apis |= BIT(api_index);
        const Header *header = api_header(api, name);
        if (header == api->main_header || header_reaches(header, api->main_header))
            directive->whole_apis |= BIT(api_index);
        directive->is_familiar |= !is_separate(api);
    }
    bool is_sought = !directive->is_familiar && (!is_plain || directive->is_quoted);
    directive->included = (is_sought ? find_included : find_beside)(project, directive);
    if (directive->included)
        directive->included->is_included = true;
}

// For `#include NAME`, finds the file that each definition of the macro names.
static void resolve_computed_include(Project *project, const Directive *include) {
    EACH (const Directive *, definition, macro_definitions(include->words->name)) {
        Directive written = {DIRECTIVE_INCLUDE, include->keyword, (Lexeme *)definition->body.start};
        if (definition->included || definition->body.start == definition->body.end)
            continue;
        read_included_name(&written);
        if (written.header)
            resolve_include(project, &written);
        ((Directive *)definition)->included = written.included;
    }
}

static bool is_mentioned(const Name *name) {
    return name->file_count || name->is_in_directive;
}

// Scanning a file finds more files.
void scan_project(Project *project) {
    const Directive **computed = NULL;
    open_inputs(project);
    for (ptrdiff_t i = 0; i < arrlen(project->files); i++) {
        File *file = project->files[i];
        if (!file->is_scanned)
            scan_file(project, file);
        for (ptrdiff_t j = 0; j < arrlen(file->directives); j++) {
            Directive *line = &file->directives[j];
            if (line->header)
                resolve_include(project, line);
            else if (line->kind == DIRECTIVE_INCLUDE && !line->included)
                arrput(computed, line);
        }
        EACH (const Directive *, line, i + 1 == arrlen(project->files) ? computed : NULL)
            resolve_computed_include(project, line);
    }
    EACH (const char *, keyword, split("alignas _Alignas static_assert _Static_assert", " "))
        project->has_layout_claims |= is_mentioned(name_of_text(project, keyword));
}

Lexeme *code_of(Project *project, File *file) {
    Lexeme *code = NULL;
    EACH (Lexeme, lexeme, file->cython_code)
        arrput(code, lexeme);
    if (file->language == LANGUAGE_CYTHON || file->is_empty)
        return code;
    Lexer lexer = start_lexer(project, file);
    const Segment *segment = file->first_segment;
    ptrdiff_t passed = 0; // directives
    int table = 0;        // how many literals and commas have come in a row
    bool in_directive = false;
    for (Lexeme next; (next = next_lexeme(&lexer)).kind != LEXEME_END;) {
        in_directive = next.starts_line ? starts_directive(&lexer, next) : in_directive;
        char first = lexer.text[next.offset];
        bool is_data = next.kind == LEXEME_NUMBER || next.kind == LEXEME_STRING || first == ',' ||
                       first == '-';
        table = is_data ? table + 1 : 0;
        if (in_directive || table > LONGEST_TABLE)
            continue;
        for (; passed < arrlen(file->directives) && file->directives[passed].start <= next.offset;
             passed++)
            segment = file->directives[passed].after;
        arrput(code, with_name(&lexer, next, segment));
    }
    return code;
}
