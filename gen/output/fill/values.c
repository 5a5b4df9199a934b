#include "output/fill/values.h"

#include "view/header.h"
#include "view/symbol.h"

// A generated header, which adds to one of the vendor's.
typedef struct {
    const FillSetup *setup;
    const Filling *filling;
    const Header *header;
} Wrapper;

// The functions that are defined for one API.
typedef struct {
    const FillSetup *setup;
    const Filling *filling;
    const Symbol *symbols;
} DefinedFunctions;

// A header whose functions another renames, in this API or one that it uses, is only the inner part
// of that other. The vendor's may refuse to be included first.
static bool is_inner_header(const Api *api, const char *name) {
    const Header *header = api_header(api, name);
    EACH (const Api *, used, header ? NULL : api->uses)
        if (is_inner_header(used, name))
            return true;
    return header && header->renames;
}

// A wrapper includes the C library's headers that its additions need, and the other wrappers,
// because the vendor's header may bypass those with an include in quotes. This lists either the
// inner headers or the rest.
static const char **includes_of(const Filling *filling, const Header *header, bool inner) {
    const char **includes = NULL;
    EACH (const char *, name, header->includes) {
        const Header *included = api_header(filling->added.api, name);
        if (included && included->template) // adds nothing, and may not work outside its includer
            continue;
        if (is_inner_header(filling->added.api, name) != inner)
            continue;
        if (included ? filling->headers & BIT(included->index) : !header->is_optional)
            arrput(includes, name);
    }
    return includes;
}

// The C library's headers that any part of the API needs.
static const char **standard_includes(const Api *api) {
    Table includes = NULL;
    EACH (const Header *, header, api->headers)
        EACH (const char *, name, header->is_optional ? NULL : header->includes)
            if (!api_header(api, name))
                table_put(&includes, name, name);
    return table_keys(includes);
}

// Where the additions go if the vendor has a single header, which may serve several APIs.
static const char *additions_name(const Api *api) {
    return format("cuspec/added/%s.h", api->name);
}

static Value wrapper_property(const void *subject, Key *key) {
    const Wrapper *wrapper = subject;
    const Filling *filling = wrapper->filling;
    const Header *header = wrapper->header;
    const char *single = wrapper->setup->header;
    const Api *api = filling->added.api;
    bool is_lifted =
        api->version_macro && filling->advertised < api->timeline->versions[filling->added.release];
    if (asks(key, "api"))
        return object_value(api_property, &filling->added);
    if (asks(key, "release"))
        return release_value(api->timeline, filling->added.release);
    if (asks(key, "name"))
        return text_value(single ? single : header->name);
    if (asks(key, "path"))
        return text_value(single ? additions_name(api) : header->name);
    if (asks(key, "includes"))
        return texts_value(single ? standard_includes(api) : includes_of(filling, header, false));
    if (asks(key, "inner_includes"))
        return texts_value(single ? NULL : includes_of(filling, header, true));
    if (asks(key, "vendor_has_it"))
        return flag_value(filling->vendor_headers & BIT(header->index));
    if (asks(key, "lifts"))
        return flag_value(is_lifted && header == api->main_header);
    if (asks(key, "follows_lift"))
        return flag_value(is_lifted && header->index > api->main_header->index);
    if (asks(key, "advertised"))
        return number_value(filling->advertised);
    Value declarations = header_value(&filling->added, header);
    return declarations.getter(declarations.subject, key);
}

// The vendor's declarations of the functions that the symbol's fallback calls.
static const Decl **provided_callees(const Filling *filling, Symbol caller) {
    const Api *api = filling->added.api;
    const Decl **callees = NULL;
    EACH (const char *, callee, fallback_callees(api, caller.fallback)) {
        const char *symbol = caller.is_twin ? per_thread_symbol(api, callee) : callee;
        const Decl *own = table_get(filling->provided, symbol);
        if (own && (same(own->name, symbol) || table_get(filling->pointers, own->name)))
            arrput(callees, own);
    }
    return callees;
}

static void add_prototype(const Api *api, const char *name, const Signature *signature,
                          bool is_declared, Table *prototypes) {
    const Entry *entry =
        NEW(Entry, .symbol = name, .where = api_everywhere(api), .signature = *signature);
    Value symbol = object_value(symbol_property, NEW(Symbol, api, entry, name));
    Value prototype = RECORD({"symbol", symbol}, {"is_declared", flag_value(is_declared)});
    if (!table_get(*prototypes, name))
        table_put(prototypes, name, COPY(Value, &prototype));
}

// The prototypes of the added functions, and of the vendor's that their fallbacks call. The
// vendor's headers may rename a symbol to another, and declare a twin only with per-thread streams.
static Value prototypes_value(const DefinedFunctions *added) {
    const Api *api = added->filling->added.api;
    Table by_name = NULL;
    Value *prototypes = NULL;
    EACH (Symbol, symbol, added->symbols)
        add_prototype(api, symbol.name, &symbol.entry->signature, false, &by_name);
    EACH (Symbol, symbol, added->symbols)
        EACH (const Decl *, own, provided_callees(added->filling, symbol))
            add_prototype(api, own->name, &own->signature, own->where.modes & BIT(DEFAULT_MODE),
                          &by_name);
    EACH (const char *, name, table_keys(by_name))
        arrput(prototypes, *(Value *)table_get(by_name, name));
    return list_value(prototypes);
}

