#include "compare/symbols.h"

#include "model/constant.h"
#include "model/names.h"

// clang-format off
#define STANDARD(type)                                                                             \
    {#type, _Generic((type)0, signed char: "signed char", unsigned char: "unsigned char",          \
                     short: "short", unsigned short: "unsigned short", int: "int",                 \
                     unsigned: "unsigned int", long: "long", unsigned long: "unsigned long",       \
                     long long: "long long", unsigned long long: "unsigned long long")}
// clang-format on

// The standard typedefs as this machine defines them, since a vendor's headers are read for it.
static const char *const standard_typedefs[][2] = {
    STANDARD(size_t),  STANDARD(ptrdiff_t), STANDARD(intptr_t), STANDARD(uintptr_t),
    STANDARD(int8_t),  STANDARD(int16_t),   STANDARD(int32_t),  STANDARD(int64_t),
    STANDARD(uint8_t), STANDARD(uint16_t),  STANDARD(uint32_t), STANDARD(uint64_t)};

static void define(Table *table, const char *name, const Decl *decl, const Member *member) {
    if (name)
        table_append(table, name, NEW(Definition, decl, member, {UINT64_MAX, ALL_MODES}));
}

static void add_names(SymbolTable *symbols, Decl *decl) {
    define(decl->kind == KIND_MACRO ? &symbols->index.macros : &symbols->index.names, decl->name,
           decl, NULL);
    define(&symbols->index.names, tag_name(decl->kind, decl->tag), decl, NULL);
    EACH (const Member *, member, decl->kind == KIND_ENUM ? decl->members : NULL)
        define(&symbols->index.names, member->name, decl, member);
    if (is_type(decl->kind))
        snapshot_add(&symbols->types, decl);
}

static void add_typedef(SymbolTable *symbols, const char *name, const char *text, ModeSet mode) {
    Declarator type;
    if (!declarator_parse(text, &type) && !type.name &&
        (is_standard_type(type.base) || tag_of(type.base) ||
         table_get(symbols->types.by_name, type.base)))
        snapshot_add(&symbols->types,
                     NEW(Decl, KIND_TYPEDEF, name, .where = {1, mode}, .type = type));
}

SymbolTable symbol_table(Decl *const *decls, Where where) {
    SymbolTable symbols = {0};
    EACH (const Decl *, decl, decls) {
        if (!where_overlaps(decl->where, where) || decl->kind == KIND_OPAQUE ||
            (decl->kind == KIND_MACRO && same(decl->name, decl->value)))
            continue;
        Decl *copy =
            copy_to_release(decl, first_bit(decl->where.releases & where.releases), 0, where.modes);
        copy->signature.convention = NULL;
        arrput(symbols.decls, copy);
        add_names(&symbols, copy);
    }
    for (size_t i = 0; i < COUNT(standard_typedefs); i++)
        add_typedef(&symbols, standard_typedefs[i][0], standard_typedefs[i][1], where.modes);
    EACH (const Decl *, decl, symbols.decls)
        if (decl->kind == KIND_MACRO && !decl->params)
            add_typedef(&symbols, decl->name, decl->value, where.modes);
    return symbols;
}

void add_foreign_types(SymbolTable *symbols, Decl *const *decls, int release, int mode) {
    EACH (const Decl *, decl, decls) {
        if (!is_type(decl->kind) ||
            !where_overlaps(decl->where, (Where){BIT(release), BIT(DEFAULT_MODE)}))
            continue;
        Decl *copy = copy_to_release(decl, release, 0, BIT(DEFAULT_MODE));
        copy->where.modes = BIT(mode);
        snapshot_add(&symbols->types, copy);
    }
}

void add_used_types(SymbolTable *symbols, const Api *api, int release, int mode) {
    EACH (const Api *, used, api->uses)
        add_foreign_types(symbols, used->decls, release, mode);
}

SymbolTable release_symbols(const Api *api, int release, int mode) {
    SymbolTable symbols = symbol_table(api->decls, (Where){BIT(release), BIT(mode)});
    add_used_types(&symbols, api, release, mode);
    return symbols;
}

static bool guards_a_type(const Api *api, const Decl *macro) {
    return !*macro->value && table_get(api->unless_macros, macro->name);
}

bool matters_to_programs(const Api *api, const Decl *decl) {
    if (decl->kind == KIND_MACRO &&
        (*decl->name == '_' || same(decl->name, decl->value) || guards_a_type(api, decl)))
        return false;
    return !starts_with(decl->name, "CUSPEC_");
}

const Definition *visible_definition(const SymbolTable *symbols, const char *name) {
    if (!name)
        return NULL;
    const Definition **macros = table_get(symbols->index.macros, name);
    const Definition **definitions = macros ? macros : table_get(symbols->index.names, name);
    return definitions ? definitions[0] : NULL;
}

const Definition *final_definition(const SymbolTable *symbols, const char *name) {
    return visible_definition(symbols,
                              name_meant(&symbols->index, name, (Where){UINT64_MAX, ALL_MODES}));
}

static bool only_renames(const Decl *decl) {
    const Declarator *type = &decl->type;
    return decl->kind == KIND_TYPEDEF && !*type->qualifiers && !*type->before && !*type->after &&
           !is_standard_type(type->base);
}

