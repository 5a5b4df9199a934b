// A toolkit is put together in a hidden folder beside its place, and renamed when it is whole. That
// folder is locked, so runs for one place take turns, and the next clears what a killed one left.
#ifndef TOOLKIT_STAGING_H
#define TOOLKIT_STAGING_H

#include "base/file.h"

typedef struct {
    const char *place;   // where the toolkit is to be
    const char *scratch; // for anything; it is removed in the end
    const char *draft;   // the folder in it that becomes the toolkit
    FolderLock lock;
} Staging;

// Where --out leads. Null, after an error, if a toolkit may not be put there.
const char *choose_place(const char *out);

// Defers interrupts until close_staging(), which must follow even if this fails with an error.
bool open_staging(Staging *staging, const char *place);
// Puts the draft in the place of what is there. False after an error or an interrupt.
bool publish_draft(const Staging *staging);
void close_staging(const Staging *staging);

#endif
