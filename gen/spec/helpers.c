#include "spec/helpers.h"

#include "base/encoding.h"
#include "base/file.h"
#include "model/constant.h"
#include "model/fallback.h"
#include "model/names.h"
#include "model/token.h"

// The C library's headers that an emulation may count on.
static const char standard_headers[] = "stddef.h stdint.h stdlib.h string.h";

// An open #if.
typedef struct {
    const char *start;
    ReleaseSet outer; // the releases that reach it
    ReleaseSet left;  // the releases that no branch has taken so far
    bool has_else;
} Conditional;

typedef struct {
    Api *api;
    Table *opened; // the paths of the API's files that have been read
    const Source *source;
    const char *next;
    Conditional *conditionals;
    ReleaseSet releases; // that reach `next`
    bool failed;
} HelperReader;

static void read_file(Api *api, const char *path, Table *opened);

static Location locate(const HelperReader *reader, const char *place) {
    return locate_offset(reader->source, (size_t)(place - reader->source->text));
}

static void refuse(HelperReader *reader, const char *place, const char *problem,
                   const char *advice) {
    error_at(locate(reader, place), "%s", problem);
    hint("%s", advice);
    reader->failed = true;
}

// Skips comments, and the backslashes that continue a line.
static Token on_line(Token token) {
    for (token = after_comments(token); starts_with(token.start, "\\\n");)
        token = after_comments(first_token(token.start + 2));
    return token;
}

// Skips line breaks too.
static Token significant(Token token) {
    for (token = on_line(token); *token.start == '\n';)
        token = on_line(next_token(token));
    return token;
}

// The code from `start` up to `end` on one line, without its comments.
static const char *one_line(const char *start, const char *end) {
    Buffer line = {0};
    for (Token token = significant(first_token(start)); token.start < end;
         token = significant(next_token(token))) {
        put(&line, line.length && token.start > start ? " " : "");
        put_bytes(&line, token.start, token.length);
        start = token.start + token.length;
    }
    return take(&line);
}

// ---- Directives ----

// The test with the number in place of each macro that tells the release.
static const char *with_release(const Api *api, const char *test, int release) {
    Buffer text = {0};
    EACH (Word, word, words_in(test)) {
        if (!same(word.name, "CUSPEC_RELEASE") && !same(word.name, api->version_macro))
            continue;
        put_format(&text, "%.*s%d", (int)(word.start - test), test,
                   api->timeline->versions[release]);
        test = word.start + strlen(word.name);
    }
    put(&text, test);
    return take(&text);
}

static ReleaseSet releases_passing(HelperReader *reader, const char *test, const char *place) {
    const Api *api = reader->api;
    ReleaseSet releases = 0;
    EACH_BIT (release, api->releases) {
        int64_t value;
        if (!evaluate(&api->declared, with_release(api, test, release), release, DEFAULT_MODE,
                      &value)) {
            refuse(reader, place, "this is no test of the release",
                   "compare CUSPEC_RELEASE with a number, or move the test into a function");
            break;
        }
        releases |= value ? BIT(release) : 0;
    }
    return releases;
}

static void read_conditional(HelperReader *reader, Token keyword, const char *test) {
    if (token_is(keyword, "if"))
        arrput(reader->conditionals,
               ((Conditional){reader->next, reader->releases, reader->releases}));
    Conditional *open = arrlen(reader->conditionals) ? &arrlast(reader->conditionals) : NULL;
    if (!open) {
        refuse(reader, reader->next, "this belongs to no #if", "remove it");
    } else if (token_is(keyword, "endif")) {
        reader->releases = arrpop(reader->conditionals).outer;
    } else if (open->has_else) {
        refuse(reader, reader->next, "this follows an #else", "close that with #endif first");
    } else {
        open->has_else = token_is(keyword, "else");
        reader->releases = open->left;
        if (!open->has_else)
            reader->releases &= releases_passing(reader, test, reader->next);
        open->left &= ~reader->releases;
    }
}

// No #include reaches an output. So it must name a file whose functions can be taken along, or a
// header that every output includes anyway.
static void read_include(HelperReader *reader, Token name) {
    bool is_quoted = *name.start == '"';
    const char *start = name.start + (is_quoted || token_is(name, "<"));
    const char *file = slice(start, strcspn(start, "\">\n"));
    const char *path = path_join(path_folder(reader->source->path), file);
    if (is_quoted && !strchr(file, '/') && is_file(path)) {
        if (arrlen(reader->conditionals))
            refuse(reader, reader->next, "this #include stands inside an #if",
                   "move it out, and put the #if in the file that it names");
        else
            read_file(reader->api, path, reader->opened);
    } else if (!api_header(reader->api, file) && !is_word_in(file, standard_headers)) {
        refuse(reader, name.start, format("an emulation can't include '%s'", file),
               format("name a file of this folder in quotes, a header of the API, or one of: %s",
                      standard_headers));
    }
}

static void read_directive(HelperReader *reader) {
    Token keyword = on_line(first_token(reader->next + 1));
    Token end = keyword;
    while (end.kind && *end.start != '\n')
        end = on_line(next_token(end));
    Token rest = on_line(next_token(keyword));
    if (token_is(keyword, "include"))
        read_include(reader, rest);
    else if (is_word_in(token_text(keyword), "if elif else endif"))
        read_conditional(reader, keyword, one_line(rest.start, end.start));
    else if (!token_is(keyword, "pragma") || !token_is(rest, "once"))
        refuse(reader, reader->next, "this directive can't stand outside a function",
               "use #include, #pragma once, or #if with a test of CUSPEC_RELEASE");
    reader->next = end.start;
}

