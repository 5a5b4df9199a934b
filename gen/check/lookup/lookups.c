#include "check/lookup/lookups.h"

#include "check/code/constants.h"
#include "check/code/functions.h"
#include "check/code/use.h"
#include "check/lookup/fit.h"
#include "check/lookup/wrappers.h"
#include "check/runtime/needs.h"
#include "check/runtime/version_values.h"
#include "check/source/name_facts.h"

enum { LONGEST_ROW = 40 };

// One way of one call, or one row of a table.
typedef struct Lookup {
    const Lexeme *callee; // the same for the ways of a call
    Lexeme at;
    LookupRequest *requests; // by release; one that the release doesn't compile has no name
    Receiver receiver;
    const Lexeme *owner; // the function whose local variable receives it, or null
    bool is_opaque; // another name may be looked up instead, or the call be for some releases only
    Version tested; // see tested_version()
} Lookup;

static LookupRequest *new_requests(void) {
    return allocate(MOST_RELEASES * sizeof(LookupRequest));
}

static bool has_opaque_way(const LookupCall *call) {
    EACH (const LookupWay *, way, call->ways)
        if (!way->form.name)
            return true;
    return false;
}

// As in a branch of `if (CUDA_VERSION < 13000)`, which every release compiles and only some run.
static bool follows_test_of_toolkit(const Scopes *scopes, const Lexeme *callee) {
    const Block *body = is_conditional(scopes, callee) ? enclosing_function(scopes) : NULL;
    for (const Lexeme *word = body ? body->parameters : callee; word < callee; word++)
        if (word->kind == LEXEME_NAME && is_one_of(word + 1, " < <= > >= == != ") &&
            facts_of(scopes->project, word->name)->versioned)
            return true;
    return false;
}

static const Lexeme *owner_of(const Scopes *scopes, const Lexeme *variable) {
    const Block *body = enclosing_function(scopes);
    return body && variable && local_named(variable) ? body->function : NULL;
}

// A number that the driver would take for a far later version is as wrong here as in a guard.
static void note_version_constant(const LookupCall *call, const LookupWay *way) {
    Span words = way->form.version <= arrlen(call->arguments) ? argument_of(call, way->form.version)
                                                              : (Span){0};
    if (!words.start || words.end != words.start + 1)
        return;
    const char *digits = words.start->name->text;
    if (strspn(digits, "0123456789") > strlen("9999"))
        arrput(call->scopes->project->tests_in_code,
               ((TestInCode){{*words.start, strtoll(digits, NULL, 10), ">="},
                             reach_in(call->scopes->stream, words.start).sure}));
}

static void note_way(Lookups *lookups, const LookupCall *call, const LookupWay *way) {
    const Scopes *scopes = call->scopes;
    Lookup lookup = {call->callee, *call->callee, new_requests(),
                     .is_opaque =
                         has_opaque_way(call) || follows_test_of_toolkit(scopes, call->callee),
                     .tested = tested_version(scopes)};
    bool has_name = false;
    EACH_BIT (release, way->releases & may_reach(scopes, call->callee)) {
        LookupRequest *request = &lookup.requests[release];
        *request = (LookupRequest){
            name_asked(scopes, argument_of(call, way->form.name), release, &lookup.at),
            way->form.api, way->form.api ? version_asked(call, way, release) : 0,
            way->form.version};
        request->is_toolkits =
            request->versioned &&
            request->version != version_asked(call, way, release ? release - 1 : 1) &&
            request->version == scopes->project->spec->timeline.versions[release];
        has_name |= request->name != NULL;
    }
    note_version_constant(call, way);
    if (has_name) {
        lookup.receiver = receiver_of(call, way);
        lookup.owner = owner_of(scopes, lookup.receiver.variable);
        arrput(lookups->found, lookup);
    } else if (!parameter_passed(call, way->form.name)) {
        lookup.at = *call->callee;
        arrput(lookups->unread, lookup);
    }
}

