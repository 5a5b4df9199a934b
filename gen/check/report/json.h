// A report for programs. Its keys are a public interface: they may be added to, but not changed.
#ifndef CHECK_REPORT_JSON_H
#define CHECK_REPORT_JSON_H

#include "base/json.h"
#include "check/report/report.h"

void print_json(const Report *report);
json_t *summary_json(const Report *report);

#endif
