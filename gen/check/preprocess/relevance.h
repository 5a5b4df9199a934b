// Tells which files' code can have a fault, so that no other is lexed. A name is relevant if it is
// the API's and differs between releases, or if it is a macro that may expand to such a name. A
// file is relevant if its code mentions one.
//
// In any other file, a conditional is idle if it tests nothing of the API and holds only code. Once
// it has run, later units with the same releases pass over it.
#ifndef CHECK_PREPROCESS_RELEVANCE_H
#define CHECK_PREPROCESS_RELEVANCE_H

#include "check/source/file.h"

void mark_relevant(Project *project);
// Finds out whether one name is relevant. That is needed for a name that comes into being after
// mark_relevant(), as by pasting.
void find_relevance(const Project *project, Name *name);

#endif
