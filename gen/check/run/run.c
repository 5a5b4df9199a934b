#include "check/run/run.h"

#include "check/config.h"
#include "check/unit.h"
#include "check/uses.h"

const RuleInfo **all_rules(void) {
    const RuleInfo **all = NULL;
    for (Rule rule = 0; rule < RULE_COUNT; rule++)
        arrput(all, &rules[rule]);
    return all;
}

bool is_source_name(const char *name) {
    return has_source_ending(name);
}

bool is_readable_name(const char *name) {
    return has_source_ending(name);
}

static void choose_range(const Project *project, const Settings *settings, Result *result) {
    const Timeline *timeline = &project->spec->timeline;
    Floor floor = settings->stated.version ? settings->stated : settings->declared;
    Location at = project->floor_at;
    if (!floor.version && at.source)
        floor = (Floor){timeline->versions[first_bit(project->floor)],
                        format("from the floor at %s:%d", at.source->path, at.line)};
    if (!floor.version)
        floor = (Floor){project->config->floor, "the sources enforce no floor; --min sets one"};
    int least = timeline_floor(timeline, project->all, floor.version);
    int most = timeline_floor(timeline, project->all, settings->max);
    if (most >= 0 && least > most)
        least = most;
    result->why_from = floor.why;
    result->range = project->all & ~bits_below(least < 0 ? 0 : least) &
                    (most < 0 ? UINT64_MAX : bits_below(most + 1));
}

Result *run_check(const Job *job) {
    const Spec *spec = job->spec;
    const Settings *settings = job->inputs->settings;
    Project project = {spec, load_config(spec), .folders = settings->folders};
    if (!project.config)
        return NULL;
    project.handles = allocate(arrlenu(spec->apis) * sizeof(Table));
    project.all = bits_below(spec->timeline.count);
    Result *result = NEW(Result, &spec->timeline, all_rules());
    EACH (Input, input, job->inputs)
        open_file(&project, input.path)->is_checked = input.is_checked;
    EACH (const File *, file, project.files)
        result->files += file->is_checked;
    const char **defines = NULL;
    EACH (BuildMacro, macro, settings->macros)
        if (macro.value)
            arrput(defines, format("%s=%s", macro.name, macro.value));
    preprocess(&project, defines);
    check_uses(&project);
    choose_range(&project, settings, result);
    result->findings = findings_within(&project, result->range);
    result->unknown = project.unjudged;
    result->troubled = project.troubled;
    result->refused = project.refused;
    result->buildable = buildable_releases(&project);
    return error_count() ? NULL : result; // an API is loaded only when the sources need it
}
