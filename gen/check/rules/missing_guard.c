#include "check/rules/lack.h"
#include "check/rules/remedy.h"
#include "check/rules/rule.h"

static void find(Project *project, const RuleInfo *rule) {
    EACH (const Use *, use, project->uses) {
        Site *site = is_too_new(use) && lower_bound(project, use) < 0
                         ? add_lack(project, rule, use, "it has no guard")
                         : NULL;
        int first = first_bit(surely_right(use->api, use->right));
        if (site && last_bit(site->hurt) < first)
            site->needs = first;
    }
}

const Rule missing_guard = {
    {"missing-guard", "A name is used with no guard for the releases that lack it.",
     "A function, type, field, constant or header is used, and older releases in the checked range "
     "lack it, so the build fails with them.\n\n"
     "Put the code under the guard that the hint gives, and decide what older releases do instead. "
     "If the project doesn't support them, state its floor with `min` in `.cuspec.yaml`.",
     .is_error = true},
    find,
};
