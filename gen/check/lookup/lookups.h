// Finds the look-ups of a stream, and adds a use for each that goes wrong or can't be judged. They
// are judged when the stream ends, since a table of names comes before the loop that looks them up,
// and an old symbol may be only the second choice.
#ifndef CHECK_LOOKUP_LOOKUPS_H
#define CHECK_LOOKUP_LOOKUPS_H

#include "check/lookup/call.h"

typedef struct {
    struct Lookup *found;
    struct Lookup *rows;   // the rows of tables of names, whose call is not known yet
    struct Lookup *unread; // the calls whose name is neither a constant nor a parameter
} Lookups;

// Takes each name and string of a stream in turn.
void note_lookup(Lookups *lookups, const Scopes *scopes, const Lexeme *word);
void judge_lookups(Lookups *lookups, const Scopes *scopes);

#endif
