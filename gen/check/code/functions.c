#include "check/code/functions.h"

enum { LONGEST_LOOK_AHEAD = 2000, LONGEST_TEMPLATE = 100 };

const Block *enclosing_function(const Scopes *scopes) {
    for (ptrdiff_t i = arrlen(scopes->blocks) - 1; i >= 0; i--)
        if (scopes->blocks[i].function)
            return &scopes->blocks[i];
    return NULL;
}

// The `=` before its default value, or else its end.
static const Lexeme *end_of_declarator(Span parameter) {
    while (parameter.start < parameter.end && !is(parameter.start, "="))
        parameter.start = after_brackets(parameter.start);
    return parameter.start < parameter.end ? parameter.start : parameter.end;
}

int parameter_position(const Scopes *scopes, const Lexeme *word) {
    const Block *body = enclosing_function(scopes);
    Span *parameters = body ? arguments_at(body->parameters) : NULL;
    int position = 0;
    EACH (Span, parameter, parameters)
        if (word->kind == LEXEME_NAME && end_of_declarator(parameter)[-1].name == word->name)
            position = (int)parameter_index + 1;
    arrfree(parameters);
    return position;
}

const Lexeme *end_of_function(const Scopes *scopes, const Lexeme *from) {
    const Block *body = enclosing_function(scopes);
    ptrdiff_t depth = body ? arrlen(scopes->blocks) - (body - scopes->blocks) : 0;
    const Lexeme *word = from;
    for (; depth > 0 && word->kind != LEXEME_END && word - from < LONGEST_LOOK_AHEAD; word++)
        depth += is(word, "{") - is(word, "}");
    return word;
}

bool follows_condition(const Scopes *scopes, const Lexeme *start) {
    if (!is(start - 1, ")"))
        return is(start - 1, "else");
    return start - 1 != scopes->test_end &&
           is_one_of(opening_bracket(start - 1) - 1, " if switch ");
}

bool is_conditional(const Scopes *scopes, const Lexeme *word) {
    EACH (Block, block, scopes->blocks)
        if (block.is_conditional)
            return true;
    for (; word->kind != LEXEME_END && !is_one_of(word, " ; { } "); word--)
        if (is(word, "?") || follows_condition(scopes, word))
            return true;
    return false;
}

Variable *local_named(const Lexeme *word) {
    Variable *locals = symbol_of(word->name)->locals;
    bool is_local = !is_one_of(word - 1, " . -> :: ") && arrlen(locals) &&
                    !arrlast(locals).is_global && !arrlast(locals).is_member;
    return is_local ? &arrlast(locals) : NULL;
}

bool point_at(const Lexeme *variable, const Name *function) {
    Name *name = variable->name;
    if (local_named(variable)) {
        local_named(variable)->points_to = function;
        name->is_followed = true;
        return false;
    }
    if (name->lookup || name->version_query || name->file_count > MOST_FILES_OF_A_NAME)
        return false;
    name->lookup = function->lookup;
    name->version_query = function->version_query;
    follow_name(name);
    return true;
}

const Name *function_called(const Lexeme *word) {
    const Variable *local = word->name->is_followed ? local_named(word) : NULL;
    return local && local->points_to ? local->points_to : word->name;
}

Span default_argument(const Name *function, int position) {
    const Lexeme *open = symbol_of(function)->defaults;
    Span *parameters = open ? arguments_at(open) : NULL;
    Span value =
        parameters && position <= arrlen(parameters) ? parameters[position - 1] : (Span){0};
    arrfree(parameters);
    return value.start && end_of_declarator(value) < value.end
               ? (Span){end_of_declarator(value) + 1, value.end}
               : (Span){0};
}

bool is_grouping(const Lexeme *open) {
    return open[-1].kind == LEXEME_NAME ? is_one_of(open - 1, " return else ")
                                        : !is_one_of(open - 1, " > ] ");
}

const Lexeme *arguments_after(const Lexeme *word) {
    if (is(word + 1, "("))
        return word + 1;
    if (is(word + 1, ")")) // of (f), (*f) or (check(f), f)
        return is(word + 2, "(") && is_grouping(opening_bracket(word + 1)) ? word + 2 : NULL;
    const Lexeme *close = word + 2;
    while (is(word + 1, "<") && close->kind != LEXEME_END && !is_one_of(close, " > ; < ") &&
           close - word < LONGEST_TEMPLATE)
        close = after_brackets(close);
    return is(word + 1, "<") && is(close, ">") && is(close + 1, "(") ? close + 1 : NULL;
}

Span *arguments_at(const Lexeme *open) {
    return split_arguments(open, after_brackets(open));
}

const Lexeme *opening_angle(const Lexeme *close) {
    int depth = 0;
    for (const Lexeme *word = close;
         word->kind != LEXEME_END && !is(word, ";") && close - word < LONGEST_TEMPLATE; word--) {
        depth += is(word, ">") + 2 * is(word, ">>") - is(word, "<");
        if (depth <= 0)
            return word < close ? word : NULL;
    }
    return NULL;
}

const Lexeme *start_of_chain(const Lexeme *word) {
    while (is_one_of(word - 1, " . -> :: ")) {
        const Lexeme *outer = word - 2;
        while (is_one_of(outer, " ) ] ") && !is(word - 1, "::") && opening_bracket(outer) < outer)
            outer = opening_bracket(outer) - 1;
        if (outer->kind != LEXEME_NAME || is_statement_keyword(outer))
            return word - is(word - 1, "::");
        word = outer;
    }
    return word;
}
