// What the four rules about a name, field or header that a release lacks have in common. They
// differ in why such a release gets to it.
#ifndef CHECK_RULES_LACK_H
#define CHECK_RULES_LACK_H

#include "check/code/use.h"
#include "check/rules/site.h"

// Whether the releases at fault come after those that have the thing.
bool is_removed(const Use *use);
// Whether the releases at fault come before those that have it.
bool is_too_new(const Use *use);
// The oldest release that the guards admit, or -1 if they set no lower bound.
int lower_bound(const Project *project, const Use *use);
// Whether that bound is the start of the major in which the thing came.
bool is_bound_by_major(const Project *project, const Use *use);

// Adds the site, as add_site() does, with its message and its guard to write.
Site *add_lack(Project *project, const RuleInfo *rule, const Use *use, const char *cause);

#endif
