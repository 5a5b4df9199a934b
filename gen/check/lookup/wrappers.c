#include "check/lookup/wrappers.h"

#include "check/code/functions.h"
#include "check/preprocess/relevance.h"

enum { MOST_WAYS = 32 };

static bool is_assigned_before(const Scopes *scopes, const Lexeme *name) {
    for (const Lexeme *word = after_brackets(enclosing_function(scopes)->parameters); word < name;
         word++)
        if (word->name == name->name && !names_member(word) &&
            (is(word + 1, "=") || (is_one_of(word + 1, " + - * / ") && is(word + 2, "="))))
            return true;
    return false;
}

int parameter_passed(const LookupCall *call, int position) {
    Span words = argument_of(call, position);
    ptrdiff_t count = words.end - words.start;
    bool is_text_of = count == 5 && is_one_of(words.start + 2, " c_str data ");
    bool is_cast =
        count > 3 && is(words.start, "(") && after_brackets(words.start) == words.end - 1;
    if (count != 1 && !is_text_of && !is_cast)
        return 0;
    const Lexeme *name = is_cast ? words.end - 1 : words.start;
    int parameter = parameter_position(call->scopes, name);
    return parameter && !is_assigned_before(call->scopes, name) ? parameter : 0;
}

static const Name *space_around(const Scopes *scopes) {
    const Name *space = NULL;
    EACH (Block, block, scopes->blocks)
        space = block.record ? block.record : block.space ? block.space : space;
    return space;
}

static bool is_known_way(const Name *function, const LookupCall *call, const LookupWay *inner) {
    EACH (const LookupWay *, way, symbol_of(function)->lookup_ways)
        if (way->call == call->callee && way->inner == inner)
            return true;
    return arrlen(symbol_of(function)->lookup_ways) >= MOST_WAYS || function == call->callee->name;
}

static LookupWay *way_through(const LookupCall *call, const LookupWay *inner) {
    const Scopes *scopes = call->scopes;
    Receiver receiver = receiver_of(call, inner);
    Version *versions = allocate(MOST_RELEASES * sizeof *versions);
    LookupForm form = {inner->form.api, parameter_passed(call, inner->form.name),
                       receiver.parameter     ? receiver.parameter
                       : receiver.is_returned ? 0
                                              : RESULT_IS_KEPT,
                       parameter_passed(call, inner->form.version)};
    EACH_BIT (release, form.api && !form.version ? scopes->project->all : 0)
        versions[release] = version_asked(call, inner, release);
    return NEW(LookupWay, form, versions, receiver.pack,
               inner->releases & may_reach(scopes, call->callee), call->callee, inner,
               space_around(scopes),
               enclosing_function(scopes)->is_static && !scopes->stream->file->is_header);
}

// A pointer that gets one of the functions that check.yaml lists does the same as that function.
static bool learn_pointer(const LookupCall *call, const LookupWay *way, const char *name) {
    Name *function = name_of_text(call->scopes->project, name);
    find_relevance(call->scopes->project, function);
    const Lexeme *variable =
        function->lookup || function->version_query ? receiver_of(call, way).variable : NULL;
    return variable && point_at(variable, function);
}

static bool learn_way(const LookupCall *call, const LookupWay *inner) {
    const Block *body = enclosing_function(call->scopes);
    ReleaseSet releases = inner->releases & may_reach(call->scopes, call->callee);
    Lexeme at;
    if (!releases)
        return false;
    const char *name =
        name_asked(call->scopes, argument_of(call, inner->form.name), last_bit(releases), &at);
    if (name)
        return learn_pointer(call, inner, name);
    if (!body || is_known_way(body->function->name, call, inner))
        return false;
    const LookupWay *way = way_through(call, inner);
    arrput(own_symbol(body->function->name)->lookup_ways, way);
    if (way->form.name)
        follow_name(body->function->name);
    return way->form.name;
}

bool learn_wrapper(const Scopes *scopes, const Lexeme *word) {
    LookupCall call = lookup_call_at(scopes, word);
    bool has_news = false;
    EACH (const LookupWay *, way, call.ways)
        has_news |= learn_way(&call, way);
    free_lookup_call(&call);
    return has_news;
}
