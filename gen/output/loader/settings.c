#include "output/loader/settings.h"

#include "model/fallback_check.h"
#include "model/names.h"
#include "spec/api.h"
#include "spec/fallback.h"
#include "spec/read.h"

// The context is a Table of Fallback, by the name of its note.
static const Fallback *choose_capped(const Entry *entry, const void *context) {
    const Fallback *own = table_get((Table)context, entry->symbol);
    return own ? own : table_get((Table)context, entry->function->name);
}

static const Fallback *choose_under_cap(const Entry *entry, const void *context) {
    const Fallback *capped = choose_capped(entry, context);
    return capped ? capped : entry_fallback(entry);
}

FallbackChooser load_capped_fallbacks(const Api *api) {
    Table fallbacks = NULL;
    for (ptrdiff_t i = 0; i < shlen(api->notes); i++) {
        const Note *note = api->notes[i].value;
        const Fallback *capped = load_fallback(field(note->node, "capped"));
        if (capped && !table_get(api->entries, note->name) &&
            !table_get(api->functions, note->name)) {
            error_at(note->at, "'%s' is no function", note->name);
            hint("only a function has a 'capped'");
        } else if (capped) {
            table_put(&fallbacks, note->name, capped);
        }
    }
    return (FallbackChooser){choose_capped, fallbacks};
}

static void check_capped(const Api *api, FallbackChooser capped) {
    for (ptrdiff_t i = 0; capped.context && i < shlen(api->entries); i++) {
        EACH (const Entry *, entry, api->entries[i].value) {
            const Fallback *fallback = choose_capped(entry, capped.context);
            if (!fallback)
                continue;
            check_fallback(api, entry, fallback);
            check_no_circle(api, entry, (FallbackChooser){choose_under_cap, capped.context});
        }
    }
}

static const Entry *read_version_function(const Api *api, const Node *node) {
    const char *symbol = read_identifier(node);
    if (!symbol || !api->releases)
        return NULL;
    const Entry *entry = api_entry(api, symbol, last_bit(api->releases));
    const Declarator *params = entry ? entry->signature.params : NULL;
    if (arrlen(params) == 1 && same(declare(params, NULL), "int *"))
        return entry;
    error_at(node->at, "'%s' is no symbol that takes one 'int *'", symbol);
    hint("name the function that tells the library's release");
    return NULL;
}

static bool has_several_sonames(const Api *api) {
    Table names = NULL;
    EACH_BIT (release, api->releases) {
        const char *name = soname_in(api, api->sonames, release).name;
        if (name)
            table_put(&names, name, name);
    }
    return shlen(names) > 1;
}

const LoaderSettings *load_loader_settings(const Api *api) {
    int errors = error_count();
    LoaderSettings settings = {.capped = load_capped_fallbacks(api)};
    check_capped(api, settings.capped);
    const Node *node = field(api->node, "loader");
    if (node)
        required(api->node, "library");
    if (!check_keys(node, "own_folder in_toolkit windows_library no_library version_function"))
        return NULL;
    settings.has_own_folder = read_flag(field(node, "own_folder"));
    settings.is_in_toolkit = read_flag(field(node, "in_toolkit"));
    settings.is_per_major = has_several_sonames(api);
    settings.windows_names = read_sonames(api, field(node, "windows_library"), "name since before");
    const Node *code = required(node, "no_library");
    settings.no_library = read_identifier(code);
    if (settings.no_library)
        check_result_code(api, (Reference){code->text, code->at, api_everywhere(api)}, "loader");
    const Definition **codes = code && code->text ? find_name(&api->declared, code->text) : NULL;
    settings.code_type = codes ? codes[0]->decl->name : NULL;
    settings.version_function = read_version_function(api, field(node, "version_function"));
    return error_count() == errors ? COPY(LoaderSettings, &settings) : NULL;
}
