#include "model/used_types.h"

static void add_fields(Member *const *members, UsedType **uses) {
    EACH (const Member *, member, members) {
        if (member->kind == KIND_FIELD)
            arrput(*uses, ((UsedType){member->type, member->at}));
        add_fields(member->members, uses);
    }
}

UsedType *used_types(const Decl *decl) {
    UsedType *uses = NULL;
    if (decl->kind == KIND_TYPEDEF)
        arrput(uses, ((UsedType){decl->type, decl->at}));
    if (decl->kind == KIND_CALLBACK || decl->kind == KIND_PROTOTYPE)
        arrput(uses, ((UsedType){decl->signature.returns, decl->at}));
    EACH (Declarator, param, decl->signature.params)
        arrput(uses, ((UsedType){param, decl->at}));
    add_fields(decl->members, &uses);
    return uses;
}
