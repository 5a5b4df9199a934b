#include "output/loader/fields.h"

#include "model/members.h"
#include "view/release.h"

// A row for each run of releases in which `owner` has the field, or is another name for `type`.
static void add_rows(Value **rows, const Api *api, const char *owner, const char *field,
                     const char *type, Where where) {
    if (!field && same(without_keyword(owner), without_keyword(type)))
        return;
    EACH (Range, range, ranges_of(where.releases, api->releases))
        arrput(*rows,
               RECORD({"owner", text_value(without_keyword(owner))}, {"field", text_value(field)},
                      {"type", text_value(without_keyword(type))},
                      {"since", release_value(api->timeline, first_bit(range.releases))},
                      {"before", release_value(api->timeline, range.before)}));
}

// A record that is defined inside another goes by the name "Outer.field".
static void add_record(Value **rows, const Api *api, const char *name, Definition record) {
    const char *tag = record.member ? record.member->tag : record.decl->tag;
    if (tag)
        add_rows(rows, api, tag, NULL, name, record.where);
    EACH (Definition, field, members_of(api, record)) {
        const Member *member = field.member;
        bool is_nested = is_record(member->kind);
        const char *type = is_nested ? format("%s.%s", name, member->name) : member->type.base;
        add_rows(rows, api, name, member->name, type, field.where);
        if (is_nested)
            add_record(rows, api, type, field);
    }
}

Value field_rows(const Selection *selection) {
    const Api *api = selection->api;
    Table selected = NULL;
    Value *rows = NULL;
    EACH (const Decl *, decl, selection->is_fragment ? selection->decls : NULL)
        table_put(&selected, decl->name, decl);
    EACH (const Decl *, decl, api->decls) {
        if (selection->is_fragment && !table_get(selected, decl->name))
            continue;
        Definition whole = {decl, NULL, decl->where};
        const Definition *members = decl->kind == KIND_TYPEDEF ? members_of(api, whole) : NULL;
        if (is_record(decl->kind))
            add_record(&rows, api, decl->name, whole);
        else if (members && members->member->kind != KIND_ENUMERATOR)
            add_rows(&rows, api, decl->name, NULL, decl->type.base, decl->where);
    }
    return list_value(rows);
}