const Decl *underlying_type(const SymbolTable *symbols, const char *name) {
    Definition *chain = snapshot_chain(&symbols->types, name);
    ptrdiff_t i = 0;
    while (i + 1 < arrlen(chain) && only_renames(chain[i].decl))
        i++;
    const Decl *decl = chain ? chain[i].decl : NULL;
    arrfree(chain);
    return decl;
}

static bool is_cast_to_pointer(const SymbolTable *symbols, const char *code) {
    EACH (const char *, name, names_in(code)) {
        const Decl *type = underlying_type(symbols, name);
        if (type && type->kind == KIND_TYPEDEF && is_pointer(&type->type))
            return true;
    }
    return strstr(code, "*)") || strstr(code, "* )");
}

const char *constant_identity(const SymbolTable *symbols, const char *name) {
    const Definition *meaning = final_definition(symbols, name);
    int64_t value;
    if (!meaning || !evaluate(&symbols->index, name, 0, DEFAULT_MODE, &value))
        return NULL;
    bool is_handle = !meaning->member && is_cast_to_pointer(symbols, meaning->decl->value);
    return format("%s%lld", is_handle ? "handle " : "", (long long)value);
}

bool counts_enumerators(const SymbolTable *symbols, const Definition *definition) {
    int64_t own;
    int64_t other;
    bool follows = false;
    if (!definition->member ||
        !evaluate(&symbols->index, definition->member->name, 0, DEFAULT_MODE, &own))
        return false;
    EACH (const Member *, member, definition->decl->members) {
        if (member == definition->member)
            continue;
        if (!evaluate(&symbols->index, member->name, 0, DEFAULT_MODE, &other) || other > own)
            return false;
        follows |= other == own || other + 1 == own;
    }
    return follows;
}

int enum_size(const SymbolTable *symbols, const Decl *decl) {
    int64_t value;
    if (decl->size)
        return decl->size;
    EACH (const Member *, member, decl->members)
        if (evaluate(&symbols->index, member->value, 0, DEFAULT_MODE, &value) &&
            (value < INT32_MIN || value > UINT32_MAX))
            return sizeof(int64_t);
    return sizeof(int);
}

int storage_size(const SymbolTable *symbols, const char *name) {
    const Decl *type = underlying_type(symbols, name);
    if (!type)
        return STORAGE_UNKNOWN;
    if (has_members(type->kind))
        return type->kind == KIND_ENUM ? enum_size(symbols, type) : STORAGE_AGGREGATE;
    if (type->kind == KIND_CALLBACK)
        return sizeof(void *);
    const char *text = type_identity(&symbols->types, &type->type);
    if (strpbrk(text, "*(["))
        return ends_with(text, "]") ? STORAGE_AGGREGATE : (int)sizeof(void *);
    if (!is_standard_type(text))
        return STORAGE_UNKNOWN;
    if (strstr(text, "long double"))
        return sizeof(long double);
    if (strstr(text, "long long") || strstr(text, "double"))
        return sizeof(long long);
    if (strstr(text, "long"))
        return sizeof(long);
    if (strstr(text, "short"))
        return sizeof(short);
    return strstr(text, "char") ? 1 : (int)sizeof(int);
}

bool types_agree(const SymbolTable *wanted, const Declarator *want, const SymbolTable *gotten,
                 const Declarator *got) {
    if (same(want->base, got->base) && same(want->qualifiers, got->qualifiers) &&
        same(want->before, got->before) && same(want->after, got->after))
        return true;
    const char *identity = type_identity(&gotten->types, got);
    return same(identity, type_identity(&gotten->types, want)) ||
           same(identity, type_identity(&wanted->types, want));
}

// A parameter's own const is no part of the function's type, and an array is a pointer.
static Declarator as_passed(Declarator param) {
    if (starts_with(param.after, "[") && strchr(param.after, ']')[1] == '\0') {
        param.before = format("%s*", param.before);
        param.after = "";
    } else if (!is_pointer(&param) && !*param.after) {
        param.qualifiers = "";
    } else if (ends_with(param.before, "*const ") && !*param.after) {
        param.before = slice(param.before, strlen(param.before) - strlen("const "));
    }
    return param;
}

const char *signature_difference(const SymbolTable *wanted, const Signature *want,
                                 const SymbolTable *gotten, const Signature *got) {
    if (arrlen(want->params) != arrlen(got->params))
        return "number of parameters";
    EACH (Declarator, param, want->params) {
        Declarator own = as_passed(got->params[param_index]);
        param = as_passed(param);
        if (!types_agree(wanted, &param, gotten, &own))
            return format("parameter %td", param_index + 1);
    }
    return types_agree(wanted, &want->returns, gotten, &got->returns) ? NULL : "result";
}

const Decl *best_overload(const SymbolTable *wanted, const Signature *want,
                          const SymbolTable *gotten, const Decl *got) {
    EACH (const Definition *, other, table_get(gotten->index.names, got->name))
        if (other->decl->kind == KIND_PROTOTYPE &&
            !signature_difference(wanted, want, gotten, &other->decl->signature))
            return other->decl;
    return got;
}
