#include "reference/guard.h"

#include "model/guard.h"
#include "output/cython/provided.h"

// The API whose version macro tells the toolkit's release to this one's users, or null.
static const Api *versioned_api(const Spec *spec, const Api *api) {
    if (api->version_macro)
        return api;
    EACH (const Api *, other, spec->apis)
        if (other->version_macro)
            return other;
    return NULL;
}

CGuard c_guard(const Spec *spec, const Name *name, ReleaseSet releases) {
    const Api *api = name->api;
    // A library's own macro can't be tested where its header is missing.
    bool is_own = !api->absent && name->kind != KIND_FILE && name->where.modes == ALL_MODES &&
                  own_version_tells(api, releases, api->releases);
    if (is_own)
        return (CGuard){own_version_test(api, releases, api->releases)};
    const Api *tested = versioned_api(spec, api);
    GuardSyntax syntax = c_syntax(tested ? tested->version_macro : "CUSPEC_RELEASE");
    Where context = {known_releases(api), relevant_modes(api, name->where.modes)};
    const char *test = guard_for_any_update(api, name->text, &syntax,
                                            (Where){releases, name->where.modes}, context, false);
    bool needs_header = test && tested && strstr(test, syntax.subject) &&
                        (tested != api || name->kind == KIND_FILE);
    return (CGuard){test, needs_header ? tested->main_header->name : NULL};
}

struct CythonGuards {
    const CythonModule *module;
    Table provided;
};

const CythonGuards *cython_guards(const Api *api) {
    const CythonModule *module = api->releases ? load_cython_module(api) : NULL;
    return module ? NEW(CythonGuards, module, pxd_provided_names(module)) : NULL;
}

// The bindings of a release may declare another's names, so both must have this one.
const char *cython_guard(const CythonGuards *guards, const Name *name, ReleaseSet releases) {
    if (!guards || !(name->where.modes & BIT(DEFAULT_MODE)))
        return NULL;
    const Api *api = name->api;
    bool is_member = is_field(name) || (name->kind == KIND_ENUMERATOR && name->parent);
    const ReleaseSet *provided = table_get(guards->provided, is_member ? name->parent : name->text);
    releases &= provided ? *provided & releases_declaring(guards->module, releases) : 0;
    if (!releases)
        return NULL;
    CythonVariables variables = guards->module->variables;
    GuardSyntax syntax = python_syntax(variables.major, variables.minor);
    const char *test = guard_for_any_update(api, name->text, &syntax, (Where){releases, ALL_MODES},
                                            (Where){known_releases(api), ALL_MODES}, false);
    return test ? test : "True";
}
