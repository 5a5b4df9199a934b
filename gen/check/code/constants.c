#include "check/code/constants.h"

#include "check/preprocess/condition.h"

enum { DEEPEST_CONSTANT = 4, LONGEST_EXPRESSION = 200 };

Span value_of_constant(const Scopes *scopes, const Lexeme *word, int release) {
    bool is_variable = word->kind == LEXEME_NAME && !names_member(word);
    Variable *variables = is_variable ? variables_named(scopes, word, BIT(release)) : NULL;
    const Lexeme *start = variables ? variables->value : NULL;
    arrfree(variables);
    return (Span){start, start ? next_outer_mark(start, " ; , ") : NULL};
}

// What follows `(unsigned int)` or `static_cast<int>`, or else the word itself.
static const Lexeme *after_number_cast(const Lexeme *word) {
    const Lexeme *type = word + 1 + is(word, "static_cast");
    const Lexeme *end = type;
    while (end->kind == LEXEME_NAME && is_standard_type(end->name->text))
        end++;
    bool is_cast = is(word, "(") ? is(end, ")") && !is(word - 1, "sizeof")
                                 : is(word, "static_cast") && is(end, ">");
    return is_cast && end > type ? end + 1 : word;
}

static void add_words(const Scopes *scopes, Span words, int release, int depth, Lexeme **out) {
    for (const Lexeme *word = words.start;
         (word = after_number_cast(word)) < words.end && arrlen(*out) < LONGEST_EXPRESSION;
         word++) {
        if (!(word->segment->reach.may & BIT(release)))
            continue;
        Span value =
            depth < DEEPEST_CONSTANT ? value_of_constant(scopes, word, release) : (Span){0};
        if (!value.start) {
            arrput(*out, *word);
            continue;
        }
        arrput(*out, with_text(scopes->project, *word, "("));
        add_words(scopes, value, release, depth + 1, out);
        arrput(*out, with_text(scopes->project, *word, ")"));
    }
}

Lexeme *simplified(const Scopes *scopes, Span words, int release) {
    Lexeme *out = NULL;
    if (words.start)
        add_words(scopes, words, release, 0, &out);
    if (arrlen(out) >= LONGEST_EXPRESSION)
        arrfree(out);
    return out;
}

bool integer_value(const Scopes *scopes, Span words, int release, int64_t *value) {
    Project *project = scopes->project;
    Lexeme *plain = simplified(scopes, words, release);
    bool is_known = plain && value_in(project, NO_UNIT, span_of(plain),
                                      project->spec->timeline.versions[release], value);
    arrfree(plain);
    return is_known;
}
