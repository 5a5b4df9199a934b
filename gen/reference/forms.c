#include "reference/forms.h"

#include "model/fallback.h"
#include "output/plugins.h"
#include "view/declaration.h"
#include "view/signature.h"
#include "view/symbol.h"

typedef struct {
    const Api *api;
    Form form;
    Where parent;
    ReleaseSet context;
} FormView;

Value bounds_value(const Api *api, ReleaseSet releases, ReleaseSet context) {
    Value *values = NULL;
    Range *ranges = ranges_of(releases, context);
    EACH (Range, range, ranges)
        arrput(values, RECORD({"since", release_value(api->timeline, range.since)},
                              {"before", release_value(api->timeline, range.before)}));
    arrfree(ranges);
    return list_value(values);
}

// A form tells its releases and modes only where they differ from its parent's.
static Value life_property(const FormView *view, Key *key) {
    const Api *api = view->api;
    Form form = view->form;
    Where parent = view->parent;
    ReleaseSet context = view->context;
    if (asks(key, "exists_in"))
        return (form.where.releases ^ parent.releases) & context
                   ? bounds_value(api, form.where.releases, context)
                   : NULL_VALUE;
    if (asks(key, "when"))
        return text_value(form.where.modes == parent.modes
                              ? NULL
                              : describe_modes(api->switches, form.where.modes, parent.modes));
    if (asks(key, "deprecated_in"))
        return bounds_value(api, form.deprecated & form.where.releases, context);
    return NO_SUCH_PROPERTY;
}

// A property for each output that has something to say of a name, such as its HIP mapping.
static Value remark_property(const Api *api, const char *name, Key *key) {
    const Plugin **plugins = all_plugins();
    Value value = NO_SUCH_PROPERTY;
    EACH (const Plugin *, plugin, plugins)
        if (plugin->describe && asks(key, plugin->name))
            value = text_value(name ? plugin->describe(api, name) : NULL);
    arrfree(plugins);
    return value;
}

static Getter form_property;

static Value members_value(const FormView *view, Member *const *members) {
    FormView *views = NULL;
    EACH (const Member *, member, members) {
        Form form = {NULL, view->form.decl, member, where_both(member->where, view->form.where),
                     member->deprecated};
        if (form.where.releases & view->context && form.where.modes)
            arrput(views, ((FormView){view->api, form, view->form.where, view->context}));
    }
    return STRUCTS_VALUE(form_property, views);
}

static Value twin_value(const Entry *entry) {
    const Twin *twin = &entry->twin;
    if (!twin->suffix)
        return NULL_VALUE;
    return RECORD({"name", text_value(twin_symbol(entry))},
                  {"abi", twin->abi ? number_value(twin->abi) : NULL_VALUE},
                  {"is_inline", flag_value(twin->is_inline)},
                  {"is_hidden", flag_value(twin->is_hidden)});
}

static Value entry_property(const FormView *view, Key *key) {
    const Api *api = view->api;
    const Entry *entry = view->form.entry;
    if (asks(key, "kind"))
        return text_value(kind_name(KIND_PROTOTYPE));
    if (asks(key, "name"))
        return text_value(entry->symbol);
    if (asks(key, "retired_in"))
        return bounds_value(api, entry->retired, view->context);
    if (asks(key, "unexported_in"))
        return bounds_value(api, unexported_releases(api, entry->symbol) & entry->where.releases,
                            view->context);
    if (asks(key, "abi"))
        return entry->abi ? number_value(entry->abi) : NULL_VALUE;
    if (asks(key, "twin"))
        return twin_value(entry);
    if (asks(key, "is_inline"))
        return flag_value(entry->is_inline);
    if (asks(key, "has_usual_convention"))
        return flag_value(same(entry->signature.convention, api_convention(api)));
    if (asks(key, "is_renamed"))
        return flag_value(!same(entry->symbol, entry->function->name));
    if (asks(key, "fallback"))
        return text_value(entry->is_inline ? NULL
                                           : describe_fallback(entry_fallback(entry), entry));
    if (asks(key, "has_own_fallback"))
        return flag_value(!entry->is_inline &&
                          entry_fallback(entry) != entry->function->family->fallback);
    return signature_property(api, &entry->signature, entry->where.releases, key);
}

// The name under which a note describes the form. A field has none.
static const char *noted_name(const Form *form) {
    if (form->member)
        return form->member->kind == KIND_ENUMERATOR ? form->member->name : NULL;
    return form->entry ? form->entry->symbol : form->decl->name;
}

static Value form_property(const void *subject, Key *key) {
    const FormView *view = subject;
    const Api *api = view->api;
    const Form *form = &view->form;
    const Entry *entry = form->entry;
    if (asks(key, "shape"))
        return text_value(entry ? "entry" : form->member ? "member" : "declaration");
    if (asks(key, "as_c"))
        return text_value(form_text(form));
    if (asks(key, "family_name"))
        return text_value((entry ? entry->function->family : form->decl->family)->name);
    if (asks(key, "header_name"))
        return text_value((entry ? entry->header : form->decl->header)->name);
    if (asks(key, "in_main_header"))
        return flag_value((entry ? entry->header : form->decl->header) == api->main_header);
    if (asks(key, "meant_in"))
        return bounds_value(api, form->meant, view->context);
    if (asks(key, "is_always_meant"))
        return flag_value(!((form->meant ^ form->where.releases) & view->context));
    Value value = life_property(view, key);
    if (!value.kind)
        value = remark_property(api, noted_name(form), key);
    if (value.kind || entry)
        return value.kind ? value : entry_property(view, key);
    if (asks(key, "members"))
        return members_value(view, form->member ? form->member->members : form->decl->members);
    Definition definition = {form->decl, form->member, form->where};
    if (asks(key, "kind"))
        return text_value(kind_name(definition_kind(&definition)));
    return definition_property(api, definition, key);
}

Value form_value(const Api *api, Form form, ReleaseSet context) {
    return object_value(form_property, NEW(FormView, api, form, {context, ALL_MODES}, context));
}
