// Makes a file's directives from their words, for C and for Cython.
#ifndef CHECK_SOURCE_DIRECTIVES_H
#define CHECK_SOURCE_DIRECTIVES_H

#include "check/source/file.h"

// The segment that the file's next lexeme belongs to.
Segment *last_segment(const File *file);
// `start` is the offset of its first character. One that can't matter is dropped.
void add_directive(Project *project, File *file, unsigned start, Lexeme keyword, Span words);
// An #include that a Cython statement amounts to, for the caller to add to the file.
Directive implied_include(File *file, Lexeme at, const char *header);
// Gives an #include its header, unless its first word is no name of one.
void read_included_name(Directive *directive);
// Joins the lines of each conditional, once the file has all its directives.
void link_directives(Project *project, File *file);

// The name whose `defined` starts at this word, or null.
const Lexeme *defined_operand(const Lexeme *word, const Lexeme *end);
bool asks_if_defined(Span condition, const char *macro);
// Whether any of the file's conditions asks whether this macro is defined.
bool asks_about(const File *file, const char *macro);
// Which parameter of the macro this is, or -1.
ptrdiff_t param_index(const Directive *definition, const Lexeme *lexeme);
// The #if of the conditional that has this line.
const Directive *first_line_of(const Directive *line);
// Its #endif, or null if it is not closed.
const Directive *endif_of(const Directive *line);
// The branch around a conditional, or around any other directive. Null at the top of a file.
const Directive *outer_branch(const Directive *directive);

#endif
