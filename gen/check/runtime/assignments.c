#include "check/runtime/assignments.h"

#include "check/code/functions.h"
#include "check/runtime/version_tests.h"
#include "check/runtime/version_values.h"
#include "check/source/name_facts.h"

// Members and functions are known by their names alone, so the name must say whose version it is.
static bool names_a_version(const Project *project, const Name *name) {
    return matches_any(project->config->version_holders, lower_case(name->text));
}

// Records what a global, a member or a function's result holds, for all code to see. Returns
// whether that changes what was known.
static bool share(const Project *project, Name *name, VersionValue held) {
    const VersionValue *old = symbol_of(name)->held_version;
    held.part = names_a_version(project, name) && !symbol_of(name)->has_many_records ? held.part
                                                                                     : PART_NONE;
    if (name->file_count > MOST_FILES_OF_A_NAME || (!old && !held.part && !held.tested))
        return false;
    if (old && (old->is_ambiguous || (old->part == held.part && old->tested >= held.tested)))
        return false;
    held.is_ambiguous = old && old->part != held.part;
    own_symbol(name)->held_version = COPY(VersionValue, &held);
    follow_name(name);
    return true;
}

static bool assign(const Scopes *scopes, const Lexeme *variable, VersionValue held) {
    if (!local_named(variable))
        return share(scopes->project, variable->name, held);
    local_named(variable)->held_version =
        held.part || held.tested ? COPY(VersionValue, &held) : NULL;
    return false;
}

// A function that passes its own parameter on is such a query itself.
static bool step_query(const Scopes *scopes, const Lexeme *callee) {
    const Lexeme *open = arguments_after(callee);
    const VersionQuery *query = function_called(callee)->version_query;
    Span *arguments = open ? arguments_at(open) : NULL;
    bool has_news = false;
    EACH (Span, argument, arrlen(arguments) >= arrlen(query->parts) ? arguments : NULL) {
        const Lexeme *variable = argument.end - 1;
        VersionPart part = argument_index < arrlen(query->parts) ? query->parts[argument_index] : 0;
        if (!part || variable->kind != LEXEME_NAME)
            continue;
        if (is(start_of_chain(variable) - 1, "&")) {
            has_news |= assign(scopes, variable, (VersionValue){part, query->function});
        } else if (parameter_position(scopes, variable) == argument_index + 1) {
            Name *function = enclosing_function(scopes)->function->name;
            function->version_query = function->is_followed ? function->version_query : query;
            has_news |= follow_name(function);
        }
    }
    arrfree(arguments);
    return has_news;
}

// What the expression up to the end of the statement gives. A plain number, which marks a version
// that isn't read yet, sets `is_number`.
static VersionValue assigned_version(const Scopes *scopes, const Lexeme *start, bool *is_number) {
    Span value = {start, next_outer_mark(start, " ; , ) } ")};
    *is_number = value.end - value.start <= 2 &&
                 (value.end[-1].kind == LEXEME_NUMBER || is_one_of(start, " true false "));
    VersionValue held = version_value_of(value);
    held.tested = held.part ? 0 : version_tested_in(scopes, value);
    return held;
}

// Follows an assignment or a `return`. Returns whether it tells anything new about a name that
// other functions can see.
static bool step_assignment(const Scopes *scopes, const Lexeme *word) {
    bool is_compound = is_one_of(word + 1, " / % * + - ") && is(word + 2, "=");
    bool is_return = is(word, "return") && enclosing_function(scopes);
    bool is_number = false;
    if (!is_compound && !is_return && !is(word + 1, "="))
        return false;
    const Lexeme *target = is_return ? enclosing_function(scopes)->function : word;
    VersionValue held = is_compound ? (VersionValue){0}
                                    : assigned_version(scopes, word + 2 - is_return, &is_number);
    if (is_number && is_return) // as in `if (version < 12000) return false;`
        held.tested = scopes->tested;
    if (is_number && !held.tested)
        return false;
    return is_return ? share(scopes->project, target->name, held) : assign(scopes, word, held);
}

// The version that `word < NUMBER` and the like test for, or 0. A number in the range of the spec's
// releases is most likely a version, wherever the word has its value from. A larger one gives
// UNKNOWN_TEST if the word has "version" in it, since a library numbers its versions in its own
// way.
static Version version_compared_with(const Scopes *scopes, const Lexeme *word) {
    const Timeline *timeline = &scopes->project->spec->timeline;
    const Lexeme *sign = is(word + 1, "(") ? after_brackets(word + 1) : word + 1;
    if (!is_one_of(sign, " < <= > >= ") || sign[1].kind != LEXEME_NUMBER ||
        facts_of(scopes->project, word->name)->versioned)
        return 0;
    long number = strtol(sign[1].name->text, NULL, 10) + is_one_of(sign, " <= > ");
    if (number < 2L * timeline->versions[0])
        return number > timeline->versions[0] ? (Version)number : 0;
    return strstr(lower_case(word->name->text), "version") ? UNKNOWN_TEST : 0;
}

static bool raise_to(Version *known, Version version) {
    bool is_news = version > *known;
    *known = is_news ? version : *known;
    return is_news;
}

// A test holds for the functions that are called after it. It also holds for the caller of the
// function that makes it, which may refuse to go on. Returns whether that is news.
static bool pass_test_on(Scopes *scopes, const Lexeme *word) {
    const Block *body = enclosing_function(scopes);
    bool has_news = false;
    if (!body || !scopes->stream->file->settings->runs_on)
        return false;
    if (is(word + 1, "(")) {
        has_news = raise_to(&own_symbol(word->name)->called_after, tested_version(scopes));
        note_tested(scopes, symbol_of(word->name)->tests_for);
    }
    return raise_to(&own_symbol(body->function->name)->tests_for, scopes->tested) || has_news;
}

bool follow_versions(Scopes *scopes, const Lexeme *word) {
    VersionValue held = version_held_by(word);
    if (function_called(word)->version_query && word != scopes->declarator)
        return step_query(scopes, word);
    note_tested(scopes,
                starts_with(word->name->text, "CUSPEC_LOADER_") ? ANY_VERSION : held.tested);
    note_tested(scopes, version_compared_with(scopes, word));
    if (held.part && !is(word + 1, "=") && word >= scopes->test_end)
        step_version_test(scopes, word);
    bool has_news = pass_test_on(scopes, word);
    return step_assignment(scopes, word) || has_news;
}
