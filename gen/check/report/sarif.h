// A report as SARIF 2.1.0, with what GitHub's code scanning requires and within its limits.
#ifndef CHECK_REPORT_SARIF_H
#define CHECK_REPORT_SARIF_H

#include "check/report/report.h"

// A result for each finding, whose repeats are its related locations; or, if the report lists
// each, a result for each place. URIs start at the root.
void print_sarif(const Report *report, const char *root);

#endif
