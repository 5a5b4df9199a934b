#include "check/rules/rules.h"

#include "check/rules/moves.h"
#include "check/rules/rule.h"

static const Rule *const rules[] = {&missing_guard,
                                    &guard_too_low,
                                    &major_only_guard,
                                    &no_upper_bound,
                                    &signature_changed,
                                    &redeclared_name,
                                    &layout_changed,
                                    &dlsym_old_symbol,
                                    &lookup_abi_mismatch,
                                    &lookup_finds_nothing,
                                    &linked_newer_symbol,
                                    &lookup_above_driver,
                                    &unknown_to_driver,
                                    &ifdef_on_non_macro,
                                    &bad_version_constant,
                                    &major_and_minor,
                                    &version_macro_undefined,
                                    &wrong_version_macro,
                                    &dead_guard};

const RuleInfo **all_rules(void) {
    const RuleInfo **listed = NULL;
    for (size_t i = 0; i < COUNT(rules); i++)
        arrput(listed, &rules[i]->info);
    return listed;
}

static void apply(Project *project, bool is_error) {
    for (size_t i = 0; i < COUNT(rules); i++)
        if (rules[i]->info.is_error == is_error)
            rules[i]->find(project, &rules[i]->info);
}

// A rule that is turned off runs too, so that its silencers count as used. The errors come first,
// since a guard that one of them blames is to be moved, and is not dead.
void apply_rules(Project *project) {
    apply(project, true);
    plan_moves(project);
    apply(project, false);
}