// ---- Functions ----

// The token that closes the bracket at `open`, or the end of the text.
static Token closing(Token open, const char *close) {
    const char *opening = token_text(open);
    int depth = 0;
    Token token = open;
    for (; token.kind; token = significant(next_token(token))) {
        depth += token_is(token, opening) - token_is(token, close);
        if (!depth)
            break;
    }
    return token;
}

static void add_param(Signature *signature, const char *text) {
    Declarator param;
    if (declarator_parse(text, &param))
        param = (Declarator){"", "", "", NULL, text};
    if (*text && !is_void(&param)) {
        arrput(signature->params, param);
        arrput(signature->defaults, NULL);
    }
}

static void read_params(Token open, Token close, Signature *signature) {
    const char *start = open.start + 1;
    for (Token token = significant(next_token(open)); token.start <= close.start;
         token = significant(next_token(token))) {
        if (token_is(token, "(")) {
            token = closing(token, ")");
        } else if (token_is(token, ",") || token.start == close.start) {
            add_param(signature, one_line(start, token.start));
            start = token.start + 1;
        }
    }
}

static void add_helper(Api *api, Helper *helper) {
    if (find_name(&api->declared, helper->name) || find_macro(&api->declared, helper->name)) {
        error_at(helper->at, "'%s' is a name of the API", helper->name);
        hint("give the function a name of its own, and write that under 'emulate' in a note");
    }
    EACH (const Helper *, other, table_get(api->helpers, helper->name)) {
        if (other->releases & helper->releases) {
            error_at(helper->at, "there are two functions '%s'", helper->name);
            note_at(other->at, "the other is here");
            hint("rename one: all of an API's C files share their names");
        }
    }
    find_words(helper);
    table_append(&api->helpers, helper->name, helper);
}

static void read_function(HelperReader *reader, const char *comment) {
    Token first = first_token(reader->next);
    while (token_is(first, "static") || token_is(first, "inline"))
        first = significant(next_token(first));
    Token name = first;
    Token open = significant(next_token(name));
    for (; open.kind == TOKEN_WORD || token_is(open, "*"); open = significant(next_token(open)))
        name = open;
    Token close = token_is(open, "(") ? closing(open, ")") : open;
    Token body = significant(next_token(close));
    Helper helper = {token_text(name), locate(reader, name.start), reader->releases};
    if (!token_is(open, "(") || !token_is(body, "{") ||
        declarator_parse(one_line(first.start, name.start), &helper.signature.returns)) {
        refuse(reader, reader->next, "this is no definition of a function",
               "put types and variables inside the functions that use them, and write no "
               "prototypes");
        return;
    }
    Token end = closing(body, "}");
    if (!end.kind) {
        refuse(reader, body.start, "this brace is not closed",
               "close it; each branch of an #if must also close the braces that it opens");
        return;
    }
    reader->next = end.start + 1;
    read_params(open, close, &helper.signature);
    helper.comment = comment;
    helper.code = slice(first.start, (size_t)(reader->next - first.start));
    helper.offset = (size_t)(first.start - reader->source->text);
    add_helper(reader->api, COPY(Helper, &helper));
}

// ---- Files ----

// Skips blank lines and comments. Returns the comments that stand right above what follows, or
// null.
static const char *read_comments(HelperReader *reader) {
    const char *start = NULL;
    const char *end = NULL;
    for (;;) {
        const char *text = reader->next + strspn(reader->next, " \t\n");
        const char *line_end = memchr(reader->next, '\n', (size_t)(text - reader->next));
        if (line_end && memchr(line_end + 1, '\n', (size_t)(text - line_end - 1)))
            start = NULL;
        reader->next = comment_end(text) ? comment_end(text) : text;
        if (reader->next == text)
            return start ? slice(start, (size_t)(end - start)) : NULL;
        start = start ? start : text;
        end = reader->next;
    }
}

static void read_file(Api *api, const char *path, Table *opened) {
    if (table_get(*opened, path))
        return;
    table_put(opened, path, path);
    const Source *source = read_text_file(path);
    if (!source)
        return;
    HelperReader reader = {api, opened, source, source->text, .releases = api->releases};
    while (!reader.failed) {
        const char *comment = read_comments(&reader);
        if (!*reader.next)
            break;
        if (starts_with(reader.next, "/*"))
            refuse(&reader, reader.next, "this comment is not closed", "add its */");
        else if (*reader.next == '#')
            read_directive(&reader);
        else
            read_function(&reader, comment);
    }
    if (!reader.failed && arrlen(reader.conditionals))
        refuse(&reader, arrlast(reader.conditionals).start, "this #if is not closed",
               "add its #endif");
}

bool read_helpers(Api *api, Table *opened) {
    int errors = error_count();
    EACH (const Family *, family, api->families) {
        const char *yaml = family->file.source->path;
        // A family's file need not have the family's name, and its C file may follow either.
        const char *paths[] = {format("%.*s.c", (int)(strrchr(yaml, '.') - yaml), yaml),
                               path_join(path_folder(yaml), format("%s.c", family->name))};
        for (size_t i = 0; i < COUNT(paths); i++)
            if (is_file(paths[i]))
                read_file(api, paths[i], opened);
    }
    for (ptrdiff_t i = 0; i < shlen(api->helpers); i++)
        EACH (Helper *, helper, api->helpers[i].value)
            find_callees(api, helper);
    return error_count() == errors;
}
