// A report for people: the findings as a compiler prints its errors, and a summary.
#ifndef CHECK_REPORT_TEXT_H
#define CHECK_REPORT_TEXT_H

#include "check/report/report.h"

void print_text(const Report *report);
// Such as "3 fixes in 2 files".
const char *describe_fixes(const Report *report);
// Such as "1 error and 0 warnings".
const char *describe_findings(const Report *report);

#endif
