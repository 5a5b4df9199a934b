#include "reference/list.h"

#include "model/members.h"

const Name **names_of(const Api *api) {
    Table texts = NULL;
    const Name **names = NULL;
    if (!api->is_names_only)
        table_put(&texts, api->main_header->name, api);
    if (api->version_macro)
        table_put(&texts, api->version_macro, api);
    EACH (const Decl *, decl, api->decls)
        table_put(&texts,
                  declares_function(api, decl) ? decl->function->name : without_keyword(decl->name),
                  api);
    EACH (const char *, text, table_keys(texts)) {
        const Name *name = look_up(api, text);
        if (name && !name->parent)
            arrput(names, name);
    }
    return names;
}

// Whether the type is a record, or a typedef of one and not of a pointer to one.
static bool is_record_by_value(const Api *api, Definition type) {
    const Declarator *target = typedef_target(&type);
    if (!target || is_pointer(target))
        return is_record(definition_kind(&type));
    EACH (Definition, step, typedef_chain(&api->declared, target->base, type.where, TO_POINTERS))
        if (is_record(definition_kind(&step)))
            return true;
    return false;
}

// Enters the definitions of a record's fields by their paths. Those of a record that is defined
// inside it follow that record.
static void add_fields(const Api *api, const char *path, Definition outer, Table *fields) {
    EACH (Definition, field, members_of(api, outer)) {
        if (field.member->kind == KIND_ENUMERATOR)
            return;
        const char *own_path = format("%s.%s", path, field.member->name);
        Definition *definitions = table_get(*fields, own_path);
        arrput(definitions, field);
        table_put(fields, own_path, definitions);
        if (is_record(field.member->kind))
            add_fields(api, own_path, field, fields);
    }
}

static const Name **fields_of(const Name *type) {
    const Api *api = type->api;
    Table fields = NULL;
    const Name **names = NULL;
    EACH (Form, form, type->forms) {
        Definition outer = {form.decl, form.member, form.where};
        if (!form.entry && !form.member && is_record_by_value(api, outer))
            add_fields(api, type->text, outer, &fields);
    }
    EACH (const char *, path, table_keys(fields))
        arrput(names, field_name(api, path, table_get(fields, path)));
    return names;
}

static void add_inner_names(Member *const *members, Table *texts) {
    EACH (const Member *, member, members) {
        const char *text = member->kind == KIND_ENUMERATOR ? member->name : member->tag;
        if (text)
            table_put(texts, text, member);
        add_inner_names(member->members, texts);
    }
}

static const char *tag_in(const Decl *decl) {
    return decl->kind == KIND_TYPEDEF ? tag_of(decl->type.base) : decl->tag;
}

const Name **parts_of(const Name *name) {
    Table texts = NULL;
    const Name **parts = NULL;
    EACH (Form, form, name->parent ? NULL : name->forms) {
        const char *twin = form.entry ? twin_symbol(form.entry) : NULL;
        const char *other = form.entry ? form.entry->symbol : tag_in(form.decl);
        if (other)
            table_put(&texts, other, name);
        if (twin)
            table_put(&texts, twin, name);
        add_inner_names(form.entry ? NULL : form.decl->members, &texts);
    }
    EACH (const char *, text, table_keys(texts)) {
        const Name *part = same(text, name->text) ? NULL : look_up(name->api, text);
        if (part && same(part->parent, name->text))
            arrput(parts, part);
    }
    EACH (const Name *, field, name->parent ? NULL : fields_of(name))
        arrput(parts, field);
    return parts;
}
