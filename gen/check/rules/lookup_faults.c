#include "check/rules/lookup_faults.h"

#include "model/describe.h"

Site *add_lookup_site(Project *project, const RuleInfo *rule, const Use *use, OutcomeKind kind) {
    if (use->kind != USE_LOOKUP || !use->outcome || use->outcome->kind != kind)
        return NULL;
    return add_site(project, (Site){rule, use->at, use->name, use->hurt});
}

const char *describe_mismatch(const Outcome *outcome) {
    return format("gives %s, but the pointer is for %s",
                  function_form(outcome->found->symbol, &outcome->found->signature),
                  function_form(outcome->wanted->symbol, &outcome->wanted->signature));
}

const char *advise_request(const Outcome *outcome) {
    const Entry *wanted = outcome->wanted;
    const char *scope = outcome->type_varies
                            ? "the pointer's type follows the headers, so in just these releases "
                            : "";
    if (!outcome->request.versioned)
        return format("%sask for \"%s\"", scope, wanted->symbol);
    return format("%sask for \"%s\" at version %d%s", scope, wanted->function->name, wanted->abi,
                  outcome->request.names_version ? "" : ", with a look-up that takes a version");
}
