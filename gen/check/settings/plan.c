#include "check/settings/plan.h"

#include "check/settings/combine.h"
#include "check/settings/git.h"
#include "check/settings/path.h"

// The deepest folder that holds all of the paths that exist, or null.
static const char *common_folder(const char *const *paths) {
    const char *common = NULL;
    EACH (const char *, path, paths) {
        const char *folder = folder_at(path);
        common = common ? common : folder;
        while (folder && !same(common, folder) && !path_below(common, folder))
            common = parent_folder(common);
    }
    return common;
}

// The options, with what they leave open taken from the top of the settings file.
static Choices choices_for_run(const Choices *options, const SettingsFile *file) {
    Choices run = *options;
    Choices filed = file ? file->parts[0].choices : (Choices){0};
    run.min = run.min.version ? run.min : filed.min;
    run.max = run.max ? run.max : filed.max;
    run.format = run.format ? run.format : filed.format;
    run.baseline = run.baseline ? run.baseline : filed.baseline;
    run.fail_on = run.fail_on ? run.fail_on : filed.fail_on;
    run.lists_each |= filed.lists_each;
    run.forces_excludes |= filed.forces_excludes;
    return run;
}

static void warn_of_unused_keys(const Walk *walk, const SettingsFile *governing) {
    Table warned = NULL;
    EACH (const FoundFile *, found, walk->found) {
        const SettingsFile *file = found->settings_file;
        if (!file || file == governing || !found->is_checked || table_get(warned, file->folder))
            continue;
        table_put(&warned, file->folder, file);
        EACH (const Node *, key, file->keys_for_run) {
            warning_at(key->at, "'%s' is not used, since this run checks more than its folder",
                       key->text);
            hint("check %s by itself, or pass --%s", shown_path(file->folder), key->text);
        }
    }
}

// A part of the tree that needs a later release than --max has nothing to check, and is left out.
static void add_inputs(const Walk *walk, const Choices *options, Job *job, Delivery *delivery) {
    Combiner combiner = {job->spec, options};
    EACH (const FoundFile *, file, walk->found) {
        const Settings *settings = settings_of(&combiner, file);
        bool has_releases = !settings->max || settings->stated.version <= settings->max;
        arrput(job->inputs, ((Input){file->path, settings, file->is_checked && has_releases}));
        delivery->left_out += !arrlast(job->inputs).is_checked;
    }
}

static void report_no_sources(const Walk *walk, const char *const *paths) {
    const char *where = arrlen(paths) > 5 ? "those paths" : join(paths, ", ");
    if (!walk->found && !walk->passed_over) {
        error_at(NOWHERE, "there are no sources in %s", where);
        hint("check reads C, C++, CUDA and Cython files");
    } else {
        error_at(NOWHERE, "nothing was checked: every source in %s is left out", where);
        hint("see the excludes, .gitignore, and any 'min' that is later than 'max'");
    }
}

bool plan_check(const Choices *options, const char *const *paths, Job *job, Delivery *delivery) {
    SettingsFiles files = {job->spec};
    const char *folder = common_folder(paths);
    const SettingsFile *governing = settings_file_for(&files, folder);
    Choices run = choices_for_run(options, governing);
    if (!error_count() && (!job->spec->timeline.count || (run.max && run.min.version > run.max))) {
        error_at(NOWHERE, "that leaves no release to check");
        if (run.min.version && !options->min.version)
            hint("the oldest is %s, %s", version_name(run.min.version), run.min.why);
    }
    if (error_count())
        return false;

    Walk walk = {&files, options->excludes, run.forces_excludes};
    EACH (const char *, path, paths)
        walk_path(&walk, path);
    if (!error_count())
        add_inputs(&walk, options, job, delivery);
    if (!error_count() && delivery->left_out == arrlen(job->inputs))
        report_no_sources(&walk, paths);
    warn_of_unused_keys(&walk, governing);

    const char *root = project_root(&files, folder);
    delivery->root = root ? shown_path(root) : ".";
    delivery->repository = root && work_tree_of(root) ? work_tree_of(root) : delivery->root;
    delivery->format = run.format ? run.format : "text";
    // The settings file may name a baseline that is only now being written.
    delivery->baseline = delivery->write_baseline ? options->baseline : run.baseline;
    delivery->passes_warnings = same(run.fail_on, "error");
    delivery->lists_each = run.lists_each;
    delivery->unentered = unentered_folders(&walk);
    return !error_count();
}
