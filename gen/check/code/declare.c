#include "check/code/declare.h"

#include "check/code/function_types.h"
#include "check/code/functions.h"
#include "check/source/name_facts.h"

// A fix must not take a declaration away from code that needs it.
void note_declarator(Scopes *scopes, const Lexeme *word) {
    Segment *segment = written_segment(word);
    int depth = (int)arrlen(scopes->blocks) - (arrlast(scopes->blocks).kind == SCOPE_ENUM);
    bool is_linked = is(word + 1, "(") || word->name->is_linked;
    Declared declared = {word->name, depth, SEEN_IN_BLOCK, word->offset};
    if (scopes->blocks[depth - 1].kind == SCOPE_RECORD)
        declared.extent = SEEN_AS_MEMBER;
    else if (scopes->blocks[depth - 1].kind == SCOPE_FILE)
        declared.extent = is_linked && !scopes->is_static ? SEEN_EVERYWHERE : SEEN_IN_UNIT;
    scopes->declarator = word;
    if (scopes->purpose == TO_CHECK && segment->branch && !scopes->parentheses)
        arrput(segment->declared, declared);
}

void add_owner(const Scopes *scopes, const Lexeme *word) {
    if (!word->is_imported && facts_of(scopes->project, word->name)->api)
        add_variant(&own_symbol(word->name)->owners,
                    (Variable){.releases = may_reach(scopes, word),
                               .file = scopes->stream->file,
                               .is_namespaced = is_in_namespace(scopes),
                               .usual = word->segment->usual});
}

void declare_own(Scopes *scopes, const Lexeme *word) {
    if (!word->is_imported)
        own_symbol(word->name)->declared |= may_reach(scopes, word);
    add_owner(scopes, word);
    note_declarator(scopes, word);
}

// Two typedefs of one name, for different types, leave it unknown.
void add_alias(Name *name, Name *type) {
    ProjectSymbol *symbol = own_symbol(name);
    if (type == name)
        return;
    symbol->alias = !type || (symbol->alias && symbol->alias != type) ? nameless_type() : type;
    add_holder(type, name);
}

void start_function(Scopes *scopes, const Lexeme *name, const Lexeme *parameters) {
    if (scopes->next_block.function)
        return;
    scopes->next_block.function = name;
    scopes->next_block.parameters = parameters;
    scopes->next_block.is_static = scopes->is_static || parameters != name + 1;
    for (const Lexeme *word = parameters, *end = after_brackets(word); word < end; word++)
        if (is(word, "="))
            own_symbol(name->name)->defaults = parameters;
}

// A pointer to a function that check.yaml lists does the same, whatever its name.
static void inherit_query(const Project *project, const Lexeme *variable, Name *type) {
    Name *function = symbol_of(type)->function ? symbol_of(type)->function : type;
    if (function && (function->lookup || function->version_query) &&
        facts_of(project, function)->api)
        point_at(variable, function);
}

// A typedef in a function is one of its locals.
void declare_typedef(Scopes *scopes, const Lexeme *word, Name *target) {
    Variable variable = {target, may_reach(scopes, word), .file = scopes->stream->file};
    declare_own(scopes, word);
    if (arrlast(scopes->blocks).kind == SCOPE_BLOCK)
        declare_local(scopes, word->name, variable);
    else if (scopes->purpose == TO_COLLECT)
        add_variant(&own_symbol(word->name)->targets, variable);
}

void declare_variable(Scopes *scopes, const Lexeme *word, Variable variable) {
    const Block *block = &arrlast(scopes->blocks);
    bool is_shared = scopes->purpose == TO_COLLECT && !scopes->parentheses;
    if (!scopes->parentheses)
        scopes->declaring = (Variable){variable.type, .is_held = variable.is_held};
    if (scopes->in_typedef && !scopes->parentheses) {
        Name *target = is(word + 1, "(")  ? type_with_parameters(scopes->project, word + 1)
                       : variable.is_held ? NULL
                                          : variable.type;
        declare_typedef(scopes, word, target);
        if (is_shared)
            add_alias(word->name, target);
        return;
    }
    variable.releases = may_reach(scopes, word);
    variable.is_function = is(word + 1, "(") && block->kind != SCOPE_BLOCK;
    variable.returns_pointer = variable.is_pointer;
    variable.is_pointer |= is_one_of(word + 1, " [ ( ") &&
                           !(variable.is_held && block->kind == SCOPE_BLOCK && is(word + 1, "("));
    variable.file = scopes->stream->file;
    variable.is_global = block->kind == SCOPE_FILE && !scopes->parentheses;
    if (variable.is_global || (is(word + 1, "(") && block->kind != SCOPE_RECORD))
        declare_own(scopes, word);
    else
        note_declarator(scopes, word);
    variable.is_member = block->kind == SCOPE_RECORD && !scopes->parentheses;
    const Lexeme *equals = is(word + 1, "[") ? after_brackets(word + 1) : word + 1;
    variable.value =
        scopes->is_constant && !scopes->parentheses && is(equals, "=") ? equals + 1 : NULL;
    if (variable.is_function && !scopes->parentheses)
        start_function(scopes, word, word + 1);
    declare_local(scopes, word->name, variable);
    inherit_query(scopes->project, word, unaliased(variable.type));
    if (is_changing_function_type(scopes->project, unaliased(variable.type))) {
        word->name->symbol->may_point_to_api = true;
        word->name->is_wanted |= is_shared && block->kind != SCOPE_BLOCK;
    }
    if (is_shared && block->kind == SCOPE_RECORD) {
        ProjectSymbol *member = own_symbol(word->name);
        member->has_many_records |= member->record && member->record != block->record;
        member->record = block->record;
        add_variant(&member->as_member, variable);
        add_member(block->record, word->name->text, variable);
    } else if (is_shared && block->kind == SCOPE_FILE) {
        add_variant(&own_symbol(word->name)->globals, variable);
        add_holder(variable.type, word->name);
    }
}
