#include "check/rules/lack.h"
#include "check/rules/rule.h"

static void find(Project *project, const RuleInfo *rule) {
    EACH (const Use *, use, project->uses)
        if (is_too_new(use) && lower_bound(project, use) >= 0 && !is_bound_by_major(project, use))
            add_lack(project, rule, use, "its guard is too low");
}

const Rule guard_too_low = {
    {"guard-too-low", "A guard admits releases that lack a name.",
     "The code has a version guard, but uses something that came in a later release than the guard "
     "asks for. The build fails with the releases in between.\n\n"
     "Raise the guard, as `--fix` does where that is safe, or give the newer code a guard of its "
     "own.",
     .is_error = true},
    find,
};
