#include "reference/value.h"

#include "compare/diff/find.h"
#include "compare/diff/report.h"
#include "model/fallback.h"
#include "reference/forms.h"
#include "reference/list.h"
#include "reference/name_value.h"
#include "spec/targets.h"
#include "view/release.h"
#include "view/target.h"

typedef struct {
    const Spec *spec;
    const Selection *selection;
} ApiView;

// The releases that ranges tell apart.
static ReleaseSet context_of(const Selection *selection) {
    return selection->context.releases | (selection->release < 0 ? selection->api->absent : 0);
}

static Value declarations_value(const Selection *selection) {
    const Api *api = selection->api;
    Value *values = NULL;
    EACH (const Decl *, decl, selection->decls)
        if (!declares_function(api, decl))
            arrput(values, form_value(api, (Form){NULL, decl, NULL, decl->where, decl->deprecated},
                                      context_of(selection)));
    return list_value(values);
}

static Value callable_value(const Selection *selection, const Name *function,
                            const Entry *const *entries) {
    Value *forms = NULL;
    Value *meanings = NULL;
    EACH (Form, form, function->forms) {
        if (form.meant & selection->context.releases && !same(form.entry->symbol, function->text))
            arrput(meanings, form_value(selection->api, form, context_of(selection)));
        bool is_selected = false;
        EACH (const Entry *, entry, entries)
            is_selected |= entry == form.entry;
        if (is_selected)
            arrput(forms, form_value(selection->api, form, context_of(selection)));
    }
    return RECORD({"name", text_value(function->text)}, {"doc", text_value(function->doc)},
                  {"family_name", text_value(function->family->name)}, {"forms", list_value(forms)},
                  {"renamed_to", list_value(meanings)});
}

static Value callables_value(const Selection *selection) {
    Table entries = NULL; // lists of Entry, by function
    Value *values = NULL;
    EACH (const Decl *, decl, selection->decls)
        if (decl->kind == KIND_PROTOTYPE)
            table_append(&entries, decl->function->name, decl->entry);
    EACH (const char *, name, table_keys(entries))
        arrput(values,
               callable_value(selection, look_up(selection->api, name), table_get(entries, name)));
    return list_value(values);
}

static Value change_value(const Change *change) {
    return RECORD({"in_release", release_value(change->api->timeline, change->release)},
                  {"change", text_value(change_verb(change->kind))},
                  {"kind", text_value(change->what)}, {"name", text_value(change->name)},
                  {"family_name", text_value(change->family->name)},
                  {"breaks_source", flag_value(change->breaks & BREAKS_SOURCE)},
                  {"breaks_binaries", flag_value(change->breaks & BREAKS_BINARIES)},
                  {"detail", text_value(change->detail)}, {"when", text_value(change->when)},
                  {"before", text_value(change->before)}, {"after", text_value(change->after)});
}

static Value changes_value(const Api *api) {
    Value *values = NULL;
    EACH (Change, change, find_history(api))
        arrput(values, change_value(&change));
    return list_value(values);
}

static Value family_rows_value(const Selection *selection) {
    Value *values = NULL;
    EACH (const Family *, family, selection->api->families) {
        const char *fallback =
            family->fallback && family->functions
                ? describe_fallback(family->fallback, family->functions[0]->entries[0])
                : NULL;
        arrput(values, RECORD({"name", text_value(family->name)}, {"doc", text_value(family->doc)},
                              {"fallback", text_value(fallback)}));
    }
    return list_value(values);
}

static Value switches_value(const Api *api) {
    Value *values = NULL;
    EACH (Switch, each, api->switches)
        arrput(values, RECORD({"name", text_value(each.name)}, {"test", text_value(each.on)}));
    return list_value(values);
}

static Value own_versions_value(const Selection *selection) {
    const Api *api = selection->api;
    Value *values = NULL;
    EACH_BIT (release, api->own_version_macro ? selection->context.releases : 0)
        arrput(values, RECORD({"in_release", release_value(api->timeline, release)},
                              {"value", number_value(api->own_versions[release])}));
    return list_value(values);
}

static Value described_api_property(const void *subject, Key *key) {
    const ApiView *view = subject;
    const Selection *selection = view->selection;
    const Api *api = selection->api;
    if (asks(key, "is_names_only"))
        return flag_value(api->is_names_only);
    if (asks(key, "uses")) {
        const char **names = NULL;
        EACH (const Api *, used, api->uses)
            arrput(names, used->name);
        return texts_value(names);
    }
    if (asks(key, "main_header"))
        return text_value(api->main_header->name);
    if (asks(key, "usual_convention"))
        return text_value(api_convention(api));
    if (asks(key, "updated"))
        return releases_value(api->timeline, api->updated & selection->context.releases);
    if (asks(key, "own_versions"))
        return own_versions_value(selection);
    if (asks(key, "families"))
        return family_rows_value(selection);
    if (asks(key, "switches"))
        return switches_value(api);
    if (asks(key, "declarations"))
        return declarations_value(selection);
    if (asks(key, "callables"))
        return callables_value(selection);
    if (asks(key, "catalog"))
        return catalog_value(view->spec, names_of(api));
    if (asks(key, "changes"))
        return changes_value(api);
    return api_property(selection, key);
}

static bool has_fragment(const Request *request) {
    EACH (const Selection *, selection, request->selections)
        if (selection->is_fragment)
            return true;
    return false;
}

// The request has no selection of an API that is names only, since most outputs make nothing of it.
static Value apis_value(const Request *request) {
    ReleaseSet wanted = request->release < 0 ? UINT64_MAX : BIT(request->release);
    ApiView *views = NULL;
    EACH (const Api *, api, request->spec->apis) {
        const Selection *selection = selection_of(request, api);
        if (api->is_names_only && api->is_loaded && api->releases & wanted &&
            !has_fragment(request))
            selection = select_from(api, request->release, NULL);
        if (selection)
            arrput(views, ((ApiView){request->spec, selection}));
    }
    return STRUCTS_VALUE(described_api_property, views);
}

static Value reference_property(const void *subject, Key *key) {
    const Request *request = subject;
    if (asks(key, "format"))
        return number_value(DATA_FORMAT);
    if (asks(key, "is_whole"))
        return flag_value(request->release < 0 && !has_fragment(request));
    if (asks(key, "apis"))
        return apis_value(request);
    if (asks(key, "targets"))
        return targets_value(load_targets(request->spec->folder));
    return NO_SUCH_PROPERTY;
}

Value reference_value(const Request *request) {
    return object_value(reference_property, request);
}
