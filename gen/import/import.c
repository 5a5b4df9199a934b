#include "import/import.h"

#include "base/file.h"
#include "import/confirm.h"
#include "import/fold.h"
#include "import/merge.h"
#include "import/scan.h"
#include "import/toolkit.h"
#include "import/unknown_types.h"
#include "model/compare.h"
#include "model/resolve.h"
#include "spec/load.h"
#include "spec/save.h"
#include "spec/where.h"

#include <stdio.h>

typedef struct {
    ptrdiff_t api_index;
    ReleaseSet announced; // before this import
    Snapshot scanned;
    Merged merged;
    const Claim **confirmed;
    Rewrite *files;
    int changed_files;
} ApiImport;

static const Header **available_headers(const Api *api, const char *const *folders) {
    const Header **scanned_headers = NULL;
    EACH (const Header *, header, api->headers) {
        // A separate library comes in one package. If that lacks a header, the release has no such
        // header, so it counts as scanned and empty.
        bool needs_no_file = header->template || (is_separate(api) && !header->is_optional);
        const char *lacking = needs_no_file ? NULL : lacking_file(folders, api, header);
        if (lacking)
            note_at(NOWHERE,
                    "skipped %s: the folders lack %s; its declarations don't count as removed",
                    header->name, same(lacking, header->name) ? "it" : lacking);
        else
            arrput(scanned_headers, header);
    }
    return scanned_headers;
}

static bool import_api(const Spec *spec, Api *api, const char *const *folders, int release,
                       ApiImport *import) {
    Api with_release = *api; // the scanner's facts are in a release that the API doesn't have yet
    with_release.releases |= BIT(release);
    const Header **scanned_headers = available_headers(api, folders);
    const Snapshot *modes = scan_toolkit(spec, &with_release, folders, release);
    if (!modes)
        return false;
    import->scanned = fold_modes(modes);
    import->merged = merge_release(api, import->scanned, scanned_headers);
    import->files = save_api(api);
    EACH (Rewrite, file, import->files)
        import->changed_files += !is_on_disk(file.new);
    return true;
}

static void report_inexpressible(const Api *api, int release, Difference difference) {
    const Fact *fact = difference.want ? difference.want : difference.got;
    error_at(fact->decl->at, "a spec can't express '%s' as it is in %s", fact->name,
             describe_where(
                 api, (Where){BIT(release), modes_extended(BIT(difference.mode), api->scanned)}));
    hint("the headers have [%s], and the spec would have [%s]",
         difference.want ? difference.want->form : "nothing",
         difference.got ? difference.got->form : "nothing");
}

static void check_round_trip(const Api *saved, const ApiImport *import) {
    int errors = error_count();
    EACH (Snapshot, want, import->merged.snapshots) {
        Snapshot got = snapshot_of(saved, want.release);
        EACH (Difference, difference,
              error_count() > errors ? NULL : compare_snapshots(&want, &got, saved->scanned))
            report_inexpressible(saved, want.release, difference);
    }
}

// Warns of facts that this import has changed or removed. The cause is a newer update of the
// release, or a person's edit among the imported facts.
static void report_replaced(const Difference *replaced, const char *release) {
    EACH (Difference, difference, replaced)
        warning_at(fact_location(difference.want), "%s '%s' in %s, as the headers say",
                   difference.got ? "changed" : "removed", difference.want->name, release);
    if (replaced)
        hint("import rewrites all that follows the '---' line; write your own facts above it");
}

// Faults in notes are only warnings here: a note may need the new facts before it can be mended.
static void report_outcome(const Api *saved, const ApiImport *import, int release) {
    const char *name = release_name(saved->timeline, release);
    report_replaced(import->merged.replaced, name);
    EACH (const Function *, function, import->merged.unmatched)
        note_at(NOWHERE, "no family's 'names' match %s, so it is in '%s'", function->name,
                saved->common_family);
    demote_errors(true);
    check_notes(saved);
    demote_errors(false);
    printf("%s %s: %d of %td files changed\n", saved->name, name, import->changed_files,
           arrlen(import->files));
}

