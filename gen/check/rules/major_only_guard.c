#include "check/rules/lack.h"
#include "check/rules/rule.h"

static void find(Project *project, const RuleInfo *rule) {
    EACH (const Use *, use, project->uses)
        if (is_too_new(use) && is_bound_by_major(project, use))
            add_lack(project, rule, use, "its guard tells only the major");
}

const Rule major_only_guard = {
    {"major-only-guard", "A guard admits a whole major release, whose first minors lack a name.",
     "A guard such as `CUDA_VERSION >= 13000` stands around something that came in 13.1, so the "
     "build fails with 13.0.\n\n"
     "Test the minor too. Where the build passes only the major, it must pass the minor as "
     "well.",
     .is_error = true},
    find,
};
