#include "check/run/walk.h"

#include "check/code/calls.h"
#include "check/code/declarations.h"
#include "check/code/fields.h"
#include "check/code/functions.h"
#include "check/code/layouts.h"
#include "check/code/names.h"
#include "check/code/stand_ins.h"
#include "check/code/use.h"
#include "check/lookup/lookups.h"
#include "check/lookup/wrappers.h"
#include "check/runtime/assignments.h"
#include "check/runtime/needs.h"
#include "check/source/name_facts.h"

enum { MOST_ROUNDS = 8 };

static void want_declaration(Name *name) {
    if (name && name->file_count <= MOST_FILES_OF_A_NAME)
        name->is_wanted = true;
}

// To judge a call takes the types of its arguments, which any header may declare.
static void want_arguments(const Scopes *scopes, const Lexeme *open) {
    for (const Lexeme *word = open, *end = after_brackets(open); word < end; word++) {
        const Variable *locals = symbol_of(word->name)->locals;
        if (word->kind == LEXEME_NAME && !facts_of(scopes->project, word->name)->api)
            want_declaration(arrlen(locals) && !names_member(word) ? arrlast(locals).type
                                                                   : word->name);
    }
}

static void collect(Project *project, const Stream *stream) {
    Scopes scopes;
    open_scopes(&scopes, project, stream, TO_COLLECT);
    for (const Lexeme *word = stream->start; word < stream->end; word++) {
        if (word->name->is_relevant && is(word + 1, "(") &&
            facts_of(project, word->name)->changing_entries)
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

static void collect_wanted(Project *project) {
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

// Whether the stream must be followed for its look-ups and for the versions that it reads at run
// time.
static bool is_followed(const Stream *stream) {
    for (const Lexeme *word = stream->start; word < stream->end; word++)
        if (word->name->is_followed)
            return true;
    return stream->file->settings->runs_on;
}

// To judge a look-up takes the type of what receives it, which any header may declare.
static void want_receiver(const Scopes *scopes, const Lexeme *callee) {
    const Lexeme *open = arguments_after(callee);
    const Lexeme *word = callee;
    while (open && word[-1].kind != LEXEME_END && !is_one_of(word - 1, " ; { } "))
        word--;
    for (const Lexeme *end = open ? after_brackets(open) : word; word < end; word++) {
        Variable *variables =
            word->kind == LEXEME_NAME ? variables_named(scopes, word, UINT64_MAX) : NULL;
        want_declaration(variables ? variables->type : word->name);
        EACH (Variable, member, symbol_of(word->name)->as_member)
            want_declaration(member.type);
        arrfree(variables);
    }
}

// Returns whether it has learnt anything.
static bool learn(Project *project, const Stream *stream) {
    Scopes scopes;
    bool has_news = false;
    open_scopes(&scopes, project, stream, TO_LEARN);
    for (const Lexeme *word = stream->start; word < stream->end; word++) {
        if (function_called(word)->lookup || symbol_of(word->name)->lookup_ways)
            want_receiver(&scopes, word);
        if (word->kind == LEXEME_NAME) {
            has_news |= learn_wrapper(&scopes, word);
            has_news |= follow_versions(&scopes, word);
        }
        step_declarations(&scopes, word);
        if (stream->file->settings->runs_on && word->kind == LEXEME_NAME &&
            word != scopes.declarator)
            own_symbol(word->name)->is_used = true;
    }
    close_scopes(&scopes);
    return has_news;
}

// A wrapper may call another, in any file. The first round wants declarations, so a second follows.
static void learn_all(Project *project) {
    bool has_news = true;
    for (int round = 0; (has_news || round < 2) && round < MOST_ROUNDS; round++) {
        has_news = false;
        EACH (const File *, file, project->files)
            EACH (const Stream *, stream, file->streams)
                has_news |= is_followed(stream) && learn(project, stream);
        collect_wanted(project);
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

static void check_word(Scopes *scopes, const Lexeme *word, const Lexeme *callee) {
    if (word == scopes->declarator)
        return;
    if (symbol_of(word->name)->may_point_to_api)
        check_call_by_pointer(scopes, word);
    if (names_member(word))
        return;
    const NameFacts *facts = facts_of(scopes->project, word->name);
    Reach meant = releases_meaning_api(scopes, word);
    NewField *fields = check_fields(scopes, word);
    EACH (NewField, field, fields)
        check_field_need(scopes, &field);
    arrfree(fields);
    if (facts->versioned)
        note_version_test(scopes, word);
    if (meant.may)
        check_name(scopes, word, callee, meant);
    if (meant.sure)
        check_need(scopes, word, callee, meant.sure);
    if (meant.sure && facts->changing_entries)
        check_call(scopes, word, meant.sure);
}

static void check_stream(Project *project, const Stream *stream) {
    Scopes scopes;
    const Lexeme **callees = NULL; // the word before each open parenthesis
    Lookups lookups = {0};
    bool follows_versions = is_followed(stream);
    open_scopes(&scopes, project, stream, TO_CHECK);
    for (const Lexeme *word = stream->start; word < stream->end; word++) {
        if (follows_versions && word->kind == LEXEME_NAME)
            follow_versions(&scopes, word);
        if (word->name->is_followed) // for what it learns of local pointers
            learn_wrapper(&scopes, word);
        if (word->name->is_followed || (word->kind == LEXEME_STRING && word->name->is_relevant))
            note_lookup(&lookups, &scopes, word);
        check_layout(&scopes, word);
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
    judge_lookups(&lookups, &scopes);
    close_scopes(&scopes);
    arrfree(callees);
}

void find_uses(Project *project) {
    EACH (const File *, file, project->files)
        EACH (const Stream *, stream, file->streams)
            collect(project, stream);
    collect_wanted(project);
    learn_all(project);
    EACH (const File *, file, project->files) {
        if (!file->is_checked)
            continue;
        EACH (const Stream *, stream, file->streams)
            check_stream(project, stream);
        check_unused_macros(project, file);
        check_includes(project, file);
    }
}
