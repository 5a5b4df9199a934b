#include "check/rules/lack.h"

#include "check/rules/remedy.h"

static bool starts_too_early(const Use *use) {
    ReleaseSet in_range = use->hurt & file_of(&use->at)->range;
    return first_bit(in_range ? in_range : use->hurt) <
           first_bit(surely_right(use->api, use->right));
}

bool is_removed(const Use *use) {
    return use->kind <= USE_HEADER && use->hurt && !starts_too_early(use);
}

bool is_too_new(const Use *use) {
    return use->kind <= USE_HEADER && use->hurt && starts_too_early(use);
}

int lower_bound(const Project *project, const Use *use) {
    return use->admitted & BIT(ancient_release(project)) ? -1 : first_bit(use->admitted);
}

bool is_bound_by_major(const Project *project, const Use *use) {
    const Version *versions = project->spec->timeline.versions;
    int bound = lower_bound(project, use);
    return bound >= 0 &&
           versions[bound] ==
               start_of_major(versions[first_bit(surely_right(use->api, use->right))]);
}

Site *add_lack(Project *project, const RuleInfo *rule, const Use *use, const char *cause) {
    // A guard that the range has made dead is as good as none, so `missing-guard` silences it too.
    bool is_unguarded =
        is_too_new(use) && lower_bound(project, use) <= first_bit(file_of(&use->at)->range);
    Site *site =
        add_site(project, (Site){rule, use->at, use->name, use->hurt,
                                 .alias = is_unguarded ? "missing-guard" : NULL, .use = use});
    if (!site)
        return NULL;
    site->message = format("'%s' doesn't exist in %s, and %s", use->name,
                           list_releases(&project->spec->timeline, site->hurt), cause);
    advise(project, site, (WantedGuard){use->right, use->api, use->kind != USE_HEADER});
    return site;
}
