#include "compare/diff/find.h"

#include "base/jobs.h"
#include "compare/diff/functions.h"
#include "compare/diff/types.h"
#include "model/describe.h"
#include "model/token.h"

static const char *comparable_value(const SymbolTable *symbols, const char *name,
                                    const Definition *definition) {
    const char *constant = constant_identity(symbols, name);
    if (constant || definition->decl->kind != KIND_MACRO)
        return constant ? constant : definition_form(definition);
    return format("%s%s", definition->decl->params ? definition->decl->params : "",
                  spaced_tokens(definition->decl->value));
}

// How many arguments a use of the name takes: -1 if it has no parentheses.
static ptrdiff_t arity_of(const Definition *definition) {
    const char *params = definition->decl->kind == KIND_MACRO ? definition->decl->params : NULL;
    return params ? arrlen(split(params, "(), ")) : -1;
}

// Whether it is the library's version macro, such as LIB_VERSION, or a part that is named after
// that, such as LIB_VER_MINOR. A new value of those breaks nothing.
static bool tells_version(const Api *api, const char *name) {
    const char *last_word = strrchr(name, '_');
    const char *stem = last_word ? slice(name, (size_t)(last_word - name)) : "";
    return api->own_version_macro &&
           (same(name, api->own_version_macro) ||
            (strchr(stem, '_') && starts_with(api->own_version_macro, stem)));
}

static void diff_values(Differ *differ, Change change, const char *name) {
    const Definition *old = final_definition(&differ->old, name);
    const Definition *new = final_definition(&differ->new, name);
    const char *before = comparable_value(&differ->old, name, old);
    const char *after = comparable_value(&differ->new, name, new);
    if (same(before, after))
        return;
    change.kind = CHANGE_VALUE;
    if (constant_identity(&differ->old, name) && constant_identity(&differ->new, name)) {
        bool counts = counts_enumerators(&differ->old, old) &&
                      counts_enumerators(&differ->new, new) &&
                      arrlen(old->decl->members) != arrlen(new->decl->members);
        change.breaks = counts || tells_version(differ->api, name) ? 0 : BREAKS_BINARIES;
        change.detail = format("%s to %s", before, after);
    } else {
        change.breaks = arity_of(old) != arity_of(new) ? BREAKS_SOURCE : 0;
        change.before = definition_form(old);
        change.after = definition_form(new);
    }
    add_change(differ, change);
}

static Change subject_of(const char *name, const Definition *definition) {
    return (Change){.what = kind_name(definition_kind(definition)), .name = without_keyword(name)};
}

// Most enumerators of a changed enum are the same plain number in both releases.
static bool is_same_number(const Definition *old, const Definition *new) {
    if (!old->member || !new->member)
        return false;
    const char *value = old->member->value;
    return same(value, new->member->value) && !value[strspn(value, "0123456789x")] &&
           !deprecated_releases(old) == !deprecated_releases(new);
}

static void diff_shared_name(Differ *differ, const char *name) {
    const Definition *old = visible_definition(&differ->old, name);
    const Definition *new = visible_definition(&differ->new, name);
    if (is_same_number(old, new))
        return;
    const Decl *old_type = underlying_type(&differ->old, name);
    const Decl *new_type = underlying_type(&differ->new, name);
    Change change = subject_of(name, new);
    if (old_type && new_type)
        diff_types(differ, change, old_type, new_type);
    else
        diff_values(differ, change, name);
    if (deprecated_releases(old) || !deprecated_releases(new))
        return;
    change.kind = CHANGE_DEPRECATED;
    change.after = definition_form(new);
    add_change(differ, change);
}

// A declaration that a function implies is not reported, since the function's own change covers it.
// Likewise one change of the whole API covers all macros for pointer types.
static bool is_covered_by_owner(const Differ *differ, const Decl *decl) {
    const char *prefix = differ->api->pointer_prefix;
    if (!decl->function)
        return decl->kind == KIND_MACRO && prefix && starts_with(decl->name, prefix) &&
               is_covered(differ, format("%s*", prefix));
    if (decl->kind != KIND_CALLBACK)
        return true;
    return is_covered(differ, decl->entry->symbol) || is_covered(differ, decl->function->name);
}

