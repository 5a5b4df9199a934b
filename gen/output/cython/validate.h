// Checks what api.yaml says about the bindings against the facts, so that a misspelt or outdated
// name is an error and not a deviation that does nothing.
#ifndef OUTPUT_CYTHON_VALIDATE_H
#define OUTPUT_CYTHON_VALIDATE_H

#include "output/cython/module.h"

void validate_cython_module(const CythonModule *module);

#endif
