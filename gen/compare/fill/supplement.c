#include "compare/fill/supplement.h"

#include "compare/verify/fields.h"
#include "model/constant.h"
#include "model/used_types.h"

typedef struct {
    const Vendor *vendor;
    SymbolTable want;                    // by default
    SymbolTable got[1 << MOST_SWITCHES]; // by mode
    Table substitutes;                   // for a type of the spec, the vendor's name for the same
    Table declaring_headers;             // for a name, the header that declares it
    Supplement supplement;
} Filler;

// Of `modes`, those in which the vendor doesn't use the name.
static ModeSet free_modes(const Filler *filler, const char *name, ModeSet modes) {
    EACH_BIT (mode, public_modes(filler->vendor->api))
        if (visible_definition(&filler->got[mode], name))
            modes &= ~BIT(mode);
    return modes;
}

static void respell(const Supplement *supplement, Declarator *type) {
    for (const Decl *alias; (alias = table_get(supplement->outdated, type->base));)
        type->base = alias->type.base;
    if (table_get(supplement->spellings, type->base))
        type->base = table_get(supplement->spellings, type->base);
}

Signature respelled(const Supplement *supplement, Signature signature) {
    const Declarator *params = signature.params;
    signature.params = NULL;
    // The convention's macro is empty wherever the wrappers work, and the vendor may lack it.
    signature.convention = NULL;
    respell(supplement, &signature.returns);
    EACH (Declarator, param, params) {
        respell(supplement, &param);
        arrput(signature.params, param);
    }
    return signature;
}

static void respell_members(const Supplement *supplement, Member *const *members) {
    EACH (Member *, member, members) {
        if (member->kind == KIND_FIELD)
            respell(supplement, &member->type);
        respell_members(supplement, member->members);
    }
}

// The vendor may declare a name in a later header than the spec does. A declaration that uses the
// name must then move to that header too.
static void move_after(const Filler *filler, Decl *decl, const char *name) {
    const Header *header = name ? table_get(filler->declaring_headers, name) : NULL;
    if (header && header->index > decl->header->index)
        decl->header = header;
}

const char *reason_for_entry(Table reasons, const Entry *entry) {
    const char *reason = table_get(reasons, entry->symbol);
    return reason || !entry->twin.suffix ? reason : table_get(reasons, twin_symbol(entry));
}

// A pointer to a type that the vendor stores differently is still a pointer, but a value of that
// type would have the wrong size.
static const char *type_obstacle(const Supplement *supplement, const char *type, bool is_value) {
    const char *name = without_keyword(type);
    if (table_get(supplement->left_out, name))
        return format("it needs %s", name);
    if (is_value && table_get(supplement->clashing, name))
        return format("it needs the release's %s", name);
    return NULL;
}

// Why the declaration can't be added, or null.
static const char *obstacle_to(const Supplement *supplement, const Decl *decl) {
    const char *reason = decl->kind == KIND_PROTOTYPE
                             ? reason_for_entry(supplement->left_out, decl->entry)
                             : table_get(supplement->left_out, without_keyword(decl->name));
    if (!reason && decl->tag)
        reason = table_get(supplement->left_out, decl->tag);
    EACH (UsedType, use, used_types(decl))
        reason = reason ? reason : type_obstacle(supplement, use.type.base, !is_pointer(&use.type));
    EACH (const char *, name, decl->kind == KIND_MACRO ? names_in_macro(decl) : NULL)
        reason = reason ? reason : type_obstacle(supplement, name, true);
    return reason;
}

// `decl` must be a copy, since this changes it.
static void add_declaration(Filler *filler, Decl *decl) {
    Supplement *supplement = &filler->supplement;
    if (decl->kind == KIND_TYPEDEF)
        respell(supplement, &decl->type);
    if (decl->kind == KIND_CALLBACK || decl->kind == KIND_PROTOTYPE)
        decl->signature = respelled(supplement, decl->signature);
    respell_members(supplement, decl->members);
    const char *obstacle = obstacle_to(supplement, decl);
    if (obstacle) {
        table_put(&supplement->left_out, without_keyword(decl->name), obstacle);
        return;
    }
    EACH (const Decl *, need, decl->needs)
        move_after(filler, decl, need->name);
    EACH (UsedType, use, used_types(decl))
        move_after(filler, decl, use.type.base);
    if (filler->vendor->header)
        decl->header = filler->vendor->api->main_header;
    table_put(&filler->declaring_headers, decl->name, decl->header);
    arrput(supplement->decls, decl);
    arrput(supplement->filled.decls, decl);
}

static Decl *new_decl_like(const Decl *decl, Kind kind, const char *name, Where where) {
    return NEW(Decl, kind, name, decl->at, where, .header = decl->header, .family = decl->family,
               .section = decl->section);
}

static bool is_value_in_any_release(const Api *api, const char *name, int64_t value) {
    int64_t other;
    EACH_BIT (release, api->releases)
        if (evaluate(&api->declared, name, release, DEFAULT_MODE, &other) && other == value)
            return true;
    return false;
}

