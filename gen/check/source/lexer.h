// Splits a file into lexemes. Any bytes at all can be lexed.
#ifndef CHECK_SOURCE_LEXER_H
#define CHECK_SOURCE_LEXER_H

#include "check/source/file.h"

typedef struct {
    Project *project;
    File *file;
    const char *text, *next;
    bool is_python;
    bool reads_comments; // for those that silence findings
    int brackets;        // in Python, a line goes on while one is open
} Lexer;

// Comments are read if this is the file's first lexing.
Lexer start_lexer(Project *project, File *file);
// The lexeme has no name and no segment yet, since most are only passed over: with_name() adds
// those. The last one is a LEXEME_END, which starts a line.
Lexeme next_lexeme(Lexer *lexer);
Lexeme with_name(const Lexer *lexer, Lexeme lexeme, const Segment *segment);

#endif
