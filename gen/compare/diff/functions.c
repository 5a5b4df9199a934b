#include "compare/diff/functions.h"

#include "compare/diff/types.h"
#include "model/describe.h"

static const Decl *prototype_of(const SymbolTable *symbols, const char *name) {
    const Definition *meaning = final_definition(symbols, name);
    return meaning && meaning->decl->kind == KIND_PROTOTYPE ? meaning->decl : NULL;
}

// A library keeps the symbols that its headers have retired, so their removal breaks no binary.
static Change removal(const Differ *differ, Change change, const Decl *old) {
    bool is_kept = api_entry(differ->api, old->entry->symbol, differ->to);
    change.kind = CHANGE_REMOVED;
    change.breaks =
        is_kept || old->entry->is_inline ? BREAKS_SOURCE : BREAKS_SOURCE | BREAKS_BINARIES;
    change.detail = is_kept ? "the library keeps the symbol" : NULL;
    return change;
}

// Old binaries go on calling the old symbol, so a rebinding breaks them only if that is gone.
static Change rebinding(const Differ *differ, Change change, const Decl *old, const Decl *new) {
    change.kind = CHANGE_REBOUND;
    change.detail = format("%s to %s", old->name, new->name);
    change.breaks = signature_breaks(differ, &old->signature, &new->signature) & BREAKS_SOURCE;
    change.breaks |= removal(differ, change, old).breaks & BREAKS_BINARIES;
    return change;
}

static void diff_function(Differ *differ, const char *name) {
    const Decl *old = prototype_of(&differ->old, name);
    const Decl *new = prototype_of(&differ->new, name);
    if ((!old && !new) || is_covered(differ, name))
        return;
    bool has_changed =
        !old || !new || !same(old->name, new->name) ||
        signature_difference(&differ->old, &old->signature, &differ->new, &new->signature);
    bool is_deprecated_now = old && new && (new->deprecated && !old->deprecated);
    if (!has_changed && !is_deprecated_now)
        return;
    Change change = {CHANGE_ADDED,
                     0,
                     "function",
                     name,
                     .before = old ? decl_form(old) : NULL,
                     .after = new ? decl_form(new) : NULL};
    if (new && !new->entry->is_inline && !api_entry(differ->api, new->entry->symbol, differ->from))
        change.entry = new->entry;
    if (!old) {
        add_change(differ, change);
    } else if (!new) {
        add_change(differ, removal(differ, change, old));
    } else if (!same(old->name, new->name)) {
        add_change(differ, rebinding(differ, change, old, new));
    } else if (has_changed) {
        change.kind = CHANGE_SIGNATURE;
        change.breaks = signature_breaks(differ, &old->signature, &new->signature);
        add_change(differ, change);
    }
    if (is_deprecated_now)
        add_change(differ, (Change){CHANGE_DEPRECATED, 0, "function", name, .after = change.after});
    // The change of a plain name also covers the symbol that was added or removed with it.
    const Decl *prototype = new ? new : old;
    bool is_alone = !prototype_of(new ? &differ->old : &differ->new, prototype->name);
    if (is_covered(differ, name) && (is_alone || (old && same(old->name, prototype->name))))
        mark_covered(differ, prototype->entry->symbol);
}

void diff_functions(Differ *differ, Table functions) {
    EACH (const Family *, family, differ->api->families) {
        differ->family = family;
        EACH (const Function *, function, family->functions) {
            if (!table_get(functions, function->name))
                continue;
            diff_function(differ, function->name);
            EACH (const Entry *, entry, function->entries)
                diff_function(differ, entry->symbol);
        }
    }
}
