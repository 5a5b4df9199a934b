// The words that are yet to be read are a stack, with the next on top. A macro's result is pushed
// on it, so that it is read again together with what follows the call. Below the result lies a
// LEXEME_END with the macro's name, which lets the macro expand again once it is reached.
#include "check/preprocess/expand.h"

#include "check/source/directives.h"
#include "check/source/macro_role.h"
#include "check/source/name_facts.h"

enum { DEEPEST_ARGUMENT = 200, LONGEST_WORD = 1000 };

const MacroBinding *binding_for(Expander *expander, const Name *name) {
    const MacroBinding *bindings = bindings_in(expander->unit, name->macro);
    if (name->macro && expander->dependencies) {
        bool is_noted = false;
        name->macro->is_in_condition = true;
        EACH (Dependency, dependency, *expander->dependencies)
            is_noted |= dependency.macro == name->macro;
        if (!is_noted)
            arrput(*expander->dependencies, ((Dependency){name->macro, bindings}));
    }
    EACH (MacroBinding, binding, bindings) {
        if (binding.releases & BIT(expander->release)) {
            expander->alike &= binding.releases;
            return &bindings[binding_index];
        }
    }
    return NULL;
}

// A header that is checked alone, or whose include wasn't found, may use a macro that its unit
// lacks. The project's other headers then tell what it may be.
static MacroBinding guessed_binding(const Name *name) {
    MacroBinding guess = {0};
    EACH (const Directive *, definition, name->macro->definitions) {
        if (!definition->is_function_like || !file_of(&definition->keyword)->is_header)
            continue;
        guess.other = guess.definition ? definition : NULL;
        guess.definition = guess.definition ? guess.definition : definition;
    }
    guess.is_probed = true;
    return guess.definition && looks_like_macro(name) ? guess : (MacroBinding){0};
}

static const Directive *definition_for(Expander *expander, const Name *name) {
    const MacroBinding *found = binding_for(expander, name);
    if (!expander->is_code)
        return found && !found->is_probed ? found->definition : NULL;
    MacroBinding binding = found ? *found : guessed_binding(name);
    if (!binding.definition || !binding.other)
        return binding.definition ? binding.definition : binding.other;
    expander->has_choice = true;
    expander->is_probed |= binding.is_probed;
    return expander->takes_other ? binding.other : binding.definition;
}

static void append(Expander *expander, Span span, Lexeme **out) {
    expander->steps_left -= (int)(span.end - span.start);
    for (; span.start < span.end && expander->steps_left > 0; span.start++)
        arrput(*out, *span.start);
}

static void push(Span span, Lexeme **input) {
    while (span.end > span.start)
        arrput(*input, *--span.end);
}

// The next word, or null.
static Lexeme *peek(Lexeme *input) {
    while (arrlen(input) && arrlast(input).kind == LEXEME_END)
        arrpop(input).name->macro->is_expanding = false;
    return arrlen(input) ? &arrlast(input) : NULL;
}

// Moves the next word to `out`, or the parentheses that open with it. False if those don't close.
static bool take_group(Lexeme **input, Lexeme **out) {
    for (int depth = 0; peek(*input);) {
        Lexeme word = arrpop(*input);
        word.is_spent |= word.name->macro && word.name->macro->is_expanding;
        arrput(*out, word);
        depth += is(&word, "(") - is(&word, ")");
        if (depth <= 0)
            return true;
    }
    return false;
}

// Only parentheses protect a comma from the preprocessor. The last parameter of a variadic macro
// takes all that is left.
static Span *arguments_of(const Directive *definition, Span group) {
    Span *arguments = NULL;
    const Lexeme *start = group.start + 1;
    int depth = 0;
    for (const Lexeme *word = start; word < group.end - 1; word++) {
        depth += is(word, "(") - is(word, ")");
        bool takes_rest =
            definition->is_variadic && arrlen(arguments) + 1 >= arrlen(definition->params);
        if (!depth && !takes_rest && is(word, ",")) {
            arrput(arguments, ((Span){start, word}));
            start = word + 1;
        }
    }
    arrput(arguments, ((Span){start, group.end - 1}));
    while (arrlen(arguments) < arrlen(definition->params))
        arrput(arguments, ((Span){0}));
    return arguments;
}

