#include "check/preprocess/unit.h"

#include "check/preprocess/stream.h"
#include "check/preprocess/supply.h"
#include "check/source/macro_role.h"
#include "check/source/name_facts.h"

#include <assert.h>

enum { DEEPEST_INCLUDE = 200, MOST_STREAMS = 32, MOST_USERS = 64 };

// What holds at one point among a file's directives.
typedef struct {
    Reach reach;
    ReleaseSet unusual; // the releases in which the usual system takes another branch
    bool is_optional;   // it stands in a conditional that is no include guard
} BranchState;

// An open conditional.
typedef struct {
    BranchState outer;
    Reach left;       // what the branches so far leave for the next
    ReleaseSet taken; // the releases in which the usual system has taken one of them
} OpenConditional;

typedef struct {
    Segment *segment;
    ReleaseSet sure;
} PendingReach;

typedef struct {
    Project *project;
    int number;
    Supply supply;
    uint64_t libraries, in_every_release, copied; // see File
    bool has_rival;         // it includes the header of another vendor's library
    ReleaseSet refused;     // by #error
    const Directive *floor; // the #error that leaves the highest floor
    int floor_release;
    bool must_repeat; // it has reached code that no stream has

    PendingReach *pending; // held back until all of the unit's #errors are known
    File **entered;
    File **open; // each includes the next
    OpenConditional *conditionals;
} UnitRun;

// `#ifndef X` followed by `#define X ...` is usually an include guard or a default value, so its
// branch counts as taken. If the value is a plain number, as in `#define HAVE_X 0`, the build is
// likely to set X itself, and nothing is assumed. The exception is `#define X 1` in the shape of an
// include guard: it opens the file, and all of the file's code follows it.
static bool is_taken_by_default(const Directive *directive) {
    const Directive *definition = directive + 1;
    const File *file = file_of(&directive->keyword);
    if (!directive->sets_default || definition->body.end - definition->body.start != 1 ||
        definition->body.start->kind != LEXEME_NUMBER)
        return directive->sets_default;
    const Directive *last = &arrlast(file->directives);
    return directive - file->directives <= 1 && is(definition->body.start, "1") &&
           (file->code_end ? file->code_start > definition->start && file->code_end < last->start
                           : definition + 1 < last);
}

static Truth truth_of(UnitRun *unit, Directive *directive, Reach reach) {
    if (directive->kind == DIRECTIVE_ELSE)
        return (Truth){.sure_true = UINT64_MAX, .may_true = UINT64_MAX};
    if (!reach.may || !directive->words)
        return (Truth){.may_true = UINT64_MAX, .may_false = UINT64_MAX};
    Evaluation *evaluation = evaluation_of(unit->project, unit->number, directive);
    Truth truth = evaluation->truth;
    evaluation->reach.sure |= reach.sure;
    evaluation->reach.may |= reach.may;
    if (reach.sure)
        note_version_tests(unit->project, &unit->supply, evaluation);
    if (evaluation->notes.has_run_away && directive->kind != DIRECTIVE_ASSERT)
        complain(unit->project, &directive->keyword,
                 "these macros run away, so the branches are not checked");
    if (is_taken_by_default(directive))
        truth.sure_true = truth.may_true;
    return truth;
}

static void enter_branch(UnitRun *unit, BranchState *state, Directive *directive) {
    OpenConditional *conditional = &arrlast(unit->conditionals);
    Truth truth = truth_of(unit, directive, conditional->left);
    state->reach = reach_within(conditional->left, truth.sure_true, truth.may_true);
    state->unusual = conditional->outer.unusual | conditional->taken | truth.unusual;
    state->is_optional = conditional->outer.is_optional || !directive->sets_default;
    conditional->taken |= state->reach.sure & ~truth.unusual;
    conditional->left = reach_within(conditional->left, truth.sure_false, truth.may_false);
}

