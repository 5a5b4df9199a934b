// Lists every name of an API, each once: either by itself, or as a part of another.
#ifndef REFERENCE_LIST_H
#define REFERENCE_LIST_H

#include "reference/name.h"

// The API's names that are no part of another, in the order of its headers.
const Name **names_of(const Api *api);
// A function's symbols, or a type's tag and its enumerators or fields. A typedef has the fields of
// the record that it stands for.
const Name **parts_of(const Name *name);

#endif
