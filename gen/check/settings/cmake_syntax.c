#include "check/settings/cmake_syntax.h"

#include "base/list.h"

#define SPACES " \t\r\n"

// The end of [[text]] or [==[text]==]. Null if none starts here.
static const char *after_bracket_quote(const char *c) {
    size_t equals = *c == '[' ? strspn(c + 1, "=") : 0;
    if (*c != '[' || c[1 + equals] != '[')
        return NULL;
    const char *closing = format("]%s]", slice(c + 1, equals));
    const char *end = strstr(c, closing);
    return end ? end + strlen(closing) : c + strlen(c);
}

static const char *after_space_and_comments(const char *c) {
    while (*(c += strspn(c, SPACES)) == '#') {
        const char *end = after_bracket_quote(c + 1);
        c = end ? end : c + strcspn(c, "\r\n");
    }
    return c;
}

static const char *next_unescaped(const char *c, const char *ends) {
    while (*c && !strchr(ends, *c))
        c += *c == '\\' && c[1] ? 2 : 1;
    return c;
}

// Returns its end.
static const char *read_argument(const char *c, CmakeCommand *command) {
    bool is_quoted = *c == '"';
    const char *end = after_bracket_quote(c);
    end = end ? end : next_unescaped(c + is_quoted, is_quoted ? "\"" : SPACES "()#\"");
    arrput(command->arguments, slice(c + is_quoted, (size_t)(end - c) - is_quoted));
    return end + (is_quoted && *end);
}

// From the opening parenthesis. Returns the end of the one that closes it.
static const char *read_arguments(const char *c, CmakeCommand *command) {
    int depth = 0;
    do {
        if (*c == '(' || *c == ')')
            depth += *c++ == '(' ? 1 : -1;
        else
            c = read_argument(c, command);
    } while (depth && *(c = after_space_and_comments(c)));
    return c;
}

CmakeCommand *cmake_commands(const Source *source) {
    CmakeCommand *commands = NULL;
    for (const char *c = source->text; *(c = after_space_and_comments(c));) {
        const char *name = c;
        while (is_identifier_char(*c))
            c++;
        const char *opening = c + strspn(c, " \t");
        if (*opening != '(') {
            c += c == name;
            continue;
        }
        CmakeCommand command = {lower_case(slice(name, (size_t)(c - name))),
                                .offset = (size_t)(name - source->text)};
        c = read_arguments(opening, &command);
        arrput(commands, command);
    }
    return commands;
}
