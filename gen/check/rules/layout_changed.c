#include "check/code/use.h"
#include "check/rules/remedy.h"
#include "check/rules/rule.h"

static void find(Project *project, const RuleInfo *rule) {
    EACH (const Use *, use, project->uses) {
        Site *site = use->kind == USE_LAYOUT
                         ? add_site(project, (Site){rule, use->at, use->name, use->hurt,
                                                    .builds_anyway = use->cure})
                         : NULL;
        if (!site)
            continue;
        site->message = with_failing_releases(project, site, use->fault);
        if (use->cure)
            site->hint = use->cure;
        else
            advise(project, site, (WantedGuard){use->right});
    }
}

const Rule layout_changed = {
    {"layout-changed", "An alignas or a static assertion holds for a type in only some releases.",
     "The size or the alignment of one of the API's types differs between releases. For example, "
     "`CUtensorMap` is aligned to 64 bytes before 13.0 and to 128 from then on. An `alignas` below "
     "a type's own is an error in the standards and in clang, though GCC lets it pass.\n\n"
     "Let the type keep its own alignment, and put an assertion under the guard that the hint "
     "gives.",
     .is_error = true},
    find,
};
