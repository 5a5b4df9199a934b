#include "spec/declared.h"

#include "spec/read.h"

static const Kind named_kinds[] = {KIND_MACRO, KIND_TYPE, KIND_ENUMERATOR, KIND_PROTOTYPE,
                                   KIND_FILE};

const char *declared_key(Kind named) {
    return format("%ss", kind_name(named));
}

Decl *new_name(Scope scope, Kind named, const char *name, Location at) {
    return NEW(Decl, KIND_NAME, name, at, scope.where, .header = scope.header,
               .family = scope.family, .value = "", .named = named);
}

static void load_group(Scope scope, const Node *group, Decl ***decls) {
    if (!check_keys(group, "macros types enumerators functions files" SCOPE_KEYS))
        return;
    scope = enter_scope(scope, group);
    for (size_t i = 0; i < COUNT(named_kinds); i++) {
        Kind named = named_kinds[i];
        EACH (const Node *, name, read_items(field(group, declared_key(named))))
            if ((named == KIND_FILE ? read_file_name : read_identifier)(name))
                arrput(*decls, new_name(scope, named, name->text, name->at));
    }
}

Decl **load_declared(Scope scope, const Node *groups) {
    Decl **decls = NULL;
    if (groups && !scope.api->is_names_only) {
        error_at(groups->at, "only a names-only API has names without their declarations");
        hint("write them under 'macros', 'types' and 'functions'");
        return NULL;
    }
    EACH (const Node *, group, read_items(groups))
        load_group(scope, group, &decls);
    return decls;
}
