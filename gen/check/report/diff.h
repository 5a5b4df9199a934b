// Prints drafts as a unified diff, for `git apply` or `patch -p1`.
#ifndef CHECK_REPORT_DIFF_H
#define CHECK_REPORT_DIFF_H

#include "check/report/draft.h"

// Files are named from the current folder, or from the nearest above it that holds them all, since
// neither program follows a ".." or a link. A note then says from which.
void print_patch(Draft *const *drafts);

#endif
