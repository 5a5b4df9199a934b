#include "view/declaration.h"

#include "view/signature.h"

// A declaration or a member of one, for releases that agree on whether it is deprecated.
typedef struct {
    const Api *api;
    const Decl *decl;
    const Member *member;
    Where where;
    bool is_deprecated;
} DeclView;

Value code_value(const char *code) {
    return text_value(code && ends_with(code, "\n") ? slice(code, strlen(code) - 1) : code);
}

static Value optional_number(int number) {
    return number ? number_value(number) : NULL_VALUE;
}

static void add_split_by_deprecation(DeclView view, ReleaseSet deprecated, Getter *getter,
                                     Spacing spacing, Item **items) {
    ReleaseSet releases = view.where.releases;
    for (int is_deprecated = 0; is_deprecated <= 1; is_deprecated++) {
        view.is_deprecated = is_deprecated;
        view.where.releases = releases & (is_deprecated ? deprecated : ~deprecated);
        if (!where_is_empty(view.where))
            arrput(*items,
                   ((Item){view.where, object_value(getter, COPY(DeclView, &view)), spacing}));
    }
}

static Getter member_property;

static Value members_value(const DeclView *parent, Member *const *members) {
    Item *items = NULL;
    EACH (const Member *, member, members) {
        DeclView view = {parent->api, parent->decl, member,
                         where_both(member->where, parent->where)};
        add_split_by_deprecation(view, member->deprecated, member_property, CONTINUES_PARAGRAPH,
                                 &items);
    }
    Value list = guarded_list(c_guards(parent->api, parent->where), items);
    arrfree(items);
    return list;
}

static Value member_property(const void *subject, Key *key) {
    const DeclView *view = subject;
    const Member *member = view->member;
    bool is_field = member->kind == KIND_FIELD;
    if (asks(key, "kind"))
        return text_value(kind_name(member->kind));
    if (asks(key, "name"))
        return text_value(member->name);
    if (asks(key, "is_deprecated"))
        return flag_value(view->is_deprecated);
    if (asks(key, "value"))
        return text_value(member->value);
    if (asks(key, "declarator"))
        return text_value(is_field ? declarator_text(&member->type) : NULL);
    if (asks(key, "type"))
        return is_field ? type_value(view->api, &member->type, view->where.releases) : NULL_VALUE;
    if (asks(key, "bounds"))
        return text_value(member->type.after && *member->type.after == '[' ? member->type.after
                                                                           : NULL);
    if (asks(key, "bits"))
        return optional_number(member->bits);
    if (asks(key, "align"))
        return optional_number(member->align);
    if (asks(key, "tag"))
        return text_value(member->tag);
    if (asks(key, "members"))
        return members_value(view, member->members);
    return NO_SUCH_PROPERTY;
}

// A function's note goes with its prototypes, and not with its renames.
static const char *doc_of(const Api *api, const Decl *decl) {
    const Note *note =
        decl->kind == KIND_MACRO && decl->function ? NULL : table_get(api->notes, decl->name);
    if (decl->kind == KIND_PROTOTYPE && !(note && note->doc))
        note = table_get(api->notes, decl->function->name);
    return note_doc(note);
}

// An inline function either has a body in its note, or calls its target or its twin.
static Value inline_value(const Api *api, const Decl *decl) {
    if (!decl->is_inline)
        return NULL_VALUE;
    const Entry *entry = decl->entry;
    const Note *note = needs_inline_body(entry) ? table_get(api->notes, entry->symbol) : NULL;
    const char *target = entry->target ? entry->target : twin_symbol(entry);
    const char *body = note ? note->inline_body : NULL;
    return RECORD({"body", code_value(body)},
                  {"identifiers", texts_value(body ? names_in(body) : NULL)},
                  {"target", text_value(note ? NULL : target)});
}

static Value cxx_value(const Api *api, const Decl *decl) {
    const Note *note = table_get(api->notes, decl->name);
    return code_value(note ? note->cxx : NULL);
}

static Value declaration_property(const void *subject, Key *key) {
    const DeclView *view = subject;
    const Api *api = view->api;
    const Decl *decl = view->decl;
    bool is_typedef = decl->kind == KIND_TYPEDEF;
    if (asks(key, "kind"))
        return text_value(kind_name(decl->kind));
    if (asks(key, "name"))
        return text_value(decl->name);
    if (asks(key, "doc"))
        return text_value(doc_of(api, decl));
    if (asks(key, "is_deprecated"))
        return flag_value(view->is_deprecated);
    if (asks(key, "value"))
        return text_value(decl->kind == KIND_MACRO && *decl->value ? decl->value : NULL);
    if (asks(key, "macro_params"))
        return text_value(decl->params);
    if (asks(key, "declarator"))
        return text_value(is_typedef ? declare(&decl->type, decl->name) : NULL);
    if (asks(key, "type"))
        return is_typedef ? type_value(api, &decl->type, view->where.releases) : NULL_VALUE;
    if (asks(key, "inline"))
        return inline_value(api, decl);
    if (asks(key, "has_typedef"))
        return flag_value(is_type(decl->kind) && !tag_of(decl->name));
    if (asks(key, "tag"))
        return text_value(decl->tag);
    if (asks(key, "align"))
        return optional_number(decl->align);
    if (asks(key, "members"))
        return members_value(view, decl->members);
    if (asks(key, "cxx"))
        return cxx_value(api, decl);
    bool has_signature = decl->kind == KIND_PROTOTYPE || decl->kind == KIND_CALLBACK;
    Value value = signature_property(api, &decl->signature, view->where.releases, key);
    return has_signature || !value.kind ? value : NULL_VALUE;
}

void add_declaration(const Api *api, const Decl *decl, Where context, Item **items) {
    bool is_paragraph = has_members(decl->kind) || decl->is_inline || doc_of(api, decl);
    add_split_by_deprecation((DeclView){api, decl, NULL, where_both(decl->where, context)},
                             decl->deprecated, declaration_property,
                             is_paragraph ? IS_PARAGRAPH : CONTINUES_PARAGRAPH, items);
}

Value definition_property(const Api *api, Definition definition, Key *key) {
    DeclView view = {api, definition.decl, definition.member, definition.where};
    return (definition.member ? member_property : declaration_property)(&view, key);
}
