#include "check/code/use.h"
#include "check/rules/remedy.h"
#include "check/rules/rule.h"
#include "model/describe.h"

static void find(Project *project, const RuleInfo *rule) {
    EACH (const Use *, use, project->uses) {
        Site *site =
            use->entries
                ? add_site(project, (Site){rule, use->at, use->name, use->hurt, .use = use})
                : NULL;
        if (!site)
            continue;
        const Entry *entry = use->entries[last_bit(site->hurt)];
        site->message = with_failing_releases(project, site,
                                              format("this %s doesn't fit %s",
                                                     use->kind == USE_CALL ? "call" : "declaration",
                                                     function_form(use->name, &entry->signature)));
        advise(project, site, (WantedGuard){use->right, use->api});
    }
}

const Rule signature_changed = {
    {"signature-changed", "A call's arguments fit only some of the releases that reach it.",
     "The function's name stands for another entry point in other releases. For example, "
     "`cuCtxCreate` takes three arguments up to 12.9, and four from 13.0.\n\n"
     "The message shows the form that the failing releases have. Put the call under the guard that "
     "the hint gives, and write that form in the `#else`.",
     .is_error = true},
    find,
};
