// Tells whether a value is a struct, a number or a pointer, which is as much as is known of the
// types of a call's arguments.
#ifndef CHECK_CODE_SHAPES_H
#define CHECK_CODE_SHAPES_H

#include "check/code/scopes.h"

// SHAPE_SCALAR is a value that may be a number or a pointer, such as 0.
typedef enum { SHAPE_UNKNOWN, SHAPE_RECORD, SHAPE_SCALAR, SHAPE_NUMBER, SHAPE_POINTER } Shape;

bool shapes_clash(Shape wanted, Shape given);
Shape shape_of_parameter(Project *project, const Declarator *parameter);
// Appends those of the arguments after `open` that the release sees. False if they can't be
// counted.
bool shapes_of_arguments(const Scopes *scopes, const Lexeme *open, int release, Shape **shapes);

#endif
