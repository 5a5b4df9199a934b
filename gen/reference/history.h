// What has happened to a name over the releases, and the words for it.
#ifndef REFERENCE_HISTORY_H
#define REFERENCE_HISTORY_H

#include "reference/name.h"

// The releases in which the name, or a member of it, is declared otherwise than in the one before.
ReleaseSet changing_releases(const Name *name);

// Such as "up to 12.9" or "12.0 to 12.4, 13.1 and later". Only the releases in which the API is
// known are told apart.
const char *describe_span(const Api *api, ReleaseSet releases);
// Such as "not windows", or null where programs need no mode in particular.
const char *describe_public_modes(const Api *api, ModeSet modes);
// A span with the modes and the deprecation: "12.4 and later, when windows; deprecated".
const char *describe_life(const Api *api, Where where, ReleaseSet deprecated);
// Such as "up to 12.1, when device; 12.2 and later". Null if the modes never change.
const char *describe_by_mode(const Name *name);
// The answer to "which release has this?", such as "up to 12.9; removed in 13.0".
const char *summarize(const Name *name);

#endif
