#include "model/describe.h"

const char *function_form(const char *name, const Signature *signature) {
    return format("%s(%s)", declare(&signature->returns, name), parameter_list(signature));
}

const char *member_form(const Member *member) {
    if (member->kind == KIND_ENUMERATOR)
        return format("%s = %s", member->name, member->value);
    const char *align = member->align ? format(" (aligned to %d)", member->align) : "";
    if (member->kind == KIND_FIELD)
        return format("%s%s%s", declarator_text(&member->type),
                      member->bits ? format(" : %d", member->bits) : "", align);
    return format("%s %s%s%s", kind_name(member->kind), member->name ? member->name : "(anonymous)",
                  member->type.after, align);
}

const char *decl_form(const Decl *decl) {
    switch (decl->kind) {
    case KIND_MACRO:
        return format("#define %s%s%s%s", decl->name, decl->params ? decl->params : "",
                      *decl->value ? " " : "", decl->value);
    case KIND_TYPEDEF:
        return format("typedef %s", declare(&decl->type, decl->name));
    case KIND_CALLBACK:
        return format("typedef %s", function_form(format("(*%s)", decl->name), &decl->signature));
    case KIND_PROTOTYPE:
        return function_form(decl->name, &decl->signature);
    case KIND_NAME:
        return format("%s %s", kind_name(decl->named), decl->name);
    default:
        if (tag_of(decl->name))
            return decl->name;
        return format("typedef %s %s",
                      decl->tag ? tag_name(decl->kind, decl->tag) : kind_name(decl->kind),
                      decl->name);
    }
}

const char *definition_form(const Definition *definition) {
    return definition->member ? member_form(definition->member) : decl_form(definition->decl);
}