// Returns whether the other release has the name too.
static bool diff_name(Differ *differ, const char *name, bool is_old) {
    const Definition *own = visible_definition(is_old ? &differ->old : &differ->new, name);
    if (visible_definition(is_old ? &differ->new : &differ->old, name)) {
        if (!is_old)
            diff_shared_name(differ, name);
        return true;
    }
    Change change = subject_of(name, own);
    change.kind = is_old ? CHANGE_REMOVED : CHANGE_ADDED;
    change.breaks = is_old ? BREAKS_SOURCE : 0;
    *(is_old ? &change.before : &change.after) = definition_form(own);
    add_change(differ, change);
    return false;
}

static void diff_decls(Differ *differ, bool is_old) {
    EACH (const Decl *, decl, is_old ? differ->old.decls : differ->new.decls) {
        if (!matters_to_programs(differ->api, decl) || is_covered_by_owner(differ, decl))
            continue;
        differ->family = decl->family;
        bool is_shared = diff_name(differ, decl->name, is_old);
        const char *tag = tag_name(decl->kind, decl->tag);
        if (is_old && is_shared && tag && !visible_definition(&differ->new, tag))
            diff_name(differ, tag, true);
        EACH (const Member *, member, decl->kind == KIND_ENUM ? decl->members : NULL)
            if (is_shared || visible_definition(is_old ? &differ->new : &differ->old, member->name))
                diff_name(differ, member->name, is_old);
    }
}

static void diff_pointer_macros(Differ *differ) {
    const Api *api = differ->api;
    bool had = api->pointer_macros & BIT(differ->from);
    bool has = api->pointer_macros & BIT(differ->to);
    differ->family = api_family(api, api->common_family);
    if (had != has && api->pointer_prefix)
        add_change(differ, (Change){had ? CHANGE_REMOVED : CHANGE_ADDED, had ? BREAKS_SOURCE : 0,
                                    "macro", format("%s*", api->pointer_prefix),
                                    "the pointer types' names without a version"});
}

static SymbolTable affected_symbols(Affected affected, int release, int mode) {
    SymbolTable symbols = symbol_table(affected.own, (Where){BIT(release), BIT(mode)});
    add_foreign_types(&symbols, affected.used, release, mode);
    return symbols;
}

static void diff_releases(void *job) {
    Differ *differ = job;
    const Api *api = differ->api;
    const NameGraph *graph = differ->graph ? differ->graph : name_graph(api);
    Affected all = affected_decls(graph, differ->from, differ->to, false);
    Affected modal = affected_decls(graph, differ->from, differ->to, true);
    ModeSet modes = api->scanned & ~internal_modes(api);
    diff_pointer_macros(differ);
    EACH_BIT (mode, modes) {
        Affected affected = mode == DEFAULT_MODE ? all : modal;
        if (!affected.own)
            continue;
        differ->mode = mode;
        differ->old = affected_symbols(affected, differ->from, mode);
        differ->new = affected_symbols(affected, differ->to, mode);
        differ->when = mode ? describe_modes(api->switches, BIT(mode), modes) : NULL;
        differ->has_layouts = public_modes(api) & BIT(mode);
        diff_functions(differ, affected.functions);
        diff_decls(differ, true);
        diff_decls(differ, false);
    }
}

static Change *run_differs(Differ **differs) {
    Change *changes = NULL;
    run_jobs(diff_releases, (void **)differs);
    EACH (const Differ *, differ, differs)
        EACH (Change, change, differ->changes)
            arrput(changes, change);
    return changes;
}

// Nothing can be said of an API that is unknown in either release.
static void note_skipped(Api *const *apis, int release) {
    const char **names = NULL;
    EACH (const Api *, api, apis)
        if (unknown_releases(api) & BIT(release))
            arrput(names, api->name);
    if (names)
        note_at(NOWHERE, "skipped the %s API%s, which the spec doesn't know in %s",
                join(names, ", "), arrlen(names) > 1 ? "s" : "",
                release_name(apis[0]->timeline, release));
}

Change *find_changes(Api *const *apis, int from, int to) {
    Differ **differs = NULL;
    EACH_BIT (release, BIT(from) | BIT(to))
        note_skipped(apis, release);
    EACH (const Api *, api, apis)
        if (!(unknown_releases(api) & (BIT(from) | BIT(to))))
            arrput(differs, NEW(Differ, api, from, to));
    return run_differs(differs);
}

Change *find_history(const Api *api) {
    const NameGraph *graph = name_graph(api);
    ReleaseSet known = known_releases(api);
    Differ **differs = NULL;
    EACH_BIT (from, known)
        if (next_bit(known, from + 1) >= 0)
            arrput(differs, NEW(Differ, api, from, next_bit(known, from + 1), graph));
    return run_differs(differs);
}
