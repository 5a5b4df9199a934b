#include "spec/function.h"

#include "spec/read.h"
#include "spec/where.h"

enum { LARGEST_ABI = 999999 };

#define ENTRY_KEYS                                                                                 \
    "params abi per_thread inline retired public_pointer deprecated" SIGNATURE_KEYS SCOPE_KEYS

// A suffix alone is a twin with the ABI version of its entry point.
static Twin load_twin(const Api *api, const Node *node, int abi) {
    Twin twin = {.abi = abi};
    if (!node)
        return (Twin){0};
    const Node *suffix = node;
    if (node->kind != NODE_SCALAR && check_keys(node, "suffix abi inline wrapped hidden")) {
        suffix = required(node, "suffix");
        read_text(suffix);
        twin.abi = read_number(field(node, "abi"), LARGEST_ABI);
        twin.is_hidden = read_flag(field(node, "hidden"));
        twin.is_wrapped = read_flag(field(node, "wrapped"));
        twin.is_inline = read_flag(field(node, "inline"));
    }
    twin.suffix = suffix ? suffix->text : NULL;
    if (twin.suffix && !strings_have(api->twin_suffixes, twin.suffix)) {
        error_at(suffix->at, "unknown per-thread suffix '%s'", twin.suffix);
        suggest(twin.suffix, api->twin_suffixes, "add it to 'per_thread_suffixes' in api.yaml");
    }
    return twin;
}

// The key `inline` is a flag, or names the function to which this one passes its parameters.
static void load_inline(Entry *entry, const Node *node) {
    entry->target = node && !is_flag(node) ? read_identifier(node) : NULL;
    entry->is_inline = entry->target || (node && is_flag(node) && read_flag(node));
    if (entry->is_inline && (entry->abi || entry->twin.suffix)) {
        error_at(node->at, "an inline function is no symbol");
        hint("give it neither 'abi' nor 'per_thread'");
    }
}

static void load_entry(Scope scope, Function *function, Pair pair, const Node *variant) {
    const Api *api = scope.api;
    if (!check_keys(variant, ENTRY_KEYS))
        return;
    scope = enter_scope(scope, variant);
    ReleaseSet releases = scope.where.releases;
    Entry *entry =
        NEW(Entry, pair.key->text, variant_at(pair, variant), function, scope.header, scope.where);
    entry->deprecated = read_subset(api, field(variant, "deprecated"), releases);
    entry->retired = read_subset(api, field(variant, "retired"), releases);
    entry->public_pointer = read_subset(api, field(variant, "public_pointer"), entry->retired);
    entry->signature = load_signature(api, variant, required(variant, "params"));
    entry->abi = read_number(field(variant, "abi"), LARGEST_ABI);
    entry->twin = load_twin(api, field(variant, "per_thread"), entry->abi);
    load_inline(entry, field(variant, "inline"));
    arrput(function->entries, entry);
}

static void load_entries(Scope scope, Function *function, Pair pair) {
    EACH (const Node *, variant, read_identifier(pair.key) ? read_variants(pair.value) : NULL)
        load_entry(scope, function, pair, variant);
}

// Names, each alone or as {KEY: name, since: ...}.
static Reference *load_references(Scope scope, const Node *node, const char *key,
                                  const char *keys) {
    Reference *references = NULL;
    EACH (const Node *, item, read_items(node)) {
        const Node *name = item;
        if (item->kind != NODE_SCALAR)
            name = check_keys(item, keys) ? required(item, key) : NULL;
        if (name && read_identifier(name))
            arrput(references,
                   ((Reference){name->text, name->at, read_where(scope.api, item, scope.where)}));
    }
    return references;
}

Function *load_function(Scope scope, Pair pair) {
    Function *function = NEW(Function, pair.key->text, pair.key->at, scope.family);
    const Node *entries = field(pair.value, "entries");
    if (!entries) {
        load_entries(scope, function, pair);
        return function->entries ? function : NULL;
    }
    check_keys(pair.value, "entries means lacks" SCOPE_KEYS);
    scope = enter_scope(scope, pair.value);
    function->means =
        load_references(scope, field(pair.value, "means"), "symbol", "symbol since before");
    function->lacks = load_references(scope, field(pair.value, "lacks"), "name", "name" WHERE_KEYS);
    EACH (Pair, entry, read_pairs(entries))
        load_entries(scope, function, entry);
    return read_identifier(pair.key) ? function : NULL;
}
