#include "check/source/file.h"

bool is_one_of(const Lexeme *lexeme, const char *texts) {
    const char *word = lexeme->name->text;
    size_t length = lexeme->name->length;
    for (const char *rest = texts; *word && (rest = strchr(rest + 1, *word));)
        if (rest[-1] == ' ' && starts_with(rest, word) && rest[length] == ' ')
            return true;
    return false;
}

int bracket_step(const Lexeme *lexeme) {
    char c = *lexeme->name->text;
    return (c == '(' || c == '[' || c == '{') - (c == ')' || c == ']' || c == '}');
}

const char *string_value(const Lexeme *lexeme) {
    const Name *name = lexeme->name;
    return lexeme->kind == LEXEME_STRING && name->length > 1
               ? slice(name->text + 1, name->length - 2)
               : NULL;
}

Lexeme with_text(Project *project, Lexeme lexeme, const char *text) {
    lexeme.name = name_of_text(project, text);
    lexeme.kind = is_identifier(text)         ? LEXEME_NAME
                  : is_identifier_char(*text) ? LEXEME_NUMBER
                  : *text == '"'              ? LEXEME_STRING
                                              : LEXEME_MARK;
    lexeme.is_spent = lexeme.was_expanded = false;
    return lexeme;
}

Span *split_arguments(const Lexeme *open, const Lexeme *end) {
    Span *arguments = NULL;
    const Lexeme *start = open + 1;
    int depth = 0;
    for (const Lexeme *next = start; next < end; next++) {
        if (!depth && (is(next, ",") || is(next, ")"))) {
            if (arguments || start < next || is(next, ","))
                arrput(arguments, ((Span){start, next}));
            start = next + 1;
            if (is(next, ")"))
                break;
        }
        depth += depth || bracket_step(next) > 0 ? bracket_step(next) : 0;
    }
    return arguments;
}

Location place_of(const Lexeme *lexeme) {
    return locate_offset(file_of(lexeme)->text.source, lexeme->offset);
}

Extent extent_of(Span span) {
    const Lexeme *last = span.end - 1;
    return (Extent){&file_of(span.start)->text, span.start->offset, last->offset + last->length};
}

Extent directive_extent(const Directive *directive) {
    return (Extent){&file_of(&directive->keyword)->text, directive->start, directive->end};
}

void complain(Project *project, const Lexeme *at, const char *problem) {
    File *file = file_of(at);
    for (ptrdiff_t i = 0; i < arrlen(file->silencers); i++) {
        Silencer *silencer = &file->silencers[i];
        if (!silencer->names && at->offset >= silencer->line_start &&
            at->offset < silencer->line_end) {
            silencer->is_used = true;
            return;
        }
    }
    if (!file->is_checked || file->has_complained)
        return;
    warning_at(place_of(at), "%s", problem);
    file->has_complained = true;
    project->incomplete++;
}
