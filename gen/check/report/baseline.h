// A baseline lists the places that a project has accepted for the time being, so that only new ones
// are reported. It is a JSON file with a line for each place.
#ifndef CHECK_REPORT_BASELINE_H
#define CHECK_REPORT_BASELINE_H

#include "check/report/report.h"

typedef struct {
    const char *rule, *name; // only for people who read the file
    Fingerprint fingerprint;
} BaselineEntry;

typedef struct {
    BaselineEntry *entries;
} Baseline;

// Null after errors.
Baseline *read_baseline(const char *path);
// The folder from which the baseline at this path names its files. That is the project's root,
// unless more of the job's are among them from the baseline's own folder or one above it, as they
// are where nothing marks the root and the check is started in another folder.
const char *baseline_root(const char *path, const Baseline *baseline, const char *root,
                          const Job *job);
// What there is to keep of a baseline that is about to be written. It is empty if the file is
// missing or damaged, since to write it anew is the cure for both.
Baseline *read_earlier_baseline(const char *path);
// Each entry hides at most one place.
void apply_baseline(const Baseline *baseline, Report *report);
// Writes all of the report's places, and keeps what the earlier one says of sources that still
// exist but were not checked. Returns the new baseline, or null after an error.
Baseline *write_baseline(const char *path, const Baseline *earlier, const Report *report);

#endif
