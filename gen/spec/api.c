#include "spec/api.h"

#include "spec/headers.h"
#include "spec/presence.h"
#include "spec/read.h"
#include "spec/where.h"

enum { FORMAT = 1 };

static void load_externals(Api *api, const Node *node, const char *output_keys) {
    EACH (Pair, header, read_sorted_pairs(node)) {
        EACH (Pair, pair, read_sorted_pairs(header.value)) {
            External *external = NEW(External, read_identifier(pair.key),
                                     read_file_name(header.key), .node = pair.value);
            bool is_short = pair.value->kind == NODE_SCALAR ||
                            !check_keys(pair.value, format("c %s", output_keys));
            read_type(is_short ? pair.value : required(pair.value, "c"), &external->stand_in);
            arrput(api->externals, external);
        }
    }
}

static const char *negated_test(const char *test) {
    bool is_simple = starts_with(test, "defined(") && !strchr(test, ' ');
    return format(is_simple ? "!%s" : "!(%s)", test);
}

// A switch's index decides the order of tests in a guard, so it must not depend on the order of
// keys. The two that cuspec knows come first, then those that `modes` names, then the rest.
static Pair *ordered_switches(const Node *node, const Node *modes) {
    const Pair *pairs = read_sorted_pairs(node);
    const char **names = split("per-thread internal", " ");
    Table by_name = NULL;
    Pair *ordered = NULL;
    EACH (const Node *, mode, read_items(modes))
        EACH (const Node *, name, read_items(mode))
            arrput(names, name->text ? name->text : "");
    EACH (Pair, pair, pairs) {
        table_put(&by_name, pair.key->text, &pairs[pair_index]);
        arrput(names, pair.key->text);
    }
    EACH (const char *, name, names) {
        const Pair *pair = table_get(by_name, name);
        if (pair)
            arrput(ordered, *pair);
        table_put(&by_name, name, NULL);
    }
    return ordered;
}

static void load_switches(Api *api, const Node *node, const Node *modes) {
    EACH (Pair, pair, ordered_switches(node, modes)) {
        if (pair_index == MOST_SWITCHES) {
            error_at(pair.key->at, "an API has at most %d switches", MOST_SWITCHES);
            hint("drop one");
            return;
        }
        read_file_name(pair.key);
        check_keys(pair.value, "if unless flags");
        const char *off = read_c(field(pair.value, "unless"));
        if (off && field(pair.value, "if")) {
            error_at(pair.key->at, "the switch '%s' has both 'if' and 'unless'", pair.key->text);
            hint("keep one");
        }
        const char *on = off ? negated_test(off) : read_c(required(pair.value, "if"));
        arrput(api->switches, ((Switch){pair.key->text, on, off || !on ? off : negated_test(on),
                                        read_texts(field(pair.value, "flags"))}));
    }
}

// Each mode is the list of the switches that are on. The default mode is always read.
static void load_modes(Api *api, const Node *node) {
    api->scanned = BIT(DEFAULT_MODE);
    EACH (const Node *, item, read_items(node)) {
        int mode = DEFAULT_MODE;
        EACH (const Node *, name, read_items(item)) {
            ModeSet with = modes_named(api->switches, read_text(name));
            if (name->text && !with) {
                error_at(name->at, "unknown switch '%s'", name->text);
                suggest(name->text, switch_names(api->switches), "add it to 'switches'");
            }
            mode |= with ? first_bit(with) : 0;
        }
        api->scanned |= BIT(mode);
    }
}

static const char **read_identifiers(const Node *node) {
    const char **names = NULL;
    EACH (const Node *, item, read_items(node))
        if (read_identifier(item))
            arrput(names, item->text);
    return names;
}

static void load_function_defaults(Api *api, const Node *node) {
    check_keys(node, "returns conventions per_thread_suffixes pointer_prefix default_arguments "
                     "kept_within_major");
    read_type(field(node, "returns"), &api->returns);
    api->conventions = read_identifiers(field(node, "conventions"));
    api->twin_suffixes = read_identifiers(field(node, "per_thread_suffixes"));
    api->has_defaults = read_flag(field(node, "default_arguments"));
    api->keeps_symbols = read_flag(field(node, "kept_within_major"));
    api->pointer_prefix = read_identifier(field(node, "pointer_prefix"));
}

static Soname read_soname(const Api *api, const Node *node, const char *keys) {
    if (node->kind == NODE_SCALAR || !check_keys(node, keys))
        return (Soname){api->releases, read_file_name(node)};
    Soname soname = {read_range(api->timeline, node) & api->releases,
                     read_file_name(required(node, "name"))};
    const Node *version = field(node, "symbol_version");
    if (version && !is_flag(version))
        soname.symbol_version = read_file_name(version);
    else if (read_flag(version))
        soname.symbol_version = soname.name;
    return soname;
}

