// Tells the kinds of file apart, and reads one, be it on disk or in a wheel.
#ifndef AUDIT_READ_FILE_H
#define AUDIT_READ_FILE_H

#include "audit/read/input_file.h"
#include "audit/read/member.h"

// Returns whether it is a zip file, which is left to the caller. `allowance` is how many bytes may
// still be read, and is lowered by the size of a binary.
bool read_file(const InputFile *input, StoredFile stored, uint64_t *allowance);

#endif
