#include "output/hip/mapping.h"

#include "model/fallback.h"
#include "model/members.h"

const HipMapping *const *hip_mappings(const Hip *hip, const char *name) {
    return table_get(hip->mappings, name);
}

const HipMapping *hip_mapping(const Hip *hip, const char *name) {
    const HipMapping *const *mappings = hip_mappings(hip, name);
    return mappings ? mappings[0] : NULL;
}

bool applies_in(const HipMapping *mapping, Version version) {
    return mapping && mapping->since <= version && (!mapping->before || version < mapping->before);
}

// The library is compiled in one mode, so its guards tell only releases apart.
static Definition in_all_modes(Definition definition) {
    definition.where.modes = ALL_MODES;
    return definition;
}

static const HipType *flags_of_prefix(const Hip *hip, const char *pattern) {
    const char *prefix = slice(pattern, strlen(pattern) - strlen("*"));
    HipType *type = NEW(HipType, slice(prefix, strlen(prefix) - strlen("_")), "unsigned int",
                        "unsigned int", HIP_FLAGS, NULL, api_everywhere(hip->api));
    const char **names = NULL;
    EACH (const char *, name, table_keys(hip->api->notes))
        if (starts_with(name, prefix) && hip_mapping(hip, name))
            arrput(names, name);
    SORT(names, compare_strings);
    EACH (const char *, name, names)
        EACH (const Definition *, macro, table_get(hip->api->declared.macros, name))
            arrput(type->members, in_all_modes(*macro));
    return type->members ? type : NULL;
}

static const HipType *mapped_type(const Hip *hip, const char *name, const HipMapping *mapping) {
    HipType *type = NEW(HipType, name, name, mapping->name, HIP_HANDLE, mapping, {0, ALL_MODES});
    EACH (const Definition *, definition, table_get(hip->api->declared.names, name)) {
        type->where.releases |= definition->where.releases;
        EACH (Definition, member, members_of(hip->api, *definition)) {
            type->form = member.member->kind == KIND_ENUMERATOR ? HIP_ENUM : HIP_STRUCT;
            if (member.where.modes & BIT(DEFAULT_MODE) &&
                (type->form == HIP_STRUCT || hip_mapping(hip, member.member->name)))
                arrput(type->members, in_all_modes(member));
        }
    }
    if (mapping->is_flags && type->form == HIP_ENUM) {
        type->form = HIP_FLAGS;
        type->own_type = type->hip_type = "unsigned int";
    }
    return type;
}

const HipType *hip_type(const Hip *hip, const char *name) {
    if (ends_with(name, "_*"))
        return flags_of_prefix(hip, name);
    Where anywhere = api_everywhere(hip->api);
    EACH (Definition, step, typedef_chain(&hip->api->declared, name, anywhere, TO_POINTERS)) {
        const char *spelled = step_index ? step.decl->name : name;
        if (!step.member && is_type(step.decl->kind) && hip_mapping(hip, spelled))
            return mapped_type(hip, spelled, hip_mapping(hip, spelled));
    }
    return NULL;
}

static HipArgument argument_of(const Hip *hip, const Entry *entry, const HipMapping *mapping,
                               const char *text) {
    HipArgument argument = {text, find_param(&entry->signature, text)};
    if (!argument.param)
        return argument;
    argument.type = hip_type(hip, argument.param->base);
    EACH (ParamEnum, param_enum, mapping->param_enums)
        if (same(param_enum.param, text))
            argument.type = hip_type(hip, param_enum.as);
    EACH (Reference, output, mapping->optional)
        argument.is_optional |= same(output.name, text);
    return argument;
}

HipArgument *hip_arguments(const Hip *hip, const Entry *entry, const HipMapping *mapping) {
    HipArgument *arguments = NULL;
    EACH (const char *, text, mapping->arguments)
        arrput(arguments, argument_of(hip, entry, mapping, text));
    EACH (Declarator, param, mapping->has_arguments ? NULL : entry->signature.params)
        arrput(arguments, argument_of(hip, entry, mapping, param.name));
    return arguments;
}

const Fallback *hip_fallback(const Hip *hip, const Entry *entry) {
    const Fallback *emulation = table_get(hip->emulations, entry->symbol);
    return emulation ? emulation : stub_fallback(entry);
}
