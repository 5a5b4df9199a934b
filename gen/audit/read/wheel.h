// Reads a wheel, or any other zip file. minizip lists it, and nothing is unpacked to disk.
#ifndef AUDIT_READ_WHEEL_H
#define AUDIT_READ_WHEEL_H

#include "audit/package.h"

// `file` is that path, open for reading.
Package *read_wheel(Library *const *libraries, const char *path, int file, uint64_t size);

#endif
