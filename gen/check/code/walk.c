#include "check/code/walk.h"

#include "check/code/calls.h"
#include "check/code/declarations.h"
#include "check/code/fields.h"
#include "check/code/names.h"
#include "check/code/stand_ins.h"
#include "check/code/use.h"
#include "check/source/known.h"

// A name in more files than this is too common to find a declaration by.
enum { MOST_FILES_OF_A_TYPE = 50, MOST_ROUNDS = 8 };

static void want_declaration(Name *name) {
    if (name && name->file_count <= MOST_FILES_OF_A_TYPE)
        name->is_wanted = true;
}

// To judge a call takes the types of its arguments, which any header may declare.
static void want_arguments(const Scopes *scopes, const Lexeme *open) {
    for (const Lexeme *word = open, *end = after_brackets(open); word < end; word++) {
        const Variable *locals = symbol_of(word->name)->locals;
        if (word->kind == LEXEME_NAME && !known_as(scopes->project, word->name)->api)
            want_declaration(arrlen(locals) && !is_one_of(word - 1, " . -> ") ? arrlast(locals).type
                                                                              : word->name);
    }
}

static void collect(Project *project, const Stream *stream) {
    Scopes scopes;
    open_scopes(&scopes, project, stream, true);
    for (const Lexeme *word = stream->start; word < stream->end; word++) {
        if (word->name->is_relevant && is(word + 1, "(") &&
            known_as(project, word->name)->changing_entries)
            want_arguments(&scopes, word + 1);
        step_declarations(&scopes, word);
    }
    close_scopes(&scopes);
}

// Wants each name through which code can get at a field that some release lacks.
static void want_holders(const Project *project) {
    Name **open = NULL;
    EACH (Name *, name, all_names(project))
        if (name->has_changing_fields)
            arrput(open, name);
    Name **marked = NULL;
    while (arrlen(open)) {
        const Name *type = arrpop(open);
        EACH (Name *, holder, symbol_of(type)->holders) {
            if (symbol_of(holder)->leads_to_api)
                continue;
            own_symbol(holder)->leads_to_api = holder->is_wanted = true;
            arrput(open, holder);
            arrput(marked, holder);
        }
    }
    EACH (Name *, name, marked)
        name->symbol->leads_to_api = false;
    arrfree(open);
    arrfree(marked);
}

static bool mentions_wanted(const File *file) {
    EACH (const Name *, name, file->mentions)
        if (name->is_wanted)
            return true;
    return false;
}

static void collect_all(Project *project) {
    EACH (const File *, file, project->files)
        EACH (const Stream *, stream, file->streams)
            collect(project, stream);
    bool has_news = true;
    for (int round = 0; has_news && round < MOST_ROUNDS; round++) {
        has_news = false;
        want_holders(project);
        EACH (File *, file, project->files) {
            if (file->streams || !file->first_segment->reach.may || !mentions_wanted(file))
                continue;
            add_plain_stream(project, file);
            collect(project, file->streams[0]);
            has_news = true;
        }
    }
}

// `CUDA_VERSION >= 12400` is as wrong in an `if` as in an `#if`.
static void note_version_test(const Scopes *scopes, const Lexeme *macro) {
    if (!is_one_of(macro + 1, " < <= > >= == != ") || macro[2].kind != LEXEME_NUMBER ||
        !is_one_of(macro + 3, " ) && || ; ? , ") || is_one_of(macro - 1, " * / % + - "))
        return;
    Comparison comparison = {macro[2], strtoll(macro[2].name->text, NULL, 10), macro[1].name->text};
    arrput(scopes->project->tests_in_code,
           ((TestInCode){comparison, reach_in(scopes->stream, macro).sure}));
}

static void check_word(const Scopes *scopes, const Lexeme *word, const Lexeme *callee) {
    if (word == scopes->declarator)
        return;
    if (symbol_of(word->name)->may_point_to_api)
        check_call_by_pointer(scopes, word);
    if (is(word - 1, ".") || is(word - 1, "->"))
        return;
    const Known *ours = known_as(scopes->project, word->name);
    Reach meant = releases_meaning_api(scopes, word);
    check_fields(scopes, word);
    if (ours->versioned)
        note_version_test(scopes, word);
    if (meant.may)
        check_name(scopes, word, callee, meant);
    if (meant.sure && ours->changing_entries)
        check_call(scopes, word, meant.sure);
}

static void check_stream(Project *project, const Stream *stream) {
    Scopes scopes;
    const Lexeme **callees = NULL; // the word before each open parenthesis
    open_scopes(&scopes, project, stream, false);
    for (const Lexeme *word = stream->start; word < stream->end; word++) {
        if (word->kind == LEXEME_NAME)
            check_word(&scopes, word, arrlen(callees) ? arrlast(callees) : NULL);
        else if (is(word, "("))
            arrput(callees, word - 1);
        else if (is(word, ")") && arrlen(callees))
            (void)arrpop(callees);
        step_declarations(&scopes, word);
        if (word == scopes.declarator)
            check_stand_in(&scopes, word);
    }
    close_scopes(&scopes);
    arrfree(callees);
}

void find_uses(Project *project) {
    collect_all(project);
    EACH (const File *, file, project->files) {
        if (!file->is_checked)
            continue;
        EACH (const Stream *, stream, file->streams)
            check_stream(project, stream);
        check_unused_macros(project, file);
        check_includes(project, file);
    }
}

void find_declarations(Project *project, File *file) {
    Scopes scopes;
    add_plain_stream(project, file);
    open_scopes(&scopes, project, file->streams[0], false);
    for (const Lexeme *word = scopes.stream->start; word < scopes.stream->end; word++)
        step_declarations(&scopes, word);
    close_scopes(&scopes);
}
