#include "check/report/json.h"

#include "check/report/edits.h"
#include "check/report/lines.h"
#include "model/json.h"

#include <stdio.h>

static void set(json_t *object, const char *key, json_t *value) {
    json_object_set_new(object, key, value);
}

static json_t *text_or_null(const char *text) {
    return text ? json_text(text) : json_null();
}

static json_t *extent_json(Extent extent) {
    if (!extent.text)
        return json_null();
    Location start = start_of(extent);
    Location end = end_of(extent);
    return json_pack("{s:o, s:i, s:i, s:i, s:i}", "file", json_text(start.source->path), "line",
                     start.line, "column", start.column, "end_line", end.line, "end_column",
                     end.column);
}

static json_t *fix_json(const Fix *fix) {
    if (!fix)
        return json_null();
    json_t *edits = json_array();
    EACH (Edit, edit, fix->edits) {
        edit = in_files_form(edit);
        json_t *json = extent_json(edit.extent);
        set(json, "text", json_text(edit.replacement));
        json_array_append_new(edits, json);
    }
    return json_pack("{s:o, s:o}", "title", json_text(fix->title), "edits", edits);
}

static json_t *place_json(const ReportedPlace *place) {
    json_t *json = extent_json(place->extent);
    set(json, "guard", extent_json(place->guard));
    set(json, "fingerprint", json_string(fingerprint_text(&place->fingerprint)));
    set(json, "fix", fix_json(place->fix));
    return json;
}

static json_t *finding_json(const Report *report, ReportedFinding reported) {
    const Finding *finding = reported.finding;
    json_t *places = json_array();
    EACH (const ReportedPlace *, place, reported.places)
        json_array_append_new(places, place_json(place));
    json_t *json = json_object();
    set(json, "rule", json_string(finding->rule->id));
    set(json, "level", json_string(level_of(finding->rule)));
    set(json, "name", json_text(finding->name));
    set(json, "message", json_text(finding->message));
    set(json, "releases", releases_json(report->result->timeline, finding->hurt));
    set(json, "needs", release_json(report->result->timeline, finding->needs));
    set(json, "guard", text_or_null(finding->guard));
    set(json, "hint", json_text(finding->hint));
    set(json, "places", places);
    return json;
}

static json_t *unknown_json(const Report *report) {
    json_t *unknown = json_object();
    EACH (const char *, api, table_keys(report->result->unknown))
        if (unknown_in_range(report, api))
            set(unknown, api,
                releases_json(report->result->timeline, unknown_in_range(report, api)));
    return unknown;
}

static json_t *unjudged_json(const Unjudged *reasons) {
    json_t *list = json_array();
    EACH (Unjudged, unjudged, reasons)
        json_array_append_new(list, json_pack("{s:i, s:o, s:o, s:o, s:o}", "uses", unjudged.uses,
                                              "macro", text_or_null(unjudged.macro), "option",
                                              text_or_null(unjudged.option), "reason",
                                              text_or_null(unjudged.reason), "first",
                                              extent_json(unjudged.first)));
    return list;
}

static json_t *fixed_json(MadeFix *const *fixed) {
    json_t *list = json_array();
    EACH (const MadeFix *, made, fixed)
        json_array_append_new(list,
                              json_pack("{s:o, s:o, s:i}", "file", json_text(made->path), "title",
                                        json_text(made->title), "count", made->count));
    return list;
}

json_t *summary_json(const Report *report) {
    const Result *result = report->result;
    json_t *json = json_object();
    set(json, "files", json_integer(result->files));
    set(json, "incomplete", json_integer(result->incomplete));
    set(json, "left_out", json_integer(report->left_out));
    set(json, "unentered", texts_json(report->unentered));
    set(json, "checked", releases_json(report->result->timeline, result->range));
    set(json, "why_from", json_text(result->why_from));
    set(json, "notes", texts_json(result->notes));
    set(json, "oldest_buildable",
        release_json(report->result->timeline, first_bit(result->buildable)));
    set(json, "buildable", releases_json(report->result->timeline, result->buildable));
    set(json, "failing", releases_json(report->result->timeline, failing_releases(report)));
    set(json, "refused", releases_json(report->result->timeline, result->refused & result->range));
    set(json, "needs", release_json(report->result->timeline, much_needed_release(report)));
    set(json, "unknown", unknown_json(report));
    set(json, "unjudged_uses", json_integer(count_unjudged(report)));
    set(json, "unjudged", unjudged_json(result->unjudged));
    set(json, "baselined", json_integer(report->baselined));
    set(json, "stale_in_baseline", json_integer(report->stale));
    set(json, "fixable", json_integer(count_fixable(report->places)));
    set(json, "fixed", fixed_json(report->fixed));
    return json;
}

void print_json(const Report *report) {
    json_t *findings = json_array();
    EACH (ReportedFinding, reported, report->findings)
        json_array_append_new(findings, finding_json(report, reported));
    puts(json_dumps(json_pack("{s:o, s:o}", "findings", findings, "summary", summary_json(report)),
                    JSON_INDENT(2)));
}
