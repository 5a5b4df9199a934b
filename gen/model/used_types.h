// Lists the types that a declaration is written with.
#ifndef MODEL_USED_TYPES_H
#define MODEL_USED_TYPES_H

#include "model/model.h"

typedef struct {
    Declarator type;
    Location at; // of the field that has this type, or else of the declaration
} UsedType;

// A typedef's target, a signature's result and parameters, or a record's fields at any depth.
UsedType *used_types(const Decl *decl);

#endif
