// What the readers of one file share.
#ifndef AUDIT_READ_INPUT_FILE_H
#define AUDIT_READ_INPUT_FILE_H

#include "audit/package.h"

typedef struct {
    Library *const *libraries;
    Package *package;
    const char *name;  // of the file, in the package
    const char *place; // its absolute path, as once it is installed
} InputFile;

#endif
