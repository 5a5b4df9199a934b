#include "check/report/text.h"

#include "check/report/lines.h"

#include <stdio.h>

enum { MOST_REPEATS = 5, MOST_NAMES = 8, MOST_REASONS = 5 };

static const char *position_of(Extent extent) {
    Location at = start_of(extent);
    return format("%s:%d:%d", printable(at.source->path), at.line, at.column);
}

static const char *first_of(const char *const *names, ptrdiff_t most) {
    const char **listed = NULL;
    EACH (const char *, name, names)
        if (name_index <= most)
            arrput(listed, name_index < most ? name : "...");
    return join(listed, ", ");
}

static void print_head(Extent extent, const RuleInfo *rule, const char *message) {
    fputs(diagnostic_text(start_of(extent), extent.start, level_of(rule),
                          format("%s [%s]", message, rule->id)),
          stdout);
}

static void print_detail(const char *label, const char *text) {
    fputs(diagnostic_text(NOWHERE, 0, format("  %s", label), text), stdout);
}

static void print_fix(ReportedPlace *const *places) {
    int fixable = count_fixable(places);
    const char *share =
        fixable < arrlen(places) ? format(", for %d of %td places", fixable, arrlen(places)) : "";
    EACH (const ReportedPlace *, place, places)
        if (place->fix) {
            print_detail("fix", format("%s (--fix%s)", place->fix->title, share));
            return;
        }
}

// All places but the first.
static void print_repeats(const Report *report, ReportedPlace *const *places) {
    ptrdiff_t shown = report->lists_each ? arrlen(places) : MOST_REPEATS;
    EACH (const ReportedPlace *, place, places)
        if (place_index && place_index <= shown)
            printf("  also at %s\n", position_of(place->extent));
    if (arrlen(places) > shown + 1)
        printf("  and at %s\n", counted(arrlen(places) - shown - 1, "more place"));
}

static void print_finding(const Report *report, ReportedFinding reported) {
    print_head(reported.places[0]->extent, reported.finding->rule, reported.finding->message);
    print_detail("hint", reported.finding->hint);
    print_fix(reported.places);
    print_repeats(report, reported.places);
}

// All the findings that a floor at this release would end, as one. Those that need the most lead.
static void print_needs(const Report *report, int release) {
    Table names = NULL;
    ReportedPlace **places = NULL;
    ReportedPlace **repeats = NULL;
    for (int needs = release; needs >= 0; needs--)
        EACH (ReportedFinding, reported, report->findings)
            EACH (ReportedPlace *, place,
                  reported.finding->needs == needs ? reported.places : NULL) {
                table_put(&names, reported.finding->name, place);
                ReportedPlace ***list = place_index ? &repeats : &places;
                arrput(*list, place);
            }
    EACH (ReportedPlace *, place, repeats)
        arrput(places, place);
    if (!places)
        return;
    ptrdiff_t count = shlen(names);
    const char *name = release_name(report->result->timeline, release);
    print_head(places[0]->extent, places[0]->finding->rule,
               format("%s %s or later: %s",
                      count == 1 ? "1 name has no guard and needs"
                                 : format("%td names have no guard and need", count),
                      name, first_of(table_keys(names), MOST_NAMES)));
    print_detail("hint",
                 format("if that is the project's floor, write 'min: %s' in .cuspec.yaml or "
                        "pass --min %s; if not, --each gives the guard for each",
                        name, name));
    print_fix(places);
    print_repeats(report, places);
}

static void print_findings(const Report *report) {
    int needed = report->lists_each ? -1 : much_needed_release(report);
    EACH (ReportedFinding, reported, report->findings)
        if (reported.finding->needs < 0 || reported.finding->needs > needed)
            print_finding(report, reported);
    if (needed >= 0)
        print_needs(report, needed);
}

// The summary

const char *describe_fixes(const Report *report) {
    Table files = NULL;
    int count = 0;
    EACH (const MadeFix *, made, report->fixed) {
        table_put(&files, made->path, made);
        count += made->count;
    }
    return format("%d %s in %s", count, count == 1 ? "fix" : "fixes",
                  counted(shlen(files), "file"));
}

