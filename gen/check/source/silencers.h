// Comments that silence findings: `cuspec: ignore`, perhaps with rules or names in brackets. One
// covers its own line, or the next if it stands alone.
#ifndef CHECK_SOURCE_SILENCERS_H
#define CHECK_SOURCE_SILENCERS_H

#include "check/source/file.h"

bool may_have_silencers(const char *text);
// Adds the silencer in this comment to the file. Warns of one that is misspelt.
void read_comment(File *file, const char *start, const char *end);
// Whether a comment silences findings here that have this name or rule. It then counts as used.
bool is_silenced(const Lexeme *at, const char *label);
// Whether any comment covers this place, where we can't tell what it would silence. It counts as
// used.
bool has_silencer(const Lexeme *at);

#endif
