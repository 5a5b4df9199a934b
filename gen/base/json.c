#include "base/json.h"

#include "base/list.h"
#include "base/text.h"

json_t *json_text(const char *text) {
    json_t *string = json_string(text);
    char *plain = string ? NULL : format("%s", text);
    for (char *c = plain; c && *c; c++)
        *c = (char)((unsigned char)*c < 0x80 ? *c : '?');
    return string ? string : json_string(plain);
}

json_t *texts_json(const char *const *texts) {
    json_t *list = json_array();
    EACH (const char *, text, texts)
        json_array_append_new(list, json_text(text));
    return list;
}
