// Names for files that don't depend on how the user spelt their paths.
#ifndef CHECK_REPORT_PATHS_H
#define CHECK_REPORT_PATHS_H

#include "check/job.h"

// With links resolved, as far as it exists.
const char *resolved_path(const char *path);
// The way from a folder to a file, which may start with "..". Both are resolved paths.
const char *relative_path(const char *folder, const char *file);
// How fingerprints, baselines and SARIF name a file. A link counts as its target, unless that lies
// outside the project.
const char *name_in_project(const char *root, const char *path);
// The path of each input that is checked, by its resolved path.
Table checked_files(const Job *job);

#endif
