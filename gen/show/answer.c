#include "show/answer.h"

#include "model/members.h"
#include "model/prefixes.h"
#include "reference/list.h"
#include "spec/load.h"
#include "spec/targets.h"

#include <fnmatch.h>

static const char wildcards[] = "*?[";

static bool is_empty(const Answer *answer) {
    return !answer->matches && !answer->targets;
}

static int compare_names(const void *a, const void *b) {
    return strcmp((*(const Name *const *)a)->text, (*(const Name *const *)b)->text);
}

static void add_match(Answer *answer, Match match) {
    SORT(match.names, compare_names);
    if (match.names)
        arrput(answer->matches, match);
}

static Api **loaded(const Spec *spec, Api **apis) {
    return load_apis(spec, apis) ? apis : NULL;
}

static void find_targets(Answer *answer, const char *pattern) {
    const KnownTarget *table = load_targets(answer->spec->folder);
    for (const KnownTarget *target = table; target && target->name; target++)
        if (!fnmatch(pattern, target->name, FNM_NOESCAPE))
            arrput(answer->targets, target);
}

// ---- A name ----

// Tells from api.yaml alone, so that a name of the driver loads only the driver.
static bool is_likely_in(const Api *api, const char *query) {
    return may_have_name(api, slice(query, strcspn(query, "."))) || header_listing(api, query) ||
           same(query, api->version_macro) || same(query, api->main_header->name);
}

static void find_name_among(Answer *answer, const char *query, bool likely) {
    Api **apis = NULL;
    EACH (Api *, api, answer->spec->apis)
        if (is_likely_in(api, query) == likely)
            arrput(apis, api);
    EACH (const Api *, api, loaded(answer->spec, apis)) {
        Match match = {api};
        const Name *name = look_up(api, without_keyword(query));
        if (name)
            arrput(match.names, name);
        add_match(answer, match);
    }
}

// ---- Lists ----

// The members of the type or the field at a path, through typedefs, as paths of their own.
static const char **paths_below(const Api *api, const char *path) {
    const Name *reached = look_up(api, path);
    Table paths = NULL;
    EACH (Form, form, reached ? reached->forms : NULL)
        EACH (Definition, member,
              form.entry ? NULL : members_of(api, (Definition){form.decl, form.member, form.where}))
            table_put(&paths, format("%s.%s", path, member.member->name), reached);
    return table_keys(paths);
}

// Fields are so many that only a pattern with a dot asks for them. A path such as
// Type.field.* may lead through other types, whose fields no list has under that path.
static void find_pattern(Answer *answer, const char *pattern) {
    answer->manner = ANSWER_AS_LIST;
    const char *last_dot = strrchr(pattern, '.');
    const char *outer = last_dot ? slice(pattern, (size_t)(last_dot - pattern)) : "";
    bool is_nested = strchr(outer, '.') && !strpbrk(outer, wildcards);
    EACH (const Api *, api, loaded(answer->spec, answer->spec->apis)) {
        Match match = {api};
        EACH (const char *, path, is_nested ? paths_below(api, outer) : NULL) {
            const Name *field = fnmatch(pattern, path, 0) ? NULL : look_up(api, path);
            if (field)
                arrput(match.names, field);
        }
        EACH (const Name *, name, is_nested ? NULL : names_of(api)) {
            const Name **candidates = parts_of(name);
            arrput(candidates, name);
            EACH (const Name *, each, candidates)
                if (!fnmatch(pattern, each->text, 0) && (!is_field(each) || strchr(pattern, '.')))
                    arrput(match.names, each);
        }
        add_match(answer, match);
    }
    find_targets(answer, pattern);
}

static void add_families(Answer *answer, const Api *api, const Family *only) {
    const Name **names = names_of(api);
    EACH (const Family *, family, api->families) {
        Match match = {api, family};
        EACH (const Name *, name, !only || family == only ? names : NULL)
            if (name->family == family)
                arrput(match.names, name);
        add_match(answer, match);
    }
}

static void find_api(Answer *answer, const char *query) {
    EACH (const Api *, api, answer->spec->apis) {
        if (same(api->name, query) && load_one_api(answer->spec, api)) {
            answer->manner = ANSWER_BY_FAMILY;
            add_families(answer, api, NULL);
        }
    }
}

static void find_family(Answer *answer, const char *query) {
    answer->manner = ANSWER_AS_LIST;
    EACH (const Api *, api, loaded(answer->spec, answer->spec->apis))
        EACH (const Family *, family, api->families)
            if (same(query, family->name) || same(query, format("%s/%s", api->name, family->name)))
                add_families(answer, api, family);
}

// ---- No match ----

// The paths that differ from this one in the first step that leads nowhere.
static void add_near_paths(const Api *api, const char *path, const char ***near) {
    const char *last_dot = strrchr(path, '.');
    const char *outer = slice(path, (size_t)(last_dot - path));
    const Name *reached = look_up(api, outer);
    if (!reached && strchr(outer, '.'))
        add_near_paths(api, outer, near);
    EACH (const char *, type,
          reached || strchr(outer, '.') ? NULL : table_keys(api->declared.names))
        arrput(*near, format("%s%s", type, last_dot));
    EACH (const char *, sibling, paths_below(api, outer))
        arrput(*near, sibling);
}

static void report_unknown(const Spec *spec, const char *query) {
    enum { LONGEST_PATH = 1000 };
    const char **near = NULL;
    EACH (const Api *, api, strlen(query) < LONGEST_PATH ? spec->apis : NULL) {
        if (strchr(query, '.') && !api->main_header->files) {
            add_near_paths(api, query, &near);
            continue;
        }
        EACH (const char *, name, table_keys(api->declared.names))
            arrput(near, name);
        EACH (const char *, name, table_keys(api->declared.macros))
            arrput(near, name);
        EACH (const Family *, family, api->families)
            arrput(near, family->name);
        arrput(near, api->version_macro ? api->version_macro : api->name);
    }
    error_at(NOWHERE, "no release in the spec has '%s'", query);
    suggest(query, near, "give a name, Type.field, a pattern with *, a family or a GPU target");
}

Answer find_answer(const Spec *spec, const char *query) {
    Answer answer = {spec};
    if (strpbrk(query, wildcards)) {
        find_pattern(&answer, query);
        if (is_empty(&answer) && !error_count())
            error_at(NOWHERE, "no name in the spec matches '%s'", query);
        return answer;
    }
    find_name_among(&answer, query, true);
    if (is_empty(&answer))
        find_targets(&answer, query);
    if (is_empty(&answer))
        find_api(&answer, query);
    if (is_empty(&answer) && !error_count())
        find_name_among(&answer, query, false);
    if (is_empty(&answer) && !error_count())
        find_family(&answer, query);
    if (is_empty(&answer) && !error_count())
        report_unknown(spec, query);
    return answer;
}
