#include "check/rules/outline.h"

#include "check/code/declarations.h"
#include "check/source/directives.h"
#include "check/source/scan.h"

struct Outline {
    Lexeme *code;
    Table in_code, in_macros; // lists of Lexeme, by name
};

// Notes what each segment declares, in a file that there was no reason to read so far.
static void find_declarations(Project *project, File *file) {
    Scopes scopes;
    add_plain_stream(project, file);
    open_scopes(&scopes, project, file->streams[0], TO_CHECK);
    for (const Lexeme *word = scopes.stream->start; word < scopes.stream->end; word++)
        step_declarations(&scopes, word);
    close_scopes(&scopes);
}

const Outline *outline_of(Project *project, File *file) {
    if (file->outline)
        return file->outline;
    if (!file->streams)
        find_declarations(project, file);
    Outline *outline = NEW(Outline, code_of(project, file));
    for (ptrdiff_t i = 0; i < arrlen(outline->code); i++)
        if (outline->code[i].kind == LEXEME_NAME)
            table_append(&outline->in_code, outline->code[i].name->text, &outline->code[i]);
    for (ptrdiff_t i = 0; i < arrlen(file->directives); i++) {
        const Directive *line = &file->directives[i];
        for (const Lexeme *word = line->body.start; word < line->body.end; word++)
            if (word->kind == LEXEME_NAME && param_index(line, word) < 0)
                table_append(&outline->in_macros, word->name->text, word);
    }
    return file->outline = outline;
}

// The first lexeme that doesn't stand before the directive.
static const Lexeme *code_after(const Outline *outline, const Directive *directive) {
    Span left = span_of(outline->code);
    while (left.start < left.end) {
        const Lexeme *middle = left.start + (left.end - left.start) / 2;
        if (middle->offset < directive->start)
            left.start = middle + 1;
        else
            left.end = middle;
    }
    return left.start;
}

Span code_between(const Outline *outline, const Directive *first, const Directive *end) {
    return (Span){code_after(outline, first), code_after(outline, end)};
}

// A prototype under another guard doesn't need the definition. A method's may, by being virtual.
static bool is_only_declared(const Lexeme *word) {
    EACH (Declared, declared, word->segment->declared)
        if (declared.offset == word->offset && declared.name == word->name)
            return declared.extent != SEEN_AS_MEMBER;
    return false;
}

static bool has_mention(Table mentions, const Name *name, const Directive *first,
                        const Directive *end, ReleaseSet releases) {
    EACH (const Lexeme *, word, table_get(mentions, name->text))
        if (word->segment->reach.may & releases &&
            (word->offset < first->start || word->offset >= end->start) && !is_only_declared(word))
            return true;
    return false;
}

bool is_mentioned_outside(const Outline *outline, const Name *name, const Directive *first,
                          const Directive *end, ReleaseSet releases) {
    return has_mention(outline->in_code, name, first, end, releases) ||
           has_mention(outline->in_macros, name, first, end, releases);
}

bool is_mentioned_in_block(const Outline *outline, const Name *name, const Directive *directive,
                           ReleaseSet releases) {
    const Lexeme *end = span_of(outline->code).end;
    int depth = 0;
    for (const Lexeme *word = code_after(outline, directive); word < end && depth >= 0; word++) {
        if (word->segment->reach.may & releases && word->name == name)
            return true;
        depth += word->segment->reach.may & releases ? is(word, "{") - is(word, "}") : 0;
    }
    return has_mention(outline->in_macros, name, directive, directive, releases);
}
