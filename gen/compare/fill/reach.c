#include "compare/fill/reach.h"

#include "compare/verify/fields.h"
#include "model/token.h"

static void reach_type(const SymbolTable *symbols, const char *name, Table *reached);

static void reach_members(const SymbolTable *symbols, Member *const *members, Table *reached) {
    EACH (const Member *, member, members) {
        if (member->kind == KIND_FIELD)
            reach_type(symbols, member->type.base, reached);
        reach_members(symbols, member->members, reached);
    }
}

static void reach_type(const SymbolTable *symbols, const char *name, Table *reached) {
    const Decl *type = underlying_type(symbols, name);
    if (!type || table_get(*reached, type->name))
        return;
    table_put(reached, type->name, type);
    if (type->kind == KIND_TYPEDEF)
        reach_type(symbols, type->type.base, reached);
    reach_members(symbols, type->members, reached);
}

Table types_in_reach(const SymbolTable *symbols, const Entry *entry, const Word *words) {
    Table reached = NULL;
    EACH (Declarator, param, entry->signature.params)
        reach_type(symbols, param.base, &reached);
    EACH (Word, word, words) {
        reach_type(symbols, word.name, &reached);
        if (word_index)
            reach_type(symbols, format("%s %s", words[word_index - 1].name, word.name), &reached);
    }
    return reached;
}

// The type of a parameter or a variable, or null. A variable's type is taken from the words that
// precede its first mention in the same function.
static const Decl *type_of(const SymbolTable *symbols, const Entry *entry, const Word *words,
                           Word variable) {
    const Signature *signature = variable.helper ? &variable.helper->signature : &entry->signature;
    EACH (Declarator, param, signature->params)
        if (same(param.name, variable.name))
            return underlying_type(symbols, param.base);
    ptrdiff_t i = 0;
    while (words[i].helper != variable.helper || !same(words[i].name, variable.name))
        i++;
    const Decl *tagged =
        i > 1 ? underlying_type(symbols, format("%s %s", words[i - 2].name, words[i - 1].name))
              : NULL;
    return tagged || !i ? tagged : underlying_type(symbols, words[i - 1].name);
}

// Whether the member is selected from the word, as in `word.member` or `word[i]->member`.
static bool is_selected_from(Word word, Word member) {
    Token token = next_token(first_token(word.start));
    for (int depth = 0; token.kind && (depth || token_is(token, "[")); token = next_token(token))
        depth += token_is(token, "[") - token_is(token, "]");
    return (token_is(token, ".") || token_is(token, "->")) &&
           next_token(token).start == member.start;
}

// The struct or union that a word stands for, or points to.
typedef struct {
    const Decl *type; // that it is, or is defined within; null if that is not known
    RecordBody body;
} ReachedRecord;

static ReachedRecord record_of_type(const Decl *type) {
    return type && is_record(type->kind) ? (ReachedRecord){type, {type->kind, type->members}}
                                         : (ReachedRecord){0};
}

// The record from which word `i` is selected, by way of any variable and fields before it.
static ReachedRecord selected_from(const SymbolTable *symbols, const Entry *entry,
                                   const Word *words, ptrdiff_t i) {
    ptrdiff_t owner = i - 1;
    while (owner >= 0 && !is_selected_from(words[owner], words[i]))
        owner--;
    if (owner < 0)
        return (ReachedRecord){0};
    if (!words[owner].is_member)
        return record_of_type(type_of(symbols, entry, words, words[owner]));
    ReachedRecord outer = selected_from(symbols, entry, words, owner);
    const Member *field = table_get(fields_of(outer.body), words[owner].name);
    if (!field)
        return (ReachedRecord){0};
    return field->kind == KIND_FIELD ? record_of_type(underlying_type(symbols, field->type.base))
                                     : (ReachedRecord){outer.type, {field->kind, field->members}};
}

bool may_be_field_of(const SymbolTable *symbols, const Entry *entry, const Word *words, ptrdiff_t i,
                     const char *record) {
    if (!words[i].is_member)
        return false;
    const Decl *type = selected_from(symbols, entry, words, i).type;
    return !type || same(type->name, record);
}