// The release's own macros, and those of cuspec/has.h, keep their meaning whatever a project says.
// A dead definition still shows that the project, and not the build, decides the macro.
static void run_definition(UnitRun *unit, const BranchState *state, Directive *directive) {
    Name *name = directive->words->name;
    bool is_version = facts_of(unit->project, name)->versioned;
    unit->supply.may_have_any |= is_version && directive->kind == DIRECTIVE_DEFINE;
    if (!is_version && !starts_with(name->text, "CUSPEC_") &&
        (state->reach.may || macro_role_of(unit->project, name) <= ROLE_PROBE))
        bind_macro(unit->number, directive, state->reach, state->unusual);
}

// An #error that every release reaches is about something else.
static void refuse(UnitRun *unit, const Directive *directive, ReleaseSet releases) {
    const Project *project = unit->project;
    int first_left = first_bit(project->all & ~releases);
    if (first_left < 0)
        return;
    unit->refused |= releases;
    if (releases & BIT(ancient_release(project)) &&
        (!unit->floor || first_left > unit->floor_release)) {
        unit->floor = directive;
        unit->floor_release = first_left;
    }
}

static void run_assertion(UnitRun *unit, const BranchState *state, Directive *directive) {
    Truth truth = truth_of(unit, directive, state->reach);
    ReleaseSet failing = state->reach.sure & ~state->unusual & ~truth.may_true;
    if (truth.sure_true && failing)
        refuse(unit, directive, failing);
}

// Runs an #error. One that only an unusual system meets refuses no release, and only ends that
// system's branch.
static void run_error(UnitRun *unit, const BranchState *state, const Directive *directive) {
    BranchState *outer = &arrlast(unit->conditionals).outer;
    if (state->reach.sure == outer->reach.sure)
        return;
    if (state->reach.sure & ~state->unusual)
        refuse(unit, directive, state->reach.sure & ~state->unusual);
    ReleaseSet ended = state->reach.sure & outer->unusual;
    outer->reach = reach_within(outer->reach, ~ended, ~ended);
}

// One guard anywhere in a circle of includes ends it.
static bool is_guarded_since(const UnitRun *unit, const File *start) {
    ptrdiff_t i = arrlen(unit->open) - 1;
    while (unit->open[i] != start && !unit->open[i]->is_guarded)
        i--;
    return unit->open[i]->is_guarded;
}

// Whether a unit runs the file again each time that it is included. A file with no guard is often a
// list for a macro that each includer defines in its own way.
static bool is_repeatable(const File *file) {
    return !file->is_guarded && !file->has_includes && file->is_relevant &&
           arrlen(file->streams) < MOST_STREAMS;
}

static void run_file(UnitRun *unit, File *file, BranchState state);

static void enter_file(UnitRun *unit, const BranchState *state, const Directive *directive,
                       File *file) {
    if (file->is_open || arrlen(unit->open) > DEEPEST_INCLUDE) {
        if (state->reach.sure && !file->is_open)
            complain(unit->project, &directive->keyword,
                     "this #include is too deep, and is not followed");
        else if (state->reach.sure && !is_guarded_since(unit, file) &&
                 !ends_with(file->text.source->path, ".pxd")) // cimports may go in a circle
            complain(unit->project, &directive->keyword,
                     "this #include goes in a circle, and is not followed");
        return;
    }
    ReleaseSet before = file->unit == unit->number && !is_repeatable(file) ? file->entered : 0;
    Reach fresh = reach_within(state->reach, ~before, ~before);
    file->is_shut_out |=
        !state->reach.may && file_of(&directive->keyword)->first_segment->reach.may;
    if (fresh.may && !file->includer)
        file->includer = directive;
    if (!file->is_visited || fresh.sure || (fresh.may && file->unit != unit->number))
        run_file(unit, file, (BranchState){fresh, state->unusual, state->is_optional});
}

// `#include NAME` takes each header in the releases in which the macro names it.
static void run_computed_include(UnitRun *unit, const BranchState *state,
                                 const Directive *directive) {
    EACH (MacroBinding, binding, bindings_in(unit->number, directive->words->name->macro)) {
        BranchState inner = *state;
        inner.reach =
            reach_within(inner.reach, binding.is_probed ? 0 : binding.releases, binding.releases);
        if (binding.definition && binding.definition->included)
            enter_file(unit, &inner, directive, binding.definition->included);
        if (binding.other && binding.other->included)
            enter_file(unit, &inner, directive, binding.other->included);
    }
}

