#include "check/code/use.h"
#include "check/preprocess/evaluation.h"
#include "check/rules/dependents.h"
#include "check/rules/remedy.h"
#include "check/rules/rule.h"

static ReleaseSet releases_where(const Project *project, const char *sign, int64_t constant) {
    ReleaseSet from = releases_from(project, constant);
    ReleaseSet above = releases_from(project, constant + 1);
    ReleaseSet holds = (strchr(sign, '<') ? ~from : 0) | (strchr(sign, '>') ? above : 0) |
                       (strchr(sign, '=') ? from & ~above : 0);
    return project->all & (*sign == '!' ? ~holds : holds);
}

// The version that a wrongly encoded constant seems to mean, or 0. Nines mean "any minor".
static Version meant_by(int64_t constant) {
    int c = constant > 0 && constant < 200000 && constant % 10 != 9 ? (int)constant : 0;
    if (c >= 20000) // 120800; any other is so large on purpose
        return c >= 110000 ? c / 10000 * 1000 + c / 100 % 100 * 10 : 0;
    if (c >= 8000 && c % 1000 >= 100 && c % 100 == 0)
        return c / 1000 * 1000 + c % 1000 / 10; // 12400
    if (c >= 8000)
        return c % 1000 > 1 && c % 1000 < 10 ? c / 1000 * 1000 + c % 10 * 10 : 0; // 12004
    if (c >= 1100 && c < 2000)
        return c / 100 * 1000 + (c % 10 ? c % 100 * 10 : c % 100); // 1204, 1240
    if (c >= 110 && c < 200)
        return c / 10 * 1000 + c % 10 * 10; // 124
    return c >= 11 && c < 20 ? c * 1000 : 0;
}

// `directive` is null for a test in code.
static void judge(Project *project, const RuleInfo *rule, TestInCode test,
                  const Directive *directive) {
    Comparison comparison = test.comparison;
    ReleaseSet reach = test.reach;
    Version meant = meant_by(comparison.constant);
    if (!meant)
        return;
    const Lexeme *at = &comparison.at;
    ReleaseSet right = releases_where(project, comparison.sign, meant);
    const char *constant = format("%lld", (long long)comparison.constant);
    ReleaseSet hurt =
        reach & (right ^ releases_where(project, comparison.sign, comparison.constant));
    bool hurts_future =
        reach && !releases_from(project, meant) && file_of(at)->range & BIT(last_bit(project->all));
    Site *site = add_site(
        project, (Site){rule, *at, test.source ? test.source : constant, hurt, hurts_future});
    if (!site)
        return;
    site->message = with_failing_releases(
        project, site,
        format("%s is no version%s: %s is %d, 1000 * major + 10 * minor", constant,
               test.source ? format(" that %s gives", test.source) : "", version_name(meant),
               meant));
    site->hint = format("write %d", meant);
    site->guard = directive;
    if (directive && arrlen(directive->words) == 3 && same(comparison.sign, ">=") && right)
        advise(project, site, (WantedGuard){right});
    const Text *text = &file_of(at)->text;
    if (starts_with(text->source->text + at->offset, constant) &&
        starts_with(at->name->text, constant) && can_flip(project, directive, site->hurt))
        site->fix =
            replacing((Extent){text, at->offset, at->offset + strlen(constant)},
                      format("%d", meant), format("Write %s as %d", version_name(meant), meant));
}

static void find(Project *project, const RuleInfo *rule) {
    EACH (const Evaluation *, evaluation, checked_evaluations(project))
        EACH (Comparison, comparison, evaluation->notes.comparisons)
            judge(project, rule, (TestInCode){comparison, evaluation->reach.may & project->all},
                  evaluation->directive);
    EACH (TestInCode, test, project->tests_in_code)
        if (!test.both_at_least)
            judge(project, rule, test, NULL);
}

const Rule bad_version_constant = {
    {"bad-version-constant", "A version is not written as 1000 * major + 10 * minor.",
     "CUDA 12.4 is 12040. A test against 12400, 120400 or 1204 compiles, and takes the wrong "
     "branch in some releases.\n\n"
     "Write the constant that the hint gives, as `--fix` does."},
    find,
};
