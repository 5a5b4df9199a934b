#include "check/rules/unsupplied.h"

#include "check/source/directives.h"

// An undefined version macro counts as 0, so the condition has the value that it has in the ancient
// release.
Site *add_unsupplied(Project *project, const RuleInfo *rule, const Evaluation *evaluation,
                     const Lexeme *macro, const char *problem) {
    Span condition = span_of(evaluation->directive->words);
    Truth truth = evaluation->truth;
    bool holds = !asks_if_defined(condition, macro->name->text) &&
                 truth.may_true & BIT(ancient_release(project));
    Site *site = add_site(
        project, (Site){rule, spanning(condition), macro->name->text,
                        evaluation->reach.sure & (holds ? ~truth.may_true : truth.sure_true)});
    if (site) {
        site->message = with_failing_releases(project, site, problem);
        site->guard = evaluation->directive;
    }
    return site;
}
