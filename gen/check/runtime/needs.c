#include "check/runtime/needs.h"

#include "check/code/functions.h"
#include "check/runtime/version_values.h"
#include "check/source/name_facts.h"
#include "model/constant.h"
#include "model/fallback.h"
#include "model/members.h"
#include "model/names.h"

static const Settings *settings_of(const Scopes *scopes) {
    return scopes->stream->file->settings;
}

static bool is_listed(const char *const *apis, const Api *api) {
    return strings_have(apis, api->name) || strings_have(apis, "all");
}

// The older releases whose library a program may meet, if it is built with this one. A library
// with another SONAME is not the one that it loads.
static ReleaseSet older_libraries(const Scopes *scopes, const Api *api, int built_with) {
    const Timeline *timeline = api->timeline;
    const char *soname = soname_in(api, api->sonames, built_with).name;
    ReleaseSet oldest =
        BIT(timeline_floor(timeline, scopes->project->all, settings_of(scopes)->runs_on));
    ReleaseSet releases = 0;
    if (!soname || is_listed(settings_of(scopes)->bundled, api))
        return 0;
    EACH_BIT (release, bits_below(built_with) & ~(oldest - 1)) {
        bool is_same_major = version_major(timeline->versions[release]) ==
                             version_major(timeline->versions[built_with]);
        if (api->releases & BIT(release) ? same(soname_in(api, api->sonames, release).name, soname)
                                         : api->absent & BIT(release) && is_same_major)
            releases |= BIT(release);
    }
    return releases;
}

void add_need(const Scopes *scopes, Use use, int built_with, Version tested) {
    Project *project = scopes->project;
    if (tested == UNKNOWN_TEST)
        use.obstacle = "after a test of the version that can't be evaluated";
    else
        use.drivers &= releases_from(project, tested);
    use.right = ~BIT(built_with);
    if (use.drivers)
        add_use(project, use, scopes->stream->releases, use.obstacle ? UINT64_MAX : 0);
}

// A condition that tests no version may still ask what the driver can do, so a use under it is not
// judged.
static const char *doubt_about(const Scopes *scopes, const Lexeme *word) {
    return is_conditional(scopes, word) ? "under conditions that may tell the driver's version"
                                        : NULL;
}

// ---- Functions ----

static bool has_working_fallback(const Api *api, const Entry *entry, int release) {
    const Fallback *fallback = entry_fallback(entry);
    EACH (const char **, way,
          fallback && does_work(fallback) ? fallback_ways(api, fallback) : NULL) {
        bool works = true;
        EACH (const char *, symbol, way)
            works &= api_entry(api, symbol, release) != NULL;
        if (works)
            return true;
    }
    return false;
}

// Whether the code is in an inline function or a template that nothing uses. A compiler leaves that
// out, unless code that we haven't seen uses it.
static bool is_in_idle_function(const Scopes *scopes) {
    const Block *body = enclosing_function(scopes);
    if (!body || symbol_of(body->function->name)->is_used || body->function->name->file_count > 1)
        return false;
    for (const Lexeme *word = body->function;
         word->kind != LEXEME_END && !is_one_of(word, " ; { } "); word--)
        if (is_one_of(word, " inline template "))
            return true;
    return false;
}

static void check_function(const Scopes *scopes, const Lexeme *word, const Api *api,
                           int built_with) {
    const Entry *entry = entry_meant(api, word->name->text, built_with);
    entry = entry && entry->is_inline && entry->target ? api_entry(api, entry->target, built_with)
                                                       : entry;
    bool is_loaded = is_listed(settings_of(scopes)->loaded, api);
    if (!entry || entry->is_inline)
        return;
    Use use = {is_loaded ? USE_UNKNOWN_TO_DRIVER : USE_LINKED, *word, word->name->text, api};
    EACH_BIT (release, older_libraries(scopes, api, built_with))
        if (!api_entry(api, entry->symbol, release) &&
            !(is_loaded && has_working_fallback(api, entry, release)))
            use.drivers |= BIT(release);
    use.obstacle = is_in_idle_function(scopes)
                       ? "in inline functions and templates that nothing uses"
                   : is_loaded ? doubt_about(scopes, word)
                               : NULL;
    use.fault = is_loaded ? "has no fallback that works" : entry->symbol;
    add_need(scopes, use, built_with, is_loaded ? tested_version(scopes) : 0);
}

// ---- Enumerators ----

// Whether the release's enum has the value under any name, so that its library accepts it. A name
// for a count, a limit or a reserved value doesn't qualify.
static bool knows_value(const Api *api, const Definition *enumerator, int64_t value, int release) {
    EACH (const Member *, member, enumerator->decl->members) {
        const char *name = upper_case(member->name);
        int64_t other;
        if (member->where.releases & BIT(release) && !ends_with(name, "MAX") &&
            !ends_with(name, "COUNT") && !strstr(name, "RESERVED") &&
            evaluate(&api->declared, member->name, release, DEFAULT_MODE, &other) && other == value)
            return true;
    }
    return false;
}

