#include "output/compat/has.h"

#include "model/members.h"
#include "view/release.h"

// How has.h tests for the things of one API.
typedef struct {
    Guards guards;       // on the toolkit's release, among those in which the API is known
    const char *checker; // a macro that refuses to answer where it is unknown; null if it never is
} ApiTests;

// One place where a name, or a field of the type with that name, exists.
typedef struct {
    const char *name, *field;
    const ApiTests *tests;
    Where where;
} Occurrence;

static const char *macro_named(const char *first, const char *second) {
    return upper_case(identifier_of(format("CUSPEC_%s_%s", first, second)));
}

// `defined` can't come out of a macro, so each switch becomes a macro that is 0 or 1.
static const Switch *switches_as_macros(const Api *api, Value **values) {
    Switch *switches = NULL;
    EACH (Switch, each, api->switches) {
        const char *macro = macro_named(api->name, each.name);
        arrput(*values, RECORD({"macro", text_value(macro)}, {"test", text_value(each.on)}));
        arrput(switches, ((Switch){each.name, macro, format("!%s", macro)}));
    }
    return switches;
}

static void add_fields(Occurrence **fields, const ApiTests *tests, const char *type,
                       const Definition *outer) {
    const Declarator *target = typedef_target(outer);
    if (!is_record(definition_kind(outer)) && (!target || is_pointer(target)))
        return;
    EACH (Definition, field, members_of(tests->guards.api, *outer))
        if (field.member->kind != KIND_ENUMERATOR)
            arrput(*fields, ((Occurrence){type, field.member->name, tests, field.where}));
}

static void add_occurrences(Occurrence **names, Occurrence **fields, const ApiTests *tests,
                            Table definitions) {
    for (ptrdiff_t i = 0; i < shlen(definitions); i++) {
        const char *name = without_keyword(definitions[i].key);
        EACH (const Definition *, definition, is_identifier(name) ? definitions[i].value : NULL) {
            arrput(*names, ((Occurrence){name, NULL, tests, definition->where}));
            add_fields(fields, tests, name, definition);
        }
    }
}

static const char *grouped(const char *test) {
    if (!test)
        return "1";
    return strchr(test, ' ') ? format("(%s)", test) : test;
}

// Here and below, a null test is one that is always true.
static const char *either(const char *test, const char *other) {
    if (!test || !other || same(test, other))
        return other ? test : NULL;
    return format("(%s) || (%s)", test, other);
}

// Stands for a library's own version macro, and is 0 unless its header came before has.h.
static const char *own_version_alias(const Api *api) {
    return format("CUSPEC_SEEN_%s", api->own_version_macro);
}

// The library's own macro is exact, but is defined only once its header is included.
static const char *test_for(const Occurrence *thing, Where where) {
    const Guards *guards = &thing->tests->guards;
    const char *name = thing->field ? format("%s.%s", thing->name, thing->field) : thing->name;
    const Api *api = guards->api;
    if (!own_version_tells(api, where.releases, api->releases))
        return guard_for_any_update(api, name, &guards->syntax, where, guards->context, false);
    Api aliased = *api;
    aliased.own_version_macro = own_version_alias(api);
    const char *own = own_version_test(&aliased, where.releases, api->releases);
    const char *toolkit = guard_for_any_update(
        api, name, &guards->syntax, (Where){where.releases, ALL_MODES}, guards->context, false);
    const char *modes = guard_text(api, &guards->syntax,
                                   (Where){guards->context.releases, where.modes}, guards->context);
    if (!own && !toolkit)
        return modes;
    const char *choice =
        format("%s ? %s : %s", aliased.own_version_macro, grouped(own), grouped(toolkit));
    return modes ? format("(%s) && %s", choice, grouped(modes)) : choice;
}