static void run_include(UnitRun *unit, const BranchState *state, const Directive *directive) {
    File *file = directive->included;
    bool is_unread = !file || file->is_empty;
    if (is_unread && directive->is_familiar) // even if dead: it may stand under `#ifndef VERSION`
        supply_header(unit->project, &unit->supply, directive->header, state->is_optional);
    unit->supply.may_have_any |=
        is_unread && !directive->is_familiar && !directive->is_plain && state->reach.may;
    unit->libraries |= state->reach.sure ? directive->apis : 0;
    if (!(unit->project->all & ~(state->reach.sure & ~state->unusual)) && is_unread)
        unit->in_every_release |= directive->whole_apis;
    unit->copied |= file && state->reach.sure ? file->copy_of : 0;
    unit->has_rival |= directive->is_rival && state->reach.may;
    if (file)
        enter_file(unit, state, directive, file);
    else if (!directive->header)
        run_computed_include(unit, state, directive);
}

static void run_directive(UnitRun *unit, BranchState *state, Directive *directive) {
    switch (directive->kind) {
    case DIRECTIVE_IF:
        arrput(unit->conditionals, ((OpenConditional){*state, state->reach}));
        enter_branch(unit, state, directive);
        break;
    case DIRECTIVE_ELIF:
    case DIRECTIVE_ELSE:
        assert(unit->conditionals);
        enter_branch(unit, state, directive);
        break;
    case DIRECTIVE_ENDIF:
        assert(unit->conditionals);
        *state = arrpop(unit->conditionals).outer;
        break;
    case DIRECTIVE_DEFINE:
    case DIRECTIVE_UNDEF:
        run_definition(unit, state, directive);
        break;
    case DIRECTIVE_PUSH:
    case DIRECTIVE_POP:
        if (state->reach.may)
            save_or_restore_macro(unit->number, directive);
        break;
    case DIRECTIVE_INCLUDE:
        run_include(unit, state, directive);
        break;
    case DIRECTIVE_ERROR:
        if (directive->keyword.segment->branch && unit->conditionals)
            run_error(unit, state, directive);
        break;
    case DIRECTIVE_ASSERT:
        run_assertion(unit, state, directive);
        break;
    default:
        break;
    }
}

// Adds the releases that reach the segment. Returns whether any of them may reach it for the first
// time.
static bool visit(UnitRun *unit, Segment *segment, const BranchState *state, Streamer *streamer) {
    Reach reach = state->reach;
    ReleaseSet may = reach.may & unit->project->all;
    bool is_news = may & ~segment->reach.may;
    segment->reach.may |= may;
    segment->admitted |= reach.sure;
    segment->usual |= reach.sure & ~state->unusual;
    if (reach.sure & unit->project->all & ~segment->reach.sure)
        arrput(unit->pending, ((PendingReach){segment, reach.sure & unit->project->all}));
    if (streamer)
        admit_segment(streamer, segment, reach.may);
    return is_news;
}

static bool wants_stream(const File *file) {
    return file->is_relevant && (!file->streams || file->wants_stream || is_repeatable(file));
}

// Whether earlier units have brought all these releases to the segment.
static bool is_reached_already(const UnitRun *unit, const Segment *segment, Reach reach) {
    ReleaseSet all = unit->project->all;
    return !(reach.may & all & ~segment->reach.may) &&
           !(reach.sure & all & ~unit->refused & ~segment->reach.sure);
}

// Returns whether some release may reach some segment of the file for the first time.
static bool run_directives(UnitRun *unit, File *file, BranchState state, Streamer *streamer) {
    ReleaseSet entering = state.reach.sure;
    bool has_news = visit(unit, file->first_segment, &state, streamer);
    for (ptrdiff_t i = 0; i < arrlen(file->directives); i++) {
        Directive *next = &file->directives[i];
        if (next->idle_lines &&
            is_reached_already(unit, next[next->idle_lines - 1].after, state.reach)) {
            i += next->idle_lines - 1;
            continue;
        }
        if (streamer && next->kind >= DIRECTIVE_DEFINE && next->kind <= DIRECTIVE_INCLUDE)
            flush_stream(streamer);
        run_directive(unit, &state, next);
        next->after->ruled_out |= entering & ~state.reach.may;
        has_news |= visit(unit, next->after, &state, streamer);
    }
    return has_news;
}

