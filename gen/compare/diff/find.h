// What changes for a program from one release to another, found by asking what each name means in
// either. One cause is one change: a new type stands for its members, and a new symbol for its
// per-thread twin and its pointer types. Padding and the internal mode don't count.
#ifndef COMPARE_DIFF_FIND_H
#define COMPARE_DIFF_FIND_H

#include "compare/diff/change.h"

// An API that the spec doesn't know in one of the two releases is skipped, with a note.
Change *find_changes(Api *const *apis, int from, int to);
// The changes from each release in which the API is known to the next, oldest first.
Change *find_history(const Api *api);

#endif