// `{"name", &pointer}` in any order, perhaps with a version.
static void note_row(Lookups *lookups, const Scopes *scopes, const Lexeme *string) {
    const Lexeme *open = string - 1;
    while (open->kind != LEXEME_END && !is_one_of(open, " ( { ; ") && string - open < LONGEST_ROW)
        open = (is(open, ")") ? opening_bracket(open) : open) - 1;
    const Lexeme *close = after_brackets(open) - 1;
    ReleaseSet releases = may_reach(scopes, string);
    Lookup row = {string, *string};
    Span name = {0};
    int64_t version = 0;
    if (!is(open, "{") || close - open > LONGEST_ROW || !is_one_of(string - 1, " { , ") ||
        !releases)
        return;
    for (Span item = {open + 1, open + 1}; item.end < close; item.start = ++item.end) {
        while (item.end < close && !is(item.end, ","))
            item.end = after_brackets(item.end);
        if (item.start == string)
            name = item;
        else if (item.end == item.start + 1 && item.start->name->length > strlen("999"))
            (void)(version || integer_value(scopes, item, last_bit(releases), &version));
        else if (item.start < item.end && !row.receiver.prototypes)
            row.receiver = receiver_of_argument(scopes, item, scopes->stream->end);
    }
    if (!row.receiver.prototypes)
        return;
    row.requests = new_requests();
    EACH_BIT (release, releases)
        row.requests[release] = (LookupRequest){name_asked(scopes, name, release, &row.at),
                                                .version = (Version)version};
    arrput(lookups->rows, row);
}

void note_lookup(Lookups *lookups, const Scopes *scopes, const Lexeme *word) {
    if (word->kind == LEXEME_STRING) {
        note_row(lookups, scopes, word);
        return;
    }
    LookupCall call = lookup_call_at(scopes, word);
    EACH (const LookupWay *, way, call.ways)
        if (way->form.name)
            note_way(lookups, &call, way);
    free_lookup_call(&call);
}

static bool has_rows_for_unread(const Lookups *lookups) {
    return lookups->rows && lookups->unread &&
           lookups->unread[0].callee == arrlast(lookups->unread).callee;
}

// A row is taken to be looked up by the file's one call whose name we couldn't read.
static void place_rows(Lookups *lookups, ReleaseSet all) {
    EACH (Lookup, row, has_rows_for_unread(lookups) ? lookups->rows : NULL) {
        EACH_BIT (release, all) {
            LookupRequest asked = {0};
            EACH (Lookup, way, lookups->unread)
                asked = asked.versioned ? asked : way.requests[release];
            asked.name = row.requests[release].name;
            asked.version = asked.version ? asked.version : row.requests[release].version;
            row.requests[release] = asked;
        }
        arrput(lookups->found, row);
    }
}

static const Prototype *prototype_in(const Receiver *receiver, int release) {
    for (ptrdiff_t i = 0; i < arrlen(receiver->prototypes); i++)
        if (receiver->prototypes[i].releases & BIT(release))
            return &receiver->prototypes[i];
    return NULL;
}

static bool type_varies(const Receiver *receiver) {
    EACH (Prototype, prototype, receiver->prototypes)
        if (prototype.entry != receiver->prototypes->entry)
            return true;
    return false;
}

static bool may_share_variable(const Lookup *a, const Lookup *b) {
    return !a->receiver.variable || !b->receiver.variable ||
           (a->receiver.variable->name == b->receiver.variable->name && a->owner == b->owner);
}

// Whether the file also asks for the wanted entry point, for the same variable. A look-up by
// version is the second choice only of an earlier one that names its version.
static bool is_second_choice(const Lookups *lookups, const Lookup *lookup, Outcome outcome,
                             const Project *project, int release) {
    EACH (Lookup, other, outcome.wanted ? lookups->found : NULL) {
        LookupRequest request = other.requests[release];
        bool is_first_choice =
            outcome.request.versioned
                ? other.callee < lookup->callee && !outcome.request.names_version &&
                      same(request.name, outcome.request.name) &&
                      outcome_of(project, request, NULL, release).found == outcome.wanted
                : same(request.name, outcome.wanted->symbol);
        if (is_first_choice && may_share_variable(lookup, &other))
            return true;
    }
    return false;
}

static bool passes_only_nulls(const Lexeme *open, ptrdiff_t from) {
    Span *arguments = arguments_at(open);
    bool are_nulls = true;
    for (ptrdiff_t i = from; i < arrlen(arguments); i++)
        are_nulls &= is_one_of(arguments[i].end - 1, " 0 NULL nullptr ");
    arrfree(arguments);
    return are_nulls;
}

// Whether the mismatch is harmless: the entry point that is found lacks only the last parameters of
// the wanted one, and every call passes null for those.
static bool ignores_only_nulls(const Stream *stream, const Lookup *lookup, Outcome outcome,
                               int release) {
    const Lexeme *variable = lookup->receiver.variable;
    bool is_called = false;
    if (!variable || !outcome.found || !outcome.wanted ||
        !is_start_of(outcome.found, outcome.wanted, release))
        return false;
    for (const Lexeme *word = stream->start; word < stream->end; word++) {
        if (word->name != variable->name || !is(word + 1, "("))
            continue;
        if (!passes_only_nulls(word + 1, arrlen(outcome.found->signature.params)))
            return false;
        is_called = true;
    }
    return is_called;
}