static void run_file(UnitRun *unit, File *file, BranchState state) {
    Streamer *streamer = state.reach.may && wants_stream(file)
                             ? start_stream(unit->project, file, unit->number, state.reach.may)
                             : NULL;
    ptrdiff_t depth = arrlen(unit->conditionals);
    if (file->unit != unit->number && state.reach.may) {
        arrput(file->inclusions, ((Inclusion){unit->number, (int)arrlen(unit->entered)}));
        arrput(unit->entered, file);
    }
    file->entered = (file->unit == unit->number ? file->entered : 0) | state.reach.sure;
    file->unit = state.reach.may ? unit->number : file->unit;
    file->is_visited = file->is_open = true;
    arrput(unit->open, file);
    bool has_news = run_directives(unit, file, state, streamer);
    if (streamer)
        finish_stream(streamer);
    if (has_news && file->is_relevant && !streamer && arrlen(file->streams) < MOST_STREAMS)
        unit->must_repeat = file->wants_stream = true;
    if (unit->conditionals)
        arrsetlen(unit->conditionals, (size_t)depth);
    (void)arrpop(unit->open);
    file->included |= unit->supply.included;
    file->libraries |= unit->has_rival ? 0 : unit->libraries;
    file->in_every_release |= unit->in_every_release;
    file->copied |= unit->copied;
    file->is_open = false;
    if (file->unit == unit->number)
        arrlast(file->inclusions).until = (int)arrlen(unit->entered);
}

static void note_user(File *file, const File *root) {
    EACH (const File *, user, file->users)
        if (user->settings == root->settings)
            return;
    if (root->settings != file->settings && file->entered && arrlen(file->users) < MOST_USERS)
        arrput(file->users, root);
}

static void close_unit(UnitRun *unit, const File *root, bool is_repeat) {
    const Timeline *timeline = &unit->project->spec->timeline;
    Version floor = timeline->versions[unit->floor_release];
    close_supply(unit->project, &unit->supply);
    EACH (PendingReach, pending, unit->pending)
        pending.segment->reach.sure |= pending.sure & ~unit->refused;
    EACH (File *, file, unit->entered) {
        note_user(file, root);
        file->is_in_source_unit |= !root->is_header;
        file->allowed |= ~unit->refused;
        file->wants_stream &= !is_repeat;
        file->is_in_open_unit |= !unit->floor;
        if (unit->floor && (!file->refusal || floor < file->enforced)) {
            file->refusal = unit->floor;
            file->enforced = floor;
        }
    }
    arrfree(unit->pending);
    arrfree(unit->entered);
    arrfree(unit->open);
    arrfree(unit->conditionals);
}

// A unit may reach code that is missing from the stream which an earlier unit made of that file.
// This shows only afterwards, so the unit then runs a second time.
ReleaseSet run_unit(Project *project, File *root, File *command_line) {
    ReleaseSet all = all_with_ancient(project);
    UnitRun unit = {.must_repeat = true};
    for (int run = 0; run < 2 && unit.must_repeat; run++) {
        unit = (UnitRun){project,
                         ++project->units,
                         {.may_have_any = root->is_header || root->language == LANGUAGE_CYTHON}};
        unit.supply.has_device_compiler = root->language == LANGUAGE_CUDA;
        if (root->language == LANGUAGE_CUDA && project->config->implicit_header)
            supply_header(project, &unit.supply, project->config->implicit_header, false);
        run_file(&unit, command_line, (BranchState){{all, all}});
        run_file(&unit, root, (BranchState){{all, all}});
        close_unit(&unit, root, run);
    }
    return unit.refused & project->all;
}
