#include "check/runtime/version_tests.h"

#include "check/code/constants.h"
#include "check/code/functions.h"
#include "check/code/use.h"
#include "check/preprocess/condition.h"
#include "check/runtime/version_values.h"
#include "check/source/macro_role.h"

enum { LONGEST_CONDITION = 200 };

// A condition in the language of #if.
typedef struct {
    Lexeme *words;
    const Lexeme *first; // of the words in the code that hold a version, or null
    Version inherited;   // what the results of earlier tests in it stand for
    bool compares;
    Truth truth;
    ConditionNotes notes;
} Test;

static bool ends_condition(const Lexeme *word) {
    return word->kind == LEXEME_END || is_one_of(word, " ; { } , ? : = return << ");
}

// The whole expression around the word, through the parentheses that only group.
static Span condition_around(const Lexeme *word) {
    Span span = {word, word + 1};
    while (span.end - span.start < LONGEST_CONDITION) {
        if (!ends_condition(span.start - 1) && bracket_step(span.start - 1) <= 0)
            span.start = opening_bracket(span.start - 1);
        else if (!ends_condition(span.end) && bracket_step(span.end) >= 0)
            span.end = after_brackets(span.end);
        else if (is(span.start - 1, "(") && is(span.end, ")") && is_grouping(span.start - 1))
            span = (Span){span.start - 1, span.end + 1};
        else
            break;
    }
    return span;
}

// A macro that the evaluator takes for that part of the release.
static const char *stand_in_for(Project *project, VersionPart part) {
    const char *macro = part == PART_MAJOR ? "RUN_TIME_MAJOR" : "RUN_TIME_MINOR";
    EACH (const Api *, api, part == PART_WHOLE ? project->spec->apis : NULL)
        if (api->version_macro)
            return api->version_macro;
    name_of_text(project, macro)->macro_role = part == PART_MAJOR ? ROLE_MAJOR : ROLE_MINOR;
    return macro;
}

// Adds a chain such as `a->b()` as one word: a version, a constant's value, or else a string, which
// stands for any value. Returns what follows the chain.
static const Lexeme *add_operand(const Scopes *scopes, const Lexeme *word, int release,
                                 Test *test) {
    Project *project = scopes->project;
    const Lexeme *last = word;
    const Lexeme *next = word + 1;
    while (is_one_of(next, " . -> :: ( [ ") && next[1].kind != LEXEME_END) {
        last = bracket_step(next) ? last : next + 1;
        next = bracket_step(next) ? after_brackets(next) : next + 2;
    }
    VersionValue held = version_held_by(last);
    Span value = value_of_constant(scopes, last, release);
    test->inherited = held.tested > test->inherited ? held.tested : test->inherited;
    test->first = !test->first && held.part ? last : test->first;
    if (held.part)
        arrput(test->words, with_text(project, *last, stand_in_for(project, held.part)));
    else if (value.end == value.start + 1 && value.start->kind == LEXEME_NUMBER)
        arrput(test->words, *value.start);
    else
        arrput(test->words, with_text(project, *word, "\""));
    return next;
}

static Test test_of(const Scopes *scopes, Span condition) {
    Test test = {0};
    ReleaseSet releases = may_reach(scopes, condition.start);
    if (!releases || condition.end - condition.start > LONGEST_CONDITION)
        return test;
    for (const Lexeme *word = condition.start; word < condition.end;) {
        test.compares |= is_one_of(word, " < <= > >= == != ");
        if (!(word->segment->reach.may & BIT(last_bit(releases))))
            word++;
        else if (word->kind == LEXEME_NAME)
            word = add_operand(scopes, word, last_bit(releases), &test);
        else
            arrput(test.words, *word++);
    }
    if (test.first && test.compares)
        test.truth =
            condition_truth(scopes->project, NO_UNIT, span_of(test.words), &test.notes, NULL);
    return test;
}

static Version version_of(const Project *project, const Test *test) {
    ReleaseSet changes = (test->truth.may_true ^ test->truth.may_true << 1) |
                         (test->truth.may_false ^ test->truth.may_false << 1);
    changes &= project->all & ~BIT(0);
    Version version = changes ? project->spec->timeline.versions[last_bit(changes)] : 0;
    if (!changes && test->first && test->compares && !test->notes.comparisons)
        return UNKNOWN_TEST;
    return version > test->inherited ? version : test->inherited;
}

Version version_tested_in(const Scopes *scopes, Span words) {
    const Lexeme *word = words.start;
    while (word < words.end && !version_held_by(word).part && !version_held_by(word).tested)
        word++;
    Test test = word < words.end ? test_of(scopes, words) : (Test){0};
    arrfree(test.words);
    return version_of(scopes->project, &test);
}

// Another statement may make up for the test, as `if (major > 12) return true;` does.
static bool is_tested_elsewhere(const Scopes *scopes, Span condition, const Name *major) {
    const Block *body = enclosing_function(scopes);
    const Lexeme *end = end_of_function(scopes, condition.end);
    for (const Lexeme *word = body ? body->parameters : end; word < end; word++)
        if (word->name == major && (word < condition.start || word >= condition.end) &&
            is_one_of(word + 1, " > >= ") && word[2].kind == LEXEME_NUMBER &&
            !is_one_of(word + 3, " && and "))
            return true;
    return false;
}

static void note_faults(const Scopes *scopes, Span condition, const Test *test) {
    Project *project = scopes->project;
    const char *source = version_held_by(test->first).source;
    ReleaseSet reach = reach_in(scopes->stream, test->first).sure ? project->all : 0;
    Version meant = test->notes.both_at_least.meant;
    const Lexeme *major = condition.start;
    EACH (Comparison, comparison, test->notes.comparisons)
        arrput(project->tests_in_code, ((TestInCode){comparison, reach, source}));
    while (major < condition.end && major->offset != test->notes.both_at_least.major.offset)
        major++;
    if (meant && fails_in_next_major(project, NO_UNIT, span_of(test->words), meant) &&
        !is_tested_elsewhere(scopes, condition, major->name))
        arrput(project->tests_in_code,
               ((TestInCode){{*major}, reach & ~test->truth.may_true, source, meant}));
}

void step_version_test(Scopes *scopes, const Lexeme *word) {
    Span condition = condition_around(word);
    Test test = test_of(scopes, condition);
    scopes->test_end = condition.end;
    note_tested(scopes, version_of(scopes->project, &test));
    if (test.first && test.compares && scopes->purpose == TO_CHECK)
        note_faults(scopes, condition, &test);
    arrfree(test.words);
}
