// Prints changes by family, in two parts: what breaks source or binaries, and then the rest.
#ifndef COMPARE_DIFF_REPORT_H
#define COMPARE_DIFF_REPORT_H

#include "compare/diff/change.h"

typedef struct {
    const char *from, *to;
    Change *changes;
    bool lists_fallbacks; // a third part: new entry points with only their family's fallback
} DiffReport;

// `form` is "text", "markdown" or "json".
void print_diff(DiffReport report, const char *form);

// The word for it in reports, such as "removed".
const char *change_verb(ChangeKind kind);

#endif
