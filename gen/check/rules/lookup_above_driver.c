#include "check/lookup/outcome.h"
#include "check/rules/rule.h"

static void find(Project *project, const RuleInfo *rule) {
    EACH (const Use *, use, project->uses) {
        Site *site = use->kind == USE_LOOKUP_VERSION ? add_driver_site(project, rule, use) : NULL;
        if (!site)
            continue;
        site->message = format(
            "the drivers of %s have '%s', but refuse a look-up at a later version than theirs",
            list_releases(&project->spec->timeline, site->hurt), use->name);
        const Outcome *outcome = use->outcome;
        site->hint =
            format("ask for %s%s",
                   outcome->kind == OUTCOME_UNKNOWN || outcome->type_varies
                       ? "the version in which the form that you call came"
                       : format("version %d", outcome->found->abi),
                   outcome->request.names_version ? "" : ", with a look-up that takes one");
    }
}

const Rule lookup_above_driver = {
    {"lookup-above-driver", "A look-up asks for a later version than the oldest driver's.",
     "From 13.0, a driver refuses a look-up at a version above its own, even for a function that "
     "it has always had. `CUDA_VERSION` and `cudaGetDriverEntryPoint` ask for the toolkit's. The "
     "rule needs `--runs-on`.\n\n"
     "Ask for the version in which the wanted form came.",
     .is_error = true, .is_at_run_time = true},
    find,
};
