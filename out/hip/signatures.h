/* Copied by cuspec from templates/hip/signatures.h. Do not edit. */
/*
 * The parameters of the kernels in a code object. A graph must copy the arguments of a launch, and
 * HIP doesn't tell their sizes.
 */
#ifndef CUSPEC_HIP_SIGNATURES_H
#define CUSPEC_HIP_SIGNATURES_H

#include "library.h"

typedef struct {
    size_t offset, size;
} Parameter;

typedef struct Signature {
    char *name;
    Parameter *parameters;
    size_t count;
    size_t size; /* up to the end of the last */
    struct Signature *next;
} Signature;

#pragma GCC visibility push(hidden)

/* For an image that HIP has accepted. False for a compressed bundle, for a code object of version
 * 2, and where memory runs out. */
bool cuspec_read_signatures(const void *image, Signature **signatures);
void cuspec_free_signatures(Signature *signatures);

#pragma GCC visibility pop

#endif
