#include "check/code/chains.h"

#include "check/source/name_facts.h"

enum { LONGEST_CHAIN = 16, LONGEST_QUALIFIER = 8 };

const Lexeme *next_member(const Lexeme *next) {
    while (is(next, "["))
        next = after_brackets(next);
    return (is(next, ".") || is(next, "->")) && next[1].kind == LEXEME_NAME ? next + 1 : NULL;
}

// What follows the step from a container or a smart pointer to its element. Null if none is taken.
static const Lexeme *after_element(const Lexeme *next) {
    if (is(next, "["))
        return after_brackets(next);
    if (is(next, "->"))
        return next;
    bool is_getter =
        is(next, ".") && is_one_of(next + 1, " at front back get value data ") && is(next + 2, "(");
    return is_getter ? after_brackets(next + 2) : NULL;
}

static void follow(const Project *project, ChainPosition at, int depth, ChainPosition **ends) {
    Variable *value = &at.reached;
    if (!value->type || depth > LONGEST_CHAIN)
        return;
    if (is(at.next, "(") && value->is_pointer) {
        at.next = after_brackets(at.next);
        value->is_pointer = !value->is_function || value->returns_pointer || value->is_held;
    }
    // With a pointer to a container, `->` leads to the container itself.
    const Lexeme *element = value->is_held && !value->is_pointer ? after_element(at.next) : NULL;
    if (element) {
        at.next = element;
        value->is_held = false;
        value->is_pointer = true;
    }
    while (!value->is_held && is(at.next, "["))
        at.next = after_brackets(at.next);
    Name *type = facts_of(project, value->type)->api ? value->type : unaliased(value->type);
    const Lexeme *member =
        value->is_held || facts_of(project, type)->api ? NULL : next_member(at.next);
    Variable *members = member ? members_named(type, member->name, value->releases) : NULL;
    EACH (Variable, variable, members)
        follow(project, (ChainPosition){variable, member + 1}, depth + 1, ends);
    arrfree(members);
    if (!member ||
        (symbol_of(type)->base && !has_member(type, member->name))) // it may be inherited
        arrput(*ends, at);
}

ChainPosition *ends_from_value(const Project *project, Variable value, const Lexeme *next) {
    ChainPosition *ends = NULL;
    follow(project, (ChainPosition){value, next}, 0, &ends);
    return ends;
}

ChainPosition *ends_from_word(const Scopes *scopes, const Lexeme *word, ReleaseSet releases) {
    bool is_dereferenced =
        is(word + 1, ")") && is(word - 1, "*") && is(word - 2, "(") &&
        (word[-3].kind != LEXEME_NAME || is_statement_keyword(word - 3)); // (*p).a
    Variable *variables = variables_named(scopes, word, releases);
    ChainPosition *ends = NULL;
    EACH (Variable, variable, variables)
        follow(scopes->project, (ChainPosition){variable, word + 1 + is_dereferenced}, 0, &ends);
    arrfree(variables);
    return ends;
}

Variable value_of_expression(const Scopes *scopes, const Lexeme *start, ReleaseSet releases) {
    const Lexeme *word = start + is_one_of(start, " & * ");
    word += is(word, "::");
    for (int i = 0; word->kind == LEXEME_NAME && is(word + 1, "::") && i < LONGEST_QUALIFIER; i++)
        word += 2;
    if (word->kind != LEXEME_NAME)
        return (Variable){0};
    if (word == start && is(word + 1, "{") && is(after_brackets(word + 1), ";"))
        return (Variable){word->name};
    ChainPosition *ends = ends_from_word(scopes, word, releases);
    bool is_whole =
        arrlen(ends) == 1 && ends->reached.releases == releases && is_one_of(ends->next, " ; ) , ");
    Variable value = is_whole ? ends->reached : (Variable){0};
    value.is_pointer |= is_one_of(start, " & * ");
    arrfree(ends);
    return value;
}
