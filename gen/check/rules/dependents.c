#include "check/rules/dependents.h"

#include "check/source/known.h"
#include "check/source/scan.h"

#include <limits.h>

// What the code and the directives from one line up to another declare, outside their own blocks.
static Table names_between(const Directive *first, const Directive *end) {
    Table names = NULL;
    int outermost = INT_MAX;
    for (const Directive *line = first; line < end; line++)
        EACH (Declared, declared, line->after->declared)
            outermost = declared.depth < outermost ? declared.depth : outermost;
    for (const Directive *line = first; line < end; line++) {
        if (line->kind == DIRECTIVE_DEFINE)
            table_put(&names, line->words->name->text, line->words->name);
        EACH (Declared, declared, line->after->declared)
            if (declared.depth == outermost)
                table_put(&names, declared.name->text, declared.name);
    }
    return names;
}

// Whether code that wasn't compiled for these releases so far might fail in them because of this
// word.
static bool may_fail(const Project *project, const Lexeme *word, const Lexeme *previous,
                     ReleaseSet releases) {
    if (!word->name->is_relevant)
        return word->name->is_changing_field && is_one_of(previous, " . -> ");
    const Known *ours = known_as(project, word->name);
    return !ours->versioned && (!ours->api || ours->changing_entries || releases & ~ours->releases);
}

static bool has_risky_word(const Project *project, Span words, ReleaseSet releases) {
    for (const Lexeme *word = words.start; word < words.end; word++)
        if (may_fail(project, word, word - (word > words.start), releases))
            return true;
    return false;
}

// The part of a file's code from one directive up to another, or to the end if that is null.
static Span code_between(const Lexeme *code, const Directive *first, const Directive *end) {
    Span span = span_of(code);
    while (span.start < span.end && span.start->offset < first->start)
        span.start++;
    while (end && span.end > span.start && span.end[-1].offset >= end->start)
        span.end--;
    return span;
}

// Whether the branches from `first` up to `end` can take these releases.
static bool can_gain(const Project *project, const Lexeme *code, const Directive *first,
                     const Directive *end, ReleaseSet releases) {
    for (const Directive *line = first; line < end; line++)
        if (line->kind == DIRECTIVE_ERROR || line->header ||
            has_risky_word(project, line->body, releases))
            return false;
    return !has_risky_word(project, code_between(code, first, end), releases);
}

static bool is_mentioned(Span words, Table names, ReleaseSet releases) {
    for (const Lexeme *word = words.start; names && word < words.end; word++)
        if (word->segment->reach.may & releases && table_get(names, word->name->text))
            return true;
    return false;
}

// Those of the branch's names that no other branch has.
static Table names_of_its_own(const Directive *first, const Directive *branch,
                              const Directive *endif) {
    Table all = names_between(branch, branch->next);
    Table own = NULL;
    Table earlier = names_between(first, branch);
    Table later = names_between(branch->next, endif);
    EACH (const char *, name, table_keys(all))
        if (!table_get(earlier, name) && !table_get(later, name))
            table_put(&own, name, table_get(all, name));
    return own;
}

// Whether the branch has an effect beyond its file's code: by what it includes, by a macro that a
// condition tests, or by a name of its own that another file mentions.
static bool reaches_further(const Directive *branch, Table own) {
    const File *file = file_of(&branch->keyword);
    for (const Directive *line = branch; line < branch->next; line++) {
        bool sets_macro = line->kind == DIRECTIVE_DEFINE || line->kind == DIRECTIVE_UNDEF;
        if (line->included || (sets_macro && line->words->name->macro->is_in_condition))
            return true;
    }
    EACH (const char *, key, file->is_header || file->is_included ? table_keys(own) : NULL) {
        const Name *name = table_get(own, key);
        if (name->file_count > 1 || (name->file_count && name->last_file != file))
            return true;
    }
    return false;
}

bool can_lose(Project *project, const Directive *branch, ReleaseSet releases) {
    const Directive *first = branch;
    const Directive *endif = branch;
    while (first->previous)
        first = first->previous;
    while (endif->next)
        endif = endif->next;
    if (!branch->next || endif->kind != DIRECTIVE_ENDIF)
        return false;
    Table own = names_of_its_own(first, branch, endif);
    Lexeme *code = code_of(project, file_of(&branch->keyword));
    bool can = !reaches_further(branch, own) && can_gain(project, code, first, branch, releases) &&
               can_gain(project, code, branch->next, endif, releases) &&
               !is_mentioned(code_between(code, endif, NULL), own, releases);
    arrfree(code);
    return can;
}
