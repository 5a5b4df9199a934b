#include "show/json.h"

#include "base/file.h"
#include "base/home.h"
#include "reference/name_value.h"
#include "reference/value.h"
#include "render/output.h"
#include "view/release.h"
#include "view/target.h"

#include <jansson.h>
#include <stdio.h>

static Value match_value(const Spec *spec, Match match) {
    return RECORD({"api_name", text_value(match.api->name)},
                  {"unknown_in", releases_value(&spec->timeline, unknown_releases(match.api))},
                  {"announced_in", releases_value(&spec->timeline, match.api->announced)},
                  {"catalog", catalog_value(spec, match.names)});
}

static Value answer_value(const Answer *answer) {
    const Timeline *timeline = &answer->spec->timeline;
    Value *matches = NULL;
    Value *targets = NULL;
    EACH (Match, match, answer->matches)
        arrput(matches, match_value(answer->spec, match));
    EACH (const KnownTarget *, target, answer->targets)
        arrput(targets, target_value(target));
    return RECORD({"format", number_value(DATA_FORMAT)},
                  {"releases", releases_value(timeline, bits_below(timeline->count))},
                  {"matches", list_value(matches)}, {"targets", list_value(targets)});
}

void print_answer_json(const Answer *answer) {
    const char *templates = home_folder("templates");
    const Output *output =
        templates ? load_output(path_join(templates, "data/show.yaml"), templates) : NULL;
    Source **pages = output ? render_output(output, answer_value(answer), NULL) : NULL;
    if (error_count() || !pages)
        return;
    json_error_t error;
    json_t *json = json_loads(pages[0]->text, 0, &error);
    if (json)
        puts(json_dumps(json, JSON_INDENT(2) | JSON_ENSURE_ASCII));
    else
        error_at(NOWHERE, "the templates in %s/data give no JSON: %s", templates, error.text);
}
