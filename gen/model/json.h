// Releases in the commands' JSON reports.
#ifndef MODEL_JSON_H
#define MODEL_JSON_H

#include "base/json.h"
#include "model/release.h"

// The release's name, or null for the release -1.
json_t *release_json(const Timeline *timeline, int release);
json_t *releases_json(const Timeline *timeline, ReleaseSet releases);

#endif
