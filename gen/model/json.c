#include "model/json.h"

json_t *release_json(const Timeline *timeline, int release) {
    return release < 0 ? json_null() : json_string(release_name(timeline, release));
}

json_t *releases_json(const Timeline *timeline, ReleaseSet releases) {
    json_t *list = json_array();
    EACH_BIT (release, releases)
        json_array_append_new(list, release_json(timeline, release));
    return list;
}
