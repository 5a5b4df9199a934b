#include "check/preprocess/evaluation.h"
#include "check/rules/dependents.h"
#include "check/rules/idiom.h"
#include "check/rules/remedy.h"
#include "check/rules/rule.h"
#include "check/source/macro_role.h"

// Whether the term is one comparison that has the word in it.
static bool is_test_of(Span term, const Lexeme *macro) {
    bool has_macro = false;
    for (const Lexeme *word = term.start; word < term.end; word++) {
        if (is_one_of(word, " && || and or ! not ? "))
            return false;
        has_macro |= word->offset == macro->offset && file_of(word) == file_of(macro);
    }
    return has_macro;
}

// The words of the two tests, if they stand side by side in the condition. None otherwise.
static Span both_tests(Span condition, const Lexeme *major, const Lexeme *minor) {
    Span *terms = split_terms(condition);
    Span found = {0};
    if (!terms && inner_term(condition).start != condition.start)
        return both_tests(inner_term(condition), major, minor);
    EACH (Span, term, terms) {
        Span next = term_index + 1 < arrlen(terms) ? terms[term_index + 1] : (Span){0};
        bool is_pair = (is_test_of(term, major) && is_test_of(next, minor)) ||
                       (is_test_of(term, minor) && is_test_of(next, major));
        found = found.start ? found
                : is_pair   ? (Span){term.start, next.end}
                            : both_tests(term, major, minor);
    }
    arrfree(terms);
    return found;
}

static const Fix *fix_for(Project *project, const Evaluation *evaluation, Span tests) {
    const Lexeme *major = &evaluation->notes.both_at_least.major;
    const Lexeme *minor = &evaluation->notes.both_at_least.minor;
    Version meant = evaluation->notes.both_at_least.meant;
    Span condition = span_of(evaluation->directive->words);
    GuardSyntax syntax =
        file_of(major)->language == LANGUAGE_CYTHON ? python_syntax("", "") : c_syntax("");
    syntax.subject = major->name->text;
    syntax.minor = minor->name->text;
    syntax.form = macro_role_of(project, major->name) == ROLE_VERSION ? GUARD_ENCODED : GUARD_PARTS;
    const char *test = version_test(&syntax, ">=", meant);
    return replacing(extent_of(tests), fitted(condition, tests, test),
                     format("Test for %s or later", version_name(meant)));
}

static const char *describe(const Project *project, const Site *site, Version meant) {
    return with_failing_releases(
        project, site,
        format("major and minor are each tested with >=, so %s counts as older than %s",
               version_name(start_of_next_major(meant)), version_name(meant)));
}

static void judge_at_run_time(Project *project, const RuleInfo *rule, TestInCode test) {
    Version meant = test.both_at_least;
    int major = version_major(meant);
    ReleaseSet later = releases_from(project, start_of_next_major(meant));
    Site *site = add_site(project, (Site){rule, test.comparison.at, version_name(meant),
                                          test.reach & later, test.reach && !later});
    if (!site)
        return;
    site->message = describe(project, site, meant);
    site->hint = format("test major > %d || (major == %d && minor >= %d)", major, major,
                        version_minor(meant));
}

// Whether a later branch is written for just the next majors, as `#elif MAJOR >= 13` is.
static bool has_branch_for(const Project *project, const Directive *line, ReleaseSet later) {
    while ((line = line->next))
        EACH (const Evaluation *, evaluation, line->evaluations)
            if (later && (evaluation->truth.may_true & project->all) == later)
                return true;
    return false;
}

static void judge(Project *project, const RuleInfo *rule, const Evaluation *evaluation) {
    Version meant = evaluation->notes.both_at_least.meant;
    Version next_major = start_of_next_major(meant);
    Span condition = span_of(evaluation->directive->words);
    ReleaseSet later = releases_from(project, next_major);
    ReleaseSet reach = evaluation->reach.may;
    if (has_branch_for(project, evaluation->directive, later))
        return;
    bool hurts_future =
        !later && reach & file_of(condition.start)->range & BIT(last_bit(project->all));
    Site *site =
        add_site(project, (Site){rule, spanning(condition), version_name(meant),
                                 reach & later & ~evaluation->truth.may_true, hurts_future});
    if (!site)
        return;
    Span tests = both_tests(condition, &evaluation->notes.both_at_least.major,
                            &evaluation->notes.both_at_least.minor);
    int operators = 0;
    for (const Lexeme *word = condition.start; word < condition.end; word++)
        operators += is_one_of(word, " && || and or ");
    site->message = describe(project, site, meant);
    advise(project, site, (WantedGuard){releases_from(project, meant), .is_part = operators > 1});
    site->guard = evaluation->directive;
    site->fix = tests.start && can_flip(project, site->guard, site->hurt)
                    ? fix_for(project, evaluation, tests)
                    : NULL;
}

static void find(Project *project, const RuleInfo *rule) {
    EACH (const Evaluation *, evaluation, checked_evaluations(project))
        if (evaluation->notes.both_at_least.meant)
            judge(project, rule, evaluation);
    EACH (TestInCode, test, project->tests_in_code)
        if (test.both_at_least)
            judge_at_run_time(project, rule, test);
}

const Rule major_and_minor = {
    {"major-and-minor", "Major and minor are each tested with >=.",
     "`MAJOR >= 12 && MINOR >= 4` is false in 13.0, whose minor is 0, so a newer release silently "
     "takes the branch for old ones.\n\n"
     "Write `MAJOR > 12 || (MAJOR == 12 && MINOR >= 4)`, as `--fix` does."},
    find,
};
