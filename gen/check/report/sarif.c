#include "check/report/sarif.h"

#include "base/file.h"
#include "base/version.h"
#include "check/report/edits.h"
#include "check/report/json.h"
#include "check/report/lines.h"
#include "check/report/paths.h"

#include <stdio.h>

#define SCHEMA                                                                                     \
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

// GitHub keeps 100 locations of a result, and 1,024 characters of a description. It shows a related
// location only if the message links to it, and the message is also the alert's title.
enum { MOST_LOCATIONS = 100, LONGEST_DESCRIPTION = 1024, MOST_LINKS = 10 };

static json_t *message_json(const char *text) {
    return json_pack("{s:o}", "text", json_text(text));
}

// Rules

// Drops the fences of code blocks, and the backquotes around words.
static const char *without_markup(const char *markdown) {
    Buffer text = {0};
    for (const char *c = markdown; *c;) {
        if (starts_with(c, "```")) {
            c += strcspn(c, "\n");
            c += *c == '\n';
        } else {
            put_bytes(&text, c, *c != '`');
            c++;
        }
    }
    return take(&text);
}

// The summary, and the first paragraph of the help if there is room for it.
static const char *full_description(const RuleInfo *rule) {
    const char *end = strstr(rule->help, "\n\n");
    const char *paragraph = end ? slice(rule->help, (size_t)(end - rule->help)) : rule->help;
    const char *text =
        join(words_of(format("%s %s", rule->summary, without_markup(paragraph))), " ");
    return strlen(text) <= LONGEST_DESCRIPTION ? text : rule->summary;
}

static json_t *rule_json(const RuleInfo *rule) {
    json_t *defaults = json_pack("{s:s}", "level", level_of(rule));
    if (rule->is_opt_in)
        json_object_set_new(defaults, "enabled", json_false());
    return json_pack("{s:s, s:o, s:o, s:{s:s, s:s}, s:o, s:{s:s}}", "id", rule->id,
                     "shortDescription", message_json(rule->summary), "fullDescription",
                     message_json(full_description(rule)), "help", "text",
                     without_markup(rule->help), "markdown", rule->help, "defaultConfiguration",
                     defaults, "properties", "problem.severity", level_of(rule));
}

// Places

// A file outside the project keeps the path under which it was read.
static const char *path_of(const char *root, Extent extent) {
    const char *name = name_in_project(root, extent.text->source->path);
    return is_contained_path(name) ? name : extent.text->source->path;
}

static json_t *artifact_json(const char *path) {
    Buffer uri = {0};
    put(&uri, *path == '/' ? "file://" : "");
    for (; *path; path++)
        put_format(&uri, is_identifier_char(*path) || strchr("/-.~", *path) ? "%c" : "%%%02X",
                   (unsigned char)*path);
    return json_pack("{s:s}", "uri", take(&uri));
}

static json_t *region_json(Extent extent) {
    Location start = start_of(extent);
    Location end = end_of(extent);
    return json_pack("{s:i, s:i, s:i, s:i}", "startLine", start.line, "startColumn", start.column,
                     "endLine", end.line, "endColumn", end.column);
}

static json_t *location_json(const char *root, Extent extent) {
    return json_pack("{s:{s:o, s:o}}", "physicalLocation", "artifactLocation",
                     artifact_json(path_of(root, extent)), "region", region_json(extent));
}

// A related location's id is its position among the places.
static json_t *related_json(const char *root, ReportedPlace *const *places) {
    json_t *related = json_array();
    for (ptrdiff_t i = 1; i < arrlen(places) && i < MOST_LOCATIONS; i++) {
        json_t *location = location_json(root, places[i]->extent);
        json_object_set_new(location, "id", json_integer(i));
        json_object_set_new(
            location, "message",
            message_json(format("'%s' has the same fault here", places[i]->finding->name)));
        json_array_append_new(related, location);
    }
    return related;
}

// Results

static const char *link_to(const char *root, Extent extent, ptrdiff_t id) {
    Buffer name = {0};
    for (const char *c = printable(path_of(root, extent)); *c; c++)
        put_format(&name, strchr("[]\\", *c) ? "\\%c" : "%c", *c);
    return format("[%s:%d](%td)", take(&name), start_of(extent).line, id);
}

