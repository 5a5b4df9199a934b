#include "check/rules/rule.h"

static void find(Project *project, const RuleInfo *rule) {
    const Timeline *timeline = &project->spec->timeline;
    EACH (const Use *, use, project->uses) {
        Site *site =
            use->kind == USE_UNKNOWN_TO_DRIVER ? add_driver_site(project, rule, use) : NULL;
        if (!site)
            continue;
        site->message =
            format("'%s' %s in the %s of %s, and no test at run time keeps that out", use->name,
                   use->fault, use->api->library, list_releases(timeline, site->hurt));
        int first = last_bit(site->hurt) + 1;
        if (first < timeline->count)
            site->hint =
                format("use it only where the version that is read at run time is at least %s",
                       is_separate(use->api) ? format("that of the library in %s",
                                                      list_releases(timeline, BIT(first)))
                                             : format("%d", timeline->versions[first]));
    }
}

const Rule unknown_to_driver = {
    {"unknown-to-driver", "Something is used that the oldest driver or library doesn't know.",
     "An `#if` tells what the toolkit has, and the program may run with an older driver. That "
     "refuses a new enumerator as an invalid value, and leaves a new field alone. Through cuspec's "
     "loader, a new function with no working fallback returns an error. The rule needs "
     "`--runs-on`.\n\n"
     "Test the result of `cuDriverGetVersion` or its kin first, or ask the loader.",
     .is_at_run_time = true},
    find,
};