// A macro's result in the making.
typedef struct {
    Expander *expander;
    const Directive *definition;
    const Span *arguments;
    int depth;
    Lexeme *words;
    bool ends_with_argument;
} Substitution;

static Lexeme *rescan(Expander *expander, Span span, int depth);

static Lexeme quoted(Project *project, const Lexeme *mark, Span argument) {
    Buffer text = {0};
    for (const Lexeme *word = argument.start; word < argument.end && text.length < LONGEST_WORD;
         word++)
        put_format(&text, "%s%s", word > argument.start && word->follows_space ? " " : "",
                   word->name->text);
    char *inner = take(&text);
    char *whole = format("\"%s\"", inner);
    Lexeme string =
        with_text(project, argument.start < argument.end ? *argument.start : *mark, whole);
    string.was_expanded = argument.start < argument.end && argument.start->was_expanded;
    deallocate(whole);
    return string;
}

static bool makes_macro(const Project *project, const Lexeme *stem, const char *ending) {
    char *text = format("%s%s", stem->name->text, ending);
    const Name *name = existing_name(project, text);
    deallocate(text);
    return name && name->macro;
}

// Linux's IS_ENABLED(X) and its kin paste the value of X onto a stem, to see whether that makes the
// macro for a 1. Where the build sets X, the answer is 1 or is unknown, as `defined X` would be.
static void answer_option_test(Expander *expander, const Lexeme *stem, Lexeme *option) {
    Project *project = expander->project;
    if (expander->is_code || option->kind != LEXEME_NAME || option->name->macro ||
        !makes_macro(project, stem, "1") || makes_macro(project, stem, option->name->text))
        return;
    if (macro_role_of(project, option->name) == ROLE_ALWAYS_SET)
        *option = with_text(project, *option, "1");
    else if (macro_role_of(project, option->name) == ROLE_PROBE)
        expander->probed_option = option->name;
}

// Joins the word at `right` to the one before it.
static void paste(Substitution *result, ptrdiff_t right, bool is_argument) {
    Project *project = result->expander->project;
    Lexeme *left = &result->words[right - 1];
    if (left->name->length + left[1].name->length > LONGEST_WORD)
        return;
    answer_option_test(result->expander, left, left + 1);
    bool is_right_better = !result->ends_with_argument || (facts_of(project, left[1].name)->api &&
                                                           !facts_of(project, left->name)->api);
    char *text = format("%s%s", left->name->text, left[1].name->text);
    *left = with_text(project, left[is_argument && is_right_better], text);
    deallocate(text);
    arrdel(result->words, right);
}

static const Lexeme *closing_parenthesis(const Lexeme *open, const Lexeme *end) {
    for (int depth = 0; open < end && (depth += is(open, "(") - is(open, ")"));)
        open++;
    return open;
}

static void substitute(Substitution *result, Span body);

// Null if the word is no parameter.
static const Span *argument_for(const Substitution *result, const Lexeme *word) {
    ptrdiff_t index = result->arguments ? param_index(result->definition, word) : -1;
    return index < 0 ? NULL : &result->arguments[index];
}

