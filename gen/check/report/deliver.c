#include "check/report/deliver.h"

#include "base/file.h"
#include "check/report/diff.h"
#include "check/report/fix.h"
#include "check/report/json.h"
#include "check/report/sarif.h"
#include "check/report/text.h"
#include "check/run/run.h"
#include "check/source/open.h"

static void check_choices(const Delivery *delivery) {
    if (delivery->shows_diff && delivery->write_baseline)
        error_at(NOWHERE, "--diff writes nothing, so it can't go with --write-baseline");
    if (delivery->write_baseline && is_source_name(delivery->write_baseline)) {
        error_at(NOWHERE, "will not write the baseline to %s, which is the name of a source",
                 delivery->write_baseline);
        hint("name a file such as cuspec-baseline.json");
    }
}

// A baseline that is about to be written needn't exist. It matters only for what is not to be
// fixed.
static const Baseline *baseline_to_apply(const Delivery *delivery) {
    const char *path = delivery->baseline;
    if (!path || (delivery->write_baseline && !(delivery->fixes && is_file(path))))
        return NULL;
    return read_baseline(path);
}

// Returns the report of what the new baseline leaves, which is nothing. Null after errors.
static Report *renew_baseline(const Delivery *delivery, const Report *report) {
    const char *path = delivery->write_baseline;
    const Baseline *earlier = read_earlier_baseline(path);
    Report *renewed = make_report(report->job, report->result,
                                  baseline_root(path, earlier, delivery->root, report->job));
    const Baseline *written = write_baseline(path, earlier, renewed);
    if (!written)
        return NULL;
    apply_baseline(written, renewed);
    renewed->fixed = report->fixed;
    return renewed;
}

// Standard output has only the diff, so that it can be piped.
static int deliver_diff(Mending mending) {
    const Report *report = mending.report;
    print_patch(mending.drafts);
    note_at(NOWHERE, "--fix would make %s, and leave %s", describe_fixes(report),
            describe_findings(report));
    return mending.drafts || report->result->incomplete ? EXIT_FINDINGS : EXIT_FINE;
}

static int deliver_report(const Delivery *delivery, Report *report) {
    if (delivery->write_baseline)
        report = renew_baseline(delivery, report);
    if (!report)
        return EXIT_BAD_INPUT;
    report->left_out = delivery->left_out;
    report->unentered = delivery->unentered;
    report->lists_each = delivery->lists_each;
    if (same(delivery->format, "text"))
        print_text(report);
    else if (same(delivery->format, "json"))
        print_json(report);
    else
        print_sarif(report, delivery->repository);
    if (delivery->write_baseline)
        return EXIT_FINE;
    bool fails = delivery->passes_warnings ? count_errors(report) > 0 : report->findings != NULL;
    return fails || report->result->incomplete ? EXIT_FINDINGS : EXIT_FINE;
}

int deliver(const Delivery *delivery, const Job *job) {
    check_choices(delivery);
    const Baseline *baseline = baseline_to_apply(delivery);
    const Result *result = error_count() ? NULL : run_check(job);
    if (!result)
        return EXIT_BAD_INPUT;
    const char *root = baseline ? baseline_root(delivery->baseline, baseline, delivery->root, job)
                                : delivery->root;
    Report *report = make_report(job, result, root);
    if (baseline)
        apply_baseline(baseline, report);
    if (!delivery->fixes && !delivery->shows_diff)
        return deliver_report(delivery, report);

    Mending mending = mend(report, baseline);
    if (!mending.report)
        return EXIT_BAD_INPUT;
    if (delivery->shows_diff)
        return deliver_diff(mending);
    return write_drafts(mending.drafts) ? deliver_report(delivery, mending.report) : EXIT_BAD_INPUT;
}
