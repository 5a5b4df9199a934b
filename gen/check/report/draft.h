// A file with edits that are not written yet. They are made in its bytes as they are stored, so all
// that they do not touch stays exactly as it was, whatever the encoding.
#ifndef CHECK_REPORT_DRAFT_H
#define CHECK_REPORT_DRAFT_H

#include "check/result.h"

// Bytes that two versions of a file share.
typedef struct {
    size_t from, to; // where they start in the earlier version, and in the later
    size_t length;
} Unchanged;

typedef struct {
    const Source *original;
    Source *edited;
    Unchanged *unchanged; // in order
} Draft;

Draft *start_draft(const Source *original);
// The edits are in order and apart, and belong to the text that the check made of `edited`.
void edit_draft(Draft *draft, const Edit *edits);

#endif
