// Makes one finding of the sites that say the same.
#ifndef CHECK_RUN_FINDINGS_H
#define CHECK_RUN_FINDINGS_H

#include "check/project.h"

// The findings are sorted by their first place.
Finding *group_sites(Project *project);
// Warns of each silencer that names nothing known, or that has covered no fault.
void check_silencers(Project *project, const RuleInfo *const *rules);

#endif
