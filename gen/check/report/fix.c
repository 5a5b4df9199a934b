#include "check/report/fix.h"

#include "base/file.h"
#include "check/report/edits.h"
#include "check/report/paths.h"
#include "check/run/run.h"

enum { MOST_ROUNDS = 16 };

typedef struct {
    Table drafts; // a Draft by its resolved path
    Table made;   // a MadeFix by its path and title
} FixProgress;

static void count_fix(FixProgress *progress, const Fix *fix) {
    const char *path = fix->edits[0].extent.text->source->path;
    const char *key = format("%s\n%s", path, fix->title);
    if (!table_get(progress->made, key))
        table_put(&progress->made, key, NEW(MadeFix, path, fix->title));
    ((MadeFix *)table_get(progress->made, key))->count++;
}

static bool have_same_bytes(const Source *a, const Source *b) {
    return a->length == b->length && !memcmp(a->text, b->text, a->length);
}

static void make_fixes(FixProgress *progress, const Fix *const *fixes) {
    Table by_file = NULL;
    Edit *edits = edits_of(fixes);
    EACH (Edit, edit, edits)
        table_append(&by_file, resolved_path(edit.extent.text->source->path), &edits[edit_index]);
    EACH (const char *, path, table_keys(by_file)) {
        const Edit **listed = table_get(by_file, path);
        const Text *text = listed[0]->extent.text;
        Edit *own = NULL;
        // A file that was read under two names is edited under one, and checked again under both.
        EACH (const Edit *, edit, listed)
            if (edit->extent.text->source == text->source)
                arrput(own, *edit);
        if (!table_get(progress->drafts, path))
            table_put(&progress->drafts, path, start_draft(text->stored));
        edit_draft(table_get(progress->drafts, path), own);
    }
    EACH (const Fix *, fix, fixes)
        count_fix(progress, fix);
}

static const Job *job_with_drafts(const Job *original, Table drafts) {
    Job *job = COPY(Job, original);
    job->drafts = NULL;
    EACH (Input, input, job->inputs) {
        const Draft *draft = table_get(drafts, resolved_path(input.path));
        if (draft)
            table_put(&job->drafts, input.path,
                      NEW(Source, input.path, draft->edited->text, draft->edited->length));
    }
    return job;
}

// The first check has given its warnings, so these are shown only if the fixes did harm.
static Report *check_again(const Report *earlier, Table drafts, const Baseline *baseline) {
    const Job *job = job_with_drafts(earlier->job, drafts);
    MessageLog log = {0};
    MessageLog *outer_log = collect_messages(&log);
    const Result *result = run_check(job);
    collect_messages(outer_log);
    if (!result || result->incomplete > earlier->result->incomplete) {
        print_messages(&log);
        error_at(NOWHERE, "the sources can't be checked once they are fixed, so none is changed");
        return NULL;
    }
    Report *report = make_report(job, result, earlier->root);
    if (baseline)
        apply_baseline(baseline, report);
    return report;
}

static int compare_made(const void *a, const void *b) {
    const MadeFix *x = *(MadeFix *const *)a;
    const MadeFix *y = *(MadeFix *const *)b;
    int order = strcmp(x->path, y->path);
    return order ? order : strcmp(x->title, y->title);
}

// The fixes that can be made together, apart from those in the files that are spared.
static const Fix **next_fixes(const Report *report, Table spared) {
    const Fix **fixes = NULL;
    EACH (const Fix *, fix, compatible_fixes(report->places))
        if (!table_get(spared, resolved_path(fix->edits[0].extent.text->source->path)))
            arrput(fixes, fix);
    return fixes;
}

// Returns the report of what is left, or null after errors. Fixes that undo each other are left.
static Report *fix_until_done(FixProgress *progress, Report *report, const Baseline *baseline,
                              Table spared) {
    const Fix **fixes;
    for (int round = 0; round < MOST_ROUNDS && report && (fixes = next_fixes(report, spared));
         round++) {
        make_fixes(progress, fixes);
        report = check_again(report, progress->drafts, baseline);
    }
    return report;
}

static void spare_unsettled(Table *spared, const Fix *const *fixes) {
    EACH (const Fix *, fix, fixes) {
        const char *path = fix->edits[0].extent.text->source->path;
        if (!table_get(*spared, resolved_path(path)))
            note_at(NOWHERE, "%s is not fixed, since its fixes don't end after %d rounds", path,
                    MOST_ROUNDS);
        table_put(spared, resolved_path(path), fix);
    }
}

static const char *error_key(const ReportedPlace *place) {
    return format("%s\n%s", place->extent.text->source->path, place->finding->name);
}

// The errors that the fixes would cause, as by letting a release into code that it can't compile.
static const ReportedPlace **new_errors(const Report *before, const Report *after) {
    Table earlier = NULL;
    const ReportedPlace **added = NULL;
    EACH (const ReportedPlace *, place, before->places)
        if (place->finding->rule->is_error)
            table_append(&earlier, error_key(place), place->finding);
    EACH (const ReportedPlace *, place, after->places) {
        ReleaseSet hurt = place->finding->rule->is_error ? place->finding->hurt : 0;
        EACH (const Finding *, finding, table_get(earlier, error_key(place)))
            hurt &= ~finding->hurt;
        if (hurt)
            arrput(added, place);
    }
    return added;
}

static void spare(Table *spared, const char *path, const Draft *draft, const ReportedPlace *error) {
    if (!table_get(*spared, path))
        note_at(NOWHERE, "%s is not fixed, since %s would then fail on '%s'", draft->original->path,
                error->extent.text->source->path, error->finding->name);
    table_put(spared, path, draft);
}

// An error in a file that wasn't edited may come from any that was.
static void spare_causes(Table *spared, Table drafts, const ReportedPlace *const *errors) {
    ptrdiff_t count = shlen(*spared);
    EACH (const ReportedPlace *, error, errors) {
        const char *path = resolved_path(error->extent.text->source->path);
        if (table_get(drafts, path))
            spare(spared, path, table_get(drafts, path), error);
    }
    EACH (const char *, path, shlen(*spared) == count ? table_keys(drafts) : NULL)
        spare(spared, path, table_get(drafts, path), errors[0]);
}

Mending mend(Report *original, const Baseline *baseline) {
    FixProgress progress;
    Report *report;
    Table spared = NULL; // by resolved path
    for (;;) {
        progress = (FixProgress){0};
        report = fix_until_done(&progress, original, baseline, spared);
        if (!report)
            return (Mending){0};
        const ReportedPlace **errors = new_errors(original, report);
        const Fix **left = next_fixes(report, spared);
        if (left)
            spare_unsettled(&spared, left);
        else if (errors)
            spare_causes(&spared, progress.drafts, errors);
        else
            break;
    }
    Mending mending = {.report = report};
    EACH (const char *, path, table_keys(progress.drafts)) {
        Draft *draft = table_get(progress.drafts, path);
        if (!have_same_bytes(draft->original, draft->edited))
            arrput(mending.drafts, draft);
    }
    EACH (const char *, key, table_keys(progress.made))
        arrput(report->fixed, table_get(progress.made, key));
    SORT(report->fixed, compare_made);
    return mending;
}

bool write_drafts(Draft *const *drafts) {
    Source **files = NULL;
    EACH (const Draft *, draft, drafts) {
        if (!is_on_disk(draft->original))
            error_at(NOWHERE, "%s has changed since it was read, so no file is fixed",
                     draft->original->path);
        arrput(files, draft->edited);
    }
    return !error_count() && replace_files(files);
}