// Whether the word is stored in a field, as in `a.b = word` and `a.b |= word`, or in a list of
// them.
static bool is_stored(const Lexeme *word) {
    const Lexeme *field = word - 2 - is(word - 2, "|");
    return is(word - 1, "=") && names_member(field);
}

// A program that looks at the call's result itself may be asking whether the library knows it. A
// macro around the call most often ends the program instead.
static bool is_probe(const Lexeme *callee, const Lexeme *argument) {
    const Lexeme *start = start_of_chain(callee);
    return !argument->segment->call && (is(start - 1, "=") || is_one_of(start - 2, " if while ") ||
                                        is_one_of(after_brackets(callee + 1), " == != "));
}

static void check_enumerator(Scopes *scopes, const Lexeme *word, const Lexeme *callee,
                             ReleaseSet built) {
    const NameFacts *facts = facts_of(scopes->project, word->name);
    const Api *api = facts->api;
    bool is_passed = callee && facts_of(scopes->project, callee->name)->kind == KIND_PROTOTYPE;
    Use use = {USE_UNKNOWN_TO_DRIVER, *word, word->name->text, api, 0, doubt_about(scopes, word),
               .fault = "is unknown"};
    if (is_one_of(word - 1, " case == != & ") || is_one_of(word + 1, " == != & : "))
        return; // it is only compared with what the library has returned
    if (is_passed ? is_probe(callee, word) : !is_stored(word))
        use.obstacle = is_passed ? "in calls whose failure the program may expect"
                                 : "of enumerators that may never be passed to the library";
    EACH_BIT (built_with, built) {
        const Definition *enumerator =
            definition_in(facts->definitions, (Where){BIT(built_with), BIT(DEFAULT_MODE)});
        int64_t value;
        use.drivers = 0;
        if (!enumerator || !evaluate(&api->declared, use.name, built_with, DEFAULT_MODE, &value))
            continue;
        // Where the whole enum is new, the function that takes it is reported instead. That
        // function may be older, though, if it takes the value as an integer.
        ReleaseSet taking = enumerator->decl->where.releases |
                            (is_passed ? facts_of(scopes->project, callee->name)->releases : 0);
        EACH_BIT (release, older_libraries(scopes, api, built_with) & ~facts->releases & taking)
            use.drivers |= knows_value(api, enumerator, value, release) ? 0 : BIT(release);
        add_need(scopes, use, built_with, tested_version(scopes));
    }
    if (is_passed && is_probe(callee, word))
        note_tested(scopes, api->timeline->versions[first_bit(facts->releases)]);
}

static bool is_result_code(const NameFacts *facts) {
    EACH (Definition, code, result_codes(facts->api))
        if (code.decl == facts->definitions[0]->decl)
            return true;
    return false;
}

void check_need(Scopes *scopes, const Lexeme *word, const Lexeme *callee, ReleaseSet meant) {
    const NameFacts *facts = facts_of(scopes->project, word->name);
    ReleaseSet built = meant & word->segment->reach.may & surely_present(facts);
    bool is_only_named =
        scopes->type_end || word->name->is_weak ||
        (callee && (starts_with(callee->name->text, "CUSPEC_") || is(callee, "sizeof") ||
                    (looks_like_macro(callee->name) && !is(word + 1, "("))));
    if (!settings_of(scopes)->runs_on || !word->name->is_relevant || !facts->definitions)
        return;
    if (facts->kind == KIND_ENUMERATOR && !is_result_code(facts))
        check_enumerator(scopes, word, callee, built);
    // Cython's bindings look each function up when it is first called.
    if (facts->kind == KIND_PROTOTYPE && !is_only_named && word->is_imported == word->is_extern)
        EACH_BIT (built_with, built)
            check_function(scopes, word, facts->api, built_with);
}

// An old library takes a new field for a reserved one, which must be zero and which it leaves
// alone.
void check_field_need(const Scopes *scopes, const NewField *field) {
    const Lexeme *word = field->word;
    const Use *lack = &field->use;
    bool is_cleared = is(word + 1, "=") && is_one_of(word + 2, " 0 NULL nullptr false ");
    if (!settings_of(scopes)->runs_on || is_cleared)
        return;
    Use use = {USE_UNKNOWN_TO_DRIVER, *word, lack->name, lack->api, 0, doubt_about(scopes, word),
               .fault = "is unknown"};
    EACH_BIT (built_with, field->meant & lack->right & word->segment->reach.may) {
        use.drivers = older_libraries(scopes, use.api, built_with) & ~lack->right & ~lack->excused;
        add_need(scopes, use, built_with, tested_version(scopes));
    }
}
