// Searches a binary's constants for signs of the libraries that it uses without the dynamic linker.
#ifndef AUDIT_READ_MARKS_H
#define AUDIT_READ_MARKS_H

#include "audit/package.h"

// Adds to the binary's `named` and `embedded`.
void find_marks(Library *const *libraries, Binary *binary, const char *bytes, size_t size);

#endif
