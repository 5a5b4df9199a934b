#include "check/report/report.h"

#include "base/json.h"

#include <ctype.h>
#include <stdio.h>

enum { MOST_PLACES = 5 };

static const char *level_of(const RuleInfo *rule) {
    return rule->is_error ? "error" : "warning";
}

static const char *counted(ptrdiff_t count, const char *thing) {
    return format("%td %s%s", count, thing, count == 1 ? "" : "s");
}

static Location *locations_of(const Finding *finding) {
    Location *locations = NULL;
    EACH (Place, place, finding->places)
        arrput(locations, locate_offset(place.extent.text->source, place.extent.start));
    return locations;
}

static void print_finding(const Finding *finding) {
    fputs(diagnostic_text(locations_of(finding)[0], level_of(finding->rule),
                          format("%s [%s]", finding->message, finding->rule->id)),
          stdout);
    fputs(diagnostic_text(NOWHERE, "  hint", finding->hint), stdout);
    EACH (Location, at, locations_of(finding))
        if (at_index && at_index <= MOST_PLACES)
            printf("  also at %s:%d:%d\n", printable(at.source->path), at.line, at.column);
    if (arrlen(finding->places) > MOST_PLACES + 1)
        printf("  and at %s\n", counted(arrlen(finding->places) - MOST_PLACES - 1, "more place"));
}

static ReleaseSet unjudged_releases(const Result *report, const char *api) {
    return *(const ReleaseSet *)table_get(report->unknown, api) & report->range;
}

void print_text(const Result *report) {
    const Timeline *timeline = report->timeline;
    ptrdiff_t errors = 0;
    EACH (Finding, finding, report->findings) {
        print_finding(&finding);
        errors += finding.rule->is_error;
    }
    printf("%s and %s in %s, checked for %s (%s)\n", counted(errors, "error"),
           counted(arrlen(report->findings) - errors, "warning"), counted(report->files, "file"),
           list_releases(timeline, report->range), report->why_from);
    if (report->troubled)
        printf("%s could not be checked in full\n", counted(report->troubled, "file"));
    EACH (const char *, api, table_keys(report->unknown))
        if (unjudged_releases(report, api))
            printf("uses of the %s API were not checked for %s, where the spec doesn't know it\n",
                   api, list_releases(timeline, unjudged_releases(report, api)));
    if (!report->buildable && report->unknown)
        puts("the sources are not known to build with any release");
    else if (!report->buildable)
        puts("the sources can build with no release");
    else
        printf("the oldest release that the sources can build with is %s%s\n",
               release_name(timeline, first_bit(report->buildable)),
               report->buildable & 1 ? " or earlier" : "");
}

static json_t *releases_json(const Timeline *timeline, ReleaseSet releases) {
    json_t *names = json_array();
    EACH_BIT (release, releases)
        json_array_append_new(names, json_string(release_name(timeline, release)));
    return names;
}

static json_t *summary_json(const Result *report) {
    const Timeline *timeline = report->timeline;
    json_t *unknown = json_object();
    EACH (const char *, api, table_keys(report->unknown))
        if (unjudged_releases(report, api))
            json_object_set_new(unknown, api,
                                releases_json(timeline, unjudged_releases(report, api)));
    return json_pack("{s:i, s:i, s:o, s:o, s:s?, s:o, s:o}", "files", report->files, "incomplete",
                     report->troubled, "checked", releases_json(timeline, report->range),
                     "why_from", json_text(report->why_from), "oldest_buildable",
                     report->buildable ? release_name(timeline, first_bit(report->buildable))
                                       : NULL,
                     "buildable", releases_json(timeline, report->buildable), "unknown", unknown);
}

void print_json(const Result *report) {
    json_t *findings = json_array();
    EACH (Finding, finding, report->findings) {
        json_t *places = json_array();
        EACH (Location, at, locations_of(&finding))
            json_array_append_new(places,
                                  json_pack("{s:o, s:i, s:i}", "file", json_text(at.source->path),
                                            "line", at.line, "column", at.column));
        json_array_append_new(findings,
                              json_pack("{s:s, s:s, s:s, s:s, s:o, s:o?, s:o, s:o}", "rule",
                                        finding.rule->id, "level", level_of(finding.rule), "name",
                                        finding.name, "message", finding.message, "releases",
                                        releases_json(report->timeline, finding.hurt), "guard",
                                        finding.guard ? json_text(finding.guard) : NULL, "hint",
                                        json_text(finding.hint), "places", places));
    }
    puts(json_dumps(json_pack("{s:o, s:o}", "findings", findings, "summary", summary_json(report)),
                    JSON_INDENT(2)));
}

static const char *uri_of(const char *path) {
    Buffer uri = {0};
    put(&uri, *path == '/' ? "file://" : "");
    for (; *path; path++)
        put_format(&uri, isalnum((unsigned char)*path) || strchr("/-._~", *path) ? "%c" : "%%%02X",
                   (unsigned char)*path);
    return take(&uri);
}

static json_t *sarif_place(Location at) {
    return json_pack("{s:{s:{s:s}, s:{s:i, s:i}}}", "physicalLocation", "artifactLocation", "uri",
                     uri_of(at.source->path), "region", "startLine", at.line, "startColumn",
                     at.column);
}

static json_t *sarif_result(const Result *report, const Finding *finding) {
    json_t *others = json_array();
    EACH (Location, at, locations_of(finding))
        if (at_index)
            json_array_append_new(others, sarif_place(at));
    return json_pack("{s:s, s:i, s:s, s:{s:o}, s:[o], s:o}", "ruleId", finding->rule->id,
                     "ruleIndex", (int)(finding->rule - report->rules[0]), "level",
                     level_of(finding->rule), "message", "text",
                     json_text(format("%s; %s", finding->message, finding->hint)), "locations",
                     sarif_place(locations_of(finding)[0]), "relatedLocations", others);
}

void print_sarif(const Result *report) {
    json_t *described = json_array();
    json_t *results = json_array();
    EACH (const RuleInfo *, rule, report->rules)
        json_array_append_new(described,
                              json_pack("{s:s, s:{s:s}, s:{s:s}}", "id", rule->id,
                                        "shortDescription", "text", rule->summary,
                                        "defaultConfiguration", "level", level_of(rule)));
    EACH (Finding, finding, report->findings)
        json_array_append_new(results, sarif_result(report, &finding));
    puts(json_dumps(json_pack("{s:s, s:[{s:{s:{s:s, s:o}}, s:s, s:o, s:o}]}", "version", "2.1.0",
                              "runs", "tool", "driver", "name", "cuspec", "rules", described,
                              "columnKind", "unicodeCodePoints", "results", results, "properties",
                              summary_json(report)),
                    JSON_INDENT(2)));
}
