#include "check/code/scopes.h"

enum { LONGEST_BRACKET = 4096 };

bool is_statement_keyword(const Lexeme *word) {
    WordRole role = word->name->role;
    return role == WORD_STATEMENT ||
           (role == WORD_PYTHON_STATEMENT && file_of(word)->language == LANGUAGE_CYTHON);
}

bool is_qualified(const Lexeme *word) {
    return is(word - 1, "::") &&
           (is(word - 2, ">") || (word[-2].kind == LEXEME_NAME && !is_statement_keyword(word - 2)));
}

bool is_global(const Lexeme *word) {
    return is(word - 1, "::") && !is_qualified(word);
}

const Lexeme *after_brackets(const Lexeme *open) {
    const Lexeme *next = open;
    for (int depth = 0; next->kind != LEXEME_END && next - open < LONGEST_BRACKET; next++)
        if (!(depth += bracket_step(next)))
            return next + 1;
    return next;
}

const Lexeme *opening_bracket(const Lexeme *close) {
    const Lexeme *next = close;
    for (int depth = 0; next[-1].kind != LEXEME_END && close - next < LONGEST_BRACKET; next--)
        if (!(depth += bracket_step(next)))
            break;
    return next;
}

const Lexeme *next_outer_mark(const Lexeme *start, const char *marks) {
    while (start->kind != LEXEME_END && !is_one_of(start, marks))
        start = after_brackets(start);
    return start;
}

Name *enclosing_record(const Scopes *scopes) {
    for (ptrdiff_t i = arrlen(scopes->blocks) - 1; i >= 0; i--)
        if (scopes->blocks[i].record)
            return scopes->blocks[i].record;
    return NULL;
}

// Of a class's bases we know at most the first, and of one that wasn't read, nothing.
static bool may_have_member(const Name *record, const Name *name) {
    return record &&
           (has_member(record, name) || symbol_of(record)->base || !symbol_of(record)->members);
}

// The initialisers of a constructor stand before its block.
static bool may_be_member_here(const Scopes *scopes, const Name *name) {
    EACH (Block, block, scopes->blocks)
        if (may_have_member(block.record, name))
            return true;
    return may_have_member(scopes->next_block.record, name);
}

bool is_in_namespace(const Scopes *scopes) {
    EACH (Block, block, scopes->blocks)
        if (block.is_qualified)
            return true;
    return false;
}

static Variable *locals_named(const Name *name, ReleaseSet releases) {
    const Variable *locals = symbol_of(name)->locals;
    Variable *found = NULL;
    for (ptrdiff_t i = arrlen(locals) - 1; i >= 0 && releases; i--) {
        Variable local = locals[i];
        local.releases &= releases;
        releases &= ~local.releases;
        if (local.releases)
            arrput(found, local);
    }
    return found;
}

Variable *variables_named(const Scopes *scopes, const Lexeme *word, ReleaseSet releases) {
    Name *record = is_qualified(word) ? word[-2].name : enclosing_record(scopes);
    Variable *found = is(word - 1, "::") ? NULL : locals_named(word->name, releases);
    if (record && !found && is_one_of(word, " this self "))
        arrput(found, ((Variable){record, releases, true}));
    if (found)
        return found;
    if (!is_global(word) && has_member(record, word->name))
        return members_named(record, word->name, releases);
    // The name may be a member of a base class that we don't know.
    bool may_be_member =
        symbol_of(word->name)->as_member && !is_global(word) &&
        (is_qualified(word) ? symbol_of(record)->members || is(word - 2, ">") : record != NULL);
    return may_be_member ? NULL : globals_named(word, releases);
}

Variable *typedefs_named(const Scopes *scopes, const Name *name, ReleaseSet releases) {
    Variable *locals = locals_named(name, releases);
    return locals ? locals
                  : agreeing_variants(symbol_of(name)->targets, releases, scopes->stream->file);
}

// In `decltype(&f) f;`, the member isn't declared yet.
ReleaseSet releases_hiding(const Scopes *scopes, const Lexeme *word) {
    const ProjectSymbol *symbol = symbol_of(word->name);
    bool is_member =
        symbol->as_member && may_be_member_here(scopes, word->name) && !scopes->type_end;
    ReleaseSet releases = is_member ? UINT64_MAX : 0;
    EACH (Variable, local, symbol->locals)
        releases |= local.is_global ? 0 : local.releases;
    return is_global(word) ? 0 : releases;
}

void declare_local(Scopes *scopes, Name *name, Variable variable) {
    arrput(own_symbol(name)->locals, variable);
    arrput(scopes->locals, ((Local){name, arrlen(scopes->blocks) + (scopes->parentheses > 0)}));
}

void drop_locals(Scopes *scopes) {
    while (arrlen(scopes->locals) && arrlast(scopes->locals).depth > arrlen(scopes->blocks)) {
        Local local = arrpop(scopes->locals);
        (void)arrpop(local.name->symbol->locals);
    }
}

void open_scopes(Scopes *scopes, Project *project, const Stream *stream, Purpose purpose) {
    *scopes = (Scopes){project, stream, purpose, .next_block = {SCOPE_BLOCK}};
    arrput(scopes->blocks, ((Block){SCOPE_FILE}));
}

void close_scopes(Scopes *scopes) {
    arrfree(scopes->blocks);
    drop_locals(scopes);
    arrfree(scopes->locals);
    arrfree(scopes->brackets);
}
