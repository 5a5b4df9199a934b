// Reads an ELF file, or each of those in a static library, with libelf.
#ifndef AUDIT_READ_ELF_H
#define AUDIT_READ_ELF_H

#include "audit/read/reading.h"

// Adds binaries to the package, or remarks on why it can't.
void read_elf_image(const Reading *reading, char *bytes, size_t size);

#endif
