// Each symbol is served in one of these ways. Each way has its template in templates/hip/entry/.
//
//     forwarded  one call of HIP, with its arguments translated
//     adapted    hand-written C, which leaves a gap only in the versions of HIP that it can't serve
//     twin       a call of its plain symbol, with the thread's own stream in place of null
//     unmapped   its fallback
#include "output/hip/values.h"

typedef struct {
    const Hip *hip;
    Symbol symbol;
    const HipMapping *mapping; // or null
} HipEntry;

static Value argument_value(HipArgument argument) {
    const Declarator *param = argument.param;
    bool is_address = param && is_pointer(param);
    const HipType *type = argument.type;
    Value translation = type ? RECORD({"converter", text_value(type->name)},
                                      {"hip_type", text_value(type->hip_type)})
                             : NULL_VALUE;
    return RECORD({"text", text_value(argument.text)}, {"translation", translation},
                  {"base", text_value(param ? param->base : NULL)},
                  {"is_pointer", flag_value(is_address)},
                  {"is_output", flag_value(is_address && !*param->qualifiers)},
                  {"is_optional", flag_value(argument.is_optional)},
                  {"is_required",
                   flag_value(is_address && !argument.is_optional && !same(param->base, "void"))});
}

// The mapping of a parameter's type, if the parameter is no pointer. Otherwise null.
static const HipMapping *value_mapping(const Hip *hip, Declarator param) {
    const HipType *type = is_pointer(&param) ? NULL : hip_type(hip, param.base);
    return type ? type->mapping : NULL;
}

static bool is_placed(const HipEntry *entry) {
    EACH (Declarator, param, entry->symbol.entry->signature.params)
        if (value_mapping(entry->hip, param) && value_mapping(entry->hip, param)->is_placed)
            return true;
    return entry->mapping->is_placed;
}

static Value forward_value(const HipEntry *entry) {
    const HipMapping *mapping = entry->mapping;
    Value *arguments = NULL;
    EACH (HipArgument, argument, hip_arguments(entry->hip, entry->symbol.entry, mapping))
        arrput(arguments, argument_value(argument));
    return RECORD({"target", text_value(mapping->name)}, {"arguments", list_value(arguments)},
                  {"condition", text_value(mapping->condition)},
                  {"code", text_value(mapping->code)}, {"is_placed", flag_value(is_placed(entry))});
}

static Value plain_call_value(const HipEntry *entry) {
    Value *arguments = NULL;
    EACH (Declarator, param, entry->symbol.entry->signature.params) {
        const HipMapping *mapping = value_mapping(entry->hip, param);
        arrput(arguments, RECORD({"text", text_value(param.name)},
                                 {"if_null", text_value(mapping ? mapping->per_thread : NULL)}));
    }
    return RECORD({"target", text_value(entry->symbol.entry->symbol)},
                  {"arguments", list_value(arguments)});
}

static const char *way_of(const HipEntry *entry) {
    if (!entry->mapping || entry->symbol.is_twin)
        return entry->mapping ? "twin" : "unmapped";
    return entry->mapping->is_adapter ? "adapted" : "forwarded";
}

static Value entry_property(const void *subject, Key *key) {
    const HipEntry *entry = subject;
    if (asks(key, "way"))
        return text_value(way_of(entry));
    if (asks(key, "hip_versions"))
        return versions_value(entry->mapping);
    if (asks(key, "forward"))
        return same(way_of(entry), "forwarded") ? forward_value(entry) : NULL_VALUE;
    if (asks(key, "plain_call"))
        return plain_call_value(entry);
    return symbol_property(&entry->symbol, key);
}

static const Fallback *choose_fallback(const Entry *entry, const void *hip) {
    return hip_fallback(hip, entry);
}

Value hip_entries_value(const Hip *hip, const Selection *selection) {
    Item *items = NULL;
    Symbol *falling_back = NULL;
    EACH (Symbol, symbol,
          selected_symbols(selection, NULL, (FallbackChooser){choose_fallback, hip})) {
        const HipMapping *mapping = hip_mapping(hip, symbol.entry->symbol);
        bool lacks_some_versions = !symbol.is_twin && is_true(versions_value(mapping));
        if (!mapping || lacks_some_versions)
            arrput(falling_back, symbol);
        if (mapping && mapping->is_adapter && !symbol.is_twin && !lacks_some_versions)
            continue;
        Value object = object_value(entry_property, NEW(HipEntry, hip, symbol, mapping));
        arrput(items, ((Item){symbol.entry->where, object, IS_PARAGRAPH}));
    }
    return RECORD({"list", guarded_list(c_guards(hip->api, selection->context), items)},
                  {"support", object_value(implementation_property,
                                           NEW(Implementation, selection, falling_back))});
}