// Where a function has several ways, we can't tell which it takes. So all must go wrong.
static Outcome joint_outcome(const Lookups *lookups, const Scopes *scopes, const Lookup *ways,
                             const Lookup *end, int release) {
    Outcome joint = {OUTCOME_RIGHT};
    bool is_first = true;
    for (const Lookup *way = ways; way < end; way++) {
        if (!way->requests[release].name)
            continue;
        Outcome outcome = outcome_of(scopes->project, way->requests[release],
                                     prototype_in(&way->receiver, release), release);
        outcome.type_varies = type_varies(&way->receiver);
        if (is_second_choice(lookups, way, outcome, scopes->project, release) ||
            ignores_only_nulls(scopes->stream, way, outcome, release))
            outcome = (Outcome){OUTCOME_RIGHT};
        if ((outcome.kind && way->is_opaque) || (!is_first && outcome.kind != joint.kind))
            outcome.kind = OUTCOME_UNKNOWN;
        if (!is_first && outcome.request.version != joint.request.version)
            outcome.request.version = 0;
        joint = outcome;
        is_first = false;
    }
    return joint;
}

// Adds a need if an old driver refuses the version that is asked for. Drivers that lack the entry
// point don't count: they would find nothing at any version, and the program expects that.
static void check_version(const Scopes *scopes, const Lexeme *at, const Outcome *outcome,
                          int release, Version tested) {
    const Project *project = scopes->project;
    const Entry *entry = outcome->found;
    if (!scopes->stream->file->settings->runs_on)
        return;
    int oldest = timeline_floor(&project->spec->timeline, project->all,
                                scopes->stream->file->settings->runs_on);
    ReleaseSet refusing = ~bits_below(oldest) &
                          releases_from(project, project->config->lookups_bounded_since) &
                          ~releases_from(project, outcome->request.version);
    add_need(scopes,
             (Use){USE_LOOKUP_VERSION, *at, entry->function->name, entry->header->api,
                   .outcome = COPY(Outcome, outcome),
                   .drivers = refusing & releases_from(project, entry->abi)},
             release, tested);
}

static void judge_call(const Lookups *lookups, const Scopes *scopes, const Lookup *ways,
                       const Lookup *end) {
    Project *project = scopes->project;
    EACH_BIT (release, project->all) {
        Outcome outcome = joint_outcome(lookups, scopes, ways, end, release);
        const Entry *entry = outcome.found ? outcome.found : outcome.wanted;
        if (outcome.found && !outcome.wanted && outcome.request.version &&
            outcome.request.version != DRIVERS_VERSION)
            check_version(scopes, &ways->at, &outcome, release, ways->tested);
        if (!outcome.kind || !entry)
            continue;
        Use use = {USE_LOOKUP,
                   ways->at,
                   entry->function->name,
                   entry->header->api,
                   ~BIT(release),
                   .variant = (int)outcome.kind,
                   .outcome = COPY(Outcome, &outcome)};
        if (outcome.kind == OUTCOME_UNKNOWN)
            use.obstacle = "in look-ups whose version or receiving type is unknown";
        add_use(project, use, scopes->stream->releases, use.obstacle ? UINT64_MAX : 0);
    }
}

// Counts a look-up of an unknown name as unjudged. It must be one by version, since any other may
// be for a different library.
static void count_unread(const Scopes *scopes, const Lookup *lookup) {
    Project *project = scopes->project;
    const Api *api = NULL;
    EACH_BIT (release, project->all)
        api = api ? api : lookup->requests[release].versioned;
    if (api)
        add_use(project,
                (Use){USE_LOOKUP, lookup->at, lookup->callee->name->text, api, 0,
                      "in look-ups whose name is unknown"},
                scopes->stream->releases, UINT64_MAX);
}

void judge_lookups(Lookups *lookups, const Scopes *scopes) {
    place_rows(lookups, scopes->project->all);
    for (ptrdiff_t i = 0, end = 0; i < arrlen(lookups->found); i = end) {
        while (end < arrlen(lookups->found) &&
               lookups->found[end].callee == lookups->found[i].callee)
            end++;
        judge_call(lookups, scopes, &lookups->found[i], &lookups->found[end]);
    }
    EACH (Lookup, lookup, has_rows_for_unread(lookups) ? NULL : lookups->unread)
        count_unread(scopes, &lookup);
}
