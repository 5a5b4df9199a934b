#include "view/family.h"

#include "model/names.h"
#include "view/signature.h"
#include "view/symbol.h"

// A function's name, for the releases in which it means one entry point.
typedef struct {
    const Api *api;
    const Function *function;
    Meaning meaning;
} FunctionView;

typedef struct {
    const Selection *selection;
    const Family *family;
} FamilyView;

static Value function_property(const void *subject, Key *key) {
    const FunctionView *view = subject;
    const Entry *entry = view->meaning.entry;
    const Note *note = table_get(view->api->notes, view->function->name);
    if (asks(key, "function"))
        return object_value(function_property, view);
    if (asks(key, "name"))
        return text_value(view->function->name);
    if (asks(key, "doc"))
        return text_value(note ? note->doc : NULL);
    if (asks(key, "symbol_name"))
        return text_value(entry->symbol);
    if (asks(key, "family_name"))
        return text_value(view->function->family->name);
    if (asks(key, "is_deprecated"))
        return flag_value(entry->deprecated & BIT(last_bit(view->meaning.releases)));
    if (asks(key, "is_inline"))
        return flag_value(entry->is_inline);
    if (asks(key, "header_name"))
        return text_value(entry->header->name);
    return signature_property(view->api, &entry->signature, view->meaning.releases, key);
}

static void add_function(Item **items, const Api *api, const Function *function) {
    EACH (Meaning, meaning, meanings_of(api, function->name)) {
        Value object = object_value(function_property, NEW(FunctionView, api, function, meaning));
        arrput(*items, ((Item){{meaning.releases, ALL_MODES}, object, IS_PARAGRAPH}));
    }
}

static Value functions_value(const Selection *selection, const Family *only) {
    const Api *api = selection->api;
    Item *items = NULL;
    EACH (const Family *, family, selection->families)
        EACH (const Function *, function, !only || family == only ? family->functions : NULL)
            add_function(&items, api, function);
    EACH (const Function *, function, selection->functions)
        if (!only || function->family == only)
            add_function(&items, api, function);
    return guarded_list(c_guards(api, selection->context), items);
}

static Value implementation_value(const Selection *selection, const Symbol *symbols) {
    return object_value(implementation_property,
                        symbols ? NEW(Implementation, selection, symbols) : NULL);
}

Value functions_property(const Selection *selection, const Family *family, Key *key) {
    if (asks(key, "functions"))
        return functions_value(selection, family);
    if (asks(key, "fallbacks"))
        return implementation_value(selection,
                                    selected_symbols(selection, family, usual_fallbacks));
    if (asks(key, "stub"))
        return implementation_value(
            selection, exported_symbols(selected_symbols(selection, family, stub_fallbacks)));
    return NO_SUCH_PROPERTY;
}

static Value family_property(const void *subject, Key *key) {
    const FamilyView *view = subject;
    if (asks(key, "family"))
        return object_value(family_property, view);
    if (asks(key, "name"))
        return text_value(view->family->name);
    if (asks(key, "doc"))
        return text_value(view->family->doc);
    return functions_property(view->selection, view->family, key);
}

Value family_value(const Selection *selection, const Family *family) {
    return object_value(family_property, NEW(FamilyView, selection, family));
}
