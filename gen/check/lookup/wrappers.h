// Learns which of the project's functions look up a name that they are given, so that their calls
// count as look-ups too.
#ifndef CHECK_LOOKUP_WRAPPERS_H
#define CHECK_LOOKUP_WRAPPERS_H

#include "check/lookup/call.h"

// Takes each name of a stream in turn. Returns whether it has learnt anything.
bool learn_wrapper(const Scopes *scopes, const Lexeme *word);
// The parameter of the function around the call that is its whole argument, unchanged. It counts
// from 1, and is 0 if there is none.
int parameter_passed(const LookupCall *call, int position);

#endif
