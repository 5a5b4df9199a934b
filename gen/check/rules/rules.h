// All the rules.
#ifndef CHECK_RULES_RULES_H
#define CHECK_RULES_RULES_H

#include "check/project.h"

const RuleInfo **all_rules(void);
// Adds the project's sites. Each file must have its range.
void apply_rules(Project *project);

#endif