const char *describe_findings(const Report *report) {
    int errors = count_errors(report);
    return format("%s and %s", counted(errors, "error"),
                  counted(arrlen(report->findings) - errors, "warning"));
}

static void print_fixed(const Report *report) {
    EACH (const MadeFix *, made, report->fixed)
        printf("%s: fixed: %s%s\n", printable(made->path), printable(made->title),
               made->count > 1 ? format(" (%d times)", made->count) : "");
    if (report->fixed)
        printf("made %s\n", describe_fixes(report));
}

static const char *cause_of(Unjudged unjudged) {
    return unjudged.option ? format("behind %s (pass %s)", unjudged.macro, unjudged.option)
                           : unjudged.reason;
}

static void print_unjudged(const Report *report) {
    const Unjudged *reasons = report->result->unjudged;
    int left = count_unjudged(report);
    if (left)
        printf("%s of the API %s not judged:\n", counted(left, "use"), left == 1 ? "was" : "were");
    EACH (Unjudged, unjudged, reasons) {
        if (unjudged_index == MOST_REASONS && !report->lists_each) {
            printf("  and %d for %s, which --each lists\n", left,
                   counted(arrlen(reasons) - MOST_REASONS, "more reason"));
            break;
        }
        printf("  %d %s, first at %s\n", unjudged.uses, printable(cause_of(unjudged)),
               position_of(unjudged.first));
        left -= unjudged.uses;
    }
}

static void print_left_out(const Report *report) {
    ptrdiff_t folders = arrlen(report->unentered);
    if (report->left_out)
        printf("%s %s left out, as excluded or ignored\n", counted(report->left_out, "file"),
               report->left_out == 1 ? "was" : "were");
    if (folders)
        printf("%s %s not entered, as ignored by git or made by a build: %s\n",
               counted(folders, "folder"), folders == 1 ? "was" : "were",
               printable(first_of(report->unentered, report->lists_each ? folders : MOST_NAMES)));
}

// All that the count of findings does not cover.
static void print_gaps(const Report *report) {
    const Result *result = report->result;
    if (report->baselined)
        printf("the baseline hides %s\n", counted(report->baselined, "place"));
    if (report->stale)
        printf("%s of the baseline %s; --write-baseline renews it\n",
               counted(report->stale, "place"),
               report->stale == 1 ? "no longer matches" : "no longer match");
    print_left_out(report);
    if (result->incomplete)
        printf("%s could not be checked in full\n", counted(result->incomplete, "file"));
    EACH (const char *, api, table_keys(result->unknown))
        if (unknown_in_range(report, api))
            printf("uses of the %s API were not checked for %s, where the spec doesn't know it\n",
                   api, list_releases(result->timeline, unknown_in_range(report, api)));
    print_unjudged(report);
}

static void print_releases(const Report *report) {
    const Result *result = report->result;
    const Timeline *timeline = result->timeline;
    if (failing_releases(report))
        printf("the build fails with %s\n", list_releases(timeline, failing_releases(report)));
    if (result->refused & result->range)
        printf("an #error or a static assertion refuses %s\n",
               list_releases(timeline, result->refused & result->range));
    if (!result->buildable && result->unknown)
        puts("the sources are not known to build with any release");
    else if (!result->buildable)
        puts("the sources can build with no release");
    else
        printf("the oldest release that the sources can build with is %s%s\n",
               release_name(timeline, first_bit(result->buildable)),
               result->buildable & 1 ? " or earlier" : "");
}

void print_text(const Report *report) {
    const Result *result = report->result;
    print_findings(report);
    print_fixed(report);
    printf("%s in %s, checked for %s (%s)\n", describe_findings(report),
           counted(result->files, "file"), list_releases(result->timeline, result->range),
           printable(result->why_from));
    EACH (const char *, note, result->notes)
        puts(printable(note));
    if (count_fixable(report->places))
        printf("--fix mends %s, and --diff shows how\n",
               counted(count_fixable(report->places), "place"));
    print_gaps(report);
    print_releases(report);
}
