// Opens files, and finds the one that an #include means.
#ifndef CHECK_SOURCE_OPEN_H
#define CHECK_SOURCE_OPEN_H

#include "check/source/file.h"

// Whether the name has the ending of a C, C++, CUDA or Cython file.
bool is_source_name(const char *path);
// Reads the inputs that are to be checked, and notes the others for includes to find.
void open_inputs(Project *project);
// Reads a file once, however it is reached. Null if there is none.
File *open_file(Project *project, const char *path, const Settings *settings);
// A file that is not on disk.
File *make_file(const char *name, const char *text, const Settings *settings);
// C code that is a part of another file.
File *embedded_file(Project *project, const File *outer, size_t start, size_t end);
// Null if the file isn't to be found.
File *find_included(Project *project, const Directive *directive);
// The file in the includer's own folder, if the #include looks there. Else null.
File *find_beside(Project *project, const Directive *directive);

#endif
