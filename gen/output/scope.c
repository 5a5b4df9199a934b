#include "output/scope.h"

#include "spec/load.h"

bool is_fragment(Scope scope) {
    return scope.families || scope.functions;
}

static bool has_function(const Api *api, const char *name) {
    return !api->is_names_only &&
           (table_get(api->functions, name) || table_get(api->entries, name));
}

static const char **loaded_families(const Spec *spec) {
    Table known = NULL;
    EACH (const Api *, api, spec->apis)
        EACH (const Family *, family, api->families)
            table_put(&known, family->name, family);
    return table_keys(known);
}

static bool is_loaded_function(const Spec *spec, const char *name) {
    EACH (const Api *, api, spec->apis)
        if (has_function(api, name))
            return true;
    return false;
}

static bool is_all_loaded(const Spec *spec, Scope scope) {
    EACH (const char *, name, scope.families)
        if (!strings_have(loaded_families(spec), name))
            return false;
    EACH (const char *, name, scope.functions)
        if (!is_loaded_function(spec, name))
            return false;
    return true;
}

static void report_unknown_function(const Spec *spec, const char *name) {
    const char **known = NULL;
    EACH (const Api *, api, spec->apis)
        EACH (const char *, other, api->is_names_only ? NULL : table_keys(api->functions))
            arrput(known, other);
    error_at(NOWHERE, "unknown function '%s'", name);
    suggest(name, known, format("'cuspec show %s' tells what the name is", name));
}

// A fragment of the toolkit's base needs no library, so those are loaded only for a name that the
// base lacks.
bool load_scope(const Spec *spec, Scope scope, Api *const *apis) {
    int errors = error_count();
    Api **first = NULL;
    EACH (Api *, api, apis)
        if (!is_fragment(scope) || scope.apis || !is_separate(api))
            arrput(first, api);
    if (!load_apis(spec, first) || !(is_all_loaded(spec, scope) || load_apis(spec, apis)))
        return false;
    EACH (const char *, name, scope.families)
        check_choice(name, loaded_families(spec), "family");
    EACH (const char *, name, scope.functions)
        if (!is_loaded_function(spec, name))
            report_unknown_function(spec, name);
    return error_count() == errors;
}

// Libraries have families of such common names as `core`. Where the toolkit's base has one too,
// the name means a library's only if the scope names that library.
static bool means_family_of(const Spec *spec, Scope scope, const Api *api, const char *name) {
    EACH (const Api *, other, is_separate(api) && !scope.apis ? spec->apis : NULL)
        if (!is_separate(other) && api_family(other, name))
            return false;
    return api_family(api, name);
}

static Fragment fragment_of(const Spec *spec, Scope scope, const Api *api) {
    Fragment fragment = {0};
    EACH (const char *, name, scope.families)
        if (means_family_of(spec, scope, api, name))
            arrput(fragment.families, name);
    EACH (const char *, name, scope.functions)
        if (has_function(api, name))
            arrput(fragment.functions, name);
    return fragment;
}

static bool is_empty(Fragment fragment) {
    return !fragment.families && !fragment.functions;
}

// A fragment's headers include those of the APIs that it uses, so those are generated whole.
static bool is_used_by_fragment(const Spec *spec, Scope scope, const Api *api) {
    EACH (const Api *, user, spec->apis)
        EACH (const Api *, used, user->uses)
            if (used == api && !is_empty(fragment_of(spec, scope, user)))
                return true;
    return false;
}

static void note_empty_apis(Api *const *named, int release) {
    EACH (const Api *, api, named) {
        if (api->is_names_only)
            note_at(NOWHERE, "the spec has only the names of the %s API, for has.h", api->name);
        else if (release >= 0 && api->absent & BIT(release))
            note_at(NOWHERE, "there is no %s API in %s", api->name,
                    release_name(api->timeline, release));
    }
}

// An API whose oldest releases are unknown is usual, but a later gap may be an oversight.
static void note_gaps(const Spec *spec) {
    Table by_gaps = NULL; // lists of the APIs' names
    EACH (const Api *, api, spec->apis) {
        ReleaseSet gaps = api->is_loaded && api->releases
                              ? unknown_releases(api) & ~bits_below(first_bit(api->releases))
                              : 0;
        if (gaps)
            table_append(&by_gaps, list_releases(&spec->timeline, gaps), api->name);
    }
    EACH (const char *, gaps, table_keys(by_gaps))
        note_at(NOWHERE, "the output refuses %s for these APIs, which are unknown there: %s", gaps,
                join(table_get(by_gaps, gaps), ", "));
    if (by_gaps)
        hint("import them, or list the release under 'announced' to repeat the one before");
}

// A call that was asked for by name must not be left out in silence.
static void check_functions_exist(const Api *api, Fragment fragment, int release) {
    EACH (const char *, name, release >= 0 ? fragment.functions : NULL) {
        const Function *function = table_get(api->functions, name);
        ReleaseSet releases = 0;
        EACH (const Entry *, entry, function ? function->entries : table_get(api->entries, name))
            releases |= entry->where.releases;
        if (releases & BIT(release))
            continue;
        error_at(NOWHERE, "there is no %s in %s", name, release_name(api->timeline, release));
        hint("it is in %s", describe_api_releases(api, releases));
    }
}

const Selection **select_scope(const Spec *spec, Scope scope, int release, ExtraFallbacks *extra) {
    const Selection **selections = NULL;
    EACH (const Api *, api, spec->apis) {
        Fragment fragment = fragment_of(spec, scope, api);
        bool is_whole = !is_fragment(scope) || is_used_by_fragment(spec, scope, api);
        if (!api->is_loaded || api->is_names_only || (!is_whole && is_empty(fragment)))
            continue;
        check_functions_exist(api, fragment, release);
        fragment.choosers = is_whole ? NULL : extra(api);
        if (api->releases & (release < 0 ? UINT64_MAX : BIT(release)))
            arrput(selections, select_from(api, release, is_whole ? NULL : &fragment));
        else if (release >= 0 && unknown_releases(api) & BIT(release))
            note_at(NOWHERE, "skipped the %s API, which the spec doesn't know in %s", api->name,
                    release_name(api->timeline, release));
    }
    if (scope.apis)
        note_empty_apis(apis_named(spec, scope.apis), release);
    if (release < 0)
        note_gaps(spec);
    return selections;
}
