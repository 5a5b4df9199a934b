// Reads what a linker reads in an ELF file: the files and symbols that it needs, and those it has.
#ifndef AUDIT_READ_LINKING_H
#define AUDIT_READ_LINKING_H

#include "audit/package.h"

#include <gelf.h>

// False if its tables are damaged.
bool read_linking(Elf *elf, Library *const *libraries, Binary *binary);

#endif
