#include "check/preprocess/bounds.h"

enum { LONGEST_CONDITION = 200, FIRST_VERSION = 1000 };

typedef struct {
    Project *project;
    int unit;
    const Directive *directive;
    Bound *bounds;
} BoundSearch;

static Span *split_at(Span condition, const char *operators) {
    Span *terms = NULL;
    const Lexeme *start = condition.start;
    int depth = 0;
    for (const Lexeme *word = start; word < condition.end; word++) {
        depth += bracket_step(word);
        if (!depth && is_one_of(word, " ? if ")) { // these bind less tightly than `and` and `or`
            arrfree(terms);
            return NULL;
        }
        if (!depth && is_one_of(word, operators)) {
            arrput(terms, ((Span){start, word}));
            start = word + 1;
        }
    }
    if (terms)
        arrput(terms, ((Span){start, condition.end}));
    return terms;
}

Span *split_terms(Span condition) {
    Span *terms = split_at(condition, " || or ");
    return terms ? terms : split_at(condition, " && and ");
}

// Whether it is one operand: a word, a call or a pair of parentheses.
static bool is_whole(Span words) {
    const Lexeme *word = words.start + (words.start->kind == LEXEME_NAME);
    for (int depth = 0; word < words.end && (depth += bracket_step(word));)
        word++;
    return words.end - words.start == 1 || (word == words.end - 1 && is(word, ")"));
}

Span inner_term(Span condition) {
    Span rest = {condition.start + 1, condition.end};
    if (condition.end - condition.start < 2)
        return condition;
    if (is(condition.start, "not") || (is(condition.start, "!") && is_whole(rest)))
        return rest;
    return is(condition.start, "(") && is_whole(condition) ? (Span){rest.start, rest.end - 1}
                                                           : condition;
}

// Minors go up to 9.
static Version next_version(Version version) {
    return version_minor(version) < 9 ? version + 10 : start_of_next_major(version);
}

static bool is_bound(const BoundSearch *search, Span words, Bound *bound) {
    Project *project = search->project;
    *bound = (Bound){search->directive, words};
    for (const Lexeme *word = words.start; word < words.end; word++)
        if (is(word, "defined")) // it may also tell whether there is a toolkit at all
            return false;
    Truth truth = condition_truth(project, search->unit, words, &bound->notes, NULL);
    bound->rises = !(truth.may_true & BIT(ancient_release(project)));
    ReleaseSet changed = may_be(truth, bound->rises) & project->all;
    bound->release = first_bit(changed);
    if (truth.may_true & truth.may_false || !changed ||
        changed != (project->all & ~bits_below(bound->release)))
        return false;
    const Version *versions = project->spec->timeline.versions;
    bound->version = next_version(bound->release ? versions[bound->release - 1] : FIRST_VERSION);
    while (bound->version < versions[bound->release] &&
           may_hold_in(project, search->unit, words, bound->version) != bound->rises)
        bound->version = next_version(bound->version);
    return true;
}

// Adds the bounds in these words. The whole takes the place of its parts if it is a bound that none
// of them is by itself, as `major > 12 || (major == 12 && minor >= 4)` is.
static void find_bounds(BoundSearch *search, Span words) {
    ptrdiff_t count = arrlen(search->bounds);
    Span *terms = split_terms(words);
    Bound whole;
    EACH (Span, term, terms)
        find_bounds(search, term);
    if (!terms && inner_term(words).start != words.start)
        find_bounds(search, inner_term(words));
    arrfree(terms);
    if (words.start == words.end || !is_bound(search, words, &whole))
        return;
    for (ptrdiff_t i = count; i < arrlen(search->bounds); i++)
        if (search->bounds[i].version == whole.version)
            return;
    if (search->bounds)
        arrsetlen(search->bounds, (size_t)count);
    arrput(search->bounds, whole);
}

Bound *bounds_of(Project *project, int unit, const Directive *directive) {
    BoundSearch search = {project, unit, directive};
    if (arrlen(directive->words) <= LONGEST_CONDITION)
        find_bounds(&search, span_of(directive->words));
    return search.bounds;
}

bool is_written_out(const Bound *bound) {
    for (const Lexeme *word = bound->words.start; word < bound->words.end; word++)
        if (word->kind == LEXEME_NUMBER && word->name->length > 1)
            return true;
    return false;
}
