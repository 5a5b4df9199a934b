// A result as the user is to see it: each place has its fingerprint, and a baseline may have taken
// some away. text.h, json.h and sarif.h print it.
#ifndef CHECK_REPORT_REPORT_H
#define CHECK_REPORT_REPORT_H

#include "check/report/fingerprint.h"

typedef struct {
    const Finding *finding;
    Extent extent, guard;
    const Fix *fix; // null also if it would edit a file that is not checked
    Fingerprint fingerprint;
    bool is_baselined;
} ReportedPlace;

typedef struct {
    const Finding *finding;
    ReportedPlace **places; // at least one
} ReportedFinding;

// Fixes of one title that were made in one file.
typedef struct {
    const char *path, *title;
    int count;
} MadeFix;

typedef struct {
    const Job *job;
    const Result *result;
    const char *root;          // from which the fingerprints name files
    ReportedPlace **places;    // all of the result's
    ReportedFinding *findings; // without the baselined places
    int baselined;             // places
    int stale;                 // entries of the baseline that match no place
    int left_out;              // files
    const char **unentered;    // folders
    bool lists_each;
    MadeFix **fixed;
} Report;

Report *make_report(const Job *job, const Result *result, const char *root);
// Lists `findings` anew, after places were marked as baselined.
void list_findings(Report *report);

// The releases in the range that an error hurts, be it baselined or not.
ReleaseSet failing_releases(const Report *report);
// The releases in the range in which the API is used, but the spec doesn't know it.
ReleaseSet unknown_in_range(const Report *report, const char *api);
// The latest release that many findings need as the floor, or -1. The text report folds such
// findings into one.
int much_needed_release(const Report *report);
int count_errors(const Report *report);
int count_unjudged(const Report *report);
int count_fixable(ReportedPlace *const *places);

const char *level_of(const RuleInfo *rule);

#endif
