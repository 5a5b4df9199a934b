// The result of an audit, for people and for programs.
#ifndef AUDIT_REPORT_REPORT_H
#define AUDIT_REPORT_REPORT_H

#include "audit/package.h"

typedef struct {
    const Timeline *timeline;
    int runs_on; // or -1
    Package **packages;
} AuditReport;

void print_audit_text(const AuditReport *report);
void print_audit_json(const AuditReport *report);

#endif
