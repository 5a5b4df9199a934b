// Makes the fixes of a report in drafts, and checks those again until no fix is left. One fix may
// have to wait for another that it overlaps, or show a fault that was hidden. A file whose fixes
// would leave a new error is not changed.
#ifndef CHECK_REPORT_FIX_H
#define CHECK_REPORT_FIX_H

#include "check/report/baseline.h"
#include "check/report/draft.h"

typedef struct {
    Draft **drafts; // of the files that change
    Report *report; // of what remains, and of what was fixed
} Mending;

// Writes nothing. `baseline` may be null. The report is null after errors.
Mending mend(Report *original, const Baseline *baseline);
// All of them, or none if a file has changed since it was read. False after errors.
bool write_drafts(Draft *const *drafts);

#endif
