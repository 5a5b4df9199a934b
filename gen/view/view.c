#include "view/view.h"

#include "model/members.h"
#include "view/family.h"
#include "view/header.h"
#include "view/symbol.h"

const Selection *selection_of(const Request *request, const Api *api) {
    EACH (const Selection *, selection, request->selections)
        if (selection->api == api)
            return selection;
    return NULL;
}

static Value headers_value(const Selection *selection) {
    Value *headers = NULL;
    EACH (const Header *, header, selected_headers(selection))
        arrput(headers, header_value(selection, header));
    return list_value(headers);
}

// A fragment also has symbols of other families, which its own fallbacks call.
static Value families_value(const Selection *selection) {
    Table present = NULL;
    Value *families = NULL;
    EACH (const Family *, family, selection->families)
        table_put(&present, family->name, family);
    EACH (const Entry *, entry, selection->is_fragment ? selection->entries : NULL)
        table_put(&present, entry->function->family->name, entry);
    EACH (const Family *, family, selection->api->families)
        if (table_get(present, family->name))
            arrput(families, family_value(selection, family));
    return list_value(families);
}

// Null when one release is generated, since the API is present in that.
static Value other_releases(const Selection *selection, ReleaseSet releases) {
    const Api *api = selection->api;
    Where timeline = {bits_below(api->timeline->count), ALL_MODES};
    return availability_value(c_guards(api, timeline),
                              (Where){selection->release < 0 ? releases : 0, ALL_MODES});
}

static Value sonames_value(const Selection *selection) {
    const Timeline *timeline = selection->api->timeline;
    Value *rows = NULL;
    EACH_BIT (release, selection->context.releases) {
        Soname soname = soname_in(selection->api, selection->api->sonames, release);
        if (soname.name)
            arrput(rows, RECORD({"in_release", release_value(timeline, release)},
                                {"name", text_value(soname.name)},
                                {"symbol_version", text_value(soname.symbol_version)}));
    }
    return list_value(rows);
}

static Value externals_value(const Api *api) {
    Value *externals = NULL;
    EACH (const External *, external, api->externals)
        arrput(externals,
               RECORD({"name", text_value(external->name)},
                      {"header_name", text_value(external->header)},
                      {"declarator", text_value(declare(&external->stand_in, external->name))}));
    return list_value(externals);
}

// The renames that outlast the internal mode, and would change the name of a definition.
static Value lasting_renames(const Selection *selection) {
    const Api *api = selection->api;
    ModeSet modes = implementation_modes(api);
    Table names = NULL;
    EACH (const Decl *, decl, selection->decls)
        if (decl->kind == KIND_MACRO && decl->where.modes & modes &&
            table_get(api->entries, decl->name) && !same(decl->name, decl->value))
            table_put(&names, decl->name, decl);
    return texts_value(table_keys(names));
}

// A code that nobody has described yet is described by the words of its name.
static const char *describe_code(const Api *api, Definition code) {
    const Note *note = table_get(code.decl->header->api->notes, code.member->name);
    note = note ? note : table_get(api->notes, code.member->name);
    if (note && note->doc)
        return note->doc;
    return lower_case(join(split(code.member->name, "_"), " "));
}

static Value results_value(const Selection *selection) {
    const Api *api = selection->api;
    Item *items = NULL;
    EACH (Definition, code, result_codes(api))
        arrput(items, ((Item){code.where, RECORD({"name", text_value(code.member->name)},
                                                 {"doc", text_value(describe_code(api, code))})}));
    return guarded_list(c_guards(api, selection->context), items);
}

static Value lookups_value(const Selection *selection) {
    Symbol *symbols = NULL;
    EACH (Symbol, symbol, selected_symbols(selection, NULL, usual_fallbacks))
        if (symbol.is_twin ? symbol.entry->twin.abi : symbol.entry->abi)
            arrput(symbols, symbol);
    return symbols_value(selection, symbols);
}

Value api_property(const void *subject, Key *key) {
    const Selection *selection = subject;
    const Api *api = selection->api;
    if (asks(key, "api"))
        return object_value(api_property, selection);
    if (asks(key, "name"))
        return text_value(api->name);
    if (asks(key, "doc"))
        return text_value(api->doc);
    if (asks(key, "library"))
        return text_value(api->library);
    if (asks(key, "sonames"))
        return sonames_value(selection);
    if (asks(key, "present"))
        return releases_value(api->timeline, selection->context.releases);
    if (asks(key, "announced"))
        return releases_value(api->timeline, selection->context.releases & api->announced);
    if (asks(key, "absent"))
        return other_releases(selection, api->absent);
    if (asks(key, "unknown"))
        return other_releases(selection, unknown_releases(api));
    if (asks(key, "version_macro"))
        return text_value(api->version_macro);
    if (asks(key, "own_version_macro"))
        return text_value(api->own_version_macro);
    if (asks(key, "has_own_folder"))
        return flag_value(api->has_own_folder);
    if (asks(key, "headers"))
        return headers_value(selection);
    if (asks(key, "families"))
        return families_value(selection);
    if (asks(key, "results"))
        return results_value(selection);
    if (asks(key, "lookups"))
        return lookups_value(selection);
    if (asks(key, "externals"))
        return externals_value(api);
    if (asks(key, "renames"))
        return lasting_renames(selection);
    if (asks(key, "internal_macro"))
        return text_value(switch_macro(api, "internal"));
    if (asks(key, "per_thread_macro"))
        return text_value(switch_macro(api, "per-thread"));
    if (asks(key, "yields_if"))
        return text_value(api->yields);
    if (asks(key, "reread_if"))
        return text_value(api->reread);
    return functions_property(selection, NULL, key);
}

typedef struct {
    const Request *request;
    Property extra;
} Root;

static Value root_property(const void *subject, Key *key) {
    const Root *root = subject;
    const Timeline *timeline = &root->request->spec->timeline;
    if (asks(key, "release"))
        return release_value(timeline, root->request->release);
    if (asks(key, "releases"))
        return releases_value(timeline, bits_below(timeline->count));
    if (asks(key, "apis"))
        return objects_value(api_property, root->request->selections);
    if (root->request->reference && asks(key, "reference"))
        return root->request->reference(root->request);
    if (root->extra.name && asks(key, root->extra.name))
        return root->extra.value;
    return NO_SUCH_PROPERTY;
}

Value root_value(const Request *request, Property extra) {
    return object_value(root_property, NEW(Root, request, extra));
}
