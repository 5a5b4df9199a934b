// What the two rules about a version macro that is not defined where it is tested have in common.
#ifndef CHECK_RULES_UNSUPPLIED_H
#define CHECK_RULES_UNSUPPLIED_H

#include "check/preprocess/evaluation.h"
#include "check/rules/site.h"

// Adds a site at the condition, as add_site() does, for the releases in which the macro's absence
// makes it take the wrong branch.
Site *add_unsupplied(Project *project, const RuleInfo *rule, const Evaluation *evaluation,
                     const Lexeme *macro, const char *problem);

#endif
