#include "model/members.h"

const Definition **find_name_or_tag(const Api *api, const char *name) {
    const Definition **definitions = table_get(api->declared.names, name);
    for (Kind kind = KIND_ENUM; !definitions && kind <= KIND_UNION; kind++)
        definitions = table_get(api->declared.names, tag_name(kind, name));
    return definitions;
}

static void add_members(const Definition *outer, Member *const *members, Definition **found) {
    EACH (const Member *, member, members) {
        Definition inner = {outer->decl, member, where_both(outer->where, member->where),
                            member->at};
        if (!member->name)
            add_members(&inner, member->members, found);
        else if (!where_is_empty(inner.where))
            arrput(*found, inner);
    }
}

static void add_own_members(const Definition *outer, Definition **found) {
    add_members(outer, outer->member ? outer->member->members : outer->decl->members, found);
}

Definition *members_of(const Api *api, Definition outer) {
    bool is_field = outer.member && outer.member->kind == KIND_FIELD;
    const Declarator *type = is_field ? &outer.member->type : typedef_target(&outer);
    Definition *chain =
        type ? typedef_chain(&api->declared, type->base, outer.where, THROUGH_POINTERS) : NULL;
    Definition *found = NULL;
    add_own_members(&outer, &found);
    EACH (Definition, step, chain)
        add_own_members(&step, &found);
    arrfree(chain);
    return found;
}

const Member *code_field(const Api *api, Declarator result, ReleaseSet releases) {
    Where newest = newest_default(releases);
    result = resolve_type(&api->declared, result, newest);
    const Definition *type = definition_in(find_name(&api->declared, result.base), newest);
    if (is_pointer(&result) || !type || type->member || type->decl->kind != KIND_STRUCT)
        return NULL;
    EACH (const Member *, member, type->decl->members)
        if (where_overlaps(member->where, newest))
            return member->kind == KIND_FIELD ? member : NULL;
    return NULL;
}

Definition *result_codes(const Api *api) {
    const Member *field = api->releases ? code_field(api, api->returns, api->releases) : NULL;
    Definition *codes = NULL;
    EACH (const Definition *, type,
          find_name(&api->declared, field ? field->type.base : api->returns.base))
        EACH (Definition, member, members_of(api, *type))
            if (member.member->kind == KIND_ENUMERATOR)
                arrput(codes, member);
    return codes;
}

Table handles_of(const Api *api) {
    Table handles = NULL;
    for (ptrdiff_t i = 0; i < shlen(api->declared.names); i++)
        EACH (const Definition *, definition, api->declared.names[i].value) {
            const Decl *decl = definition->decl;
            const char *tag = decl->kind == KIND_TYPEDEF ? tag_of(decl->type.base) : NULL;
            if (tag && !find_name_or_tag(api, tag))
                table_append(&handles, tag, definition);
        }
    return handles;
}