// One of the vendor's pointers to the API's functions, by which fill.c finds the library that the
// vendor has opened. Null if it has none.
static const Decl *loaded_pointer(const Filling *filling) {
    EACH (const char *, symbol, table_keys(filling->provided)) {
        const Decl *own = table_get(filling->provided, symbol);
        if (table_get(filling->pointers, own->name) && own->where.modes & BIT(DEFAULT_MODE) &&
            table_get(filling->added.api->entries, symbol))
            return own;
    }
    return NULL;
}

static const Header *outer_header(const Header *header) {
    return header->renames ? header->renames : header;
}

static const char **headers_of(const FillSetup *setup, const Filling *filling) {
    const Decl *pointer = loaded_pointer(filling);
    Table headers = NULL;
    EACH (const Decl *, decl, filling->added.decls)
        if (decl->kind == KIND_PROTOTYPE)
            table_put(&headers, setup->header ? setup->header : outer_header(decl->header)->name,
                      decl);
    if (pointer && !setup->header)
        table_put(&headers, pointer->header->name, pointer);
    return table_keys(headers);
}

// A vendor's pointer is null where its library lacks the function. The fallback then fails.
static Value definition_value(const Filling *filling, const Symbol *symbol) {
    const Entry *entry = symbol->entry;
    const char **pointers = NULL;
    EACH (const Decl *, own, provided_callees(filling, *symbol))
        if (table_get(filling->pointers, own->name) &&
            same(entry->signature.returns.base, symbol->api->returns.base))
            arrput(pointers, own->name);
    const char *refusal = fallback_code(&(Fallback){0}, entry); // the family's code
    return RECORD({"symbol", object_value(symbol_property, symbol)},
                  {"is_ambiguous", flag_value(table_get(filling->ambiguous, entry->symbol))},
                  {"called_pointers", texts_value(pointers)}, {"refusal", text_value(refusal)});
}

static Value definitions_value(const DefinedFunctions *added) {
    Value *definitions = NULL;
    for (ptrdiff_t i = 0; i < arrlen(added->symbols); i++)
        arrput(definitions, definition_value(added->filling, &added->symbols[i]));
    return list_value(definitions);
}

static Value outdated_value(const Filling *filling) {
    Value *typedefs = NULL;
    EACH (const char *, name, table_keys(filling->outdated)) {
        const Decl *decl = table_get(filling->outdated, name);
        arrput(typedefs, RECORD({"name", text_value(name)}, {"type", text_value(decl->type.base)}));
    }
    return list_value(typedefs);
}

static Value added_property(const void *subject, Key *key) {
    const DefinedFunctions *added = subject;
    const Filling *filling = added->filling;
    if (asks(key, "release"))
        return release_value(filling->added.api->timeline, filling->added.release);
    if (asks(key, "header_names"))
        return texts_value(headers_of(added->setup, filling));
    if (asks(key, "loaded_pointer"))
        return text_value(loaded_pointer(filling) ? loaded_pointer(filling)->name : NULL);
    if (asks(key, "prototypes"))
        return prototypes_value(added);
    if (asks(key, "kept_macros"))
        return texts_value(table_keys(filling->kept_macros));
    if (asks(key, "outdated"))
        return outdated_value(filling);
    if (asks(key, "support"))
        return object_value(implementation_property,
                            NEW(Implementation, &filling->added, added->symbols));
    if (asks(key, "definitions"))
        return definitions_value(added);
    return api_property(&filling->added, key);
}

static const Fallback *choose_fallback(const Entry *entry, const void *filling) {
    return table_get(((const Filling *)filling)->fallbacks, entry->symbol);
}

static void add_functions(const FillSetup *setup, const Filling *filling, Value **apis) {
    Symbol *symbols = NULL;
    EACH (Symbol, symbol,
          selected_symbols(&filling->added, NULL, (FallbackChooser){choose_fallback, filling}))
        if (!table_get(filling->provided, symbol.name))
            arrput(symbols, symbol);
    if (symbols)
        arrput(*apis, object_value(added_property, NEW(DefinedFunctions, setup, filling, symbols)));
}

// Null if the vendor's headers need nothing before them.
static Value prelude_value(const FillSetup *setup) {
    Value *macros = NULL;
    EACH (const char *, name, table_keys(setup->macros))
        arrput(macros, RECORD({"name", text_value(name)},
                              {"value", text_value(table_get(setup->macros, name))}));
    if (!macros && !setup->pre_includes)
        return NULL_VALUE;
    return RECORD({"macros", list_value(macros)},
                  {"pre_includes", texts_value(setup->pre_includes)});
}

Value fill_value(const FillSetup *setup, const Filling *fillings) {
    Value *wrappers = NULL;
    Value *apis = NULL;
    for (const Filling *filling = fillings; filling < fillings + arrlen(fillings); filling++) {
        const Api *api = filling->added.api;
        EACH_BIT (index, setup->header ? BIT(api->main_header->index) : filling->headers)
            arrput(wrappers, object_value(wrapper_property,
                                          NEW(Wrapper, setup, filling, api->headers[index])));
        add_functions(setup, filling, &apis);
    }
    const Selection *first = &fillings[0].added;
    return RECORD({"release", release_value(first->api->timeline, first->release)},
                  {"wrappers", list_value(wrappers)}, {"apis", list_value(apis)},
                  {"single_header", text_value(setup->header)},
                  {"source_name", text_value(setup->source)}, {"prelude", prelude_value(setup)});
}
