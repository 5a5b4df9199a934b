#include "check/preprocess/switches.h"

#include "check/preprocess/bounds.h"
#include "check/source/directives.h"
#include "check/source/macro_role.h"
#include "check/source/name_facts.h"

enum { DEEPEST_DEFINITION = 4, LONGEST_CONDITION = 200 };

// What the includes say about a macro.
typedef struct {
    Name *name;
    bool is_needed, is_hindering;
    bool is_feature; // it guards a header that only some releases have
} Vote;

typedef struct {
    Project *project;
    Table votes;
    bool is_feature; // of the header at hand
    int depth;
} Learner;

// The macro that the term only asks about, by `defined` or by its value. Null for any other term.
static Name *asked_macro(Span term) {
    ptrdiff_t count = term.end - term.start;
    const Lexeme *word = count == 2 || count == 4 ? defined_operand(term.start, term.end) : NULL;
    if (count == 1 || (count == 3 && is(term.start + 1, "==") && is(term.start + 2, "1")))
        word = term.start;
    return word && word->kind == LEXEME_NAME ? word->name : NULL;
}

static void require_reached(Learner *learner, const Directive *directive);

// Notes that an #include needs the macro to be set, or not to be. If the project defines the macro
// itself, the vote goes to the guards around its first definition.
static void vote(Learner *learner, Name *name, bool is_set) {
    const Directive *const *definitions = macro_definitions(name);
    if (definitions && is_set && learner->depth < DEEPEST_DEFINITION) {
        learner->depth++;
        require_reached(learner, definitions[0]);
        learner->depth--;
    }
    if (definitions)
        return;
    if (!table_get(learner->votes, name->text))
        table_put(&learner->votes, name->text, NEW(Vote, name));
    Vote *votes = table_get(learner->votes, name->text);
    votes->is_feature |= learner->is_feature;
    *(is_set ? &votes->is_needed : &votes->is_hindering) = true;
}

// Whether check.yaml, or the release, may already give the term that value.
static bool may_be_settled(const Learner *learner, Span term, bool value) {
    for (; inner_term(term).start != term.start; term = inner_term(term))
        value ^= !is(term.start, "(");
    bool is_negated = term.start < term.end && is(term.start, "!");
    Name *name = asked_macro((Span){term.start + is_negated, term.end});
    MacroRole role = name ? macro_role_of(learner->project, name) : ROLE_PLATFORM;
    return role > ROLE_PROBE && role != (value != is_negated ? ROLE_NEVER_SET : ROLE_ALWAYS_SET);
}

// Votes for the macros that would give the term this value. Where any one of several would do, the
// first whose value isn't known gets the vote.
static void require(Learner *learner, Span term, bool value) {
    Span *terms = split_terms(term);
    bool needs_all = terms && is_one_of(terms->end, " && and ") == value;
    bool is_met = false;
    EACH (Span, part, needs_all ? NULL : terms)
        is_met |= may_be_settled(learner, part, value);
    EACH (Span, part, is_met ? NULL : terms) {
        Name *name = asked_macro(part);
        require(learner, part, value);
        if (!needs_all && !(name && macro_role_of(learner->project, name) > ROLE_PROBE))
            break;
    }
    if (terms || term.start == term.end)
        arrfree(terms);
    else if (inner_term(term).start != term.start || is(term.start, "!"))
        require(learner, is(term.start, "(") ? inner_term(term) : (Span){term.start + 1, term.end},
                is(term.start, "(") == value);
    else if (asked_macro(term))
        vote(learner, asked_macro(term), value);
}

static void require_reached(Learner *learner, const Directive *directive) {
    for (const Directive *branch = outer_branch(directive); branch; branch = outer_branch(branch))
        for (const Directive *line = branch; line; line = line->previous)
            if (line->kind != DIRECTIVE_ELSE && !line->sets_default &&
                arrlen(line->words) < LONGEST_CONDITION)
                require(learner, span_of(line->words), line == branch);
}

void learn_switches(Project *project) {
    Learner learner = {project};
    EACH (const File *, file, project->files) {
        for (ptrdiff_t i = 0; file->language != LANGUAGE_CYTHON && i < arrlen(file->directives);
             i++) {
            const Directive *include = &file->directives[i];
            if (!include->header || !outer_branch(include) ||
                (include->included && !include->included->is_empty))
                continue;
            HeaderFacts header = header_facts(project, include->header);
            learner.is_feature = header.releases != project->all;
            if (header.api)
                require_reached(&learner, include);
        }
    }
    EACH (const char *, name, table_keys(learner.votes)) {
        const Vote *votes = table_get(learner.votes, name);
        bool is_open = macro_role_of(project, votes->name) <= ROLE_PROBE &&
                       !facts_of(project, votes->name)->api;
        bool is_feature = votes->is_feature || matches_any(project->config->features, name);
        if (is_open && votes->is_needed && !votes->is_hindering && !is_feature)
            votes->name->macro_role = ROLE_ALWAYS_SET;
        else if (is_open && !votes->is_needed && !votes->is_feature)
            votes->name->macro_role = ROLE_OPTION;
    }
}