// The names of the vendor's constants for this enum, if it numbers them in its own way: one of them
// has a value that no release gives it, and is no count. Otherwise null.
static const char **renumbered_members(const Filler *filler, const Decl *decl) {
    const SymbolTable *got = &filler->got[DEFAULT_MODE];
    const Decl *own_enum = NULL;
    const char **names = NULL;
    bool is_renumbered = false;
    EACH (const Member *, member, decl->members) {
        const Definition *want = visible_definition(&filler->want, member->name);
        int64_t value;
        if (!want || !evaluate(&got->index, member->name, 0, DEFAULT_MODE, &value))
            continue;
        arrput(names, member->name);
        if (final_definition(got, member->name)->member)
            own_enum = final_definition(got, member->name)->decl;
        is_renumbered |= !is_value_in_any_release(filler->vendor->api, member->name, value) &&
                         !counts_enumerators(&filler->want, want);
    }
    EACH (const Member *, member, own_enum ? own_enum->members : NULL)
        arrput(names, member->name);
    return is_renumbered ? names : NULL;
}

// The one of the vendor's constants `names` that has this value, or null.
static const char *name_with_value(const Filler *filler, const char *const *names, int64_t value) {
    int64_t own;
    EACH (const char *, name, names)
        if (evaluate(&filler->got[DEFAULT_MODE].index, name, 0, DEFAULT_MODE, &own) && own == value)
            return name;
    return NULL;
}

// Where the vendor numbers the enum in its own way, the release's value may mean something else.
static void add_enumerators(Filler *filler, const Decl *decl, const char *type) {
    const Vendor *vendor = filler->vendor;
    if (table_get(filler->supplement.clashing, without_keyword(decl->name)))
        type = "int";
    const char **renumbered = renumbered_members(filler, decl);
    EACH (const Member *, member, decl->members) {
        Decl *macro = new_decl_like(decl, KIND_MACRO, member->name, member->where);
        int64_t value;
        macro->where.modes = free_modes(filler, member->name, member->where.modes);
        if (!macro->where.modes || !evaluate(&vendor->api->declared, member->name, vendor->release,
                                             first_bit(macro->where.modes), &value))
            continue;
        const char *vendor_name = name_with_value(filler, renumbered, value);
        if (vendor_name)
            table_put(&filler->supplement.left_out, member->name,
                      format("its value means %s to the vendor", vendor_name));
        macro->value = format(starts_with(member->value, "0x") ? "((%s)0x%llx)" : "((%s)%lld)",
                              type, (long long)value);
        add_declaration(filler, macro);
    }
}

// A definition can't be added if the vendor already uses its tag, one of its enumerators, or the
// name by which programs know it. Returns the type to write in its place then, and otherwise null.
static const char *substitute_for(const Filler *filler, const Decl *decl) {
    const SymbolTable *got = &filler->got[DEFAULT_MODE];
    const Definition *owner = visible_definition(got, tag_name(decl->kind, decl->tag));
    EACH (const Member *, member, decl->kind == KIND_ENUM ? decl->members : NULL)
        owner = owner ? owner : visible_definition(got, member->name);
    if (!owner)
        return table_get(filler->substitutes, decl->name);
    bool is_nameless = starts_with(owner->decl->name, "enum cuspec_");
    return owner->decl->kind != decl->kind || is_nameless ? "int" : owner->decl->name;
}

static void add_alias(Filler *filler, const Decl *decl, const char *type) {
    Decl *alias = new_decl_like(decl, KIND_TYPEDEF, decl->name, decl->where);
    declarator_parse(type, &alias->type);
    move_after(filler, alias, type);
    add_declaration(filler, alias);
}

// Whether the vendor has `typedef struct tag Name`, and leaves the tag for us to define.
static bool lacks_only_definition(const Filler *filler, const Decl *decl) {
    const Decl *own = underlying_type(&filler->got[DEFAULT_MODE], decl->name);
    return is_record(decl->kind) && decl->tag && own &&
           is_typedef_of(own, tag_name(decl->kind, decl->tag));
}

static void add_if_missing(Filler *filler, Decl *decl) {
    Table *spellings = &filler->supplement.spellings;
    if (lacks_only_definition(filler, decl))
        decl->name = tag_name(decl->kind, decl->tag);
    const char *substitute = table_get(*spellings, decl->name);
    ModeSet modes = free_modes(filler, decl->name, decl->where.modes);
    if (!substitute && modes && has_members(decl->kind))
        substitute = substitute_for(filler, decl);
    if (modes && !substitute) {
        decl->where.modes = modes;
        add_declaration(filler, decl);
        return;
    }
    if (substitute && tag_of(decl->name))
        table_put(spellings, decl->name, substitute);
    else if (substitute)
        add_alias(filler, decl, substitute);
    if (decl->kind == KIND_ENUM)
        add_enumerators(filler, decl, substitute && tag_of(decl->name) ? substitute : decl->name);
}

