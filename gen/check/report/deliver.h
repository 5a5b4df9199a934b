// Runs a check, and does with its result what the user asked for.
#ifndef CHECK_REPORT_DELIVER_H
#define CHECK_REPORT_DELIVER_H

#include "check/job.h"

typedef struct {
    const char *format; // text, json or sarif
    const char *root;   // the project's folder, from which fingerprints and baselines name files
    const char *repository;                // the folder from which SARIF names files
    const char *baseline, *write_baseline; // paths, or null
    bool passes_warnings;                  // --fail-on error
    bool fixes, shows_diff;
    bool lists_each; // also the many findings that only say that the sources need a later release
    int left_out;    // files that were excluded or ignored
    const char **unentered; // folders that git ignores or a build made
} Delivery;

// Returns the exit status.
int deliver(const Delivery *delivery, const Job *job);

#endif
