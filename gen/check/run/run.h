// Carries out a check. Nothing is compiled, and no toolkit is needed.
#ifndef CHECK_RUN_RUN_H
#define CHECK_RUN_RUN_H

#include "check/result.h"

// Null after errors. It may be called again, as for a job with drafts.
Result *run_check(const Job *job);
const RuleInfo **all_rules(void);
// Whether the check takes a file of this name from a folder.
bool is_source_name(const char *name);

#endif
