#include "reference/name_value.h"

#include "reference/forms.h"
#include "reference/guard.h"
#include "reference/history.h"
#include "reference/list.h"
#include "view/release.h"

typedef struct {
    const Api *api;
    ReleaseSet releases;
    CGuard c;
    const char *cython;
    int variant; // tells it from the other guards for the same releases
} Guard;

typedef struct {
    const Spec *spec;
    const CythonGuards *cython;
    const Guard **guards;
} Catalog;

typedef struct NameView {
    const Catalog *catalog;
    const Name *name;
    const Guard *guard; // null if no release has the name
    struct NameView *parts;
} NameView;

// A form of a name, and its own value.
typedef struct {
    const NameView *owner;
    const Form *form;
    Value value;
} NamedForm;

// ---- Guards ----

static Guard guard_for(const Catalog *catalog, const Name *name, ReleaseSet releases) {
    return (Guard){name->api, releases, c_guard(catalog->spec, name, releases),
                   cython_guard(catalog->cython, name, releases)};
}

static const Guard *shared_guard(Catalog *catalog, const Name *name) {
    if (!name->where.releases)
        return NULL;
    Guard guard = guard_for(catalog, name, name->where.releases);
    EACH (const Guard *, other, catalog->guards) {
        if (other->releases != guard.releases)
            continue;
        if (same(other->c.test, guard.c.test) && same(other->c.header, guard.c.header) &&
            same(other->cython, guard.cython))
            return other;
        guard.variant++;
    }
    arrput(catalog->guards, COPY(Guard, &guard));
    return arrlast(catalog->guards);
}

static Value guard_property(const void *subject, Key *key) {
    const Guard *guard = subject;
    if (asks(key, "c"))
        return text_value(guard->c.test);
    if (asks(key, "include"))
        return text_value(guard->c.header);
    if (asks(key, "cython"))
        return text_value(guard->cython);
    if (asks(key, "exists_in"))
        return bounds_value(guard->api, guard->releases, known_releases(guard->api));
    if (asks(key, "variant"))
        return guard->variant ? number_value(guard->variant) : NULL_VALUE;
    return NO_SUCH_PROPERTY;
}

// ---- Forms ----

// The form with an @ for the name's last word. C has no @ before the name that it declares.
static const char *abridged(const Name *name, const Form *form) {
    const char *word = is_field(name) ? strrchr(name->text, '.') + 1 : name->text;
    const char *text = form_text(form);
    const char *found = strstr(text, word);
    return found ? format("%.*s@%s", (int)(found - text), text, found + strlen(word)) : text;
}

// A call must match the parameters that the name has, so each list of those needs its own guard.
static ReleaseSet releases_called_alike(const Name *name, const Form *form) {
    ReleaseSet releases = 0;
    EACH (Form, other, form->meant ? name->forms : NULL)
        if (other.entry == form->entry ||
            same(parameter_list(&other.entry->signature), parameter_list(&form->entry->signature)))
            releases |= other.meant;
    return releases;
}

static Value named_form_property(const void *subject, Key *key) {
    const NamedForm *named = subject;
    const Name *name = named->owner->name;
    if (asks(key, "abridged"))
        return text_value(abridged(name, named->form));
    if (asks(key, "is_only_form"))
        return flag_value(named->form->meant == name->where.releases && arrlen(name->forms) == 1);
    if (!asks(key, "guard"))
        return named->value.getter(named->value.subject, key);
    ReleaseSet meant = named->form->entry ? releases_called_alike(name, named->form) : 0;
    if (!meant || meant == name->where.releases)
        return NULL_VALUE;
    Guard guard = guard_for(named->owner->catalog, name, meant);
    return object_value(guard_property, COPY(Guard, &guard));
}

static Value forms_value(const NameView *view) {
    const Api *api = view->name->api;
    NamedForm *forms = NULL;
    EACH (Form, form, view->name->forms)
        arrput(forms, ((NamedForm){view, &view->name->forms[form_index],
                                   form_value(api, form, known_releases(api))}));
    return STRUCTS_VALUE(named_form_property, forms);
}

// ---- Names ----

static Value name_property(const void *subject, Key *key) {
    const NameView *view = subject;
    const Name *name = view->name;
    const Api *api = name->api;
    ReleaseSet known = known_releases(api);
    if (asks(key, "name"))
        return text_value(name->text);
    if (asks(key, "kind"))
        return text_value(kind_name(name->kind));
    if (asks(key, "parent_name"))
        return text_value(name->parent);
    if (asks(key, "family_name"))
        return text_value(name->family->name);
    if (asks(key, "header_name"))
        return text_value(name->header->name);
    if (asks(key, "in_main_header"))
        return flag_value(name->header == api->main_header);
    if (asks(key, "doc"))
        return text_value(name->doc);
    if (asks(key, "summary"))
        return text_value(summarize(name));
    if (asks(key, "exists_in"))
        return bounds_value(api, name->where.releases, known);
    if (asks(key, "when"))
        return text_value(describe_public_modes(api, name->where.modes));
    if (asks(key, "by_mode"))
        return text_value(describe_by_mode(name));
    if (asks(key, "deprecated_in"))
        return bounds_value(api, name->deprecated, known);
    if (asks(key, "changes_in"))
        return releases_value(api->timeline, changing_releases(name));
    if (asks(key, "guard"))
        return object_value(guard_property, view->guard);
    if (asks(key, "forms"))
        return forms_value(view);
    if (asks(key, "has_own_forms"))
        return flag_value(!name->parent || (name->forms && name->forms[0].member));
    if (asks(key, "parts"))
        return STRUCTS_VALUE(name_property, view->parts);
    return NO_SUCH_PROPERTY;
}

static NameView *views_of(Catalog *catalog, const Name *const *names) {
    NameView *views = NULL;
    EACH (const Name *, name, names) {
        NameView view = {catalog, name, shared_guard(catalog, name)};
        view.parts = views_of(catalog, parts_of(name));
        arrput(views, view);
    }
    return views;
}

Value catalog_value(const Spec *spec, const Name *const *names) {
    Catalog *catalog = NEW(Catalog, spec, names ? cython_guards(names[0]->api) : NULL);
    NameView *views = views_of(catalog, names);
    return RECORD({"names", STRUCTS_VALUE(name_property, views)},
                  {"guards", objects_value(guard_property, catalog->guards)});
}
