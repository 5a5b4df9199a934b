#include "check/rules/remedy.h"
#include "check/rules/rule.h"

static void find(Project *project, const RuleInfo *rule) {
    EACH (const Use *, use, project->uses) {
        Site *site =
            use->kind == USE_STAND_IN
                ? add_site(project, (Site){rule, use->at, use->name, use->hurt, .use = use})
                : NULL;
        if (!site)
            continue;
        site->message = format("this stand-in for '%s' clashes with the API's own in %s", use->name,
                               list_releases(&project->spec->timeline, site->hurt));
        advise(project, site, (WantedGuard){use->right});
    }
}

const Rule redeclared_name = {
    {"redeclared-name", "A stand-in for a name is compiled in releases that have the name.",
     "The project defines a type or a constant for the releases that lack it, but its guard also "
     "admits some that have it. The two definitions clash, so the build fails with those.\n\n"
     "Lower the guard to the release in which the name came, as `--fix` does where that is "
     "safe.",
     .is_error = true},
    find,
};
