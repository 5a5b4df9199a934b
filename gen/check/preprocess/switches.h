// Learns which of a project's macros turn its CUDA code on. A build for CUDA includes CUDA's
// headers, so a macro that such an #include needs is set in it, and one that would hide the
// #include is not.
#ifndef CHECK_PREPROCESS_SWITCHES_H
#define CHECK_PREPROCESS_SWITCHES_H

#include "check/source/file.h"

// Changes what macro_role_of() says of those macros.
void learn_switches(Project *project);

#endif
