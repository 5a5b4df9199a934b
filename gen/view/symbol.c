#include "view/symbol.h"

#include "model/members.h"
#include "model/token.h"
#include "view/declaration.h"
#include "view/helpers.h"
#include "view/signature.h"

#include <fnmatch.h>

static int compare_entries(const void *a, const void *b) {
    const Entry *x = *(const Entry *const *)a;
    const Entry *y = *(const Entry *const *)b;
    int by_release = first_bit(x->where.releases) - first_bit(y->where.releases);
    return by_release ? by_release : strcmp(x->symbol, y->symbol);
}

Symbol *selected_symbols(const Selection *selection, const Family *family,
                         FallbackChooser chooser) {
    const Entry **entries = NULL;
    Symbol *symbols = NULL;
    EACH (const Entry *, entry, selection->entries)
        if (!family || entry->function->family == family)
            arrput(entries, entry);
    SORT(entries, compare_entries);
    EACH (const Entry *, entry, entries) {
        const Fallback *fallback = chooser.choose(entry, chooser.context);
        arrput(symbols, ((Symbol){selection->api, entry, entry->symbol, false, fallback}));
        if (has_exported_twin(entry))
            arrput(symbols, ((Symbol){selection->api, entry, twin_symbol(entry), true, fallback}));
    }
    arrfree(entries);
    return symbols;
}

Where where_defined(Symbol symbol) {
    return (Where){symbol.entry->where.releases & ~symbol.omitted, symbol.entry->where.modes};
}

ReleaseSet unexported_releases(const Api *api, const char *symbol) {
    ReleaseSet releases = 0;
    EACH (Unexported, unexported, api->unexported)
        if (!fnmatch(unexported.pattern, symbol, 0))
            releases |= unexported.releases;
    return releases;
}

Symbol *exported_symbols(const Symbol *symbols) {
    Symbol *exported = NULL;
    EACH (Symbol, symbol, symbols) {
        symbol.omitted |= unexported_releases(symbol.api, symbol.name);
        if (where_defined(symbol).releases)
            arrput(exported, symbol);
    }
    return exported;
}

// A condition in pieces that each end with && or ||, which is where a long one is best broken.
static Value condition_value(const char *condition) {
    const char **pieces = NULL;
    const char *start = condition;
    for (Token token = first_token(condition ? condition : ""); token.kind;
         token = next_token(token)) {
        Token next = next_token(token);
        if (token_is(token, "&&") || token_is(token, "||") || !next.kind) {
            arrput(pieces, slice(start, (size_t)(token.start + token.length - start)));
            start = next.start;
        }
    }
    return texts_value(pieces);
}

static Value call_value(const Symbol *symbol, const Call *call) {
    const Api *api = symbol->api;
    const char **arguments = NULL;
    EACH (const char *, argument, call->arguments)
        arrput(arguments, adapted_code(api, argument, symbol->is_twin));
    return RECORD(
        {"condition", condition_value(adapted_code(api, call->condition, symbol->is_twin))},
        {"target", text_value(adapted_code(api, call->target, symbol->is_twin))},
        {"arguments", texts_value(arguments)});
}

static Value calls_value(const Symbol *symbol) {
    const Call *last = helper_call(symbol->fallback, symbol->entry);
    Value *calls = NULL;
    EACH (Call, call, symbol->fallback->calls)
        arrput(calls, call_value(symbol, &call));
    if (last)
        arrput(calls, call_value(symbol, last));
    return list_value(calls);
}

static Value cleared_value(const Symbol *symbol) {
    Value *outputs = NULL;
    EACH (Cleared, output, symbol->fallback->cleared) {
        const char *count = adapted_code(symbol->api, output.count, symbol->is_twin);
        bool is_simple = !count || is_identifier(count);
        arrput(outputs, RECORD({"name", text_value(output.name)},
                               {"count", text_value(is_simple ? count : format("(%s)", count))}));
    }
    return list_value(outputs);
}

static Value code_field_value(const Symbol *symbol) {
    const Entry *entry = symbol->entry;
    const Member *field = code_field(symbol->api, entry->signature.returns, entry->where.releases);
    return text_value(field ? field->name : NULL);
}

Value fallback_property(const void *subject, Key *key) {
    const Symbol *symbol = subject;
    const Fallback *fallback = symbol->fallback;
    if (asks(key, "cleared"))
        return cleared_value(symbol);
    if (asks(key, "calls"))
        return calls_value(symbol);
    if (asks(key, "body"))
        return helper_call(fallback, symbol->entry)
                   ? NULL_VALUE
                   : code_value(adapted_code(symbol->api, fallback->body, symbol->is_twin));
    if (asks(key, "code"))
        return text_value(fallback_code(fallback, symbol->entry));
    if (asks(key, "code_field"))
        return code_field_value(symbol);
    if (asks(key, "does_work"))
        return flag_value(does_work(fallback));
    return NO_SUCH_PROPERTY;
}

// Where any of a function's entry points has a twin, only twins serve per-thread streams.
static const char *streams_of(const Symbol *symbol) {
    EACH (const Entry *, entry, symbol->entry->function->entries)
        if (has_exported_twin(entry))
            return symbol->is_twin ? "per-thread" : "legacy";
    return "either";
}

Value symbol_property(const void *subject, Key *key) {
    const Symbol *symbol = subject;
    const Entry *entry = symbol->entry;
    int abi = symbol->is_twin ? entry->twin.abi : entry->abi;
    if (asks(key, "name"))
        return text_value(symbol->name);
    if (asks(key, "fallback"))
        return object_value(fallback_property, symbol);
    if (asks(key, "symbol"))
        return object_value(symbol_property, symbol);
    if (asks(key, "function_name"))
        return text_value(entry->function->name);
    if (asks(key, "abi"))
        return abi ? number_value(abi) : NULL_VALUE;
    if (asks(key, "is_twin"))
        return flag_value(symbol->is_twin);
    if (asks(key, "streams"))
        return text_value(streams_of(symbol));
    return signature_property(symbol->api, &entry->signature, entry->where.releases, key);
}

Value symbols_value(const Selection *selection, const Symbol *symbols) {
    Item *items = NULL;
    EACH (Symbol, symbol, symbols) {
        Value object = object_value(symbol_property, &symbols[symbol_index]);
        arrput(items, ((Item){where_defined(symbol), object, IS_PARAGRAPH}));
    }
    Value list = guarded_list(c_guards(selection->api, selection->context), items);
    arrfree(items);
    return list;
}

static Value needed_helpers(const Implementation *implementation) {
    const Selection *selection = implementation->selection;
    HelperSet helpers = {selection->api};
    EACH (Symbol, symbol, implementation->symbols)
        add_helpers(&helpers, symbol.fallback, symbol.is_twin, where_defined(symbol));
    return helpers_value(&helpers, selection->context);
}

static Value identifiers_value(const Implementation *implementation) {
    Table names = NULL;
    EACH (Symbol, symbol, implementation->symbols)
        EACH (Word, word, fallback_words(symbol.api, symbol.fallback))
            table_put(&names, word.name, word.name);
    return texts_value(table_keys(names));
}

Value implementation_property(const void *subject, Key *key) {
    const Implementation *implementation = subject;
    if (asks(key, "symbols"))
        return symbols_value(implementation->selection, implementation->symbols);
    if (asks(key, "helpers"))
        return needed_helpers(implementation);
    if (asks(key, "identifiers"))
        return identifiers_value(implementation);
    return NO_SUCH_PROPERTY;
}
