#include "check/runtime/version_values.h"

#include "check/code/functions.h"

VersionValue version_held_by(const Lexeme *word) {
    const VersionValue *held = word->kind != LEXEME_NAME ? NULL
                               : local_named(word)       ? local_named(word)->held_version
                                                         : symbol_of(word->name)->held_version;
    return held && !held->is_ambiguous ? *held : (VersionValue){0};
}

// The operators and numbers after an operand, without parentheses.
static const char *arithmetic_in(Span words) {
    Buffer text = {0};
    for (const Lexeme *word = words.start; word < words.end; word++)
        put(&text, is_one_of(word, " ( ) ") ? "" : word->name->text);
    return take(&text);
}

VersionValue version_value_of(Span words) {
    const Lexeme *word = words.start;
    while (word < words.end && !version_held_by(word).part)
        word++;
    if (word == words.end)
        return (VersionValue){0};
    for (const Lexeme *before = words.start; before < start_of_chain(word); before++)
        if (!is_one_of(before, " ( ) static_cast < > ") && !is_standard_type(before->name->text))
            return (VersionValue){0};
    VersionValue held = version_held_by(word);
    const char *rest = arithmetic_in((Span){word + 1, words.end});
    if (*rest && held.part == PART_WHOLE && same(rest, "/1000"))
        held.part = PART_MAJOR;
    else if (*rest && held.part == PART_WHOLE && (same(rest, "%1000/10") || same(rest, "%100/10")))
        held.part = PART_MINOR;
    else if (*rest)
        held.part = PART_NONE;
    return held;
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
