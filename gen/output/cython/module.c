// The bounds here are versions of the bindings. They need not be imported releases, so that a spec
// can be imported from nothing.
#include "output/cython/module.h"

#include "spec/read.h"
#include "spec/where.h"

static const char *read_module_name(const Node *node) {
    const char *name = read_text(node);
    const char **words = NULL;
    EACH (const char *, word, name ? split(name, ".") : NULL)
        if (is_identifier(word))
            arrput(words, word);
    if (name && (!words || !same(join(words, "."), name))) {
        error_at(node->at, "'%s' is no module name", name);
        hint("write identifiers with dots between them");
    }
    return name;
}

static void add_deviation(CythonModule *module, const Node *name, Deviation deviation) {
    bool is_pattern = deviation.kind == BINDINGS_LACK || deviation.kind == BINDINGS_RAISE;
    deviation.name = is_pattern ? read_text(name) : read_identifier(name);
    deviation.at = name->at;
    if (deviation.name && deviation.releases)
        arrput(module->deviations, deviation);
}

static void load_params(CythonModule *module, Pair function, ReleaseSet releases) {
    EACH (const Node *, node, read_items(function.value)) {
        Deviation deviation = {BINDINGS_RETYPE, releases};
        if (!read_declarator(node, &deviation.type))
            continue;
        if (deviation.type.name) {
            add_deviation(module, function.key, deviation);
        } else {
            error_at(node->at, "this parameter has no name");
            hint("give it the name that it has in the header");
        }
    }
}

static void load_alias(CythonModule *module, Pair alias, ReleaseSet releases) {
    Deviation deviation = {BINDINGS_ALIAS, releases};
    if (read_type(alias.value, &deviation.type))
        add_deviation(module, alias.key, deviation);
}

static void load_enumerators(CythonModule *module, Pair type, ReleaseSet releases) {
    EACH (Pair, added, read_sorted_pairs(type.value))
        add_deviation(module, type.key,
                      (Deviation){BINDINGS_ENUMERATE, releases, read_c(added.value),
                                  read_identifier(added.key)});
}

static void load_function(CythonModule *module, Pair function, ReleaseSet releases) {
    const Node *node = function.value;
    if (!check_keys(node, "returns params calls"))
        return;
    Deviation deviation = {BINDINGS_ADD, releases, read_identifier(field(node, "calls")),
                           .signature.returns = module->api->returns};
    if (field(node, "returns"))
        read_type(field(node, "returns"), &deviation.signature.returns);
    EACH (const Node *, item, read_items(field(node, "params"))) {
        Declarator param;
        if (read_declarator(item, &param))
            arrput(deviation.signature.params, param);
    }
    add_deviation(module, function.key, deviation);
}

static void load_deviations(CythonModule *module, const Node *node) {
    static const char *const keys[] = {[BINDINGS_EXPORT] = "exports",
                                       [BINDINGS_LACK] = "lacks",
                                       [BINDINGS_UNMANGLE] = "unmangled",
                                       [BINDINGS_RAISE] = "except_any"};
    if (!check_keys(
            node, "releases exports lacks unmangled except_any constants enumerators types params "
                  "functions"))
        return;
    ReleaseSet releases = field(node, "releases") ? 0 : module->releases;
    EACH (const Node *, range, read_items(field(node, "releases")))
        releases |=
            check_keys(range, "since before") ? read_range(module->api->timeline, range) : 0;
    releases &= module->releases;
    for (DeviationKind kind = 0; kind < COUNT(keys); kind++)
        EACH (const Node *, name, read_items(field(node, keys[kind])))
            add_deviation(module, name, (Deviation){kind, releases});
    EACH (Pair, pair, read_sorted_pairs(field(node, "constants")))
        add_deviation(module, pair.key, (Deviation){BINDINGS_DEFINE, releases, read_c(pair.value)});
    EACH (Pair, pair, read_pairs(field(node, "params")))
        load_params(module, pair, releases);
    EACH (Pair, pair, read_sorted_pairs(field(node, "enumerators")))
        load_enumerators(module, pair, releases);
    EACH (Pair, pair, read_sorted_pairs(field(node, "types")))
        load_alias(module, pair, releases);
    EACH (Pair, pair, read_sorted_pairs(field(node, "functions")))
        load_function(module, pair, releases);
}

