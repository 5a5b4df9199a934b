#include "output/loader/entries.h"

#include "model/members.h"

// More parts make a program smaller, and the archive slower to build.
enum { MOST_IN_PART = 24 };

typedef struct {
    const Loader *loader;
    Symbol symbol;
} LoaderEntry;

// The release from which drivers have the symbol, or -1 if the oldest does.
static int first_release(const Symbol *symbol) {
    const Api *api = symbol->api;
    ReleaseSet releases = 0;
    EACH (const Entry *, variant, table_get(api->entries, symbol->entry->symbol))
        if (!symbol->is_twin || variant->twin.suffix)
            releases |= variant->where.releases;
    return first_bit(releases) == first_bit(api->releases) ? -1 : first_bit(releases);
}

// Calls that differ only in their arguments need the same symbols, and are listed once.
static Value ways_value(const Symbol *symbol) {
    const char **listed = NULL;
    Value *ways = NULL;
    EACH (const char **, way, fallback_ways(symbol->api, symbol->fallback)) {
        const char **needs = NULL;
        EACH (const char *, callee, way)
            arrput(needs, symbol->is_twin ? per_thread_symbol(symbol->api, callee) : callee);
        if (!strings_have(listed, join(needs, " ")))
            arrput(ways, RECORD({"needs", texts_value(needs)}));
        arrput(listed, join(needs, " "));
    }
    return list_value(ways);
}

static const Symbol *under_cap(const Loader *loader, Symbol symbol) {
    FallbackChooser capped = loader->settings->capped;
    symbol.fallback = capped.choose(symbol.entry, capped.context);
    return symbol.fallback ? COPY(Symbol, &symbol) : NULL;
}

// Whether the fallback's code is of the same enum as the one for a missing library.
static bool has_usual_code(const LoaderEntry *entry, const Fallback *fallback) {
    const char *code = fallback_code(fallback, entry->symbol.entry);
    const Definition **definitions = code ? find_name(&entry->symbol.api->declared, code) : NULL;
    return definitions && same(definitions[0]->decl->name, entry->loader->settings->code_type);
}

static bool only_fails(const LoaderEntry *entry) {
    const Symbol *symbol = &entry->symbol;
    const Fallback *fallback = symbol->fallback;
    return !does_work(fallback) && !fallback->cleared && !under_cap(entry->loader, *symbol) &&
           has_usual_code(entry, fallback) &&
           !code_field(symbol->api, symbol->entry->signature.returns,
                       symbol->entry->where.releases);
}

// A program can ask for one entry point of a function that has several. Not so where each major has
// a library of its own, since a symbol's type then depends on the major.
static bool is_offered(const Loader *loader, const Symbol *symbol) {
    EACH (const Entry *, other, symbol->entry->function->entries)
        if (!same(other->symbol, symbol->entry->symbol) && !loader->settings->is_per_major)
            return true;
    return false;
}

static Value capped_property(const void *subject, Key *key) {
    const LoaderEntry *entry = subject;
    if (asks(key, "has_usual_code"))
        return flag_value(has_usual_code(entry, entry->symbol.fallback));
    return fallback_property(&entry->symbol, key);
}

static Value capped_value(const LoaderEntry *entry) {
    const Symbol *capped = under_cap(entry->loader, entry->symbol);
    return object_value(capped_property, capped ? NEW(LoaderEntry, entry->loader, *capped) : NULL);
}

static Value entry_property(const void *subject, Key *key) {
    const LoaderEntry *entry = subject;
    const Symbol *symbol = &entry->symbol;
    if (asks(key, "since"))
        return release_value(symbol->api->timeline, first_release(symbol));
    if (asks(key, "ways"))
        return ways_value(symbol);
    if (asks(key, "only_fails"))
        return flag_value(only_fails(entry));
    if (asks(key, "has_usual_code"))
        return flag_value(has_usual_code(entry, symbol->fallback));
    if (asks(key, "is_offered"))
        return flag_value(is_offered(entry->loader, symbol));
    if (asks(key, "capped"))
        return capped_value(entry);
    return symbol_property(symbol, key);
}

static Value entries_value(const Loader *loader, const Symbol *symbols) {
    const Selection *selection = loader->selection;
    Item *items = NULL;
    EACH (Symbol, symbol, symbols) {
        Value object = object_value(entry_property, NEW(LoaderEntry, loader, symbol));
        arrput(items, ((Item){where_defined(symbol), object, IS_PARAGRAPH}));
    }
    return guarded_list(c_guards(selection->api, selection->context), items);
}

// A function whose fallback does work has a part to itself, since that calls into other parts. The
// rest share parts. A part is named after a function in it, and new functions come last, so a new
// release changes few of these names.
static Value parts_value(const Loader *loader) {
    Table parts = NULL; // lists of Symbol pointers
    const char *shared = NULL;
    for (const Symbol *symbol = loader->symbols; symbol < loader->symbols + arrlen(loader->symbols);
         symbol++) {
        bool is_alone = does_work(symbol->fallback) || under_cap(loader, *symbol);
        if (!is_alone && (!shared || arrlen((void **)table_get(parts, shared)) == MOST_IN_PART))
            shared = format("from_%s", symbol->name);
        table_append(&parts, is_alone ? symbol->entry->function->name : shared, symbol);
    }
    Value *values = NULL;
    EACH (const char *, name, table_keys(parts)) {
        Symbol *symbols = NULL;
        EACH (const Symbol *, symbol, table_get(parts, name))
            arrput(symbols, *symbol);
        arrput(values,
               RECORD({"name", text_value(name)}, {"entries", entries_value(loader, symbols)}));
    }
    return list_value(values);
}

// Each symbol once, in its newest form, whose types' names also say which version they are.
static Value offered_value(const Loader *loader) {
    Table newest = NULL;
    for (ptrdiff_t i = 0; i < arrlen(loader->symbols); i++)
        if (is_offered(loader, &loader->symbols[i]))
            table_put(&newest, loader->symbols[i].name, &loader->symbols[i]);
    const char **names = table_keys(newest);
    const Symbol **symbols = NULL;
    SORT(names, compare_strings);
    EACH (const char *, name, names)
        arrput(symbols, table_get(newest, name));
    return objects_value(symbol_property, symbols);
}

static Value support_value(const Loader *loader) {
    Symbol *symbols = NULL;
    EACH (Symbol, symbol, loader->symbols) {
        const Symbol *capped = under_cap(loader, symbol);
        arrput(symbols, symbol);
        if (capped)
            arrput(symbols, *capped);
    }
    return object_value(implementation_property, NEW(Implementation, loader->selection, symbols));
}

// An inline twin is no symbol of the library, but a function's name can stand for it.
static Value inline_twins(const Selection *selection) {
    Value *twins = NULL;
    EACH (const Entry *, entry, selection->entries)
        if (entry->twin.is_inline)
            arrput(twins, RECORD({"name", text_value(twin_symbol(entry))},
                                 {"symbol_name", text_value(entry->symbol)}));
    return list_value(twins);
}

Value entries_property(const Loader *loader, Key *key) {
    if (asks(key, "entries"))
        return entries_value(loader, loader->symbols);
    if (asks(key, "parts"))
        return parts_value(loader);
    if (asks(key, "offered"))
        return offered_value(loader);
    if (asks(key, "support"))
        return support_value(loader);
    if (asks(key, "inline_twins"))
        return inline_twins(loader->selection);
    return NO_SUCH_PROPERTY;
}
