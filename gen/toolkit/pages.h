// The text files of a toolkit, other than the APIs' headers. templates/toolkit/pages.yaml lists
// them.
#ifndef TOOLKIT_PAGES_H
#define TOOLKIT_PAGES_H

#include "toolkit/parts.h"

// By their paths in the toolkit. The caller asks error_count().
Source **toolkit_pages(const Contents *contents);

#endif
