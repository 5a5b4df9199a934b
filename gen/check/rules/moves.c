#include "check/rules/moves.h"

#include "check/rules/dependents.h"
#include "check/rules/idiom.h"
#include "check/rules/remedy.h"
#include "check/source/directives.h"

enum { DEEPEST_INCLUDE = 16 };

// A guard's bound, at the edge of the releases that a branch admits.
typedef struct {
    const Bound *bound;
    const Evaluation *evaluation;
    const Directive *branch;
} Edge;

typedef struct {
    Edge edge;
    int target; // the release at which the bound is to be; the timeline's count for the next one
    const Api *api;  // of the use that asks for the most
    bool is_refused; // its uses ask for opposite things
    Site **sites;
} Move;

// Whether the bound has to rise, because the failing releases come before the right ones.
static bool must_rise(const Site *site) {
    return first_bit(site->hurt) < first_bit(surely_right(site->use->api, site->use->right));
}

// The releases in which this line of a conditional lets the code get to the branch.
static ReleaseSet passing(const Evaluation *evaluation, const Directive *branch) {
    return may_be(evaluation->truth, evaluation->directive == branch);
}

static bool is_edge(const Project *project, Edge edge, const Site *site) {
    int release = edge.bound->release;
    ReleaseSet passed = passing(edge.evaluation, edge.branch);
    bool admits_from = passed & BIT(release);
    bool admits_before = passed & BIT(release ? release - 1 : ancient_release(project));
    return admits_from != admits_before && admits_from == must_rise(site) &&
           (admits_from ? release <= first_bit(site->hurt) : release > last_bit(site->hurt));
}

// Finds the bound that lets the failing releases into the branch. Of several, it takes the one that
// is nearest to those releases, and then the innermost.
static void find_edge(const Project *project, const Site *site, const Directive *branch,
                      Edge *best) {
    for (; branch; branch = outer_branch(branch))
        for (const Directive *line = branch; line; line = line->previous)
            EACH (const Evaluation *, evaluation, line->evaluations)
                for (ptrdiff_t i = 0; i < arrlen(evaluation->bounds); i++) {
                    Edge edge = {&evaluation->bounds[i], evaluation, branch};
                    int gain = best->bound ? edge.bound->version - best->bound->version : 0;
                    if (is_edge(project, edge, site) &&
                        (!best->bound || (must_rise(site) ? gain > 0 : gain < 0)))
                        *best = edge;
                }
}

static Edge edge_around(const Project *project, const Site *site, const Segment *context) {
    Edge edge = {0};
    if (context->call)
        find_edge(project, site, context->call->segment->branch, &edge);
    find_edge(project, site, context->branch, &edge);
    return edge;
}

// The innermost condition that tests the release, which may be one around an #include. It is blamed
// where no single bound is.
static const Directive *nearest_test(const Segment *segment) {
    segment = segment->call ? segment->call->segment : segment;
    for (int depth = 0; segment && depth < DEEPEST_INCLUDE; depth++) {
        for (const Directive *branch = segment->branch; branch; branch = outer_branch(branch))
            for (const Directive *line = branch; line; line = line->previous)
                EACH (const Evaluation *, evaluation, line->evaluations)
                    if (evaluation->truth.may_true != evaluation->truth.may_false &&
                        evaluation->notes.tests_release)
                        return line;
        segment = segment->file->includer ? segment->file->includer->keyword.segment : NULL;
    }
    return NULL;
}

static bool tests_own_version(const Bound *bound, const Api *api) {
    return bound->words.end - bound->words.start == 3 &&
           same(bound->words.start->name->text, api->own_version_macro);
}

// Early updates of a release may lack what its last one has. Only the library's own macro tells
// them apart.
static int target_for(const Site *site, const Bound *bound) {
    const Api *api = site->use->api;
    const ReleaseSet *late = table_get(api->late, site->name);
    if (!must_rise(site))
        return first_bit(site->hurt);
    int first = first_bit(surely_right(api, site->use->right));
    ReleaseSet unsafe =
        tests_own_version(bound, api) ? api->unnumbered : api->updated | (late ? *late : 0);
    return first + (int)(unsafe >> first & 1);
}

