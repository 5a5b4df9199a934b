// Finds the GPU code in a binary, with the readers of `cuspec arch`, and in a file of PTX.
#ifndef AUDIT_READ_GPU_CODE_H
#define AUDIT_READ_GPU_CODE_H

#include "audit/read/fatbin.h"

// Whether these first bytes are those of a fat binary or an offload bundle.
bool is_gpu_container(const unsigned char *start, size_t length);
// Sets the binary's units. Code that can't be read is a doubt.
void read_gpu_sections(Package *package, Binary *binary, Bytes file, const FatSections *sections);
// The same for a file of GPU code. A program asks for that itself, so it counts even without
// kernels.
void read_gpu_code(Package *package, Binary *binary, const char *bytes, size_t size);
void read_ptx(Package *package, Binary *binary, const char *text, size_t size);

#endif
