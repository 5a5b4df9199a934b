#include "check/report/report.h"

#include "check/report/paths.h"

enum { MANY_FINDINGS = 5 };

// `checked` is filled when it is first needed.
static bool stays_in_checked_files(const Fix *fix, const Job *job, Table *checked) {
    if (!*checked)
        *checked = checked_files(job);
    EACH (Edit, edit, fix->edits)
        if (!table_get(*checked, resolved_path(edit.extent.text->source->path)))
            return false;
    return true;
}

Report *make_report(const Job *job, const Result *result, const char *root) {
    Report *report = NEW(Report, job, result, root);
    const Fingerprint *fingerprint = take_fingerprints(result->findings, root);
    Table checked = NULL;
    EACH (Finding, finding, result->findings)
        EACH (Place, place, finding.places) {
            bool is_fixable = place.fix && stays_in_checked_files(place.fix, job, &checked);
            ReportedPlace *reported =
                NEW(ReportedPlace, &result->findings[finding_index], place.extent, place.guard,
                    is_fixable ? place.fix : NULL, *fingerprint++);
            arrput(report->places, reported);
        }
    list_findings(report);
    return report;
}

void list_findings(Report *report) {
    report->findings = NULL;
    report->baselined = 0;
    EACH (ReportedPlace *, place, report->places) {
        report->baselined += place->is_baselined;
        if (place->is_baselined)
            continue;
        if (!report->findings || arrlast(report->findings).finding != place->finding)
            arrput(report->findings, (ReportedFinding){place->finding});
        arrput(arrlast(report->findings).places, place);
    }
}

ReleaseSet failing_releases(const Report *report) {
    ReleaseSet failing = 0;
    EACH (Finding, finding, report->result->findings)
        if (finding.rule->is_error && !finding.rule->is_at_run_time)
            failing |= finding.hurt;
    return failing & report->result->range;
}

ReleaseSet unknown_in_range(const Report *report, const char *api) {
    return *(const ReleaseSet *)table_get(report->result->unknown, api) & report->result->range;
}

int much_needed_release(const Report *report) {
    int counts[MOST_RELEASES] = {0};
    int latest = -1;
    EACH (ReportedFinding, reported, report->findings) {
        int needs = reported.finding->needs;
        if (needs > latest && ++counts[needs] >= MANY_FINDINGS)
            latest = needs;
    }
    return latest;
}

int count_errors(const Report *report) {
    int errors = 0;
    EACH (ReportedFinding, reported, report->findings)
        errors += reported.finding->rule->is_error;
    return errors;
}

int count_unjudged(const Report *report) {
    int uses = 0;
    EACH (Unjudged, unjudged, report->result->unjudged)
        uses += unjudged.uses;
    return uses;
}

int count_fixable(ReportedPlace *const *places) {
    int count = 0;
    EACH (const ReportedPlace *, place, places)
        count += place->fix && !place->is_baselined;
    return count;
}

const char *level_of(const RuleInfo *rule) {
    return rule->is_error ? "error" : "warning";
}