// One test for all occurrences of a name or a field in one API.
static const char *test_for_all(const Occurrence *occurrences, ptrdiff_t count) {
    if (count == 1)
        return test_for(occurrences, occurrences->where);
    ModeSet modes[MOST_RELEASES] = {0};
    ReleaseSet left = 0;
    for (ptrdiff_t i = 0; i < count; i++) {
        left |= occurrences[i].where.releases;
        EACH_BIT (release, occurrences[i].where.releases)
            modes[release] |= occurrences[i].where.modes;
    }
    const char **alternatives = NULL;
    while (left) {
        Where alike = {0, modes[first_bit(left)]};
        EACH_BIT (release, left)
            alike.releases |= modes[release] == alike.modes ? BIT(release) : 0;
        left &= ~alike.releases;
        arrput(alternatives, test_for(occurrences, alike));
    }
    return arrlen(alternatives) == 1 ? alternatives[0]
                                     : format("(%s)", join(alternatives, ") || ("));
}

static int compare_things(const Occurrence *a, const Occurrence *b) {
    int order = strcmp(a->name, b->name);
    return order || !a->field ? order : strcmp(a->field, b->field);
}

static int compare_occurrences(const void *first, const void *second) {
    const Occurrence *a = first;
    const Occurrence *b = second;
    int order = compare_things(a, b);
    return order ? order : strcmp(a->tests->guards.api->name, b->tests->guards.api->name);
}

// A row for each name or field. Where APIs share one, either may have it.
static Value rows_value(Occurrence *occurrences) {
    Value *rows = NULL;
    const char *test = NULL;
    SORT(occurrences, compare_occurrences);
    for (ptrdiff_t start = 0, end = 0; start < arrlen(occurrences); start = end) {
        const Occurrence *first = &occurrences[start];
        while (end < arrlen(occurrences) && !compare_occurrences(first, &occurrences[end]))
            end++;
        const char *own = test_for_all(first, end - start);
        if (first->tests->checker)
            own = format("%s(%s)", first->tests->checker, own ? own : "1");
        test = start && !compare_things(first - 1, first) ? either(test, own) : own;
        if (end == arrlen(occurrences) || compare_things(first, &occurrences[end]))
            arrput(rows,
                   RECORD({"name", text_value(first->name)}, {"field", text_value(first->field)},
                          {"test", text_value(grouped(test))}));
    }
    return list_value(rows);
}

static Value api_value(const ApiTests *tests) {
    const Guards *guards = &tests->guards;
    const Api *api = guards->api;
    Where timeline = {bits_below(api->timeline->count), ALL_MODES};
    const char *is_known = guard_text(api, &guards->syntax, guards->context, timeline);
    return RECORD({"name", text_value(api->name)}, {"is_known", text_value(grouped(is_known))},
                  {"checker", text_value(tests->checker)});
}

// Whether its header is generated beside has.h, and serves every release.
static bool is_complete(const Api *api) {
    return api->is_loaded && api->releases == bits_below(api->timeline->count);
}

Value has_value(const Spec *spec) {
    Value *apis = NULL;
    Value *version_macros = NULL;
    Table own_macros = NULL; // two libraries may share one
    Value *switches = NULL;
    Occurrence *names = NULL;
    Occurrence *fields = NULL;
    EACH (const Api *, api, spec->apis) {
        if (api->version_macro)
            arrput(version_macros, RECORD({"macro", text_value(api->version_macro)},
                                          {"header_name", text_value(api->main_header->name)},
                                          {"is_complete", flag_value(is_complete(api))}));
        if (!api->is_loaded)
            continue;
        Guards guards = {api, c_syntax("CUSPEC_TOOLKIT"), {known_releases(api), ALL_MODES}};
        guards.syntax.switches = switches_as_macros(api, &switches);
        const ApiTests *tests =
            NEW(ApiTests, guards, unknown_releases(api) ? macro_named("IN", api->name) : NULL);
        arrput(apis, api_value(tests));
        if (api->own_version_macro)
            table_put(&own_macros, api->own_version_macro, api);
        add_occurrences(&names, &fields, tests, api->declared.names);
        add_occurrences(&names, &fields, tests, api->declared.macros);
        add_occurrences(&names, &fields, tests, handles_of(api));
    }
    return RECORD({"apis", list_value(apis)}, {"version_macros", list_value(version_macros)},
                  {"own_version_macros", texts_value(table_keys(own_macros))},
                  {"switches", list_value(switches)}, {"fields", rows_value(fields)},
                  {"names", rows_value(names)});
}
