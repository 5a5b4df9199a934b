// Prints the result of a check as text, JSON or SARIF.
#ifndef CHECK_REPORT_REPORT_H
#define CHECK_REPORT_REPORT_H

#include "check/result.h"

void print_text(const Result *report);
void print_json(const Result *report);
void print_sarif(const Result *report);

#endif