Soname *read_sonames(const Api *api, const Node *node, const char *keys) {
    Soname *sonames = NULL;
    ReleaseSet named = 0;
    EACH (const Node *, item, read_items(node)) {
        Soname soname = read_soname(api, item, keys);
        if (soname.releases & named) {
            error_at(item->at, "this is a second SONAME for %s",
                     describe_api_releases(api, soname.releases & named));
            hint("end the earlier one with 'before', and start the later one with 'since'");
        }
        named |= soname.releases;
        arrput(sonames, soname);
    }
    return sonames;
}

// Without the key, the library's file name is its SONAME.
static void load_sonames(Api *api, const Node *node) {
    api->sonames = read_sonames(api, node, "name symbol_version since before");
    if (!api->sonames && api->library)
        arrput(api->sonames, ((Soname){api->releases, api->library}));
}

static bool check_format(const Node *node) {
    int version = read_number(node, 1000);
    if (version > FORMAT) {
        error_at(node->at, "this spec has format %d, and this cuspec reads up to %d", version,
                 FORMAT);
        hint("use a newer cuspec");
    }
    return version && version <= FORMAT;
}

static void load_version_macros(Api *api, const Node *own) {
    const Node *node = field(own, "own_version_macro");
    api->version_macro = read_identifier(field(own, "version_macro"));
    api->own_version_macro = read_identifier(node);
    api->own_version_at = node ? node->at : NOWHERE;
    if (node && api->version_macro && same(api->version_macro, api->own_version_macro)) {
        error_at(node->at, "'%s' is the API's 'version_macro' too", node->text);
        hint("keep 'version_macro' only if its value is the toolkit's release, such as 12040");
    }
}

Api *read_api(const SpecDocuments *documents, const char *name, const Timeline *timeline,
              OutputKeys output_keys) {
    const Node *own = documents->own;
    Api *api = NEW(Api, name, documents->file, timeline, own);
    int errors = error_count();
    if (field(own, "format") && !check_format(field(own, "format")))
        return NULL;
    check_keys(
        own, format("format doc library soname version_macro own_version_macro uses prefixes "
                    "own_folder names_only headers external switches modes undeprecated functions "
                    "common_family outside ignored_macros yields_if reread_if %s" PRESENCE_KEYS,
                    output_keys.api));
    required(own, "format");
    api->doc = read_text(field(own, "doc"));
    api->library = read_file_name(field(own, "library"));
    api->prefixes = read_identifiers(field(own, "prefixes"));
    api->has_own_folder = read_flag(field(own, "own_folder"));
    api->is_names_only = read_flag(field(own, "names_only"));
    api->undeprecated = read_c(field(own, "undeprecated"));
    api->outside = read_texts(field(own, "outside"));
    api->ignored = read_texts(field(own, "ignored_macros"));
    api->yields = read_c(field(own, "yields_if"));
    api->reread = read_c(field(own, "reread_if"));
    api->common_family = read_text(required(own, "common_family"));
    api->common_family_at = api->common_family ? field(own, "common_family")->at : NOWHERE;
    load_version_macros(api, own);
    read_headers(api, required(own, "headers"));
    load_externals(api, field(own, "external"), output_keys.external);
    load_switches(api, field(own, "switches"), field(own, "modes"));
    load_modes(api, field(own, "modes"));
    load_function_defaults(api, field(own, "functions"));
    read_presence(api, documents);
    load_sonames(api, field(own, "soname"));
    return error_count() == errors ? api : NULL;
}

static bool is_among(const Api *api, const Api *const *apis) {
    EACH (const Api *, other, apis)
        if (other == api)
            return true;
    return false;
}

// Adds the APIs that `user` names, and in turn those that they name, to what `api` uses.
static void add_uses(Api *api, const Api *user, Table by_name) {
    EACH (const Node *, node, read_items(field(user->node, "uses"))) {
        const Api *used = node->text ? table_get(by_name, node->text) : NULL;
        if (used == api) {
            error_at(node->at, "the %s API would use itself", api->name);
            hint("move what both need into one of them");
        } else if (used && !is_among(used, api->uses)) {
            arrput(api->uses, used);
            add_uses(api, used, by_name);
        } else if (!used && user == api && read_text(node)) {
            error_at(node->at, "unknown API '%s'", node->text);
            suggest(node->text, table_keys(by_name), "name another folder of the spec");
        }
    }
}

void resolve_uses(Api *const *apis) {
    Table by_name = NULL;
    EACH (const Api *, api, apis)
        table_put(&by_name, api->name, api);
    EACH (Api *, api, apis)
        add_uses(api, api, by_name);
}
