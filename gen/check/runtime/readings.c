#include "check/runtime/readings.h"

#include "check/code/functions.h"

Reading reading_of(const Lexeme *word) {
    const Reading *reading = word->kind != LEXEME_NAME ? NULL
                             : local_named(word)       ? local_named(word)->reading
                                                       : symbol_of(word->name)->reading;
    return reading && !reading->is_spoilt ? *reading : (Reading){0};
}

// The operators and numbers after an operand, without parentheses.
static const char *arithmetic_in(Span words) {
    Buffer text = {0};
    for (const Lexeme *word = words.start; word < words.end; word++)
        put(&text, is_one_of(word, " ( ) ") ? "" : word->name->text);
    return take(&text);
}

Reading reading_of_value(Span words) {
    const Lexeme *word = words.start;
    while (word < words.end && !reading_of(word).part)
        word++;
    if (word == words.end)
        return (Reading){0};
    for (const Lexeme *before = words.start; before < start_of_chain(word); before++)
        if (!is_one_of(before, " ( ) static_cast < > ") && !is_standard_type(before->name->text))
            return (Reading){0};
    Reading reading = reading_of(word);
    const char *rest = arithmetic_in((Span){word + 1, words.end});
    if (*rest && reading.part == PART_WHOLE && same(rest, "/1000"))
        reading.part = PART_MAJOR;
    else if (*rest && reading.part == PART_WHOLE &&
             (same(rest, "%1000/10") || same(rest, "%100/10")))
        reading.part = PART_MINOR;
    else if (*rest)
        reading.part = PART_NONE;
    return reading;
}

void note_tested(Scopes *scopes, Version version) {
    if (version > scopes->tested && enclosing_function(scopes))
        scopes->tested = version;
}

Version tested_version(const Scopes *scopes) {
    const Block *body = enclosing_function(scopes);
    Version by_callers = body ? symbol_of(body->function->name)->called_after : 0;
    return scopes->tested > by_callers ? scopes->tested : by_callers;
}
