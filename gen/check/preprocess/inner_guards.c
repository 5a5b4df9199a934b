#include "check/preprocess/inner_guards.h"

#include "check/preprocess/evaluation.h"
#include "check/source/directives.h"

// A test of the GPU, or a macro that the project sets by a way that we can't follow, may well ask
// for a later release than the version beside it.
static bool may_ask_for_more(const Project *project, const Evaluation *evaluation) {
    const char *target = project->config->compiler_target;
    EACH (UnknownMacro, unknown, evaluation->notes.unknowns)
        if (unknown.name->macro || unknown.is_call ||
            (target && !strncmp(unknown.name->text, target, strlen(target) - 1)))
            return true;
    return false;
}

// The releases for which the author has written the code, to judge by one condition that must have
// this value. For a lower bound, those are all that it admits. An upper bound doesn't say how old a
// release may be, so only the admitted ones of its own major count.
static ReleaseSet intended_releases(const Project *project, const Evaluation *evaluation,
                                    bool value) {
    const Timeline *timeline = &project->spec->timeline;
    ReleaseSet passing = may_be(evaluation->truth, value);
    ReleaseSet releases = 0;
    if (may_ask_for_more(project, evaluation))
        return 0;
    if (!evaluation->bounds && evaluation->notes.versions && !(passing & 1)) // inside a macro
        return passing & project->all;
    EACH (Bound, bound, evaluation->bounds) {
        if (bound.version < timeline->versions[0])
            continue;
        if (!(passing & BIT(ancient_release(project))))
            releases |= passing;
        else if (!(passing & project->all & ~bits_below(bound.release)))
            releases |= passing & releases_from(project, start_of_major(bound.version));
    }
    return releases & project->all;
}

// The intended releases of the guards around a branch, from the innermost out to the first one that
// depends on the build.
static ReleaseSet trusted_releases(const Project *project, const Directive *branch) {
    ReleaseSet releases = 0;
    bool is_hidden = false;
    for (; branch && !is_hidden; branch = outer_branch(branch))
        for (const Directive *line = branch; line; line = line->previous)
            EACH (const Evaluation *, evaluation, line->evaluations) {
                releases |= intended_releases(project, evaluation, line == branch);
                is_hidden |= only_may_be(evaluation->truth, line == branch) != 0;
            }
    return releases;
}

void trust_inner_guards(Project *project) {
    EACH (const File *, file, project->files) {
        for (ptrdiff_t i = 0; file->is_checked && i < arrlen(file->directives); i++) {
            Segment *segment = file->directives[i].after;
            ReleaseSet hidden = segment->reach.may & ~segment->admitted & ~segment->ruled_out;
            ReleaseSet trusted = hidden ? hidden & trusted_releases(project, segment->branch) : 0;
            segment->admitted |= trusted;
            segment->reach.sure |= trusted & file->allowed;
        }
    }
}
