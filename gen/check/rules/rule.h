// A rule has a file of its own, with its test, its message, its fix and its help, and a folder of
// fixtures under tests/fixtures/check/rules/. It is listed in rules.c.
#ifndef CHECK_RULES_RULE_H
#define CHECK_RULES_RULE_H

#include "check/rules/site.h"

typedef struct {
    RuleInfo info;
    void (*find)(Project *project, const RuleInfo *rule); // adds its sites
} Rule;

extern const Rule missing_guard, guard_too_low, major_only_guard, no_upper_bound, signature_changed,
    redeclared_name, layout_changed, dlsym_old_symbol, lookup_abi_mismatch, lookup_finds_nothing,
    linked_newer_symbol, lookup_above_driver, unknown_to_driver, ifdef_on_non_macro,
    bad_version_constant, major_and_minor, version_macro_undefined, wrong_version_macro, dead_guard;

#endif
