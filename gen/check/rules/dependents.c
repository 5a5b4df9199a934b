#include "check/rules/dependents.h"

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

// Whether the code that these releases reach, in the file after the conditional, mentions one of
// the names.
static bool is_mentioned_after(Project *project, const Directive *endif, Table names,
                               ReleaseSet releases) {
    Lexeme *code = code_of(project, file_of(&endif->keyword));
    bool is_mentioned = false;
    EACH (Lexeme, word, code)
        is_mentioned |= word.segment->reach.may & releases && word.offset >= endif->start &&
                        table_get(names, word.name->text);
    arrfree(code);
    return is_mentioned;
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

bool can_lose(Project *project, const Directive *branch, ReleaseSet releases) {
    const Directive *first = branch;
    const Directive *endif = branch;
    while (first->previous)
        first = first->previous;
    while (endif->next)
        endif = endif->next;
    if (endif->kind != DIRECTIVE_ENDIF)
        return false;
    for (const Directive *line = first; line < endif; line++) {
        bool is_inside = line >= branch && line < branch->next;
        if (is_inside ? line->included != NULL
                      : line->after->unfit & releases || line->kind == DIRECTIVE_ERROR)
            return false;
    }
    const File *file = file_of(&branch->keyword);
    Table own = names_of_its_own(first, branch, endif);
    EACH (const char *, key, file->is_header || file->is_included ? table_keys(own) : NULL) {
        const Name *name = table_get(own, key);
        if (name->file_count > 1 || (name->file_count && name->last_file != file))
            return false;
    }
    return !own || !is_mentioned_after(project, endif, own, releases);
}
