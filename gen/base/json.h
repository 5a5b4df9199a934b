// Helpers for the commands' JSON reports, beside what jansson has.
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include <jansson.h>

// A JSON string. JSON must be UTF-8, which a path or a device's name need not be. In text that
// isn't, each byte outside ASCII becomes a '?'.
json_t *json_text(const char *text);
// An array of those.
json_t *texts_json(const char *const *texts);

#endif