static const char *message_of(const char *root, ReportedPlace *const *places) {
    const Finding *finding = places[0]->finding;
    const char **links = NULL;
    for (ptrdiff_t i = 1; i < arrlen(places) && i <= MOST_LINKS; i++)
        arrput(links, link_to(root, places[i]->extent, i));
    if (arrlen(places) > MOST_LINKS + 1)
        arrput(links, format("and at %s", counted(arrlen(places) - MOST_LINKS - 1, "more place")));
    return format("%s%s; %s", finding->message,
                  links ? format(" (also at %s)", join(links, ", ")) : "", finding->hint);
}

// SARIF takes a result's fixes as alternatives, so those of all its places become one.
static json_t *fix_json(const char *root, const Fix *const *fixes) {
    json_t *changes = json_array();
    json_t *replacements = NULL;
    const Source *file = NULL;
    EACH (Edit, edit, edits_of(fixes)) {
        if (edit.extent.text->source != file) {
            file = edit.extent.text->source;
            replacements = json_array();
            json_array_append_new(changes, json_pack("{s:o, s:o}", "artifactLocation",
                                                     artifact_json(path_of(root, edit.extent)),
                                                     "replacements", replacements));
        }
        json_array_append_new(replacements,
                              json_pack("{s:o, s:o}", "deletedRegion", region_json(edit.extent),
                                        "insertedContent", message_json(edit.replacement)));
    }
    Table titles = NULL;
    EACH (const Fix *, fix, fixes)
        table_put(&titles, fix->title, fix);
    return json_pack("{s:o, s:o}", "description", message_json(join(table_keys(titles), "; ")),
                     "artifactChanges", changes);
}

static int index_of_rule(const Report *report, const RuleInfo *wanted) {
    EACH (const RuleInfo *, rule, report->result->rules)
        if (rule == wanted)
            return (int)rule_index;
    return -1;
}

// Of several fingerprints GitHub reads only the one with this name.
static json_t *result_json(const Report *report, const char *root, ReportedPlace *const *places) {
    const RuleInfo *rule = places[0]->finding->rule;
    json_t *json = json_pack("{s:s, s:i, s:s, s:o, s:[o], s:o, s:{s:s}}", "ruleId", rule->id,
                             "ruleIndex", index_of_rule(report, rule), "level", level_of(rule),
                             "message", message_json(message_of(root, places)), "locations",
                             location_json(root, places[0]->extent), "relatedLocations",
                             related_json(root, places), "partialFingerprints",
                             "primaryLocationLineHash", fingerprint_text(&places[0]->fingerprint));
    json_object_set_new(json, "occurrenceCount", json_integer(arrlen(places)));
    const Fix **fixes = compatible_fixes(places);
    if (fixes)
        json_object_set_new(json, "fixes", json_pack("[o]", fix_json(root, fixes)));
    return json;
}

static json_t *results_json(const Report *report, const char *root) {
    json_t *results = json_array();
    EACH (ReportedFinding, reported, report->findings) {
        if (!report->lists_each) {
            json_array_append_new(results, result_json(report, root, reported.places));
            continue;
        }
        EACH (ReportedPlace *, place, reported.places) {
            ReportedPlace **alone = NULL;
            arrput(alone, place);
            json_array_append_new(results, result_json(report, root, alone));
        }
    }
    return results;
}

void print_sarif(const Report *report, const char *root) {
    json_t *rules = json_array();
    EACH (const RuleInfo *, rule, report->result->rules)
        json_array_append_new(rules, rule_json(rule));
    json_t *tool = json_pack("{s:{s:s, s:s, s:s, s:o}}", "driver", "name", "cuspec", "version",
                             CUSPEC_VERSION, "semanticVersion", CUSPEC_VERSION, "rules", rules);
    json_t *run = json_pack("{s:o, s:s, s:[s, s, s], s:o, s:o}", "tool", tool, "columnKind",
                            "unicodeCodePoints", "newlineSequences", "\r\n", "\n", "\r", "results",
                            results_json(report, root), "properties", summary_json(report));
    puts(json_dumps(
        json_pack("{s:s, s:s, s:[o]}", "$schema", SCHEMA, "version", "2.1.0", "runs", run),
        JSON_INDENT(2)));
}
