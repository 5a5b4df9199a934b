#include "check/preprocess/unit.h"

#include "check/preprocess/stream.h"
#include "check/preprocess/supply.h"
#include "check/source/known.h"

#include <assert.h>

enum { DEEPEST_INCLUDE = 200, MOST_STREAMS = 32, MOST_USERS = 64 };

// Where the directives of one file stand.
typedef struct {
    Reach reach;
    ReleaseSet unusual; // the usual system takes another branch, whose macros count
    bool is_optional;   // it stands in a conditional that is no include guard
} Cursor;

// An open conditional.
typedef struct {
    Cursor outer;
    Reach left;       // what the branches so far leave for the next
    ReleaseSet taken; // where the usual system has taken one of them
} Level;

typedef struct {
    Segment *segment;
    ReleaseSet sure;
} Visit;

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

    Visit *visits; // held back until all of the unit's #errors are known
    File **entered;
    File **open; // each includes the next
    Level *levels;
} Unit;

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

static Truth truth_of(Unit *unit, Directive *directive, Reach reach) {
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
    if (evaluation->oddities.has_run_away && directive->kind != DIRECTIVE_ASSERT)
        complain(unit->project, &directive->keyword,
                 "these macros run away, so the branches are not checked");
    if (is_taken_by_default(directive))
        truth.sure_true = truth.may_true;
    return truth;
}

static void enter_branch(Unit *unit, Cursor *cursor, Directive *directive) {
    Level *level = &arrlast(unit->levels);
    Truth truth = truth_of(unit, directive, level->left);
    cursor->reach = reach_within(level->left, truth.sure_true, truth.may_true);
    cursor->unusual = level->outer.unusual | level->taken | truth.unusual;
    cursor->is_optional = level->outer.is_optional || !directive->sets_default;
    level->taken |= cursor->reach.sure & ~truth.unusual;
    level->left = reach_within(level->left, truth.sure_false, truth.may_false);
}

// The release's own macros, and those of cuspec/has.h, keep their meaning whatever a project says.
// A dead definition still shows that the project, and not the build, decides the macro.
static void run_definition(Unit *unit, const Cursor *cursor, Directive *directive) {
    Name *name = directive->words->name;
    bool is_version = known_as(unit->project, name)->versioned;
    unit->supply.may_have_any |= is_version && directive->kind == DIRECTIVE_DEFINE;
    if (!is_version && !starts_with(name->text, "CUSPEC_") &&
        (cursor->reach.may || sense_of(unit->project, name) <= SENSE_PROBE))
        bind_macro(unit->number, directive, cursor->reach, cursor->unusual);
}

