// What identifies a place from one run to the next: its file, its rule, its name and its line
// without the white space. Line numbers, messages and releases play no part.
#ifndef CHECK_REPORT_FINGERPRINT_H
#define CHECK_REPORT_FINGERPRINT_H

#include "check/result.h"

enum { NEIGHBOUR_DIGITS = 4 };

typedef struct {
    const char *file; // from the project's root
    const char *hash;
    int repeat; // counts the places that have this hash, from 1
    // A hash of the line before and one of the line after. They are no part of the fingerprint, and
    // only help a baseline to tell which of several repeats it knows.
    const char *neighbours;
} Fingerprint;

// One for each place of each finding, in their order.
Fingerprint *take_fingerprints(const Finding *findings, const char *root);
// As "HASH:REPEAT".
const char *fingerprint_text(const Fingerprint *fingerprint);

#endif
