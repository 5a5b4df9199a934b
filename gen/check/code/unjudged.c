#include "check/code/unjudged.h"

#include "check/code/use.h"
#include "check/preprocess/evaluation.h"
#include "check/source/directives.h"
#include "check/source/macro_role.h"
#include "check/source/silencers.h"

enum { LONGEST_TRAIL = 64 };

typedef struct {
    const Project *project;
    ReleaseSet hidden;
    int steps;
    Unjudged reason;
} Trail;

static bool blame_segment(Trail *trail, const Segment *segment);

static bool blame_macro(Trail *trail, UnknownMacro unknown, bool must_be_set) {
    const char *name = unknown.name->text;
    if (unknown.definition && must_be_set && !unknown.definition[-1].sets_default &&
        blame_segment(trail, unknown.definition->keyword.segment))
        return true;
    if (!must_be_set && !unknown.is_compared && !unknown.name->macro &&
        macro_role_of(trail->project, unknown.name) == ROLE_OPTION)
        return false; // it is taken to be undefined already
    trail->reason.macro = name;
    if (unknown.is_call)
        trail->reason.reason = format("behind %s, which can't be evaluated", name);
    else if (unknown.is_compared)
        trail->reason.option = format("-D %s=VALUE", name);
    else
        trail->reason.option = format("-%c %s", must_be_set ? 'D' : 'U', name);
    return true;
}

// The code is reached where this line's condition has that value.
static bool blame_line(Trail *trail, const Directive *line, bool value) {
    EACH (const Evaluation *, evaluation, line->evaluations) {
        ReleaseSet open = only_may_be(evaluation->truth, value);
        if (value && line->sets_default && line->after->admitted)
            continue;
        EACH (UnknownMacro, unknown, open & trail->hidden ? evaluation->notes.unknowns : NULL)
            if (blame_macro(trail, unknown, value != unknown.is_negated))
                return true;
    }
    return false;
}

// The outermost condition is blamed, since that hides the others too.
static bool blame_branch(Trail *trail, const Directive *branch) {
    if (!branch || trail->steps++ > LONGEST_TRAIL)
        return false;
    if (blame_branch(trail, outer_branch(branch)))
        return true;
    for (const Directive *line = branch; line; line = line->previous)
        if (blame_line(trail, line, line == branch))
            return true;
    return false;
}

static bool blame_segment(Trail *trail, const Segment *segment) {
    const File *file = segment->file;
    if (trail->steps++ > LONGEST_TRAIL)
        return false;
    if (segment->call)
        return blame_segment(trail, segment->call->segment) ||
               blame_segment(trail, segment->spelled);
    if (file->includer && trail->hidden & ~file->first_segment->admitted &&
        blame_segment(trail, file->includer->keyword.segment))
        return true;
    return blame_branch(trail, segment->branch);
}

// A probe may have picked between the macro's definitions.
static bool blame_definitions(Trail *trail, const Lexeme *call) {
    EACH (const Directive *, definition, call ? call->name->macro->definitions : NULL)
        if (blame_segment(trail, definition->keyword.segment))
            return true;
    return false;
}

static Unjudged reason_for(const Project *project, const Use *use, ReleaseSet hidden) {
    Trail trail = {project, hidden, .reason = {.reason = use->obstacle}};
    const Lexeme *call = use->contexts[0]->call;
    if (!use->obstacle && !blame_segment(&trail, use->contexts[0]) &&
        !blame_definitions(&trail, call))
        trail.reason.reason = call ? format("in %s, whose result is uncertain", call->name->text)
                                   : "behind a condition that can't be evaluated";
    return trail.reason;
}

static int by_most_uses(const void *a, const void *b) {
    const Unjudged *x = a;
    const Unjudged *y = b;
    return x->uses != y->uses
               ? y->uses - x->uses
               : strcmp(x->option ? x->option : x->reason, y->option ? y->option : y->reason);
}

Unjudged *unjudged_uses(const Project *project) {
    Table reasons = NULL;
    EACH (const Use *, use, project->uses) {
        const File *file = file_of(&use->at);
        ReleaseSet hidden = use->hidden & file->range;
        if (!file->is_checked || use->hurt & file->range || has_silencer(&use->at) || !hidden)
            continue;
        Unjudged reason = reason_for(project, use, hidden);
        const char *key = reason.option ? reason.option : reason.reason;
        reason.first = extent_of((Span){&use->at, &use->at + 1});
        if (!table_get(reasons, key))
            table_put(&reasons, key, COPY(Unjudged, &reason));
        ((Unjudged *)table_get(reasons, key))->uses++;
    }
    Unjudged *listed = NULL;
    EACH (const char *, key, table_keys(reasons))
        arrput(listed, *(Unjudged *)table_get(reasons, key));
    SORT(listed, by_most_uses);
    return listed;
}
