// A file's live code with its macros expanded. It is made while the file's directives run, so that
// each macro has the definition of that moment. Where a macro's result differs between releases,
// the results follow each other, like the branches of an #if.
#ifndef CHECK_PREPROCESS_STREAM_H
#define CHECK_PREPROCESS_STREAM_H

#include "check/source/file.h"

enum { STREAM_MARGIN = 4 };

typedef struct {
    Span words;         // from the keyword to its closing parenthesis
    ptrdiff_t position; // in the stream, of the lexeme that follows
} Alignment;

// There are LEXEME_ENDs around the code, so a few steps may be taken in either direction unchecked.
// Attributes are left out, since they could stand anywhere in a declaration.
typedef struct Stream {
    const Lexeme *start, *end;
    File *file;
    ReleaseSet releases;   // the releases in which the unit has entered the file
    Alignment *alignments; // of each alignas that stands alone
} Stream;

typedef struct Streamer Streamer;

Streamer *start_stream(Project *project, File *file, int unit, ReleaseSet releases);
// Says in which releases this unit may compile a segment. Call it for each in turn.
void admit_segment(Streamer *streamer, const Segment *segment, ReleaseSet releases);
// Expands the code that was admitted so far. Call it before the macros change.
void flush_stream(Streamer *streamer);
// Adds the stream to its file.
void finish_stream(Streamer *streamer);

// Gives the results of macros their reach, once all units have run.
void settle_expansions(Project *project);
// Adds a stream in which no macro is expanded. It is for a file that turns out to matter only after
// all units have run.
void add_plain_stream(Project *project, File *file);

static inline Reach reach_in(const Stream *stream, const Lexeme *lexeme) {
    return reach_within(lexeme->segment->reach, stream->releases, stream->releases);
}

#endif
