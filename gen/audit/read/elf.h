// Reads an ELF file, or each of those in a static library, with libelf.
#ifndef AUDIT_READ_ELF_H
#define AUDIT_READ_ELF_H

#include "audit/read/input_file.h"

// Adds binaries to the package, or remarks on why it can't.
void read_elf_image(const InputFile *input, char *bytes, size_t size);

#endif
