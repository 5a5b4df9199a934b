// Runs the directives of every unit, for all releases at once. That tells which releases reach each
// segment, which floor holds for each file, and what the macros in relevant code expand to.
#ifndef CHECK_PREPROCESS_ROOTS_H
#define CHECK_PREPROCESS_ROOTS_H

#include "check/source/file.h"

// The units are each source file, and then each header that none of them includes.
void preprocess(Project *project);

#endif
