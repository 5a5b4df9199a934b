#include "output/cython/validate.h"

#include "model/constant.h"
#include "model/exists.h"

#include <fnmatch.h>

// The releases that define the name in any mode.
static ReleaseSet defined_in(Table definitions, const char *name) {
    ReleaseSet releases = 0;
    EACH (const Definition *, definition, table_get(definitions, name))
        releases |= definition->where.releases;
    return releases;
}

static ReleaseSet symbol_releases(const Api *api, const char *symbol) {
    ReleaseSet releases = 0;
    EACH (const Entry *, entry, table_get(api->entries, symbol))
        releases |= entry->where.releases;
    return releases;
}

static ReleaseSet function_releases(const Api *api, const char *name) {
    const Function *function = table_get(api->functions, name);
    ReleaseSet releases = symbol_releases(api, name);
    EACH (Reference, meaning, function ? function->means : NULL)
        releases |= meaning.where.releases;
    return releases;
}

static ReleaseSet param_releases(const Api *api, const char *symbol, const char *name) {
    ReleaseSet releases = 0;
    EACH (const Entry *, entry, table_get(api->entries, symbol))
        EACH (Declarator, param, entry->signature.params)
            releases |= same(param.name, name) ? entry->where.releases : 0;
    return releases;
}

static ReleaseSet stand_in_releases(const Api *api, const char *name) {
    ReleaseSet releases = 0;
    EACH (const Definition *, definition, table_get(api->declared.names, name))
        if (!definition->member && is_type(definition->decl->kind) &&
            definition->decl->header->is_optional)
            releases |= definition->where.releases;
    return releases;
}

static ReleaseSet named_releases(const Api *api, const char *pattern) {
    ReleaseSet releases = function_releases(api, pattern);
    EACH (const Decl *, decl, releases ? NULL : api->decls)
        if (!fnmatch(pattern, without_keyword(decl->name), 0))
            releases |= decl->where.releases;
    return releases;
}

static ReleaseSet enum_releases(const Api *api, const char *name) {
    ReleaseSet releases = 0;
    EACH (const Definition *, definition, table_get(api->declared.names, name))
        releases |= definition_kind(definition) == KIND_ENUM ? definition->where.releases : 0;
    return releases;
}

// The releases of the API that these releases of the module declare.
static Where declared_by(const CythonModule *module, ReleaseSet releases) {
    Where where = {0, BIT(DEFAULT_MODE)};
    EACH_BIT (release, releases)
        where.releases |= BIT(module->declares[release]);
    return where;
}

static void check_name_exists(const Api *api, Reference use, ReleaseSet exists, const char *what) {
    ReleaseSet missing = use.where.releases & ~exists;
    if (!missing)
        return;
    error_at(use.at, "'%s' is no %s in %s", use.name, what, describe_api_releases(api, missing));
    bool is_known = table_get(api->declared.names, use.name);
    suggest(use.name, is_known ? NULL : table_keys(api->declared.names),
            "correct the name, or narrow 'releases'");
}

static void check_constant(const Api *api, Reference constant, const char *text) {
    ReleaseSet releases = constant.where.releases;
    ReleaseSet taken = releases & (defined_in(api->declared.names, constant.name) |
                                   defined_in(api->declared.macros, constant.name));
    int64_t value;
    if (taken) {
        error_at(constant.at, "the headers declare '%s' in %s", constant.name,
                 describe_api_releases(api, taken));
        hint("narrow 'releases' to those in which only the bindings have it");
    } else if (!evaluate(&api->declared, text, first_bit(releases), DEFAULT_MODE, &value)) {
        error_at(constant.at, "the value of '%s' is no integer", constant.name);
        hint("write the number that the bindings' pxd has");
    }
}

static bool is_alias(const CythonModule *module, const char *name) {
    EACH (Deviation, each, module->deviations)
        if (each.kind == BINDINGS_ALIAS && same(each.name, name))
            return true;
    return false;
}

static void check_type(const CythonModule *module, Reference user, const Declarator *type) {
    const Api *api = module->api;
    const char **names = names_after(type);
    arrput(names, type->base);
    EACH (const char *, name, names)
        if (!is_standard_type(name) && !api_external(api, name) && !is_alias(module, name))
            check_exists(api, find_name, "type", (Reference){name, user.at, user.where}, user.name);
}

static void check_deviation(const CythonModule *module, Deviation deviation) {
    const Api *api = module->api;
    const char *name = deviation.name;
    Reference use = {name, deviation.at,
                     declared_by(module, deviation.releases & ~module->unchecked)};
    if (!use.where.releases)
        return;
    switch (deviation.kind) {
    case BINDINGS_EXPORT:
        check_name_exists(api, use, symbol_releases(api, name), "entry point");
        break;
    case BINDINGS_LACK:
    case BINDINGS_RAISE:
        if (!(named_releases(api, name) & use.where.releases)) // it need not be in all of them
            check_name_exists(api, use, 0, "function, type or macro");
        break;
    case BINDINGS_UNMANGLE:
        check_name_exists(api, use, stand_in_releases(api, name), "type of an optional header");
        break;
    case BINDINGS_DEFINE:
        check_constant(api, use, deviation.value);
        break;
    case BINDINGS_ENUMERATE:
        check_name_exists(api, use, enum_releases(api, name), "enum");
        check_constant(api, (Reference){deviation.member, use.at, use.where}, deviation.value);
        break;
    case BINDINGS_ALIAS:
        check_name_exists(api, use, named_releases(api, name), "type or macro");
        check_type(module, use, &deviation.type);
        break;
    case BINDINGS_RETYPE:
        check_name_exists(api, use, param_releases(api, name, deviation.type.name),
                          format("entry point with a parameter '%s'", deviation.type.name));
        check_type(module, use, &deviation.type);
        break;
    case BINDINGS_ADD:
        check_type(module, use, &deviation.signature.returns);
        EACH (Declarator, param, deviation.signature.params)
            check_type(module, use, &param);
        if (deviation.value)
            check_name_exists(api, (Reference){deviation.value, use.at, use.where},
                              function_releases(api, deviation.value), "function");
    }
}

static bool is_own_name(const CythonModule *module, const char *name) {
    EACH (Deviation, each, module->deviations)
        if (same(each.member, name))
            return true;
    return is_hand_written(module, name);
}

void validate_cython_module(const CythonModule *module) {
    Reference error = {module->error, module->error_at, declared_by(module, module->releases)};
    if (!is_own_name(module, module->error))
        check_exists(module->api, find_name, "enumerator", error, module->name);
    EACH (Deviation, each, module->deviations)
        check_deviation(module, each);
}
