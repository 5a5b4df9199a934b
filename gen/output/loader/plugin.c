// out/loader: defines every entry point as a jump through a slot, which the first call fills from
// the library. Each API whose api.yaml has a `loader` gets one, from the same templates.
#include "output/plugin.h"

#include "output/loader/entries.h"
#include "output/loader/fields.h"
#include "yaml/read.h"

// The library's file names, each for the releases that share it.
static Value file_names_value(const Loader *loader) {
    const Selection *selection = loader->selection;
    const Api *api = selection->api;
    Item *items = NULL;
    const char *last = NULL;
    EACH_BIT (release, selection->context.releases) {
        const char *name = soname_in(api, api->sonames, release).name;
        const char *windows = soname_in(api, loader->settings->windows_names, release).name;
        const char *both = name ? format("%s %s", name, windows ? windows : "") : NULL;
        if (items && name && same(both, last))
            arrlast(items).where.releases |= BIT(release);
        else if (name)
            arrput(items, ((Item){{BIT(release), ALL_MODES},
                                  RECORD({"name", text_value(name)},
                                         {"windows_name", text_value(windows)})}));
        last = both;
    }
    return guarded_list(c_guards(api, selection->context), items);
}

// The header, of this API or of one that it uses, whose macro tells the toolkit's release.
static Value telling_header(const Api *api) {
    const Api *teller = api->version_macro ? api : NULL;
    EACH (const Api *, used, api->uses)
        teller = !teller && used->version_macro ? used : teller;
    return teller ? RECORD({"name", text_value(teller->main_header->name)},
                           {"macro", text_value(teller->version_macro)})
                  : NULL_VALUE;
}

static Value version_function_value(const Loader *loader) {
    const Entry *entry = loader->settings->version_function;
    return entry ? object_value(symbol_property, NEW(Symbol, loader->selection->api, entry,
                                                     entry->symbol, false, entry_fallback(entry)))
                 : NULL_VALUE;
}

// The parts of paths and of C names that tell one loader from another.
static Value naming_property(const Loader *loader, Key *key) {
    const char *name = loader->settings->has_own_folder ? loader->selection->api->name : NULL;
    if (asks(key, "prefix"))
        return text_value(name ? format("cuspec_%s_loader", identifier_of(name)) : "cuspec_loader");
    if (asks(key, "folder"))
        return text_value(name ? format("%s/", name) : "");
    if (asks(key, "stem"))
        return text_value(name ? format("%s_", name) : "");
    if (asks(key, "up"))
        return text_value(name ? "../../" : "../");
    return NO_SUCH_PROPERTY;
}

static Value loader_property(const void *subject, Key *key) {
    const Loader *loader = subject;
    const LoaderSettings *settings = loader->settings;
    if (asks(key, "file_names"))
        return file_names_value(loader);
    if (asks(key, "is_per_major"))
        return flag_value(settings->is_per_major);
    if (asks(key, "is_in_toolkit"))
        return flag_value(settings->is_in_toolkit);
    if (asks(key, "telling_header"))
        return telling_header(loader->selection->api);
    if (asks(key, "no_library"))
        return text_value(settings->no_library);
    if (asks(key, "code_type"))
        return text_value(settings->code_type);
    if (asks(key, "version_function"))
        return version_function_value(loader);
    if (asks(key, "fields"))
        return field_rows(loader->selection);
    Value value = naming_property(loader, key);
    value = value.kind ? value : entries_property(loader, key);
    return value.kind ? value : api_property(loader->selection, key);
}

static Value loaders_value(const Request *request) {
    const Loader **loaders = NULL;
    bool is_top_taken = false;
    EACH (const Api *, api, request->spec->apis) {
        const LoaderSettings *settings = api->is_loaded ? load_loader_settings(api) : NULL;
        const Selection *selection = settings ? selection_of(request, api) : NULL;
        if (!selection)
            continue;
        if (is_top_taken && !settings->has_own_folder) {
            error_at(field(field(api->node, "loader"), "no_library")->at,
                     "a second loader would stand at the top of the output's folder");
            hint("give all but one of them 'own_folder: true'");
        }
        is_top_taken |= !settings->has_own_folder;
        arrput(loaders, NEW(Loader, selection, settings,
                            exported_symbols(selected_symbols(selection, NULL, usual_fallbacks))));
    }
    return objects_value(loader_property, loaders);
}

const Plugin loader_plugin = {"loader", .api_key = "loader", .note_key = "capped",
                              .value = loaders_value, .fallbacks = load_capped_fallbacks};
