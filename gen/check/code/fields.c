#include "check/code/fields.h"

#include "check/code/chains.h"
#include "check/code/functions.h"
#include "check/code/use.h"
#include "check/source/name_facts.h"
#include "model/members.h"

enum { DEEPEST_BASE = 8 };

typedef struct {
    const Scopes *scopes;
    NewField *new_fields;
} FieldCheck;

// One of the API's types, or a member that a chain has reached from one.
typedef struct FieldPath {
    const char *name;   // Type.field
    const char *record; // what users call its type
    Definition *definitions;
    ReleaseSet releases; // the releases that don't lack it
    Table members;       // FieldPath by name, for the members that were asked for
} FieldPath;

static FieldPath *new_path(const Api *api, const char *name, Definition *definitions) {
    FieldPath *path = NEW(FieldPath, name, name, definitions);
    const Member *member = definitions ? definitions->member : NULL;
    const char *base = member && member->kind == KIND_FIELD ? member->type.base : NULL;
    if (base)
        path->record = without_keyword(base);
    EACH (Definition, definition, definitions)
        path->releases |= not_lacking(api, definition.where.releases);
    return path;
}

static FieldPath *path_of_type(const NameFacts *facts, Name *type) {
    ProjectSymbol *symbol = own_symbol(type);
    Definition *definitions = NULL;
    EACH (const Definition *, definition, symbol->field_path ? NULL : facts->definitions)
        arrput(definitions, *definition);
    return symbol->field_path = symbol->field_path ? symbol->field_path
                                                   : new_path(facts->api, type->text, definitions);
}

static FieldPath *path_of_member(const Api *api, FieldPath *outer, const char *name) {
    if (!table_get(outer->members, name)) {
        Definition *found = NULL;
        EACH (Definition, definition, outer->definitions)
            EACH (Definition, candidate, members_of(api, definition))
                if (same(name, candidate.member->name))
                    arrput(found, candidate);
        table_put(&outer->members, name,
                  new_path(api, format("%s.%s", outer->record, name), found));
    }
    return table_get(outer->members, name);
}

static bool is_in_union(Kind kind, Member *const *members, const Member *field) {
    EACH (const Member *, member, members)
        if (member == field ? kind == KIND_UNION
                            : is_in_union(member->kind, member->members, field))
            return true;
    return false;
}

// The API's type in which to look for the member: this one, or the base class that it inherits
// from.
static Name *type_with_member(const Project *project, Name *type, const Name *member) {
    Name *found = type;
    for (int i = 0; found && !facts_of(project, found)->api && i < DEEPEST_BASE; i++)
        found = symbol_of(found)->alias     ? unaliased(found)
                : has_member(found, member) ? NULL
                                            : symbol_of(found)->base;
    return found;
}

// A release that has failed earlier in the chain is not blamed again.
static void follow_api_fields(FieldCheck *check, Name *type, const Lexeme *member,
                              ReleaseSet releases) {
    Project *project = check->scopes->project;
    type = type_with_member(project, type, member->name);
    const Api *api = type ? facts_of(project, type)->api : NULL;
    if (!api)
        return;
    FieldPath *path = path_of_type(facts_of(project, type), type);
    ReleaseSet meant = releases & ~symbol_of(type)->declared;
    meant |= (meant & 1) << ancient_release(project);
    for (; member && meant & path->releases; member = next_member(member + 1)) {
        ReleaseSet failed = project->all & ~path->releases;
        path = path_of_member(api, path, member->name->text);
        if (!path->releases || !(project->all & ~path->releases) || member->name->macro)
            continue;
        Use use = {USE_FIELD, *member, path->name, api, path->releases, .excused = failed};
        add_use(project, use, meant, 0);
        if (!is_in_union(path->definitions->decl->kind, path->definitions->decl->members,
                         path->definitions->member))
            arrput(check->new_fields, ((NewField){use, member, meant}));
    }
}

static void check_ends(FieldCheck *check, ChainPosition *ends) {
    EACH (ChainPosition, end, ends)
        if (!end.reached.is_held && next_member(end.next))
            follow_api_fields(check, end.reached.type, next_member(end.next), end.reached.releases);
    arrfree(ends);
}

// `next` follows a value of the type.
static void check_value(FieldCheck *check, const Lexeme *type, const Lexeme *next) {
    Variable value = {type->name, may_reach(check->scopes, type)};
    check_ends(check, ends_from_value(check->scopes->project, value, next));
}

// {.a = 1, .b.c = 2}
static void check_designators(FieldCheck *check, const Lexeme *type, const Lexeme *brace) {
    const Lexeme *end = after_brackets(brace);
    for (const Lexeme *next = brace + 1; next < end; next = after_brackets(next))
        if (is(next, ".") && is_one_of(next - 1, " { , "))
            check_value(check, type, next);
}

// What follows `(T *)p)` in `((T *)p)->a`, or `static_cast<T *>(p)`. Null if this is no cast.
static const Lexeme *after_pointer_cast(const Lexeme *type) {
    const Lexeme *open = type - 1 - is_one_of(type - 1, " struct const ");
    if (!is(type + 1, "*"))
        return NULL;
    if (is(type + 2, ">") && is(type + 3, "(") && is(open, "<") &&
        ends_with(open[-1].name->text, "_cast"))
        return after_brackets(type + 3);
    bool is_cast = is(open - 1, "(") && is(open, "(") && is(type + 2, ")");
    return is_cast && open[-2].kind != LEXEME_NAME ? after_brackets(open - 1) : NULL;
}

static void check_type_uses(FieldCheck *check, const Lexeme *type) {
    const Lexeme *brace = type + 1 + (type[1].kind == LEXEME_NAME || is(type + 1, ")"));
    brace += is(brace, "=");
    if (is(brace, "{") && is(brace + 1, "."))
        check_designators(check, type, brace);
    else if (is(type + 1, ",") && type[2].kind == LEXEME_NAME &&
             is(type - 2 - is(type - 1, "struct"), "offsetof"))
        follow_api_fields(check, type->name, type + 2, may_reach(check->scopes, type));
    else if (after_pointer_cast(type))
        check_value(check, type, after_pointer_cast(type));
}

// A method may name a field by itself, if its class inherits from one of the API's structs.
static void check_bare_member(FieldCheck *check, const Lexeme *word) {
    Name *record = enclosing_record(check->scopes);
    if (record && enclosing_function(check->scopes) && !local_named(word))
        follow_api_fields(check, record, word, may_reach(check->scopes, word));
}

NewField *check_fields(const Scopes *scopes, const Lexeme *word) {
    FieldCheck check = {scopes};
    bool may_start_chain =
        is_one_of(word + 1, " . -> [ ( ") || (is(word + 1, ")") && is(word - 1, "*"));
    if (may_start_chain && (word->name->symbol || is_one_of(word, " this self ")))
        check_ends(&check, ends_from_word(scopes, word, may_reach(scopes, word)));
    if (!is_qualified(word))
        check_type_uses(&check, word);
    if (word->name->is_changing_field && !is_qualified(word))
        check_bare_member(&check, word);
    return check.new_fields;
}
