#include "check/lookup/receiver.h"

#include "check/code/functions.h"

enum { MOST_VARIABLES = 3 };

// A parameter pack, as in `R(Args...)`, says nothing.
static void take_prototypes(Receiver *receiver, Prototype *prototypes) {
    EACH (Prototype, prototype, prototypes)
        for (const Lexeme *word = prototype.parameters.start; word < prototype.parameters.end;
             word++)
            if (is(word, "..."))
                return;
    receiver->prototypes = receiver->prototypes ? receiver->prototypes : prototypes;
}

static void take_type(const Scopes *scopes, Receiver *receiver, Span type) {
    take_prototypes(
        receiver, prototypes_of(scopes, spelled_type(scopes->project, type), scopes->project->all));
}

// From a branch of `a ? b : c` to the whole.
static Span whole_choice(Span branch) {
    while (branch.start[-1].kind != LEXEME_END &&
           !is_one_of(branch.start - 1, " = return ( , ; { } "))
        branch.start = opening_bracket(branch.start - 1);
    return (Span){branch.start, next_outer_mark(branch.end, " ; ) , } ")};
}

// The expression with the cast, the parentheses, the `*` or the `?:` around it. Unchanged if it has
// none.
static Span widened(const Scopes *scopes, Span value, Receiver *receiver) {
    const Lexeme *before = value.start - 1;
    if (is(before, ")") && is_grouping(opening_bracket(before))) {
        take_type(scopes, receiver, (Span){opening_bracket(before) + 1, before});
        return (Span){opening_bracket(before), value.end};
    }
    if ((is(before, "?") && is(value.end, ":")) || (is(before, ":") && is(value.end, ";")))
        return whole_choice(value);
    if (is(before, "*") && is(before - 1, "("))
        return (Span){before, value.end};
    if (!is(before, "(") || !is(value.end, ")"))
        return value;
    const Lexeme *angle = opening_angle(before - 1);
    if (angle && ends_with(angle[-1].name->text, "_cast")) {
        take_type(scopes, receiver, (Span){angle + 1, before - 1});
        return (Span){angle - 1, value.end + 1};
    }
    if (before[-1].kind == LEXEME_NAME) // as in `T(value)`
        take_type(scopes, receiver, (Span){before - 1, before});
    return is_grouping(before) ? (Span){before, value.end + 1} : value;
}

// The name at the end of `a.b`, `*(void **)(&a)` or `(*a)(parameters)`, or null.
static const Lexeme *variable_ending_at(const Lexeme *last) {
    const Lexeme *open = is(last, ")") ? opening_bracket(last) : NULL;
    if (open && is(open - 1, ")") && open[-2].kind == LEXEME_NAME && is(open - 3, "*"))
        return open - 2;
    while (is(last, ")"))
        last--;
    return last->kind == LEXEME_NAME ? last : NULL;
}

static bool follow_value(const Scopes *scopes, Span value, int depth, Receiver *receiver);

static void follow_variable(const Scopes *scopes, const Lexeme *variable, const Lexeme *from,
                            int depth, Receiver *receiver) {
    const Lexeme *type = variable - 1 - is(variable - 1, "*");
    receiver->variable = receiver->variable ? receiver->variable : variable;
    if (depth && type->kind == LEXEME_NAME) // it is declared further on
        take_type(scopes, receiver, (Span){type, variable});
    else
        take_prototypes(receiver, prototypes_of_variable(scopes, variable, scopes->project->all));
    if (names_member(variable))
        return;
    receiver->parameter = parameter_position(scopes, variable);
    const Lexeme *end =
        receiver->parameter || depth > MOST_VARIABLES ? from : end_of_function(scopes, from);
    for (const Lexeme *word = from; word < end; word++) {
        if (word->name != variable->name || names_member(word))
            continue;
        if (is(word + 1, "=") || is(word - 1, "&") ||
            follow_value(scopes, (Span){word, word + 1}, depth + 1, receiver))
            return;
    }
}

// Returns whether the value goes anywhere, and isn't just tested.
static bool follow_value(const Scopes *scopes, Span value, int depth, Receiver *receiver) {
    const Prototype *known = receiver->prototypes;
    for (Span wider; (wider = widened(scopes, value, receiver)).start != value.start;)
        value = wider;
    const Lexeme *variable = is(value.start - 1, "=") ? variable_ending_at(value.start - 2) : NULL;
    if (is(value.end, "(") && is(value.end + 2, "...") && is(value.end + 3, ")"))
        receiver->pack = parameter_position(scopes, value.end + 1);
    else if (is(value.start - 1, "return") && is(value.end, ";"))
        receiver->is_returned = true;
    else if (variable && is_one_of(value.end, " ; ) , "))
        follow_variable(scopes, variable, value.end, depth, receiver);
    else
        return receiver->prototypes != known;
    return true;
}

Receiver receiver_of_value(const Scopes *scopes, Span expression) {
    Receiver receiver = {0};
    const Lexeme *angle = is(expression.start + 1, "<") ? expression.start + 1 : NULL;
    if (angle) // as in `load<T>(name)`
        take_type(scopes, &receiver, (Span){angle + 1, opening_bracket(expression.end - 1) - 1});
    follow_value(scopes, (Span){start_of_chain(expression.start), expression.end}, 0, &receiver);
    return receiver;
}

Receiver receiver_of_argument(const Scopes *scopes, Span argument, const Lexeme *after) {
    Receiver receiver = {0};
    const Lexeme *variable = variable_ending_at(argument.end - 1);
    if (variable && variable >= argument.start)
        follow_variable(scopes, variable, after, 0, &receiver);
    return receiver;
}
