// Turns fixes into edits that can be made together, and in the form that their files have.
#ifndef CHECK_REPORT_EDITS_H
#define CHECK_REPORT_EDITS_H

#include "check/report/report.h"

// The fixes of these places, each once, without those that overlap another.
const Fix **compatible_fixes(ReportedPlace *const *places);
// All that these fixes do, by file and position.
Edit *edits_of(const Fix *const *fixes);
// The edit with the file's own line breaks in its replacement, and never with half of a \r\n in its
// extent.
Edit in_files_form(Edit edit);

#endif
