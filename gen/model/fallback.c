#include "model/fallback.h"

#include "model/token.h"

const Fallback *entry_fallback(const Entry *entry) {
    return entry->fallback ? entry->fallback : entry->function->family->fallback;
}

const Fallback *stub_fallback(const Entry *entry) {
    return entry->stub ? entry->stub : entry_fallback(entry);
}

static const Fallback *choose_usual(const Entry *entry, const void *context) {
    (void)context;
    return entry_fallback(entry);
}

static const Fallback *choose_stub(const Entry *entry, const void *context) {
    (void)context;
    return stub_fallback(entry);
}

const FallbackChooser usual_fallbacks = {choose_usual};
const FallbackChooser stub_fallbacks = {choose_stub};

bool always_returns(const Fallback *fallback) {
    return fallback->body || (fallback->calls && !arrlast(fallback->calls).condition);
}

const char *fallback_code(const Fallback *fallback, const Entry *entry) {
    const Fallback *of_family = entry->function->family->fallback;
    if (always_returns(fallback) || is_void(&entry->signature.returns))
        return NULL;
    return fallback->code || !of_family ? fallback->code : of_family->code;
}

bool does_work(const Fallback *fallback) {
    return fallback->body || fallback->calls;
}

const Call *helper_call(const Fallback *fallback, const Entry *entry) {
    if (!fallback->body || !is_identifier(fallback->body))
        return NULL;
    Call *call = NEW(Call, fallback->body_at, .target = fallback->body);
    EACH (Declarator, param, entry->signature.params)
        arrput(call->arguments, param.name);
    return call;
}

const char *describe_fallback(const Fallback *fallback, const Entry *entry) {
    const char **ways = NULL;
    const char **cleared = NULL;
    EACH (Call, call, fallback->calls)
        arrput(ways, call.condition ? format("call %s if %s", call.target, call.condition)
                                    : format("call %s", call.target));
    if (fallback->body)
        arrput(ways, "emulate");
    if (fallback_code(fallback, entry))
        arrput(ways, format("return %s", fallback_code(fallback, entry)));
    EACH (Cleared, output, fallback->cleared)
        arrput(cleared, output.name);
    return format("%s%s%s%s", cleared ? "clear " : "", join(cleared, ", "), cleared ? "; " : "",
                  join(ways, "; else "));
}

static void add_words(const char *code, const Helper *helper, Word **words) {
    Token before = first_token("");
    int conditionals = 0;
    for (Token token = after_comments(first_token(code ? code : "")); token.kind;
         before = token, token = after_comments(next_token(token))) {
        if (token_is(before, "#"))
            conditionals += starts_with(token.start, "if") - token_is(token, "endif");
        else if (token.kind == TOKEN_WORD)
            arrput(*words, ((Word){token_text(token), token.start,
                                   token_is(before, ".") || token_is(before, "->"),
                                   conditionals > 0, helper}));
    }
}

Word *words_in(const char *code) {
    Word *words = NULL;
    add_words(code, NULL, &words);
    return words;
}

void find_words(Helper *helper) {
    add_words(helper->code, helper, &helper->words);
}

Word *fallback_own_words(const Fallback *fallback) {
    Word *words = NULL;
    EACH (Cleared, output, fallback->cleared)
        add_words(output.count, NULL, &words);
    EACH (Call, call, fallback->calls) {
        add_words(call.condition, NULL, &words);
        add_words(call.target, NULL, &words);
        EACH (const char *, argument, call.arguments)
            add_words(argument, NULL, &words);
    }
    add_words(fallback->body, NULL, &words);
    return words;
}

Word *fallback_words(const Api *api, const Fallback *fallback) {
    Word *words = fallback_own_words(fallback);
    const char **added = NULL;
    for (ptrdiff_t i = 0; i < arrlen(words); i++) { // the list grows meanwhile
        Word word = words[i];
        const Helper **helpers = word.is_member ? NULL : table_get(api->helpers, word.name);
        if (!helpers || strings_have(added, word.name))
            continue;
        arrput(added, word.name);
        EACH (const Helper *, helper, helpers)
            EACH (Word, inner, helper->words)
                arrput(words, inner);
    }
    arrfree(added);
    return words;
}

static void add_callee(const char ***callees, const char *symbol) {
    if (!strings_have(*callees, symbol))
        arrput(*callees, symbol);
}

static void add_symbols(const Api *api, const Word *words, const char ***callees) {
    EACH (Word, word, words)
        if (!word.is_member && table_get(api->entries, word.name))
            add_callee(callees, word.name);
}

void find_callees(const Api *api, Helper *helper) {
    Word *words = fallback_words(api, &(Fallback){.body = helper->name});
    add_symbols(api, words, &helper->callees);
    arrfree(words);
}

const char **fallback_callees(const Api *api, const Fallback *fallback) {
    const char **callees = NULL;
    Word *words = fallback ? fallback_own_words(fallback) : NULL;
    add_symbols(api, words, &callees);
    EACH (Word, word, words) {
        const Helper **helpers = word.is_member ? NULL : table_get(api->helpers, word.name);
        EACH (const char *, callee, helpers ? helpers[0]->callees : NULL)
            add_callee(&callees, callee);
    }
    arrfree(words);
    return callees;
}

const char ***fallback_ways(const Api *api, const Fallback *fallback) {
    const char ***ways = NULL;
    EACH (Call, call, fallback->calls) {
        Fallback only_call = {0};
        arrput(only_call.calls, call);
        arrput(ways, fallback_callees(api, &only_call));
    }
    if (fallback->body)
        arrput(ways, fallback_callees(api, &(Fallback){.body = fallback->body}));
    return ways;
}

const char *per_thread_symbol(const Api *api, const char *symbol) {
    EACH (const Entry *, entry, table_get(api->entries, symbol))
        if (has_exported_twin(entry))
            return twin_symbol(entry);
    return symbol;
}
