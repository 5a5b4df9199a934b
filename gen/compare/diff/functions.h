// Changes to functions: first to what each plain name means, and then to the other symbols.
#ifndef COMPARE_DIFF_FUNCTIONS_H
#define COMPARE_DIFF_FUNCTIONS_H

#include "compare/diff/differ.h"

// Compares only the functions whose names are keys of the table.
void diff_functions(Differ *differ, Table functions);

#endif
