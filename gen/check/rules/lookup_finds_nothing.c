#include "check/rules/lookup_faults.h"
#include "check/rules/rule.h"

static void judge(Project *project, const RuleInfo *rule, const Use *use, OutcomeKind kind) {
    Site *site = add_lookup_site(project, rule, use, kind);
    if (!site)
        return;
    LookupRequest request = use->outcome->request;
    site->message = with_failing_releases(
        project, site,
        kind == OUTCOME_SUFFIXED
            ? format("a look-up by version never finds '%s', since it takes no suffix",
                     request.name)
            : format("'%s' is not found at version %d, since it came later", request.name,
                     request.version));
    site->hint = advise_request(use->outcome);
}

static void find(Project *project, const RuleInfo *rule) {
    EACH (const Use *, use, project->uses) {
        judge(project, rule, use, OUTCOME_SUFFIXED);
        judge(project, rule, use, OUTCOME_BEFORE_FIRST);
    }
}

const Rule lookup_finds_nothing = {
    {"lookup-finds-nothing", "A look-up by version can never succeed.",
     "`cuGetProcAddress` and `cudaGetDriverEntryPoint` take a function's name without `_v2` or "
     "`_ptsz`, and find it only from the version in which it came. Otherwise they give a null "
     "pointer on every driver. A macro that expands its argument before it makes a string of it "
     "adds the suffix unseen.\n\n"
     "Ask for the name and the version that the hint gives.",
     .is_error = true, .is_at_run_time = true},
    find,
};
