#include "check/settings/python_requirements.h"

#include "base/list.h"

// A word, a string or one other character, in TOML or in Python.
typedef struct {
    enum { PYTHON_WORD, PYTHON_STRING, PYTHON_MARK } kind;
    const char *text; // a string's is without its quotes
    size_t offset;
    int depth; // how many brackets are around it
} PythonToken;

// Returns its end.
static const char *read_string(const char *c, PythonToken *token) {
    const char *quote = slice(c, c[1] == *c && c[2] == *c ? 3 : 1);
    const char *start = c + strlen(quote);
    for (c = start; *c && !starts_with(c, quote) && (quote[1] || *c != '\n');)
        c += *c == '\\' && c[1] && c[1] != '\n' ? 2 : 1;
    token->kind = PYTHON_STRING;
    token->text = slice(start, (size_t)(c - start));
    return starts_with(c, quote) ? c + strlen(quote) : c;
}

static const char *read_word_or_mark(const char *start, PythonToken *token) {
    const char *c = start;
    while (is_identifier_char(*c) || *c == '-' || *c == '.')
        c++;
    token->kind = c > start ? PYTHON_WORD : PYTHON_MARK;
    c += c == start;
    token->text = slice(start, (size_t)(c - start));
    return c;
}

static bool is_mark(PythonToken token, const char *marks) {
    return token.kind == PYTHON_MARK && strchr(marks, *token.text);
}

// The last one is a mark that stands for the end.
static PythonToken *tokens_of(const Source *source) {
    PythonToken *tokens = NULL;
    int depth = 0;
    for (const char *c = source->text; *(c += strspn(c, " \t\n"));) {
        if (*c == '#') {
            c += strcspn(c, "\n");
            continue;
        }
        PythonToken token = {.offset = (size_t)(c - source->text)};
        c = *c == '"' || *c == '\'' ? read_string(c, &token) : read_word_or_mark(c, &token);
        token.depth = depth -= is_mark(token, ")]}");
        depth += is_mark(token, "([{");
        arrput(tokens, token);
    }
    arrput(tokens, ((PythonToken){PYTHON_MARK, ";"}));
    return tokens;
}

static const char *after(const char *text, const char *prefix) {
    for (; *prefix; text++, prefix++)
        if (*text != *prefix)
            return NULL;
    return text;
}

// `key` is the whole dotted path to the string.
static void add_toml_string(PythonRequirement **found, const char *key, PythonToken string) {
    const char *extra = after(key, "project.optional-dependencies.");
    const char *package = after(key, "tool.poetry.dependencies.");
    if (extra || same(key, "project.dependencies") || same(key, "build-system.requires"))
        arrput(*found, ((PythonRequirement){string.text, extra, string.offset}));
    else if (package && (!strchr(package, '.') || ends_with(package, ".version")))
        arrput(*found, ((PythonRequirement){
                           format("%.*s %s", (int)strcspn(package, "."), package, string.text),
                           NULL, string.offset}));
}

PythonRequirement *pyproject_requirements(const Source *source) {
    PythonRequirement *found = NULL;
    const PythonToken *tokens = tokens_of(source);
    const char *table = "";
    const char *outer_key = "";
    const char *key = "";
    for (ptrdiff_t i = 0; i + 1 < arrlen(tokens); i++) {
        PythonToken token = tokens[i];
        if (!token.depth && is_mark(token, "[") && !(i && is_mark(tokens[i - 1], "="))) {
            Buffer name = {0};
            for (; tokens[i + 1].depth > 0; i++)
                put(&name, tokens[i + 1].text);
            table = format("%s.", take(&name));
        } else if (is_mark(tokens[i + 1], "=") && token.depth) {
            key = format("%s.%s", outer_key, token.text);
        } else if (is_mark(tokens[i + 1], "=")) {
            key = outer_key = format("%s%s", table, token.text);
        } else if (token.kind == PYTHON_STRING) {
            add_toml_string(&found, key, token);
        }
    }
    return found;
}

// Only what is written out after one of the keywords of setup() counts.
PythonRequirement *setup_py_requirements(const Source *source) {
    PythonRequirement *found = NULL;
    const PythonToken *tokens = tokens_of(source);
    for (ptrdiff_t i = 0; i + 3 < arrlen(tokens); i++) {
        const char *key = lower_case(tokens[i].text);
        if (!(same(key, "install_requires") || same(key, "setup_requires") ||
              same(key, "extras_require")) ||
            !is_mark(tokens[i + 1], "=") || !is_mark(tokens[i + 2], "[({"))
            continue;
        const char *extra = same(key, "extras_require") ? "" : NULL;
        int depth = tokens[i].depth;
        for (i += 3; i + 1 < arrlen(tokens) && tokens[i].depth > depth; i++) {
            if (extra && is_mark(tokens[i + 1], ":="))
                extra = tokens[i].text;
            else if (tokens[i].kind == PYTHON_STRING)
                arrput(found, ((PythonRequirement){tokens[i].text, extra, tokens[i].offset}));
        }
    }
    return found;
}

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

static PythonRequirement rest_of_line(const Source *source, const char *start, const char *extra) {
    start += strspn(start, " \t");
    return (PythonRequirement){slice(start, strcspn(start, "#\n")), extra,
                               (size_t)(start - source->text)};
}

PythonRequirement *setup_cfg_requirements(const Source *source) {
    PythonRequirement *found = NULL;
    const char *section = "";
    const char *key = "";
    for (const char *line = source->text; *line; line = next_line(line)) {
        const char *value = line;
        if (*line == '[') {
            section = slice(line + 1, strcspn(line + 1, "]\n"));
        } else if (is_identifier_char(*line)) {
            key = slice(line, strcspn(line, " \t=:\n"));
            value += strlen(key) + strspn(line + strlen(key), " \t=:");
        }
        if (same(section, "options.extras_require"))
            arrput(found, rest_of_line(source, value, key));
        else if (same(section, "options") &&
                 (same(key, "install_requires") || same(key, "setup_requires")))
            arrput(found, rest_of_line(source, value, NULL));
    }
    return found;
}

PythonRequirement *listed_requirements(const Source *source) {
    PythonRequirement *found = NULL;
    for (const char *line = source->text; *line; line = next_line(line))
        arrput(found, rest_of_line(source, line, NULL));
    return found;
}
