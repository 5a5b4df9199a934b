#include "output/cython/functions.h"

#include "model/names.h"
#include "output/cython/deviations.h"
#include "output/cython/spelling.h"
#include "output/cython/types.h"

typedef struct {
    const char *name;
    const Decl *prototype;
    ReleaseSet releases;
    ReleaseSet name_releases; // in which the name exists, with any signature
} Callable;

// What the function's name means in each release of the pxd.
static Meaning *plain_meanings(const Pxd *pxd, const Function *function) {
    bool is_renamed = function->means && pxd->module->has_plain_names;
    Meaning *meanings = NULL;
    EACH (Meaning, meaning, is_renamed ? meanings_of(pxd->api, function->name) : NULL)
        arrput(meanings,
               ((Meaning){meaning.entry, releases_declaring(pxd->module, meaning.releases)}));
    return meanings;
}

static void index_meanings(Pxd *pxd, const Function *function) {
    EACH (Meaning, meaning, plain_meanings(pxd, function))
        if (!same(meaning.entry->symbol, function->name))
            table_append(&pxd->plain_names, meaning.entry->symbol,
                         NEW(Reference, function->name, NOWHERE, {meaning.releases, ALL_MODES}));
}

void pxd_index_meanings(Pxd *pxd) {
    EACH (const Family *, family, pxd->selection->families)
        EACH (const Function *, function, family->functions)
            index_meanings(pxd, function);
    EACH (const Function *, function, pxd->selection->functions)
        index_meanings(pxd, function);
}

// Whether the pxd would have the same text for both. Only the lazy form names their symbols.
static bool is_spelled_alike(const Pxd *pxd, const Decl *a, const Decl *b) {
    return pxd->options.form != FORM_LAZY && same(a->name, b->name) &&
           same(declarator_text(&a->signature.returns), declarator_text(&b->signature.returns)) &&
           same(parameter_list(&a->signature), parameter_list(&b->signature));
}

static void add_callable(const Pxd *pxd, Callable **callables, Callable added) {
    added.releases &= ~pxd_deviating_releases(pxd, BINDINGS_LACK, added.name);
    if (!added.releases)
        return;
    Callable *alike = NULL;
    added.name_releases = added.releases;
    for (Callable *other = *callables; other && other < *callables + arrlen(*callables); other++) {
        if (!same(other->name, added.name))
            continue;
        added.name_releases = other->name_releases |= added.releases;
        alike = is_spelled_alike(pxd, other->prototype, added.prototype) ? other : alike;
    }
    if (alike)
        alike->releases |= added.releases;
    else
        arrput(*callables, added);
}

// A symbol may have a prototype for each of several modes, and only the first of those is exported.
static ReleaseSet exported_releases(Pxd *pxd, const Decl *prototype) {
    ReleaseSet releases = pxd_exported_releases(pxd, prototype);
    return releases ? pxd_mark_declared(pxd, prototype->name, releases) : 0;
}

static void add_names(Pxd *pxd, const Decl *prototype, Callable **callables) {
    const Function *function = prototype->function;
    const char *symbol = prototype->name;
    ReleaseSet releases = pxd_releases(pxd, prototype->where);
    EACH (const Reference *, plain, table_get(pxd->plain_names, symbol))
        add_callable(pxd, callables,
                     (Callable){plain->name, prototype, releases & plain->where.releases});
    EACH (Meaning, meaning, plain_meanings(pxd, function))
        if (same(meaning.entry->symbol, symbol) != same(function->name, symbol))
            releases &= ~meaning.releases; // the plain name stands for it, or hides it
    releases &= ~pxd_deviating_releases(pxd, BINDINGS_EXPORT, symbol);
    add_callable(pxd, callables,
                 (Callable){symbol, prototype, releases | exported_releases(pxd, prototype)});
}

// The older names come first, and equal guards together. A name's variants stay side by side.
static int compare_callables(const void *a, const void *b) {
    const Callable *x = a;
    const Callable *y = b;
    if (first_bit(x->name_releases) != first_bit(y->name_releases))
        return first_bit(x->name_releases) - first_bit(y->name_releases);
    if (x->name_releases != y->name_releases)
        return x->name_releases > y->name_releases ? -1 : 1;
    if ((x->releases == x->name_releases) != (y->releases == y->name_releases))
        return x->releases == x->name_releases ? -1 : 1;
    return same(x->name, y->name) ? first_bit(x->releases) - first_bit(y->releases)
                                  : strcmp(x->name, y->name);
}

// The result after which Cython looks for an exception. With none, it looks after every call.
static const char *error_result(const Pxd *pxd, SignatureVariant variant) {
    const Declarator *returns = &variant.signature.returns;
    const char *error = pxd->module->error;
    if (is_pointer(returns) && !variant.raises_always)
        return "NULL";
    if (variant.raises_always || !error || !same(returns->base, pxd->api->returns.base))
        return NULL;
    // Cython takes a variable there only behind a cast.
    return is_hand_written(pxd->module, error) ? format("<%s>%s", returns->base, error) : error;
}

// How a module's C reaches a function in the lazy form.
typedef struct {
    const char *header; // that declares it as the pxd does; or null, and c_name is then a symbol
    const char *c_name;
} CTarget;

static Item function_item(Pxd *pxd, const char *name, SignatureVariant variant, CTarget target) {
    Value details =
        RECORD({"name", text_value(name)}, {"signature", pxd_signature(pxd, &variant.signature)},
               {"error", text_value(error_result(pxd, variant))},
               {"declared_in", text_value(target.header)}, {"c_name", text_value(target.c_name)},
               {"c_returns", text_value(declare(&variant.signature.returns, ""))},
               {"c_params", text_value(parameter_list(&variant.signature))});
    bool is_lazy = pxd->options.form == FORM_LAZY;
    Item item = pxd_item(pxd, is_lazy ? "lazy" : "function", name, details, variant.releases);
    item.spacing = is_lazy ? IS_PARAGRAPH : item.spacing;
    return item;
}

static CTarget c_target_of(const Pxd *pxd, Callable callable, SignatureVariant variant) {
    const Decl *prototype = callable.prototype;
    if (pxd_is_extern(pxd, prototype->header) && pxd_releases(pxd, prototype->where) &&
        !variant.is_retyped)
        return (CTarget){prototype->header->name, callable.name};
    return (CTarget){NULL, prototype->value ? prototype->value : prototype->name};
}

Item *pxd_functions(Pxd *pxd, const Decl *const *decls) {
    Callable *callables = NULL;
    Item *items = NULL;
    EACH (const Decl *, decl, decls)
        if (decl->kind == KIND_PROTOTYPE)
            add_names(pxd, decl, &callables);
    SORT(callables, compare_callables);
    EACH (Callable, callable, callables)
        EACH (SignatureVariant, variant,
              pxd_signature_variants(pxd, callable.prototype, callable.releases))
            arrput(items,
                   function_item(pxd, callable.name, variant, c_target_of(pxd, callable, variant)));
    return items;
}

Item *pxd_extra_functions(Pxd *pxd) {
    Item *items = NULL;
    EACH (Deviation, each, pxd->selection->is_fragment ? NULL : pxd->module->deviations)
        if (each.kind == BINDINGS_ADD)
            arrput(items,
                   function_item(pxd, each.name, (SignatureVariant){each.releases, each.signature},
                                 (CTarget){pxd->api->main_header->name,
                                           each.value ? each.value : each.name}));
    return items;
}