// The spec as it will be once these files are written. Null after errors.
static const Spec *load_drafts(const ImportOptions *options, const Rewrite *files,
                               bool imported_only) {
    LoadOptions load = {.skips_notes = true,
                        .imported_only = imported_only,
                        .is_locked = true,
                        .skips_warnings = true,
                        .output_keys = options->output_keys};
    EACH (Rewrite, file, files)
        table_put(&load.drafts, file.new->path, file.new);
    const Spec *spec = load_spec(options->spec_folder, load);
    if (!spec)
        note_at(NOWHERE, "those lines are of the spec as the import would have made it");
    return spec;
}

static bool check_and_write(const ImportOptions *options, ApiImport *imports, int release) {
    Rewrite *files = NULL;
    EACH (ApiImport, import, imports)
        EACH (Rewrite, file, import.files)
            arrput(files, file);
    const Spec *imported = load_drafts(options, files, true);
    if (!imported)
        return false;
    EACH (ApiImport, import, imports) {
        const Api *api = imported->apis[import.api_index];
        check_round_trip(api, &import);
        imports[import_index].confirmed = confirm_claims(api, &import.scanned, import.announced);
    }
    if (error_count()) {
        note_at(NOWHERE, "nothing was imported");
        return false;
    }
    const Spec *whole = load_drafts(options, files, false);
    if (!whole || !write_rewrites(whole->folder, files))
        return false;
    EACH (ApiImport, import, imports) {
        report_confirmed(imported->apis[import.api_index], import.confirmed, release);
        report_outcome(whole->apis[import.api_index], &import, release);
    }
    return true;
}

// The headers tell the release, or else --release does. 0 after an error.
static Version imported_version(const ImportOptions *options, const Spec *spec) {
    const char *text = options->release;
    Version named = text ? version_at(NOWHERE, text, false) : 0;
    return text && !named ? 0 : toolkit_version(options->include_folders, spec, named);
}

static bool import_release(const ImportOptions *options) {
    const char *const *folders = options->include_folders;
    LoadOptions load = {.imported_only = true,
                        .is_locked = true,
                        .skips_warnings = true,
                        .output_keys = options->output_keys};
    const Spec *opened = open_spec(options->spec_folder, load);
    load.extra_version = opened ? imported_version(options, opened) : 0;
    load.skips_warnings = false;
    Spec *spec = load.extra_version ? load_spec(options->spec_folder, load) : NULL;
    if (!spec)
        return false;
    int release = timeline_find(&spec->timeline, load.extra_version);
    ApiImport *imports = NULL;
    EACH (Api *, api, apis_named(spec, options->apis)) {
        ApiImport import = {0, api->announced};
        while (spec->apis[import.api_index] != api)
            import.api_index++;
        const char *lacking = lacking_file(folders, api, api->main_header);
        if (lacking && options->apis)
            error_at(NOWHERE, "cannot import the %s API: the folders lack %s", api->name, lacking);
        else if (lacking)
            note_at(NOWHERE, "skipped the %s API: the folders lack %s", api->name, lacking);
        else if (import_api(spec, api, folders, release, &import))
            arrput(imports, import);
    }
    EACH (ApiImport, import, error_count() ? NULL : imports)
        report_unknown_types(spec, spec->apis[import.api_index], &import.scanned);
    return !error_count() && check_and_write(options, imports, release);
}

// The lock lasts from the first read to the last write, so a second import builds on the first.
bool import_toolkit(const ImportOptions *options) {
    FolderLock lock = lock_folder(options->spec_folder, TO_CHANGE);
    bool is_done = finish_rewrites(options->spec_folder) && import_release(options);
    unlock_folder(lock);
    return is_done;
}
