// Reads the project. Most files name nothing of the API, so the first pass over a file keeps only
// its directives and the set of names in its code. The code itself is lexed for the files that need
// it.
#ifndef CHECK_SOURCE_SCAN_H
#define CHECK_SOURCE_SCAN_H

#include "check/source/file.h"

// Scans the inputs, and all that they include.
void scan_project(Project *project);
void scan_file(Project *project, File *file);
// A list of the lexemes outside its directives, which the caller frees.
Lexeme *code_of(Project *project, File *file);

#endif