// An #error that every release reaches is about something else.
static void refuse(Unit *unit, const Directive *directive, ReleaseSet releases) {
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

static void run_assertion(Unit *unit, const Cursor *cursor, Directive *directive) {
    Truth truth = truth_of(unit, directive, cursor->reach);
    ReleaseSet failing = cursor->reach.sure & ~cursor->unusual & ~truth.may_true;
    if (truth.sure_true && failing)
        refuse(unit, directive, failing);
}

// One for an unusual system says nothing of the others. It only ends that system's branch.
static void run_error(Unit *unit, const Cursor *cursor, const Directive *directive) {
    Cursor *outer = &arrlast(unit->levels).outer;
    if (cursor->reach.sure == outer->reach.sure)
        return;
    if (cursor->reach.sure & ~cursor->unusual)
        refuse(unit, directive, cursor->reach.sure & ~cursor->unusual);
    ReleaseSet ended = cursor->reach.sure & outer->unusual;
    outer->reach = reach_within(outer->reach, ~ended, ~ended);
}

// One guard anywhere in a circle of includes ends it.
static bool is_guarded_since(const Unit *unit, const File *start) {
    ptrdiff_t i = arrlen(unit->open) - 1;
    while (unit->open[i] != start && !unit->open[i]->is_guarded)
        i--;
    return unit->open[i]->is_guarded;
}

// Such a file is often a list for a macro that each includer defines in its own way.
static bool is_repeatable(const File *file) {
    return !file->is_guarded && !file->has_includes && file->is_relevant &&
           arrlen(file->streams) < MOST_STREAMS;
}

static void run_file(Unit *unit, File *file, Cursor cursor);

static void enter_file(Unit *unit, const Cursor *cursor, const Directive *directive, File *file) {
    if (file->is_open || arrlen(unit->open) > DEEPEST_INCLUDE) {
        if (cursor->reach.sure && !file->is_open)
            complain(unit->project, &directive->keyword,
                     "this #include is too deep, and is not followed");
        else if (cursor->reach.sure && !is_guarded_since(unit, file) &&
                 !ends_with(file->text.source->path, ".pxd")) // cimports may go in a circle
            complain(unit->project, &directive->keyword,
                     "this #include goes in a circle, and is not followed");
        return;
    }
    ReleaseSet before = file->unit == unit->number && !is_repeatable(file) ? file->entered : 0;
    Reach fresh = reach_within(cursor->reach, ~before, ~before);
    file->is_shut_out |=
        !cursor->reach.may && file_of(&directive->keyword)->first_segment->reach.may;
    if (fresh.may && !file->includer)
        file->includer = directive;
    if (!file->is_visited || fresh.sure || (fresh.may && file->unit != unit->number))
        run_file(unit, file, (Cursor){fresh, cursor->unusual, cursor->is_optional});
}

// `#include NAME` takes each header in the releases in which the macro names it.
static void run_computed_include(Unit *unit, const Cursor *cursor, const Directive *directive) {
    EACH (Binding, binding, bindings_in(unit->number, directive->words->name->macro)) {
        Cursor inner = *cursor;
        inner.reach =
            reach_within(inner.reach, binding.is_probed ? 0 : binding.releases, binding.releases);
        if (binding.definition && binding.definition->included)
            enter_file(unit, &inner, directive, binding.definition->included);
        if (binding.other && binding.other->included)
            enter_file(unit, &inner, directive, binding.other->included);
    }
}

static void run_include(Unit *unit, const Cursor *cursor, const Directive *directive) {
    File *file = directive->included;
    bool is_unread = !file || file->is_empty;
    if (is_unread && directive->is_familiar) // even if dead: it may stand under `#ifndef VERSION`
        supply_header(unit->project, &unit->supply, directive->header, cursor->is_optional);
    unit->supply.may_have_any |=
        is_unread && !directive->is_familiar && !directive->is_plain && cursor->reach.may;
    unit->libraries |= cursor->reach.sure ? directive->apis : 0;
    if (!(unit->project->all & ~(cursor->reach.sure & ~cursor->unusual)) && is_unread)
        unit->in_every_release |= directive->whole_apis;
    unit->copied |= file && cursor->reach.sure ? file->copy_of : 0;
    unit->has_rival |= directive->is_rival && cursor->reach.may;
    if (file)
        enter_file(unit, cursor, directive, file);
    else if (!directive->header)
        run_computed_include(unit, cursor, directive);
}

static void run_directive(Unit *unit, Cursor *cursor, Directive *directive) {
    switch (directive->kind) {
    case DIRECTIVE_IF:
        arrput(unit->levels, ((Level){*cursor, cursor->reach}));
        enter_branch(unit, cursor, directive);
        break;
    case DIRECTIVE_ELIF:
    case DIRECTIVE_ELSE:
        assert(unit->levels);
        enter_branch(unit, cursor, directive);
        break;
    case DIRECTIVE_ENDIF:
        assert(unit->levels);
        *cursor = arrpop(unit->levels).outer;
        break;
    case DIRECTIVE_DEFINE:
    case DIRECTIVE_UNDEF:
        run_definition(unit, cursor, directive);
        break;
    case DIRECTIVE_PUSH:
    case DIRECTIVE_POP:
        if (cursor->reach.may)
            save_or_restore_macro(unit->number, directive);
        break;
    case DIRECTIVE_INCLUDE:
        run_include(unit, cursor, directive);
        break;
    case DIRECTIVE_ERROR:
        if (directive->keyword.segment->branch && unit->levels)
            run_error(unit, cursor, directive);
        break;
    case DIRECTIVE_ASSERT:
        run_assertion(unit, cursor, directive);
        break;
    default:
        break;
    }
}

// Returns whether it is news that these releases may reach the segment.
static bool visit(Unit *unit, Segment *segment, const Cursor *cursor, Streamer *streamer) {
    Reach reach = cursor->reach;
    ReleaseSet may = reach.may & unit->project->all;
    bool is_news = may & ~segment->reach.may;
    segment->reach.may |= may;
    segment->admitted |= reach.sure;
    segment->usual |= reach.sure & ~cursor->unusual;
    if (reach.sure & unit->project->all & ~segment->reach.sure)
        arrput(unit->visits, ((Visit){segment, reach.sure & unit->project->all}));
    if (streamer)
        admit_segment(streamer, segment, reach.may);
    return is_news;
}

static bool wants_stream(const File *file) {
    return file->is_relevant && (!file->streams || file->wants_stream || is_repeatable(file));
}

// Whether earlier units have brought all these releases to the segment.
static bool is_routine(const Unit *unit, const Segment *segment, Reach reach) {
    ReleaseSet all = unit->project->all;
    return !(reach.may & all & ~segment->reach.may) &&
           !(reach.sure & all & ~unit->refused & ~segment->reach.sure);
}

// Returns whether it is news that some release may reach some segment.
static bool run_directives(Unit *unit, File *file, Cursor cursor, Streamer *streamer) {
    ReleaseSet entering = cursor.reach.sure;
    bool has_news = visit(unit, file->first_segment, &cursor, streamer);
    for (ptrdiff_t i = 0; i < arrlen(file->directives); i++) {
        Directive *next = &file->directives[i];
        if (next->idle_lines && is_routine(unit, next[next->idle_lines - 1].after, cursor.reach)) {
            i += next->idle_lines - 1;
            continue;
        }
        if (streamer && next->kind >= DIRECTIVE_DEFINE && next->kind <= DIRECTIVE_INCLUDE)
            flush_stream(streamer);
        run_directive(unit, &cursor, next);
        next->after->ruled_out |= entering & ~cursor.reach.may;
        has_news |= visit(unit, next->after, &cursor, streamer);
    }
    return has_news;
}

static void run_file(Unit *unit, File *file, Cursor cursor) {
    Streamer *streamer = cursor.reach.may && wants_stream(file)
                             ? start_stream(unit->project, file, unit->number, cursor.reach.may)
                             : NULL;
    ptrdiff_t depth = arrlen(unit->levels);
    if (file->unit != unit->number && cursor.reach.may) {
        arrput(file->stays, ((Stay){unit->number, (int)arrlen(unit->entered)}));
        arrput(unit->entered, file);
    }
    file->entered = (file->unit == unit->number ? file->entered : 0) | cursor.reach.sure;
    file->unit = cursor.reach.may ? unit->number : file->unit;
    file->is_visited = file->is_open = true;
    arrput(unit->open, file);
    bool has_news = run_directives(unit, file, cursor, streamer);
    if (streamer)
        finish_stream(streamer);
    if (has_news && file->is_relevant && !streamer && arrlen(file->streams) < MOST_STREAMS)
        unit->must_repeat = file->wants_stream = true;
    if (unit->levels)
        arrsetlen(unit->levels, (size_t)depth);
    (void)arrpop(unit->open);
    file->included |= unit->supply.included;
    file->libraries |= unit->has_rival ? 0 : unit->libraries;
    file->in_every_release |= unit->in_every_release;
    file->copied |= unit->copied;
    file->is_open = false;
    if (file->unit == unit->number)
        arrlast(file->stays).until = (int)arrlen(unit->entered);
}

static void note_user(File *file, const File *root) {
    EACH (const File *, user, file->users)
        if (user->settings == root->settings)
            return;
    if (root->settings != file->settings && file->entered && arrlen(file->users) < MOST_USERS)
        arrput(file->users, root);
}

static void close_unit(Unit *unit, const File *root, bool is_repeat) {
    const Timeline *timeline = &unit->project->spec->timeline;
    Version floor = timeline->versions[unit->floor_release];
    close_supply(unit->project, &unit->supply);
    EACH (Visit, visit, unit->visits)
        visit.segment->reach.sure |= visit.sure & ~unit->refused;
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
    arrfree(unit->visits);
    arrfree(unit->entered);
    arrfree(unit->open);
    arrfree(unit->levels);
}

// Whether it reaches new code in a file that has a stream shows only afterwards, and it is then run
// again.
ReleaseSet run_unit(Project *project, File *root, File *command_line) {
    ReleaseSet all = project->all | BIT(ancient_release(project));
    Unit unit = {.must_repeat = true};
    for (int run = 0; run < 2 && unit.must_repeat; run++) {
        unit = (Unit){project,
                      ++project->units,
                      {.may_have_any = root->is_header || root->language == LANGUAGE_CYTHON}};
        unit.supply.has_device_compiler = root->language == LANGUAGE_CUDA;
        if (root->language == LANGUAGE_CUDA && project->config->implicit_header)
            supply_header(project, &unit.supply, project->config->implicit_header, false);
        run_file(&unit, command_line, (Cursor){{all, all}});
        run_file(&unit, root, (Cursor){{all, all}});
        close_unit(&unit, root, run);
    }
    return unit.refused & project->all;
}
