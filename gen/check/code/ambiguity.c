#include "check/code/ambiguity.h"

#include "check/source/name_facts.h"

static bool is_in_function(const Scopes *scopes) {
    return arrlast(scopes->blocks).kind == SCOPE_BLOCK;
}

static bool is_known_type(const Scopes *scopes, const Lexeme *word) {
    return is_standard_type(word->name->text) || is(word, "auto") ||
           facts_of(scopes->project, word->name)->api || symbol_of(word->name)->declared;
}

// A macro from a header that we haven't read may stand for a statement, as Py_BEGIN_ALLOW_THREADS
// does. What follows it is then a call.
static bool is_call_after_macro(const Scopes *scopes, const Lexeme *type, const Lexeme *name) {
    return is_in_function(scopes) && is(name + 1, "(") && !is_known_type(scopes, type) &&
           !is(after_brackets(name + 1), "{");
}

// Whether the `*`, `&`, `&&` or `>` before a name of the API is a part of its type. Nothing can be
// assigned to the result of an operator, and a function is no operand unless it is called or
// tested.
static bool ends_type_of(const Scopes *scopes, const Lexeme *name, Kind kind) {
    if (is(name + 1, "="))
        return true;
    if (kind == KIND_ENUMERATOR || kind == KIND_MACRO)
        return false;
    if (!is(name + 1, "("))
        return !is(name - 1, "&&");
    return !is_in_function(scopes) && !scopes->parentheses && !scopes->in_initializer;
}

// A type can't follow an operator, or a keyword such as `return`.
static bool may_start_type(const Lexeme *word) {
    if (word[-1].kind == LEXEME_MARK)
        return is_one_of(word - 1, " ; { } ( , :: : ");
    return !is_statement_keyword(word - 1) || is(word - 1, "typedef");
}

bool is_declaration(const Scopes *scopes, const Lexeme *type, const Lexeme *declarator) {
    const NameFacts *facts = facts_of(scopes->project, declarator->name);
    bool is_template = type->kind == LEXEME_MARK;
    if (!is_template && !is_one_of(type + 1, " * & && "))
        return !facts->api || !is_call_after_macro(scopes, type, declarator);
    return (is_template || may_start_type(type)) &&
           (!facts->api || ends_type_of(scopes, declarator, facts->kind));
}
