#include "check/source/directives.h"

Segment *last_segment(const File *file) {
    return file->directives ? arrlast(file->directives).after : file->first_segment;
}

static DirectiveKind kind_of(const Lexeme *keyword) {
    static const char *const keywords[] = {[DIRECTIVE_IF] = " if ifdef ifndef ",
                                           [DIRECTIVE_ELIF] = " elif elifdef elifndef ",
                                           [DIRECTIVE_ELSE] = " else ",
                                           [DIRECTIVE_ENDIF] = " endif ",
                                           [DIRECTIVE_DEFINE] = " define ",
                                           [DIRECTIVE_UNDEF] = " undef ",
                                           [DIRECTIVE_PUSH] = " push_macro ",
                                           [DIRECTIVE_POP] = " pop_macro ",
                                           [DIRECTIVE_INCLUDE] = " include include_next import ",
                                           [DIRECTIVE_ERROR] = " error ",
                                           [DIRECTIVE_ASSERT] = " static_assert _Static_assert "};
    DirectiveKind kind = 0;
    while (kind < DIRECTIVE_OTHER && !is_one_of(keyword, keywords[kind]))
        kind++;
    return kind;
}

// In a template, the build decides a macro that is undefined or has a placeholder for its value.
static bool is_left_to_build(const File *file, DirectiveKind kind, Span words) {
    bool has_placeholder = false;
    for (const Lexeme *word = words.start; file->is_template && word < words.end; word++)
        has_placeholder |= is(word, "@") || *word->name->text == '$';
    return (file->is_template && kind == DIRECTIVE_UNDEF) ||
           (has_placeholder && kind == DIRECTIVE_DEFINE);
}

void read_included_name(Directive *directive) {
    const char *start = file_of(directive->words)->text.source->text + directive->words->offset;
    if (*start != '<' && *start != '"' && *start != '\'')
        return;
    directive->is_quoted = *start != '<';
    directive->header = slice(start + 1, strcspn(start + 1, ">\"'\n"));
}

static void read_definition(Directive *directive) {
    const Lexeme *word = directive->words + 1;
    const Lexeme *end = span_of(directive->words).end;
    directive->is_function_like = word < end && is(word, "(") && !word->follows_space;
    for (bool in_list = directive->is_function_like; in_list && word < end; word++) {
        in_list = !is(word, ")");
        directive->is_variadic |= is(word, "...");
        if (word->kind == LEXEME_NAME || (is(word, "...") && word[-1].kind != LEXEME_NAME))
            arrput(directive->params, word->name);
    }
    directive->body = (Span){word, end};
}

static Lexeme *words_for(Project *project, const Directive *directive, Span words) {
    const char *keyword = directive->keyword.name->text;
    Lexeme *kept = NULL;
    if (words.start < words.end && directive->kind <= DIRECTIVE_ELIF && ends_with(keyword, "def")) {
        if (ends_with(keyword, "ndef"))
            arrput(kept, with_text(project, directive->keyword, "!"));
        arrput(kept, with_text(project, directive->keyword, "defined"));
        words.end = words.start + 1;
    }
    for (; words.start < words.end && directive->kind != DIRECTIVE_ERROR; words.start++) {
        arrput(kept, *words.start);
        arrlast(kept).segment = directive->keyword.segment;
    }
    return kept;
}

void add_directive(Project *project, File *file, unsigned start, Lexeme keyword, Span words) {
    Lexeme saved;
    if (is(&keyword, "pragma") && words.end - words.start == 4 &&
        ends_with(words.start->name->text, "_macro") && string_value(words.start + 2)) {
        keyword = *words.start;
        saved = with_text(project, words.start[2], string_value(words.start + 2));
        words = (Span){&saved, &saved + 1};
    }
    if (is(&keyword, "pragma") && words.end - words.start == 2 && is(words.start, "weak"))
        words.start[1].name->is_weak = true;
    if (is_one_of(&keyword, " cmakedefine cmakedefine01 ") && words.start < words.end)
        words.start->name->is_configured = true;
    DirectiveKind kind = kind_of(&keyword);
    bool has_words = words.start < words.end;
    bool needs_words = kind >= DIRECTIVE_DEFINE && kind != DIRECTIVE_ERROR;
    file->is_guarded |= is(&keyword, "pragma") && has_words && is(words.start, "once");
    if (kind == DIRECTIVE_OTHER || (needs_words && !has_words) ||
        is_left_to_build(file, kind, words))
        return;
    const Lexeme *last = has_words ? words.end - 1 : &keyword;
    keyword.segment = last_segment(file);
    Directive directive = {
        kind, keyword, NULL, start, last->offset + last->length, NEW(Segment, file)};
    directive.words = words_for(project, &directive, words);
    if (kind == DIRECTIVE_INCLUDE)
        read_included_name(&directive);
    else if (kind == DIRECTIVE_DEFINE)
        read_definition(&directive);
    file->has_includes |= kind == DIRECTIVE_INCLUDE;
    arrput(file->directives, directive);
}