static void add_to_move(Table *moves, Edge edge, Site *site) {
    const char *key = format("%p", (const void *)edge.bound->words.start);
    int target = target_for(site, edge.bound);
    if (!table_get(*moves, key))
        table_put(moves, key, NEW(Move, edge, target, site->use->api));
    Move *move = table_get(*moves, key);
    move->is_refused |= move->edge.branch != edge.branch ||
                        (move->sites && must_rise(move->sites[0]) != must_rise(site));
    if (must_rise(site) ? target > move->target : target < move->target)
        move->target = target;
    move->is_refused |= move->api != site->use->api &&
                        (tests_own_version(edge.bound, move->api) || !edge.bound->notes.versions);
    arrput(move->sites, site);
}

// The releases that the branch loses.
static ReleaseSet moved_releases(const Project *project, const Move *move) {
    return project->all & (bits_below(move->target) ^ bits_below(move->edge.bound->release));
}

// A move is safe only if the branch keeps the release next to those that it loses, and if no other
// test tells that release from them.
static bool is_safe(Project *project, const Move *move) {
    const Directive *branch = move->edge.branch;
    ReleaseSet moved = moved_releases(project, move);
    int kept = move->target > move->edge.bound->release ? move->target : move->target - 1;
    if (move->is_refused || kept < 0 || !is_written_out(move->edge.bound) ||
        !is_alike_everywhere(move->edge.bound))
        return false;
    ReleaseSet around = project->all & (moved | BIT(kept));
    EACH (const Site *, site, move->sites)
        if (site->hurt & ~moved)
            return false;
    EACH (Bound, other, move->edge.evaluation->bounds)
        if (other.words.start != move->edge.bound->words.start &&
            around & bits_below(other.release) && around & ~bits_below(other.release))
            return false;
    return !(around & ~passing(move->edge.evaluation, branch)) &&
           !(around & ~branch->after->reach.may) && can_lose(project, branch, moved);
}

static Version target_version(const Project *project, const Move *move) {
    const Timeline *timeline = &project->spec->timeline;
    return move->target < timeline->count ? timeline->versions[move->target]
                                          : timeline->versions[move->target - 1] + 10;
}

// Null if it can't be written in the way in which the bound is.
static const char *moved_test(Project *project, const Move *move) {
    const Bound *bound = move->edge.bound;
    const char *sign = bound->rises ? ">=" : "<";
    if (tests_own_version(bound, move->api)) {
        ReleaseSet from = project->all & ~bits_below(move->target);
        bool tells = move->target > bound->release && from &&
                     own_version_tells(move->api, from, project->all);
        return tells ? format("%s %s %lld", move->api->own_version_macro, sign,
                              (long long)move->api->own_versions[move->target])
                     : NULL;
    }
    GuardSyntax syntax = syntax_of_bound(project, bound);
    const char *test =
        syntax.subject ? version_test(&syntax, sign, target_version(project, move)) : NULL;
    if (!test || bound->notes.uses_has || unpassed_variable(project, &syntax, test))
        return NULL;
    return fitted(span_of(bound->directive->words), bound->words, test);
}

static void plan_move(Project *project, const Move *move) {
    const char *test = is_safe(project, move) ? moved_test(project, move) : NULL;
    if (!test)
        return;
    const char *title =
        format("%s the guard to %s", move->target > move->edge.bound->release ? "Raise" : "Lower",
               version_name(target_version(project, move)));
    const Fix *fix = replacing(extent_of(move->edge.bound->words), test, title);
    EACH (Site *, site, move->sites)
        site->fix = fix;
}

// In an #else, the hint's guard is the opposite of the one that the user sees above it, and would
// make things worse if it were pasted over that.
static void explain_other_branch(Project *project, Site *site, Edge edge) {
    if (edge.evaluation->directive == edge.branch || !site->guard_line ||
        !starts_with(site->hint, "write"))
        return;
    Move move = {edge, target_for(site, edge.bound)};
    site->hint = format("move the bound of the earlier branch to %s; or else, around this "
                        "use alone, %s",
                        version_name(target_version(project, &move)), site->hint);
}

void plan_moves(Project *project) {
    Table moves = NULL;
    EACH (Site *, site, project->sites) {
        if (!site->use)
            continue;
        Edge edge = edge_around(project, site, site->use->contexts[0]);
        bool is_shared = edge.bound;
        EACH (const Segment *, context, site->use->contexts)
            is_shared &= edge_around(project, site, context).bound == edge.bound;
        site->guard = edge.bound ? edge.bound->directive : nearest_test(site->use->contexts[0]);
        if (!is_shared)
            continue;
        add_to_move(&moves, edge, site);
        explain_other_branch(project, site, edge);
    }
    EACH (const char *, key, table_keys(moves))
        plan_move(project, table_get(moves, key));
}
