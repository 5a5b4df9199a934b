#include "check/run/run.h"

#include "check/code/unjudged.h"
#include "check/preprocess/relevance.h"
#include "check/preprocess/roots.h"
#include "check/preprocess/switches.h"
#include "check/rules/rules.h"
#include "check/run/findings.h"
#include "check/run/ranges.h"
#include "check/run/walk.h"
#include "check/source/name_facts.h"
#include "check/source/scan.h"

// The releases that no error hurts and no #error refuses, and in which the spec knows every API
// that is used.
static ReleaseSet buildable_releases(const Project *project) {
    ReleaseSet releases = project->all & ~project->refused & ~project->broken;
    EACH (const char *, api, table_keys(project->unknown))
        releases &= ~*(const ReleaseSet *)table_get(project->unknown, api);
    return releases;
}

static Result *result_of(Project *project) {
    Result *result = NEW(Result, &project->spec->timeline, all_rules(), group_sites(project),
                         .incomplete = project->incomplete,
                         .buildable = buildable_releases(project), .refused = project->refused,
                         .unjudged = unjudged_uses(project), .unknown = project->unknown);
    EACH (const File *, file, project->files)
        result->files += file->is_checked && !file->is_embedded;
    describe_ranges(project, result);
    return result;
}

Result *run_check(const Job *job) {
    const Spec *spec = job->spec;
    Project *project = NEW(Project, spec, load_config(spec), job, bits_below(spec->timeline.count),
                           .handles = allocate(arrlenu(spec->apis) * sizeof(Table)));
    if (!project->config)
        return NULL;
    prepare_names(project);
    scan_project(project);
    forget_facts(project);
    learn_switches(project);
    mark_relevant(project);
    preprocess(project);
    choose_ranges(project);
    find_uses(project);
    apply_rules(project);
    Result *result = result_of(project);
    check_silencers(project, result->rules);
    return error_count() ? NULL : result; // an API is loaded only when the sources need it
}