// Appends what the body has at `word`, and returns the last word of that.
static const Lexeme *substitute_one(Substitution *result, const Lexeme *word, Span body) {
    const Directive *definition = result->definition;
    const Span *argument = argument_for(result, word);
    const Span *next_argument = word + 1 < body.end ? argument_for(result, word + 1) : NULL;
    bool has_next = word + 1 < body.end;
    if (next_argument && is(word, "#")) {
        arrput(result->words, quoted(result->expander->project, word, *next_argument));
        return word + 1;
    }
    if (has_next && result->arguments && definition->is_variadic && is(word, "__VA_OPT__") &&
        is(word + 1, "(") && result->depth < DEEPEST_ARGUMENT) {
        const Lexeme *close = closing_parenthesis(word + 1, body.end);
        Span rest = result->arguments[arrlen(definition->params) - 1];
        result->depth++;
        if (rest.start < rest.end)
            substitute(result, (Span){word + 2, close});
        return close;
    }
    bool is_pasted = (word > body.start && is(word - 1, "##")) || (has_next && is(word + 1, "##"));
    if (!argument || is_pasted) {
        append(result->expander, argument ? *argument : (Span){word, word + 1}, &result->words);
    } else {
        Lexeme *expanded = rescan(result->expander, *argument, result->depth + 1);
        append(result->expander, span_of(expanded), &result->words);
        arrfree(expanded);
    }
    return word;
}

static void substitute(Substitution *result, Span body) {
    ptrdiff_t operand = arrlen(result->words); // where the left operand of a ## would start
    for (const Lexeme *word = body.start; word < body.end && result->expander->steps_left > 0;
         word++) {
        if (is(word, "##"))
            continue;
        ptrdiff_t start = arrlen(result->words);
        bool is_argument = param_index(result->definition, word) >= 0;
        bool is_pasted_on = word > body.start && is(word - 1, "##");
        bool follows_comma = is_pasted_on && start > operand && is(&result->words[start - 1], ",");
        word = substitute_one(result, word, body);
        bool is_empty = arrlen(result->words) == start;
        if (follows_comma && is_empty) // `, ## __VA_ARGS__`
            (void)arrpop(result->words);
        else if (is_pasted_on && !follows_comma && !is_empty && start > operand)
            paste(result, start, is_argument);
        operand = is_pasted_on ? operand : start;
        result->ends_with_argument = is_argument || (is_pasted_on && result->ends_with_argument);
    }
}

// Puts the macro's result in the place of its arguments. False if the word is no call of it.
static bool push_result(Expander *expander, Lexeme call, const Directive *definition,
                        Lexeme **input, int depth) {
    Lexeme *group = NULL;
    if (definition->is_function_like && !(peek(*input) && is(peek(*input), "(")))
        return false;
    if (definition->is_function_like && !take_group(input, &group)) {
        expander->has_run_away = true;
        arrfree(group);
        return true;
    }
    Span *arguments = group ? arguments_of(definition, span_of(group)) : NULL;
    Substitution result = {expander, definition, arguments, depth};
    expander->steps_left -= (int)arrlen(group);
    substitute(&result, definition->body);
    ((Directive *)definition)->is_expanded |= expander->is_code;
    call.kind = LEXEME_END;
    call.name->macro->is_expanding = true;
    arrput(*input, call);
    push(span_of(result.words), input);
    arrfree(result.words);
    arrfree(arguments);
    arrfree(group);
    return true;
}

static Lexeme *rescan(Expander *expander, Span span, int depth) {
    Lexeme *input = NULL;
    Lexeme *out = NULL;
    expander->has_run_away |= depth > DEEPEST_ARGUMENT;
    if (!expander->has_run_away)
        push(span, &input);
    while (peek(input)) {
        Lexeme word = arrpop(input);
        expander->has_run_away |= --expander->steps_left <= 0;
        if (expander->has_run_away) // the rest is only read to end its macros
            continue;
        word.is_spent |= word.name->macro && word.name->macro->is_expanding;
        const Directive *definition =
            word.name->macro && !word.is_spent ? definition_for(expander, word.name) : NULL;
        if (definition && push_result(expander, word, definition, &input, depth))
            continue;
        word.was_expanded |= word.kind == LEXEME_NAME;
        arrput(out, word);
        if ((!expander->is_code && is(&word, "defined")) ||
            starts_with(word.name->text, "CUSPEC_HAS"))
            take_group(&input, &out);
    }
    expander->has_run_away |= expander->steps_left <= 0;
    arrfree(input);
    return out;
}

Lexeme *expand(Expander *expander, Span span) {
    return rescan(expander, span, 0);
}
