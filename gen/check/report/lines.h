// The lines of a text. It is indexed when it is first asked about, so that no answer depends on
// the size of the file or the length of the line.
#ifndef CHECK_REPORT_LINES_H
#define CHECK_REPORT_LINES_H

#include "check/result.h"

Location locate(const Text *text, size_t offset);
Location start_of(Extent extent);
// The location of the character after the extent's last.
Location end_of(Extent extent);
int count_lines(const Text *text);
// With its line break. Lines count from 1.
Extent line_extent(const Text *text, int line);
// How the file breaks the line at that offset: "\n", "\r\n" or "\r". A last line that has no break
// takes that of the line before.
const char *line_break_at(const Text *text, size_t offset);
// Orders by path, and then by position.
int compare_extents(Extent a, Extent b);

#endif
