#include "import/infer.h"

#include "model/implied.h"

#include <ctype.h>

typedef struct {
    Api api; // a copy, whose `pointer_macros` is set for this release alone
    const Snapshot *snapshot;
    Table functions;
    Table entries;
    Table wrappers;      // by symbol, the name of the inline function that stands for it
    Table pointer_types; // lists of Decl, by function name and twin suffix
} Inferrer;

// PFN_name_v3020_ptsz has the function `name`, the number 3020 and the suffix _ptsz.
typedef struct {
    const char *function;
    int number;
    const char *suffix; // or empty
} NameParts;

static NameParts split_name(const Api *api, const char *name) {
    NameParts parts = {.suffix = ""};
    if (api->pointer_prefix && starts_with(name, api->pointer_prefix))
        name += strlen(api->pointer_prefix);
    EACH (const char *, suffix, api->twin_suffixes)
        if (ends_with(name, suffix))
            parts.suffix = suffix;
    size_t end = strlen(name) - strlen(parts.suffix);
    size_t digits = end;
    while (digits > 0 && isdigit((unsigned char)name[digits - 1]))
        digits--;
    if (digits < end && digits > 2 && starts_with(name + digits - 2, "_v")) {
        parts.number = (int)strtol(name + digits, NULL, 10);
        end = digits - 2;
    }
    parts.function = slice(name, end);
    return parts;
}

const char *function_name_of(const Api *api, const char *name) {
    return split_name(api, name).function;
}

static const Decl *find_prototype(const Inferrer *inferrer, const char *symbol) {
    return snapshot_find(inferrer->snapshot, symbol, KIND_PROTOTYPE, ALL_MODES);
}

static ModeSet modes_declaring(const Inferrer *inferrer, const char *name, Kind kind) {
    ModeSet modes = 0;
    EACH (const Decl *, decl, name ? table_get(inferrer->snapshot->by_name, name) : NULL)
        modes |= decl->kind == kind ? decl->where.modes : 0;
    return modes;
}

static bool same_signature(const Inferrer *inferrer, const Signature *a, const Signature *b) {
    return same(signature_identity(inferrer->snapshot, a),
                signature_identity(inferrer->snapshot, b));
}

static bool is_twin(const Inferrer *inferrer, const char *symbol) {
    const char *suffix = split_name(&inferrer->api, symbol).suffix;
    return *suffix && find_prototype(inferrer, slice(symbol, strlen(symbol) - strlen(suffix)));
}

// These internal modes, and the same modes with the internal switch off.
static ModeSet with_either_internal(const Api *api, ModeSet modes) {
    ModeSet internal = modes_extended(modes, api->scanned) & internal_modes(api);
    return internal | internal >> first_bit(internal_modes(api));
}

// A symbol that is inline in some modes and external in others makes two entry points. That is not
// so for one with a per-thread twin, where the inline form only wraps the twin.
static bool is_inline_in_some_modes(const Inferrer *inferrer, const char *symbol) {
    bool is_inline = false;
    bool is_extern = false;
    EACH (const char *, suffix, inferrer->api.twin_suffixes)
        if (find_prototype(inferrer, format("%s%s", symbol, suffix)))
            return false;
    EACH (const Decl *, decl, table_get(inferrer->snapshot->by_name, symbol)) {
        is_inline |= decl->kind == KIND_PROTOTYPE && decl->is_inline;
        is_extern |= decl->kind == KIND_PROTOTYPE && !decl->is_inline;
    }
    return is_inline && is_extern;
}

