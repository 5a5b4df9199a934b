// What the rules about a look-up that gives the wrong entry point, or none, have in common.
#ifndef CHECK_RULES_LOOKUP_FAULTS_H
#define CHECK_RULES_LOOKUP_FAULTS_H

#include "check/code/use.h"
#include "check/lookup/outcome.h"
#include "check/rules/site.h"

// Adds a site, as add_site() does, if the use is a look-up with that outcome.
Site *add_lookup_site(Project *project, const RuleInfo *rule, const Use *use, OutcomeKind kind);
// What comes back, against what the receiver is for.
const char *describe_mismatch(const Outcome *outcome);
// The name or the version that gives the wanted entry point.
const char *advise_request(const Outcome *outcome);

#endif
