#include "check/lookup/call.h"

#include "check/code/constants.h"
#include "check/code/functions.h"
#include "check/runtime/version_values.h"
#include "check/source/name_facts.h"
#include "model/names.h"

static const LookupWay *listed_way(const Project *project, const Name *callee) {
    ProjectSymbol *symbol = own_symbol((Name *)callee);
    if (!symbol->listed_way)
        symbol->listed_way = NEW(LookupWay, *callee->lookup, project->spec->timeline.versions,
                                 .releases = project->all);
    return symbol->listed_way;
}

static bool is_in_space(const Scopes *scopes, const Lexeme *callee, const Name *space) {
    if (is_qualified(callee))
        return callee[-2].name == space;
    EACH (Block, block, scopes->blocks)
        if (space && (block.space == space || block.record == space))
            return true;
    return false;
}

// Functions of one name may stand in several files and namespaces. The nearest are meant.
static const LookupWay **wrapper_ways(const Scopes *scopes, const Lexeme *callee) {
    const LookupWay **ways = NULL;
    int best = 0;
    EACH (const LookupWay *, way, symbol_of(callee->name)->lookup_ways) {
        bool is_here = written_segment(way->call)->file == scopes->stream->file;
        int nearness = 1 + is_here + 2 * is_in_space(scopes, callee, way->space);
        if ((way->is_private && !is_here) || nearness < best)
            continue;
        if (nearness > best)
            arrfree(ways);
        best = nearness;
        arrput(ways, way);
    }
    return ways;
}

LookupCall lookup_call_at(const Scopes *scopes, const Lexeme *word) {
    const Name *function = function_called(word);
    bool may_look_up = function->lookup || symbol_of(word->name)->lookup_ways;
    const Lexeme *open = may_look_up && word != scopes->declarator ? arguments_after(word) : NULL;
    if (!open)
        return (LookupCall){0};
    LookupCall call = {scopes, word, after_brackets(open), arguments_at(open)};
    if (function->lookup)
        arrput(call.ways, listed_way(scopes->project, function));
    else
        call.ways = wrapper_ways(scopes, word);
    return call;
}

void free_lookup_call(LookupCall *call) {
    arrfree(call->arguments);
    arrfree(call->ways);
}

Span argument_of(const LookupCall *call, int position) {
    if (!position)
        return (Span){0};
    return position <= arrlen(call->arguments) ? call->arguments[position - 1]
                                               : default_argument(call->callee->name, position);
}

Receiver receiver_of(const LookupCall *call, const LookupWay *way) {
    Receiver receiver = {0};
    int passed = (int)arrlen(call->arguments) - way->pack + 1;
    if (way->pack && is(call->end - 2, "..."))
        receiver.pack = passed == 1 ? parameter_position(call->scopes, call->end - 3) : 0;
    else if (way->pack && passed > 0)
        arrput(receiver.prototypes, ((Prototype){UINT64_MAX, .argument_count = passed}));
    else if (way->form.result > 0 && way->form.result <= arrlen(call->arguments))
        receiver =
            receiver_of_argument(call->scopes, argument_of(call, way->form.result), call->end);
    else if (!way->pack && (!way->form.result || is(call->callee + 1, "<")))
        receiver = receiver_of_value(call->scopes, (Span){call->callee, call->end});
    return receiver;
}

// The driver's own version counts as unknown once the function has tested it, since the function
// may then have lowered it.
Version version_asked(const LookupCall *call, const LookupWay *way, int release) {
    Span words = argument_of(call, way->form.version);
    int64_t version;
    if (!way->form.version)
        return way->versions[release];
    if (words.start && version_value_of(words).part == PART_WHOLE)
        return call->scopes->tested ? 0 : DRIVERS_VERSION;
    return integer_value(call->scopes, words, release, &version) && version > 0 &&
                   version < DRIVERS_VERSION
               ? (Version)version
               : 0;
}

// A name that a macro has made a string of may have been renamed by the API's macros first. Null
// if we can't tell.
static const char *renamed(const Scopes *scopes, const Lexeme *string, int release) {
    Project *project = scopes->project;
    const char *text = string_value(string);
    Name *name = text && string->was_expanded ? name_of_text(project, text) : NULL;
    const Api *api = name ? facts_of(project, name)->api : NULL;
    const char *meant =
        api ? name_meant(&api->declared, text, (Where){BIT(release), BIT(DEFAULT_MODE)}) : text;
    if (same(meant, text))
        return text;
    return !name->macro && scopes->stream->file->libraries & api_bit(project, api) ? meant : NULL;
}

const char *name_asked(const Scopes *scopes, Span words, int release, Lexeme *at) {
    Lexeme *plain = simplified(scopes, words, release);
    const char *name = plain ? "" : NULL;
    EACH (Lexeme, word, plain) {
        if (!name || is_one_of(&word, " ( ) "))
            continue;
        const char *part = renamed(scopes, &word, release);
        *at = *name ? *at : word;
        name = part ? format("%s%s", name, part) : NULL;
    }
    arrfree(plain);
    return name && *name ? name : NULL;
}
