#include "output/catalog.h"

#include "base/file.h"
#include "base/home.h"
#include "base/jobs.h"
#include "output/plugins.h"
#include "yaml/read.h"

// Enters each output of a folder by its name, and returns how many there are.
static int find_outputs(const char *folder, Table *found) {
    const char **candidates = NULL;
    int count = 0;
    if (is_output_folder(folder))
        arrput(candidates, folder);
    EACH (const char *, name, candidates ? NULL : list_folder(folder))
        arrput(candidates, path_join(folder, name));
    EACH (const char *, candidate, candidates) {
        if (is_output_folder(candidate)) {
            table_put(found, folder_name(candidate), candidate);
            count++;
        }
    }
    return count;
}

static Table all_outputs(const char *own_folder, const char *const *user_folders) {
    Table found = NULL;
    find_outputs(own_folder, &found);
    EACH (const char *, folder, user_folders) {
        if (!is_folder(folder)) {
            error_at(NOWHERE, "%s is no folder", folder);
        } else if (!find_outputs(folder, &found)) {
            error_at(NOWHERE, "%s has no output", folder);
            hint("an output is a folder with an output.yaml; name that, or the folder above it");
        }
    }
    return found;
}

static void check_scopes(const Spec *spec, Table outputs, const char *const *scopes) {
    EACH (const char *, scope, scopes) {
        const char *name = slice(scope, strcspn(scope, "/"));
        const char **known = table_keys(outputs);
        EACH (const Api *, api, table_get(outputs, name) ? spec->apis : NULL)
            arrput(known, format("%s/%s", name, api->name));
        check_choice(scope, known, "output");
    }
}

static bool apply_scopes(ChosenOutput *chosen, const char *const *scopes) {
    if (!scopes || strings_have(scopes, chosen->name))
        return true;
    EACH (const char *, scope, scopes)
        if (starts_with(scope, format("%s/", chosen->name)))
            arrput(chosen->subfolders, scope + strlen(chosen->name) + 1);
    return chosen->subfolders != NULL;
}

ChosenOutput *choose_outputs(const Spec *spec, const char *const *user_folders,
                             const char *const *scopes) {
    int errors = error_count();
    const char *own_folder = home_folder("templates");
    Table outputs = own_folder ? all_outputs(own_folder, user_folders) : NULL;
    if (error_count() > errors)
        return NULL;
    check_scopes(spec, outputs, scopes);
    ChosenOutput *all_chosen = NULL;
    EACH (const char *, name, table_keys(outputs)) {
        ChosenOutput chosen = {name};
        if (!apply_scopes(&chosen, scopes))
            continue;
        chosen.output = load_output(yaml_path(table_get(outputs, name), "output"), own_folder);
        if (chosen.output && chosen.output->plugin)
            chosen.plugin = find_plugin(chosen.output->plugin, chosen.output->plugin_at);
        arrput(all_chosen, chosen);
    }
    return all_chosen;
}

bool needs_api(const ChosenOutput *chosen, const Api *api) {
    const char *key = chosen->plugin ? chosen->plugin->api_key : NULL;
    return (!key || field(api->node, key)) &&
           (!chosen->subfolders || strings_have(chosen->subfolders, api->name));
}

typedef struct {
    const ChosenOutput *chosen;
    const Request *request;
    Property extra; // the value of its plug-in
    Source **files;
} RenderJob;

// An --only OUTPUT/API that gives no file is an error, unless --release or --family leaves that API
// out.
static void check_subfolders(const RenderJob *job) {
    const ChosenOutput *chosen = job->chosen;
    EACH (const Api *, api, job->request->spec->apis) {
        bool is_fine = !strings_have(chosen->subfolders, api->name) ||
                       (api->is_loaded && !selection_of(job->request, api));
        EACH (const Source *, file, job->files)
            is_fine |= starts_with(file->path, format("%s/", api->name));
        if (!is_fine) {
            error_at(NOWHERE, "the output '%s' has no folder '%s'", chosen->name, api->name);
            hint("write --only %s --api %s", chosen->name, api->name);
        }
    }
}

static void run_plugin(void *argument) {
    RenderJob *job = argument;
    const Plugin *plugin = job->chosen->plugin;
    if (plugin)
        job->extra = (Property){plugin->name, plugin->value(job->request)};
}

static void run_render_job(void *argument) {
    RenderJob *job = argument;
    const ChosenOutput *chosen = job->chosen;
    job->files =
        render_output(chosen->output, root_value(job->request, job->extra), chosen->subfolders);
    if (!error_count())
        check_subfolders(job);
    EACH (Source *, file, job->files)
        file->path = path_join(chosen->name, file->path);
}

Source **render_outputs(const ChosenOutput *outputs, const Request *request) {
    RenderJob **jobs = NULL;
    Source **files = NULL;
    for (ptrdiff_t i = 0; i < arrlen(outputs); i++)
        arrput(jobs, NEW(RenderJob, &outputs[i], request));
    // The reference reads the plug-ins' keys too, and would repeat their errors.
    run_jobs(run_plugin, (void **)jobs);
    if (!error_count())
        run_jobs(run_render_job, (void **)jobs);
    EACH (const RenderJob *, job, jobs)
        EACH (Source *, file, job->files)
            arrput(files, file);
    return files;
}