static bool has_all_fields(const Decl *got, const Decl *want) {
    Table fields = fields_of((RecordBody){got->kind, got->members});
    EACH (const char *, name, table_keys(fields_of((RecordBody){want->kind, want->members})))
        if (!table_get(fields, name))
            return false;
    return true;
}

// Handles a `Name` that means `Name_v2` in the spec, and another struct to the vendor. If that
// struct has all of the fields, it becomes `Name_v2` too. Otherwise `Name` is outdated.
static void classify_typedef(Filler *filler, const Decl *decl) {
    const Decl *want = underlying_type(&filler->want, decl->name);
    const Decl *got = underlying_type(&filler->got[DEFAULT_MODE], decl->name);
    if (!got || got->kind != want->kind || !has_members(want->kind) || want->kind == KIND_ENUM ||
        got == underlying_type(&filler->got[DEFAULT_MODE], want->name) ||
        (want->tag && same(want->tag, got->tag)))
        return;
    const Decl *namesake = underlying_type(&filler->want, got->name);
    if (has_all_fields(got, want) && (!namesake || namesake == want))
        table_put(&filler->substitutes, want->name, decl->name);
    else
        table_put(&filler->supplement.outdated, decl->name, decl);
}

// C++ doesn't allow `struct Name` beside another type called `Name`. In that case the additions use
// the vendor's `Name` in place of the tag.
static void note_taken_tag(Filler *filler, const char *name) {
    const SymbolTable *got = &filler->got[DEFAULT_MODE];
    const Decl *type = underlying_type(got, tag_of(name));
    const Definition *tag = visible_definition(got, name);
    if (type && !is_typedef_of(type, name) && (!tag || tag->decl->kind == KIND_TYPEDEF))
        table_put(&filler->supplement.spellings, name, tag_of(name));
}

// Finds out whether the vendor's type of this name is of another size, such as a pointer in place
// of a struct. If the name is only a typedef for another, the additions can use that other.
static bool note_clash(Filler *filler, const Decl *decl) {
    Supplement *supplement = &filler->supplement;
    const char *spelling = table_get(supplement->spellings, decl->name);
    int want = storage_size(&filler->want, decl->name);
    int got = storage_size(&filler->got[DEFAULT_MODE], spelling ? spelling : decl->name);
    if (want == got || want == STORAGE_UNKNOWN || got == STORAGE_UNKNOWN)
        return false;
    bool is_alias = underlying_type(&filler->want, decl->name) != decl;
    table_put(is_alias ? &supplement->outdated : &supplement->clashing, without_keyword(decl->name),
              decl);
    return true;
}

static Filler *new_filler(const Vendor *vendor) {
    const Api *api = vendor->api;
    Filler *filler = NEW(Filler, vendor, release_symbols(api, vendor->release, DEFAULT_MODE));
    Vendor *filled = &filler->supplement.filled;
    *filled = *vendor;
    filled->decls = NULL;
    EACH_BIT (mode, public_modes(api))
        filler->got[mode] = vendor_symbols(vendor, mode);
    EACH (Decl *, decl, vendor->decls) {
        arrput(filled->decls, decl);
        table_put(&filler->declaring_headers, decl->name, decl->header);
    }
    // A header for which the spec has no declarations gets a wrapper only if the vendor has it.
    // Without one, its includes in quotes would bypass the other wrappers.
    EACH (const Header *, header, api->headers)
        if (header->template ? vendor->headers & BIT(header->index)
                             : expects_header(vendor, header))
            filled->headers |= BIT(header->index);
    EACH (const char *, name, table_keys(api->declared.names))
        if (tag_of(name))
            note_taken_tag(filler, name);
    EACH (const Decl *, decl, filler->want.decls)
        if (is_type(decl->kind) && !note_clash(filler, decl) && decl->kind == KIND_TYPEDEF)
            classify_typedef(filler, decl);
    return filler;
}

Supplement supplement_for(const Vendor *vendor, Table rejected) {
    const Api *api = vendor->api;
    int release = vendor->release;
    Filler *filler = new_filler(vendor);
    Supplement *supplement = &filler->supplement;
    EACH (const char *, name, table_keys(rejected))
        table_put(&supplement->left_out, name, table_get(rejected, name));
    EACH (const Decl *, decl, api->decls)
        if (where_overlaps(decl->where, (Where){BIT(release), public_modes(api)}) &&
            expects_header(vendor, decl->header) && matters_to_programs(api, decl) &&
            !(decl->kind == KIND_OPAQUE && table_get(filler->declaring_headers, decl->name)))
            add_if_missing(filler, copy_to_release(decl, release, release, public_modes(api)));
    // A macro may have been added before a name that it needs was left out. So if more names were
    // left out in this round, start again with them known.
    if (shlen(supplement->left_out) > shlen(rejected))
        return supplement_for(vendor, supplement->left_out);
    EACH (Gap, gap, find_gaps(&supplement->filled, release))
        if (gap.kind != GAP_EXTRA)
            arrput(supplement->remainder, gap);
    return *supplement;
}