Directive implied_include(File *file, Lexeme at, const char *header) {
    at.segment = last_segment(file);
    return (Directive){
        DIRECTIVE_INCLUDE, at, NULL, at.offset, at.offset, NEW(Segment, file), .header = header,
        .is_quoted = true};
}

const Lexeme *defined_operand(const Lexeme *word, const Lexeme *end) {
    if (word + 1 >= end || !is(word, "defined"))
        return NULL;
    return !is(word + 1, "(") ? word + 1 : word + 2 < end ? word + 2 : NULL;
}

// The name that the condition asks about if it is only `!defined NAME`, and else null.
static const Name *name_asked_undefined(const Directive *directive) {
    Span words = span_of(directive->words);
    ptrdiff_t count = words.end - words.start;
    const Lexeme *name = (count == 3 || count == 5) && is(words.start, "!")
                             ? defined_operand(words.start + 1, words.end)
                             : NULL;
    return name && name - words.start == (count + 1) / 2 ? name->name : NULL;
}

bool asks_if_defined(Span condition, const char *macro) {
    for (const Lexeme *word = condition.start; word < condition.end; word++) {
        const Lexeme *operand = defined_operand(word, condition.end);
        if (operand && is(operand, macro))
            return true;
    }
    return false;
}

bool asks_about(const File *file, const char *macro) {
    for (ptrdiff_t i = 0; i < arrlen(file->directives); i++)
        if (file->directives[i].kind <= DIRECTIVE_ELIF &&
            asks_if_defined(span_of(file->directives[i].words), macro))
            return true;
    return false;
}

ptrdiff_t param_index(const Directive *definition, const Lexeme *lexeme) {
    if (definition->is_variadic && is(lexeme, "__VA_ARGS__"))
        return arrlen(definition->params) - 1;
    EACH (Name *, param, lexeme->kind == LEXEME_NAME ? definition->params : NULL)
        if (param == lexeme->name)
            return param_index;
    return -1;
}

const Directive *first_line_of(const Directive *line) {
    while (line->previous)
        line = line->previous;
    return line;
}

const Directive *endif_of(const Directive *line) {
    while (line->next)
        line = line->next;
    return line->kind == DIRECTIVE_ENDIF ? line : NULL;
}

const Directive *outer_branch(const Directive *directive) {
    return first_line_of(directive)->keyword.segment->branch;
}

static void note_macro(File *file, Directive *directive) {
    Macro *macro = macro_of(directive->words->name);
    if (directive->kind == DIRECTIVE_UNDEF)
        return;
    arrput(macro->definitions, directive);
    if (directive > file->directives && directive[-1].kind == DIRECTIVE_IF &&
        name_asked_undefined(directive - 1) == directive->words->name)
        file->is_guarded = directive[-1].sets_default = true;
}

void link_directives(Project *project, File *file) {
    Directive **open = NULL; // the latest line of each conditional
    for (ptrdiff_t i = 0; i < arrlen(file->directives); i++) {
        Directive *directive = &file->directives[i];
        DirectiveKind kind = directive->kind;
        if (kind == DIRECTIVE_DEFINE && file->is_template &&
            directive->words->name->is_configured) {
            directive->kind = DIRECTIVE_OTHER;
        } else if (kind == DIRECTIVE_DEFINE || kind == DIRECTIVE_UNDEF) {
            note_macro(file, directive);
        } else if (kind != DIRECTIVE_IF && kind <= DIRECTIVE_ENDIF && !arrlen(open)) {
            complain(project, &directive->keyword, "this belongs to no conditional");
            directive->kind = DIRECTIVE_OTHER;
        } else if (kind != DIRECTIVE_IF && kind <= DIRECTIVE_ENDIF) {
            Directive *previous = arrpop(open);
            previous->next = directive;
            directive->previous = previous;
        }
        if (directive->kind < DIRECTIVE_ENDIF)
            arrput(open, directive);
        directive->after->branch = arrlen(open) ? arrlast(open) : NULL;
    }
    if (arrlen(open))
        complain(project, &first_line_of(arrlast(open))->keyword, "this conditional is not closed");
    arrfree(open);
}