static void add_entry(Inferrer *inferrer, const Decl *decl) {
    const Api *api = &inferrer->api;
    NameParts parts = split_name(api, decl->name);
    const char *name = *parts.suffix ? decl->name : parts.function;
    if (table_get(inferrer->wrappers, decl->name))
        name = table_get(inferrer->wrappers, decl->name);
    if (!table_get(inferrer->functions, name))
        table_put(&inferrer->functions, name, NEW(Function, name, decl->at));
    Function *function = table_get(inferrer->functions, name);

    Entry *entry = NEW(Entry, decl->name, decl->at, function, decl->header, decl->where,
                       decl->deprecated, .signature = decl->signature);
    EACH (const char *, suffix, api->twin_suffixes) {
        const Decl *twin = find_prototype(inferrer, format("%s%s", decl->name, suffix));
        if (twin)
            entry->twin = (Twin){suffix, 0, twin->is_inline};
    }
    entry->is_inline = decl->is_inline && !entry->twin.suffix;
    entry->target = entry->is_inline ? decl->value : NULL;
    EACH (const Decl *, other, table_get(inferrer->snapshot->by_name, entry->symbol))
        entry->twin.is_wrapped |= entry->twin.suffix && other->is_inline;
    entry->where.modes = modes_declaring(inferrer, entry->symbol, KIND_PROTOTYPE) |
                         modes_declaring(inferrer, twin_symbol(entry), KIND_PROTOTYPE);
    if (is_inline_in_some_modes(inferrer, decl->name))
        entry->where.modes = decl->where.modes;
    if (!(entry->where.modes & ~internal_modes(api))) {
        entry->retired = decl->where.releases;
        entry->where.modes = with_either_internal(api, entry->where.modes) & api->scanned;
    } else if (entry->twin.suffix) {
        entry->twin.is_hidden =
            !(modes_declaring(inferrer, twin_symbol(entry), KIND_PROTOTYPE) & ~internal_modes(api));
    }
    arrput(function->entries, entry);
    table_append(&inferrer->entries, entry->symbol, entry);
}

static int compare_entries(const void *a, const void *b) {
    const char *x = (*(Entry *const *)a)->symbol;
    const char *y = (*(Entry *const *)b)->symbol;
    return strlen(x) != strlen(y) ? (int)strlen(x) - (int)strlen(y) : strcmp(x, y);
}

// The lowest ABI version above `previous_abi` whose pointer type fits the entry point, or 0.
static int find_abi(const Inferrer *inferrer, const Entry *entry, const char *suffix,
                    int previous_abi) {
    int abi = 0;
    EACH (const Decl *, type,
          table_get(inferrer->pointer_types, format("%s%s", entry->function->name, suffix))) {
        int number = split_name(&inferrer->api, type->name).number;
        if (number > previous_abi && (!abi || number < abi) &&
            type->header == entry->header->pointers &&
            same_signature(inferrer, &type->signature, &entry->signature))
            abi = number;
    }
    return abi;
}

// A pointer type's name has an ABI version but not its symbol, so the two are paired in ascending
// order: `name` with PFN_name_v2000, and then `name_v2` with PFN_name_v3020.
static void infer_abis(Inferrer *inferrer, Function *function) {
    const Api *api = &inferrer->api;
    int previous_abi = 0;
    int previous_twin_abi = 0;
    SORT(function->entries, compare_entries);
    EACH (Entry *, entry, function->entries) {
        entry->abi = find_abi(inferrer, entry, "", previous_abi);
        if (entry->twin.suffix)
            entry->twin.abi = find_abi(inferrer, entry, entry->twin.suffix, previous_twin_abi);
        previous_abi = entry->abi ? entry->abi : previous_abi;
        previous_twin_abi = entry->twin.abi ? entry->twin.abi : previous_twin_abi;
        if (modes_declaring(inferrer, pointer_type_name(api, entry, false), KIND_CALLBACK) &
            ~internal_modes(api))
            entry->public_pointer = entry->retired;
    }
}

// A macro such as `#define name name_v2` tells which symbol the function's name means.
static void infer_rename(Inferrer *inferrer, Function *function) {
    const Decl *macro =
        snapshot_find(inferrer->snapshot, function->name, KIND_MACRO, BIT(DEFAULT_MODE));
    const Entry **meant = macro ? table_get(inferrer->entries, macro->value) : NULL;
    if (meant && !meant[0]->retired && !same(macro->value, function->name))
        arrput(
            function->means,
            ((Reference){macro->value, macro->at, {macro->where.releases, inferrer->api.scanned}}));
}

