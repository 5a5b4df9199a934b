// Tells which names in a Cython file are the API's. They get there by a cimport from cuda-bindings
// or from a .pxd of the project's, or by a `cdef extern from` block.
#ifndef CHECK_SOURCE_IMPORTS_H
#define CHECK_SOURCE_IMPORTS_H

#include "check/source/file.h"

// Scans a file of any language. What a Cython file imports must be scanned before it can go on.
typedef void FileScanner(Project *project, File *file);

// What a Cython file has imported. A .pyx starts with the imports of its .pxd, and any file
// inherits those of the files that it includes.
typedef struct Imports {
    Table qualifiers; // what the bindings' modules are called here
    Table modules;    // the Imports of each module of the project's, by what it is called here
    Table names;      // the API's Name for each that was cimported from the bindings
    Table externs;    // likewise, for each that was declared extern
    Table constants;  // the names that DEF has defined
    FileScanner *scan;
} Imports;

void start_imports(const Project *project, File *file, FileScanner *scan);
// `other` may be null.
void inherit_imports(Project *project, File *file, File *other);
// Reads a `cimport` or `from` statement. Returns the names that it takes from the bindings, which
// must have them even if no code uses them.
Lexeme *read_cimport(Project *project, File *file, Span statement);
// Reads a line of an extern block. It compiles to nothing: only a use needs the name.
void read_externs(Project *project, File *file, Span line);

// If the words at `*next` are a name of the API, perhaps with its module, moves to the last of them
// and returns the name. Otherwise returns a lexeme with no name.
Lexeme imported_at(const File *file, const Lexeme **next, const Lexeme *end);

#endif
