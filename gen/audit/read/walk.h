// Reads what a path on the command line holds.
#ifndef AUDIT_READ_WALK_H
#define AUDIT_READ_WALK_H

#include "audit/package.h"

// At least one package. What can't be read is a remark in it, and so is the lack of any binary.
Package **read_path(Library *const *libraries, const char *path);

#endif
