#include "check/code/symbols.h"

enum { LONGEST_ALIAS = 16, MOST_BASES = 8, MOST_VARIANTS = 64 };

const ProjectSymbol *symbol_of(const Name *name) {
    static const ProjectSymbol nothing;
    return name && name->symbol ? name->symbol : &nothing;
}

ProjectSymbol *own_symbol(Name *name) {
    return name->symbol = name->symbol ? name->symbol : allocate(sizeof(ProjectSymbol));
}

Name *nameless_type(void) {
    return NEW(Name, "");
}

static bool have_same_type(Variable a, Variable b) {
    return a.type == b.type && a.is_held == b.is_held;
}

void add_variant(Variable **variants, Variable variable) {
    EACH (Variable, other, *variants) {
        if (have_same_type(other, variable) && other.file == variable.file &&
            other.is_namespaced == variable.is_namespaced && other.value == variable.value) {
            (*variants)[other_index].releases |= variable.releases;
            (*variants)[other_index].returns_pointer |= variable.returns_pointer;
            (*variants)[other_index].usual |= variable.usual;
            (*variants)[other_index].is_pointer |= variable.is_pointer;
            return;
        }
    }
    if (arrlen(*variants) < MOST_VARIANTS)
        arrput(*variants, variable);
    else
        arrlast(*variants) = (Variable){NULL, UINT64_MAX};
}

void add_member(Name *record, const char *name, Variable variable) {
    Variable *variants = table_get(symbol_of(record)->members, name);
    add_variant(&variants, variable);
    table_put(&own_symbol(record)->members, name, variants);
    add_holder(variable.type, record);
}

void add_holder(Name *type, Name *holder) {
    ProjectSymbol *symbol = type ? own_symbol(type) : NULL;
    if (symbol && !(symbol->holders && arrlast(symbol->holders) == holder))
        arrput(symbol->holders, holder);
}

static bool is_seen_from(Variable variable, const File *from) {
    return !from || !variable.file || variable.file == from || variable.file->is_header ||
           variable.file->is_included;
}

// Two declarations of one name, in one release and with different types, leave it unknown.
Variable *agreeing_variants(const Variable *variants, ReleaseSet releases, const File *from) {
    Variable *found = NULL;
    EACH (Variable, variable, variants) {
        if (!is_seen_from(variable, from))
            continue;
        EACH (Variable, other, variants)
            if (!have_same_type(other, variable) && is_seen_from(other, from))
                variable.releases &= ~other.releases;
        variable.releases &= releases;
        releases &= ~variable.releases;
        if (variable.releases)
            arrput(found, variable);
    }
    return found;
}

Variable *globals_named(const Lexeme *word, ReleaseSet releases) {
    return agreeing_variants(symbol_of(word->name)->globals, releases, file_of(word));
}

static const Variable *member_variants(const Name *type, const Name *member) {
    for (int i = 0; type && i < MOST_BASES; i++, type = unaliased(symbol_of(type)->base))
        if (table_get(symbol_of(type)->members, member->text))
            return table_get(symbol_of(type)->members, member->text);
    return NULL;
}

Variable *members_named(const Name *type, const Name *member, ReleaseSet releases) {
    return agreeing_variants(member_variants(type, member), releases, NULL);
}

Variable *any_members_named(const Name *member, ReleaseSet releases) {
    return agreeing_variants(symbol_of(member)->as_member, releases, NULL);
}

bool has_member(const Name *type, const Name *member) {
    return member_variants(type, member);
}

Name *unaliased(Name *type) {
    for (int i = 0; symbol_of(type)->alias && i < LONGEST_ALIAS; i++)
        type = symbol_of(type)->alias;
    return type;
}
