// Carries out a check. Nothing is compiled, and no toolkit is needed.
#ifndef CHECK_RUN_RUN_H
#define CHECK_RUN_RUN_H

#include "check/result.h"

// Null after errors. It may be called again, as for a job with drafts.
Result *run_check(const Job *job);

#endif
