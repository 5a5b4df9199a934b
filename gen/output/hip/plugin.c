// out/hip: the API on AMD's HIP. Its generated parts are the converters of types, the entry points
// and a table of what each function does. The adapters are written by hand, beside the templates.
#include "output/plugin.h"

#include "output/hip/load.h"
#include "output/hip/validate.h"
#include "output/hip/values.h"
#include "yaml/read.h"

typedef struct {
    const Hip *hip;
    const Selection *selection;
} BackEnd;

static Value back_end_property(const void *subject, Key *key) {
    const BackEnd *back_end = subject;
    if (asks(key, "entries"))
        return hip_entries_value(back_end->hip, back_end->selection);
    if (asks(key, "converters"))
        return hip_converters_value(back_end->hip, back_end->selection);
    if (asks(key, "coverage"))
        return hip_coverage_value(back_end->hip, back_end->selection);
    return api_property(back_end->selection, key);
}

// The adapters need names of many families, so a fragment has no back end.
static Value hip_value(const Request *request) {
    const BackEnd *back_end = NULL;
    EACH (const Api *, api, request->spec->apis) {
        const Hip *hip = api->is_loaded ? load_hip(api) : NULL;
        const Selection *selection = selection_of(request, api);
        if (hip)
            validate_hip(hip);
        if (!hip || !hip->versions || !selection || selection->is_fragment)
            continue;
        if (back_end) {
            error_at((Location){api->file.source}, "a second API has a HIP back end");
            hint("remove 'hip' from all but one api.yaml");
        }
        back_end = NEW(BackEnd, hip, selection);
    }
    return object_value(back_end_property, back_end);
}

static const char *describe_mapping(const HipMapping *mapping) {
    const char *text = mapping->is_adapter ? "a hand-written adapter"
                       : mapping->is_flags ? "flags, each by its own mapping"
                                           : mapping->name;
    if (!text) // after an error
        return "";
    if (mapping->has_arguments)
        text = format("%s(%s)", text, join(mapping->arguments, ", "));
    if (mapping->condition)
        text = format("%s if %s", text, mapping->condition);
    if (mapping->since)
        text = format("%s from HIP %s", text, version_name(mapping->since));
    if (mapping->before)
        text = format("%s before HIP %s", text, version_name(mapping->before));
    return text;
}

static const char *describe_name(const Api *api, const char *name) {
    Hip hip = {api};
    const Note *note = table_get(api->notes, name);
    const Entry **entries = table_get(api->entries, name);
    if (note)
        load_hip_note(&hip, note);
    const Fallback *emulation = entries ? table_get(hip.emulations, name) : NULL;
    const char **ways = NULL;
    EACH (const HipMapping *, mapping, hip_mappings(&hip, name))
        arrput(ways, describe_mapping(mapping));
    if (emulation)
        arrput(ways, describe_fallback(emulation, arrlast(entries)));
    if (!ways && entries && field(api->node, "hip"))
        arrput(ways, "the fallback");
    return ways ? join(ways, "; ") : NULL;
}

const Plugin hip_plugin = {"hip",
                           .api_key = "hip",
                           .note_key = "hip",
                           .value = hip_value,
                           .describe = describe_name,
                           .label = "on HIP"};
