#include "check/rules/rule.h"
#include "check/rules/unsupplied.h"
#include "check/source/directives.h"
#include "check/source/name_facts.h"

// A file that never includes the header, and asks whether the macro is defined, expects to do
// without.
static void judge(Project *project, const RuleInfo *rule, const Evaluation *evaluation,
                  VersionTest test) {
    const char *name = test.macro->name->text;
    if (test.is_supplied || test.other ||
        (!test.comes_later && asks_about(file_of(&evaluation->directive->keyword), name)))
        return;
    Site *site = add_unsupplied(project, rule, evaluation, test.macro,
                                format("%s is tested before anything defines it", name));
    if (site)
        site->hint = format("include <%s> before this line",
                            facts_of(project, test.macro->name)->versioned->main_header->name);
}

static void find(Project *project, const RuleInfo *rule) {
    EACH (const Evaluation *, evaluation, checked_evaluations(project))
        EACH (VersionTest, test, evaluation->version_tests)
            judge(project, rule, evaluation, test);
}

const Rule version_macro_undefined = {
    {"version-macro-undefined", "A version macro is tested before anything defines it.",
     "`CUDA_VERSION` comes from `cuda.h`, and `CUDART_VERSION` from the runtime's headers. Before "
     "that `#include` the macro counts as 0, so every release takes the branch for the oldest.\n\n"
     "Include the header before the test."},
    find,
};
