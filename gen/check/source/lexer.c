#include "check/source/lexer.h"

#include "check/source/silencers.h"

#include <ctype.h>

enum { LONGEST_KEPT_STRING = 128 };

// The length of a backslash and the line break after it, or 0.
static size_t splice_at(const char *text) {
    size_t length = *text == '\\' ? 1 + strspn(text + 1, " \t\r") : 0;
    return length && text[length] == '\n' ? length + 1 : 0;
}

// What follows the next `closer`, or else the end of the text.
static const char *after_next(const char *text, const char *closer) {
    const char *found = strstr(text, closer);
    return found ? found + strlen(closer) : text + strlen(text);
}

// Null if no comment starts here.
static const char *end_of_comment(const Lexer *lexer, const char *c) {
    if (!lexer->is_python && starts_with(c, "/*"))
        return after_next(c + 2, "*/");
    if (lexer->is_python ? *c != '#' : !starts_with(c, "//"))
        return NULL;
    for (c += strcspn(c, "\\\n"); *c == '\\'; c += strcspn(c, "\\\n"))
        c += !lexer->is_python && splice_at(c) ? splice_at(c) : 1;
    return c;
}

// Passes over what stands between lexemes.
static const char *after_space(const Lexer *lexer, const char *c, bool *starts_line) {
    for (;;) {
        for (; *c == ' ' || (*c >= '\t' && *c <= '\r'); c++)
            *starts_line |= *c == '\n' && !lexer->brackets;
        if (*c != '/' && *c != '#' && *c != '\\')
            return c;
        const char *end = end_of_comment(lexer, c);
        if (end && lexer->reads_comments)
            read_comment(lexer->file, c, end);
        if (!end && !splice_at(c))
            return c;
        c = end ? end : c + splice_at(c);
    }
}

// An open quote ends with its line: an apostrophe in an #error is no string.
static const char *end_of_string(const Lexer *lexer, const char *start) {
    const char triple[] = {*start, *start, *start, '\0'};
    size_t quotes = lexer->is_python && starts_with(start, triple) ? 3 : 1;
    const char *c = start + quotes;
    while (*c && (quotes == 3 || *c != '\n') && strncmp(c, triple, quotes) != 0)
        c += splice_at(c) ? splice_at(c) : 1U + (*c == '\\' && c[1]);
    return *c == *start ? c + quotes : c;
}

static const char *end_of_raw_string(const char *quote) {
    size_t length = strcspn(quote + 1, "( \n\"");
    if (length > 16 || quote[1 + length] != '(')
        return NULL;
    return after_next(quote, format(")%.*s\"", (int)length, quote + 1));
}

static bool is_word_char(char c) {
    static const uint64_t ascii[2] = {0x03ff001000000000, 0x07fffffe87fffffe}; // $ 0-9 A-Z _ a-z
    unsigned char byte = (unsigned char)c;
    return byte >= 0x80 || ascii[byte >> 6] >> (byte & 63) & 1;
}

static const char *end_of_number(const char *c) {
    while (is_word_char(*c) || *c == '.' || (*c == '\'' && isalnum((unsigned char)c[1])))
        c++;
    return c;
}

static const char *end_of_mark(const char *c) {
    if (*c == '.')
        return starts_with(c, "...") ? c + 3 : c + 1;
    bool is_doubled = c[1] == *c && strchr(":#&|<>=/", *c);
    bool is_pair = c[1] == '=' ? *c == '<' || *c == '>' || *c == '!' : c[1] == '>' && *c == '-';
    return c + 1 + (is_doubled || is_pair);
}

static const char *end_of_lexeme(const Lexer *lexer, const char *start, unsigned char *kind) {
    const char *c = start;
    *kind = *c >= '0' && *c <= '9' ? LEXEME_NUMBER : LEXEME_STRING;
    if (*kind == LEXEME_NUMBER)
        return end_of_number(c);
    while (is_word_char(*c))
        c++;
    if ((*c == '"' || *c == '\'') && c - start <= 3 && start + strspn(start, "rRbBuUfFL8") >= c) {
        bool is_raw = *c == '"' && c > start && c[-1] == 'R' && !lexer->is_python;
        const char *end = is_raw ? end_of_raw_string(c) : NULL;
        return end ? end : end_of_string(lexer, c);
    }
    *kind = c > start ? LEXEME_NAME : *c ? LEXEME_MARK : LEXEME_END;
    return *kind == LEXEME_MARK ? end_of_mark(c) : c;
}

Lexer start_lexer(Project *project, File *file) {
    const char *text = file->text.source->text;
    return (Lexer){project,
                   file,
                   text,
                   text,
                   file->language == LANGUAGE_CYTHON,
                   !file->is_scanned && may_have_silencers(text)};
}

Lexeme next_lexeme(Lexer *lexer) {
    Lexeme lexeme = {.starts_line = lexer->next == lexer->text};
    const char *start = after_space(lexer, lexer->next, &lexeme.starts_line);
    lexeme.follows_space = start > lexer->next;
    lexer->next = end_of_lexeme(lexer, start, &lexeme.kind);
    lexeme.offset = (unsigned)(start - lexer->text);
    lexeme.length = (unsigned)(lexer->next - start);
    lexeme.starts_line |= lexeme.kind == LEXEME_END;
    if (lexer->is_python && lexeme.kind == LEXEME_MARK)
        lexer->brackets +=
            (strchr("([{", *start) != NULL) - (lexer->brackets && strchr(")]}", *start));
    return lexeme;
}

Lexeme with_name(const Lexer *lexer, Lexeme lexeme, const Segment *segment) {
    const char *start = lexer->text + lexeme.offset;
    size_t prefix = lexeme.kind == LEXEME_STRING ? strcspn(start, "\"'") : 0;
    bool is_cut = lexeme.kind == LEXEME_STRING && lexeme.length > LONGEST_KEPT_STRING;
    lexeme.name = intern(lexer->project, start + prefix, is_cut ? 1 : lexeme.length - prefix);
    lexeme.segment = segment;
    return lexeme;
}
