#include "render/escape.h"

#include "base/json.h"
#include "base/text.h"

const char *c_string(const char *text) {
    Buffer literal = {0};
    put(&literal, "\"");
    for (const char *c = text; *c; c++) {
        bool ends_trigraph_start = *c == '?' && c > text && c[-1] == '?';
        if (*c == '"' || *c == '\\' || ends_trigraph_start)
            put_format(&literal, "\\%c", *c);
        else if ((unsigned char)*c < ' ' || (unsigned char)*c > '~')
            put_format(&literal, "\\%03o", (unsigned char)*c);
        else
            put_bytes(&literal, c, 1);
    }
    put(&literal, "\"");
    return take(&literal);
}

// The text with each of some characters replaced by the string that has its index.
static const char *with_replacements(const char *text, const char *characters,
                                     const char *const *replacements) {
    Buffer result = {0};
    for (; *text; text++) {
        const char *found = strchr(characters, *text);
        if (found)
            put(&result, replacements[found - characters]);
        else
            put_bytes(&result, text, 1);
    }
    return take(&result);
}

// JSON needs no escape for '<', but with one the literal can also stand in a page's <script>.
// In ASCII, it has no character that would reorder or break a line in an editor.
const char *json_literal(const char *text) {
    const char *plain = text;
    while (*plain >= ' ' && *plain <= '~' && *plain != '"' && *plain != '\\' && *plain != '<')
        plain++;
    if (!*plain) // as nearly all names and types are
        return format("\"%s\"", text);
    json_t *string = json_text(text);
    char *literal = json_dumps(string, JSON_ENCODE_ANY | JSON_ENSURE_ASCII);
    const char *safe = with_replacements(literal, "<", (const char *[]){"\\u003c"});
    free(literal);
    json_decref(string);
    return safe;
}

const char *html_text(const char *text) {
    return with_replacements(text, "&<>\"'",
                             (const char *[]){"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"});
}

const char *comment_text(const char *text) {
    Buffer safe = {0};
    for (const char *c = text; *c; c++) {
        put_bytes(&safe, c, 1);
        if (starts_with(c, "*/") || starts_with(c, "/*") || starts_with(c, "??"))
            put(&safe, " ");
    }
    const char *line = join(words_of(take(&safe)), " ");
    return ends_with(line, "\\") ? format("%s.", line) : line; // or it would join the next line
}
