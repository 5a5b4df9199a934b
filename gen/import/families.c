#include "import/families.h"

#include "import/infer.h"
#include "model/used_types.h"

#include <ctype.h>
#include <fnmatch.h>

typedef struct {
    const char *text; // in small letters and without underscores
    Family *family;
} Pattern;

typedef struct {
    Pattern *patterns;
    Family *common;
    Table types;      // lists of Decl, by name and by tag
    Table written_in; // the Family that has the name by hand
    Table by_name;    // the Family that a declaration gets by its own or its function's name
    Table used_by;    // for any other type, the Family that uses it; the common one if several do
} FamilySorter;

static const char *without_case_or_underscores(const char *name) {
    Buffer text = {0};
    for (; *name; name++)
        if (*name != '_')
            put_bytes(&text, &(char){(char)tolower((unsigned char)*name)}, 1);
    return take(&text);
}

// How many characters a pattern spells out. One without a '*' beats all that have one.
static int specificity(const char *pattern) {
    int count = strchr(pattern, '*') ? 0 : 1000;
    for (; *pattern; pattern++)
        count += *pattern != '*';
    return count;
}

static Family *matching_family(const FamilySorter *sorter, const char *name) {
    const Pattern *best = NULL;
    if (table_get(sorter->written_in, name))
        return table_get(sorter->written_in, name);
    name = without_case_or_underscores(without_keyword(name));
    EACH (Pattern, pattern, sorter->patterns)
        if (!fnmatch(pattern.text, name, 0) &&
            (!best || specificity(pattern.text) > specificity(best->text)))
            best = &sorter->patterns[pattern_index];
    return best ? best->family : NULL;
}

static void record_uses_in_decl(FamilySorter *sorter, const Decl *decl, Family *user);

// Records that a family uses the type, and so also every type that its definition uses.
static void record_type_use(FamilySorter *sorter, const Declarator *type, Family *user) {
    EACH (const Decl *, decl, table_get(sorter->types, type->base)) {
        const Family *other = table_get(sorter->used_by, decl->name);
        if (table_get(sorter->by_name, decl->name) || other == user || other == sorter->common)
            continue;
        Family *family = other ? sorter->common : user;
        table_put(&sorter->used_by, decl->name, family);
        EACH (const Decl *, variant, table_get(sorter->types, decl->name))
            record_uses_in_decl(sorter, variant, family);
    }
}

static void record_uses_in_signature(FamilySorter *sorter, const Signature *signature,
                                     Family *user) {
    record_type_use(sorter, &signature->returns, user);
    EACH (Declarator, param, signature->params)
        record_type_use(sorter, &param, user);
}

static void record_uses_in_decl(FamilySorter *sorter, const Decl *decl, Family *user) {
    EACH (UsedType, use, used_types(decl))
        record_type_use(sorter, &use.type, user);
}

static FamilySorter new_sorter(Api *api, Decl *const *decls) {
    FamilySorter sorter = {.common = (Family *)api_family(api, api->common_family)};
    EACH (Family *, family, api->families) {
        EACH (const Decl *, decl, family->written.decls)
            table_put(&sorter.written_in, decl->name, family);
        EACH (const Function *, function, family->written.functions)
            table_put(&sorter.written_in, function->name, family);
        family->decls = NULL;
        family->functions = NULL;
        EACH (const char *, pattern, family->patterns)
            arrput(sorter.patterns, ((Pattern){without_case_or_underscores(pattern), family}));
    }
    EACH (const Decl *, decl, decls) {
        if (is_type(decl->kind))
            table_append(&sorter.types, decl->name, decl);
        if (decl->tag && !tag_of(decl->name))
            table_append(&sorter.types, tag_name(decl->kind, decl->tag), decl);
    }
    return sorter;
}

const Function **sort_into_families(Api *api, Decl *const *decls, Function *const *functions) {
    FamilySorter sorter = new_sorter(api, decls);
    const Function **unmatched = NULL;
    Table by_function = NULL;
    EACH (Function *, function, functions) {
        Family *family = matching_family(&sorter, function->name);
        if (!family)
            arrput(unmatched, function);
        function->family = family = family ? family : sorter.common;
        arrput(family->functions, function);
        table_put(&by_function, function->name, family);
    }
    EACH (const Decl *, decl, decls) {
        Family *family = table_get(sorter.written_in, decl->name);
        family = family ? family : table_get(by_function, function_name_of(api, decl->name));
        table_put(&sorter.by_name, decl->name,
                  family ? family : matching_family(&sorter, decl->name));
    }
    EACH (const Function *, function, functions)
        EACH (const Entry *, entry, function->entries)
            record_uses_in_signature(&sorter, &entry->signature, (Family *)function->family);
    EACH (const Decl *, decl, decls)
        if (table_get(sorter.by_name, decl->name))
            record_uses_in_decl(&sorter, decl, table_get(sorter.by_name, decl->name));
    EACH (Decl *, decl, decls) {
        Family *family = table_get(sorter.by_name, decl->name);
        family = family ? family : table_get(sorter.used_by, decl->name);
        decl->family = family = family ? family : sorter.common;
        arrput(family->decls, decl);
    }
    return unmatched;
}
