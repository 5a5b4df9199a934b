#include "check/rules/lookup_faults.h"
#include "check/rules/rule.h"

static void find(Project *project, const RuleInfo *rule) {
    EACH (const Use *, use, project->uses) {
        Site *site = add_lookup_site(project, rule, use, OUTCOME_OLD_SYMBOL);
        if (!site)
            continue;
        site->message = with_failing_releases(
            project, site,
            format("the plain name '%s' %s", use->name, describe_mismatch(use->outcome)));
        site->hint = advise_request(use->outcome);
    }
}

const Rule dlsym_old_symbol = {
    {"dlsym-old-symbol", "A function's plain name is looked up, and gives its old ABI.",
     "The headers rename many functions: a call of `cuMemAlloc` links to `cuMemAlloc_v2`. `dlsym` "
     "and `GetProcAddress` know nothing of that, and the plain symbol is the first form, which "
     "takes other parameters. A call through it fails, or gives a wrong result with success.\n\n"
     "Ask for the symbol that the hint gives. A macro that expands its argument before it makes a "
     "string of it follows the headers.",
     .is_error = true, .is_at_run_time = true},
    find,
};
