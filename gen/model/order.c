// A depth-first walk over families, and within each over declarations. Families may need each other
// in a circle; then the one that comes first takes what it needs from the other into its section.
#include "model/resolve.h"

typedef enum { UNSEEN, ENTERED, PLACED } Progress;

typedef struct {
    Table by_family;    // lists of Decl
    Table families;     // that have been entered
    Progress *progress; // by Decl.index
    const Decl **path;
    Decl **ordered;
} Orderer;

// The order of kinds within a family: macros, types, prototypes, inline functions, and last the
// macros that rename functions, since those would also rename a prototype after them.
static int kind_rank(const Api *api, const Decl *decl) {
    if (decl->kind == KIND_MACRO)
        return decl->function || table_get(api->entries, decl->name) ? 4 : 0;
    if (decl->kind == KIND_PROTOTYPE)
        return decl->is_inline ? 3 : 2;
    return 1;
}

typedef struct {
    uint64_t keys[6];
    Decl *decl;
} Ranked;

static int compare_ranked(const void *a, const void *b) {
    const Ranked *x = a;
    const Ranked *y = b;
    for (size_t i = 0; i < COUNT(x->keys); i++)
        if (x->keys[i] != y->keys[i])
            return x->keys[i] < y->keys[i] ? -1 : 1;
    return 0;
}

// Within a kind, what exists in every mode comes first, and then what is older. All variants of a
// type get the same rank, so that they stay side by side.
static Ranked rank(const Api *api, Decl *decl) {
    Where where = decl->where;
    if (!decl->function && is_type(decl->kind))
        EACH (const Definition *, variant, table_get(api->declared.names, decl->name))
            where = where_union(where, variant->where);
    return (Ranked){{(uint64_t)kind_rank(api, decl), (uint64_t)count_bits(~where.modes),
                     where.modes, (uint64_t)first_bit(where.releases), ~where.releases,
                     (uint64_t)decl->index},
                    decl};
}

static void report_cycle(const Orderer *orderer, const Decl *decl) {
    const char **names = NULL;
    EACH (const Decl *, step, orderer->path)
        if (names || step == decl)
            arrput(names, step->name);
    arrput(names, decl->name);
    error_at(decl->at, "'%s' needs itself: %s", decl->name, join(names, " -> "));
    hint("break the cycle with a pointer to 'struct TAG'");
}

enum { LONGEST_CHAIN = 1000 };

static void place(Orderer *orderer, Decl *decl, const Family *section) {
    Progress *progress = &orderer->progress[decl->index];
    if (*progress == ENTERED)
        report_cycle(orderer, decl);
    if (*progress != UNSEEN)
        return;
    if (arrlen(orderer->path) == LONGEST_CHAIN) {
        error_at(decl->at, "'%s' ends a chain of more than %d types", decl->name, LONGEST_CHAIN);
        hint("each needs the next; shorten the chain");
        return;
    }
    *progress = ENTERED;
    arrput(orderer->path, decl);
    EACH (Decl *, needed, decl->needs)
        place(orderer, needed, needed->header == decl->header ? section : needed->family);
    (void)arrpop(orderer->path);
    *progress = PLACED;
    decl->section = section;
    arrput(orderer->ordered, decl);
}

static void place_family(Orderer *orderer, const Family *family, bool after_needs) {
    if (!family || table_get(orderer->families, family->name))
        return;
    table_put(&orderer->families, family->name, family);
    Decl **decls = table_get(orderer->by_family, family->name);
    EACH (const Decl *, decl, after_needs ? decls : NULL)
        EACH (const Decl *, needed, decl->needs)
            place_family(orderer, needed->family, true);
    EACH (Decl *, decl, decls)
        place(orderer, decl, family);
}

void order_api(Api *api) {
    Orderer orderer = {.progress = allocate(arrlenu(api->decls) * sizeof(Progress))};
    Ranked *ranked = NULL;
    EACH (Decl *, decl, api->decls)
        arrput(ranked, rank(api, decl));
    SORT(ranked, compare_ranked);
    EACH (Ranked, each, ranked)
        table_append(&orderer.by_family, each.decl->family->name, each.decl);

    place_family(&orderer, api_family(api, api->common_family), false);
    EACH (const Family *, family, api->families)
        place_family(&orderer, family, true);
    api->decls = orderer.ordered;
    EACH (Decl *, decl, api->decls)
        decl->index = (int)decl_index;
}
