#include "check/code/function_types.h"

#include "check/source/name_facts.h"
#include "model/names.h"

enum { DEEPEST_TYPEDEF = 8, LONGEST_PARAMETERS = 400 };

static Name *named_by_spelling(Project *project, Span words) {
    Buffer text = {0};
    for (const Lexeme *word = words.start; word < words.end; word++)
        put_format(&text, " %s", word->name->text);
    Name *name = intern(project, text.data, text.length);
    deallocate(text.data);
    return name;
}

Name *type_with_parameters(Project *project, const Lexeme *open) {
    const Lexeme *end = after_brackets(open);
    if (!is(end - 1, ")") || end - open > LONGEST_PARAMETERS)
        return NULL;
    Name *type = named_by_spelling(project, (Span){open, end});
    own_symbol(type)->parameters = (Span){open + 1, end - 1};
    return type;
}

Name *type_of_operand(Project *project, const Lexeme *keyword) {
    const Lexeme *operand = keyword + 2;
    while (is_one_of(operand, " ( & :: "))
        operand++;
    if (!is(keyword + 1, "(") || operand->kind != LEXEME_NAME || !is(operand + 1, ")") ||
        facts_of(project, operand->name)->kind != KIND_PROTOTYPE)
        return NULL;
    Name *type = named_by_spelling(project, (Span){operand, operand + 1});
    own_symbol(type)->function = operand->name;
    return type;
}

Name *spelled_type(Project *project, Span words) {
    Name *last = NULL;
    for (const Lexeme *word = words.start; word < words.end; word++) {
        if (word->name->role == WORD_TYPE_OF)
            return type_of_operand(project, word);
        if (is(word, "(")) // `R (parameters)`, or `R (*)(parameters)`
            return type_with_parameters(
                project, is(after_brackets(word), "(") ? after_brackets(word) : word);
        if (is(word, "<") && !is_one_of(word - 1, " add_pointer add_pointer_t function "))
            return NULL;
        if (word->kind == LEXEME_NAME && word->name->role != WORD_QUALIFIER && !is(word, "type"))
            last = word->name;
    }
    return last;
}

// The entry point that one of the API's pointer types is for, or null.
static const Entry *entry_pointed_to(const Api *api, const char *type, int release) {
    Where where = {BIT(release), BIT(DEFAULT_MODE)};
    const char *meant = name_meant(&api->declared, type, where);
    const Definition *definition = definition_in(find_name(&api->declared, meant), where);
    return definition && definition->decl->kind == KIND_CALLBACK ? definition->decl->entry : NULL;
}

// A project that declares or undefines a function's name may mean something else by it.
static const Entry *entry_of_type(const Project *project, Name *type, int release) {
    Name *function = symbol_of(type)->function;
    const Api *api = facts_of(project, function ? function : type)->api;
    if (!api || (function && (symbol_of(function)->owners || function->macro)))
        return NULL;
    return function ? entry_meant(api, function->text, release)
                    : entry_pointed_to(api, type->text, release);
}

static void add_entry(Prototype **prototypes, const Entry *entry, int release) {
    if (*prototypes && arrlast(*prototypes).entry == entry)
        arrlast(*prototypes).releases |= BIT(release);
    else
        arrput(*prototypes, ((Prototype){BIT(release), entry}));
}

static void add_prototypes(const Scopes *scopes, Name *type, ReleaseSet releases, int depth,
                           Prototype **prototypes) {
    if (!type || depth > DEEPEST_TYPEDEF)
        return;
    if (symbol_of(type)->parameters.start) {
        arrput(*prototypes, ((Prototype){releases, NULL, symbol_of(type)->parameters}));
        return;
    }
    Variable *targets = typedefs_named(scopes, type, releases);
    EACH (Variable, target, targets) {
        add_prototypes(scopes, target.type, target.releases, depth + 1, prototypes);
        releases &= ~target.releases;
    }
    arrfree(targets);
    EACH_BIT (release, releases & scopes->project->all & ~symbol_of(type)->declared)
        if (entry_of_type(scopes->project, type, release))
            add_entry(prototypes, entry_of_type(scopes->project, type, release), release);
}

Prototype *prototypes_of(const Scopes *scopes, Name *type, ReleaseSet releases) {
    Prototype *prototypes = NULL;
    add_prototypes(scopes, type, releases, 0, &prototypes);
    return prototypes;
}

Prototype *prototypes_of_variable(const Scopes *scopes, const Lexeme *word, ReleaseSet releases) {
    Prototype *prototypes = NULL;
    Variable *variables = names_member(word) ? any_members_named(word->name, releases)
                                             : variables_named(scopes, word, releases);
    EACH (Variable, variable, variables)
        add_prototypes(scopes, variable.is_function ? NULL : variable.type, variable.releases, 0,
                       &prototypes);
    arrfree(variables);
    return prototypes;
}

bool is_changing_function_type(const Project *project, Name *type) {
    Name *function = symbol_of(type)->function;
    if (function)
        return facts_of(project, function)->changing_entries;
    const NameFacts *facts = type ? facts_of(project, type) : NULL;
    if (!facts || !facts->api || !facts->as_macro)
        return false;
    return entry_pointed_to(facts->api, type->text, first_bit(facts->as_macro)) !=
           entry_pointed_to(facts->api, type->text, last_bit(facts->as_macro));
}
