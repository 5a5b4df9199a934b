// What git would ignore. Git is not run, and its index and the user's own configuration are not
// read, so that a tree gives the same answer on every machine.
#ifndef CHECK_SETTINGS_GIT_H
#define CHECK_SETTINGS_GIT_H

#include "check/settings/pattern.h"

bool is_work_tree_top(const char *folder);
// The nearest such folder at or above this one, or null.
const char *work_tree_of(const char *folder);

// The patterns that hold in a folder, from those that hold in its parent.
const PathPattern *ignored_in(const char *folder, const PathPattern *outer);
// The patterns that hold in a folder which the user names, read from `top` down. The user asked for
// what is in it, so patterns that would hide the folder, or all that it has, are dropped.
const PathPattern *ignored_in_named(const char *folder, const char *top);

#endif