static void load_replacement(CythonModule *module, Pair pair) {
    CythonReplacement replacement = {read_identifier(pair.key), read_text(pair.value)};
    if (!replacement.name || !replacement.text)
        return;
    arrput(module->replacements, replacement);
    add_deviation(module, pair.key, (Deviation){BINDINGS_LACK, module->releases});
}

// As in a guard, a release that isn't imported counts as the nearest earlier one.
static void load_declares(CythonModule *module, const Node *node) {
    const Api *api = module->api;
    if (!check_keys(node, "release since before"))
        return;
    Version version = read_version(required(node, "release"));
    int declared = timeline_floor(api->timeline, api->releases, version);
    EACH_BIT (release, declared < 0 ? 0 : read_range(api->timeline, node)) {
        module->releases |= BIT(release);
        module->declares[release] = declared;
        module->unchecked |= api->timeline->versions[declared] == version ? 0 : BIT(release);
    }
}

ReleaseSet releases_declaring(const CythonModule *module, ReleaseSet api_releases) {
    ReleaseSet releases = 0;
    EACH_BIT (release, module->releases)
        releases |= api_releases & BIT(module->declares[release]) ? BIT(release) : 0;
    return releases;
}

bool is_hand_written(const CythonModule *module, const char *name) {
    EACH (CythonReplacement, replacement, module->replacements)
        if (strings_have(names_in(replacement.text), name))
            return true;
    return module->prologue && strings_have(names_in(module->prologue), name);
}

static bool is_unless_false(const Node *node) {
    return !node || read_flag(node);
}

static Table load_externals(const Api *api) {
    Table types = NULL;
    EACH (const External *, external, api->externals) {
        Declarator *type = COPY(Declarator, &external->stand_in);
        if (field(external->node, "cython"))
            read_type(field(external->node, "cython"), type);
        table_put(&types, external->name, type);
    }
    return types;
}

CythonVariables cython_variables(const Api *api) {
    const Node *node = field(api->node, "cython");
    const char *major = read_identifier(required(node, "major"));
    return (CythonVariables){major, read_identifier(required(node, "minor"))};
}

const CythonModule *load_cython_module(const Api *api) {
    int errors = error_count();
    CythonModule *module = NEW(CythonModule, api, .externals = load_externals(api));
    const Node *node = field(api->node, "cython");
    if (!check_keys(node, "module packages error major minor includes prologue replacements "
                          "own_types macros plain_names declares deviations"))
        return NULL;
    module->name = read_module_name(required(node, "module"));
    EACH (const Node *, package, read_items(field(node, "packages")))
        arrput(module->packages, read_file_name(package));
    module->error = read_identifier(required(node, "error"));
    module->error_at = module->error ? field(node, "error")->at : NOWHERE;
    module->variables = cython_variables(api);
    EACH (const Node *, header, read_items(field(node, "includes")))
        arrput(module->includes, read_file_name(header));
    module->prologue = read_text(field(node, "prologue"));
    module->has_own_types = read_flag(field(node, "own_types"));
    module->has_macros = is_unless_false(field(node, "macros"));
    module->has_plain_names = is_unless_false(field(node, "plain_names"));
    module->releases = api->releases;
    EACH_BIT (release, api->releases)
        module->declares[release] = release;
    EACH (const Node *, item, read_items(field(node, "declares")))
        load_declares(module, item);
    EACH (const Node *, item, read_items(field(node, "deviations")))
        load_deviations(module, item);
    EACH (Pair, pair, read_sorted_pairs(field(node, "replacements")))
        load_replacement(module, pair);
    return error_count() == errors ? module : NULL;
}