// Whether this release has macros such as PFN_name. The functions that differ from the majority are
// recorded as exceptions.
static bool most_have_pointer_macros(const Inferrer *inferrer) {
    ptrdiff_t count = 0;
    EACH (const char *, name, inferrer->api.pointer_prefix ? table_keys(inferrer->functions) : NULL)
        count += modes_declaring(inferrer, format("%s%s", inferrer->api.pointer_prefix, name),
                                 KIND_MACRO) != 0;
    return 2 * count > shlen(inferrer->functions);
}

// Adds to `implied` what the function implies, and notes what of that the headers lack.
static void imply_and_find_lacks(const Inferrer *inferrer, Function *function, Snapshot *implied) {
    EACH (Decl *, decl, implied_by(&inferrer->api, function, inferrer->entries)) {
        ModeSet missing = decl->where.modes & ~modes_declaring(inferrer, decl->name, decl->kind);
        snapshot_add(implied, decl);
        if (!missing || decl->kind == KIND_PROTOTYPE)
            continue;
        if (function->lacks && same(arrlast(function->lacks).name, decl->name))
            arrlast(function->lacks).where.modes |= missing;
        else
            arrput(function->lacks,
                   ((Reference){decl->name, decl->at, {decl->where.releases, missing}}));
    }
}

// The part of a declaration that no function implies, or null.
static Decl *part_not_implied(const Inferrer *inferrer, const Snapshot *implied, const Decl *decl) {
    ModeSet modes = decl->kind == KIND_PROTOTYPE ? 0 : decl->where.modes;
    EACH (const Decl *, other, modes ? table_get(implied->by_name, decl->name) : NULL)
        if (same(decl_identity(inferrer->snapshot, other), decl_identity(inferrer->snapshot, decl)))
            modes &= ~other->where.modes;
    return modes ? copy_to_release(decl, implied->release, implied->release, modes) : NULL;
}

// An inline `name` that only calls a symbol such as `__name_13_0` makes one function with it.
static Table find_wrappers(const Api *api, const Snapshot *snapshot) {
    Table wrappers = NULL;
    EACH (const Decl *, decl, snapshot->decls)
        if (decl->is_inline && decl->value && strstr(decl->value, decl->name) &&
            !*split_name(api, decl->value).suffix)
            table_put(&wrappers, decl->value, split_name(api, decl->name).function);
    return wrappers;
}

Inferred infer_functions(const Api *api, const Snapshot *snapshot) {
    Inferrer inferrer = {*api, snapshot, .wrappers = find_wrappers(api, snapshot)};
    Inferred inferred = {0};
    Snapshot implied = {.release = snapshot->release};
    EACH (const Decl *, decl, snapshot->decls) {
        if (decl->kind == KIND_CALLBACK && api->pointer_prefix &&
            starts_with(decl->name, api->pointer_prefix)) {
            NameParts parts = split_name(api, decl->name);
            table_append(&inferrer.pointer_types, format("%s%s", parts.function, parts.suffix),
                         decl);
        }
        if (decl->kind == KIND_PROTOTYPE && !is_twin(&inferrer, decl->name) &&
            (decl == find_prototype(&inferrer, decl->name) ||
             is_inline_in_some_modes(&inferrer, decl->name)))
            add_entry(&inferrer, decl);
    }
    EACH (const char *, name, table_keys(inferrer.functions))
        arrput(inferred.functions, table_get(inferrer.functions, name));
    EACH (Function *, function, inferred.functions) {
        infer_abis(&inferrer, function);
        infer_rename(&inferrer, function);
    }
    inferred.has_pointer_macros = most_have_pointer_macros(&inferrer);
    inferrer.api.pointer_macros = inferred.has_pointer_macros ? BIT(snapshot->release) : 0;
    EACH (Function *, function, inferred.functions)
        imply_and_find_lacks(&inferrer, function, &implied);
    EACH (const Decl *, decl, snapshot->decls) {
        Decl *rest = part_not_implied(&inferrer, &implied, decl);
        if (rest)
            arrput(inferred.decls, rest);
    }
    return inferred;
}
