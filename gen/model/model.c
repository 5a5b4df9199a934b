#include "model/model.h"

#include "model/c_library.h"

const char *kind_name(Kind kind) {
    static const char *const names[] = {
        [KIND_MACRO] = "macro",       [KIND_TYPEDEF] = "typedef",
        [KIND_CALLBACK] = "callback", [KIND_OPAQUE] = "opaque",
        [KIND_ENUM] = "enum",         [KIND_STRUCT] = "struct",
        [KIND_UNION] = "union",       [KIND_PROTOTYPE] = "function",
        [KIND_FIELD] = "field",       [KIND_ENUMERATOR] = "enumerator",
        [KIND_NAME] = "name",         [KIND_TYPE] = "type",
        [KIND_FILE] = "file"};
    return names[kind];
}

bool is_record(Kind kind) {
    return kind == KIND_STRUCT || kind == KIND_UNION;
}

bool has_members(Kind kind) {
    return kind == KIND_ENUM || is_record(kind);
}

bool is_type(Kind kind) {
    return kind == KIND_TYPEDEF || kind == KIND_CALLBACK || kind == KIND_OPAQUE ||
           kind == KIND_TYPE || has_members(kind);
}

const char *tag_name(Kind kind, const char *tag) {
    return tag ? format("%s %s", kind_name(kind), tag) : NULL;
}

static bool any_deprecated(Member *const *members) {
    EACH (const Member *, member, members)
        if (member->deprecated || any_deprecated(member->members))
            return true;
    return false;
}

bool has_deprecation(const Decl *decl) {
    return decl->deprecated || any_deprecated(decl->members);
}

const char **names_in_macro(const Decl *macro) {
    const char **params = macro->params ? names_in(macro->params) : NULL;
    const char **names = NULL;
    EACH (const char *, name, names_in(macro->value))
        if (!strings_have(params, name))
            arrput(names, name);
    return names;
}

Kind definition_kind(const Definition *definition) {
    const Decl *decl = definition->decl;
    if (definition->member)
        return definition->member->kind;
    return decl->kind == KIND_NAME ? decl->named : decl->kind;
}

ReleaseSet deprecated_releases(const Definition *definition) {
    return definition->member ? definition->member->deprecated : definition->decl->deprecated;
}

const char *definition_name(const Definition *definition) {
    return definition->member ? definition->member->name : definition->decl->name;
}

Where api_everywhere(const Api *api) {
    return (Where){api->releases, ALL_MODES};
}

const Header *api_header(const Api *api, const char *name) {
    EACH (const Header *, header, api->headers)
        if (same(header->name, name))
            return header;
    return NULL;
}

const char **header_names(const Api *api) {
    const char **names = NULL;
    EACH (const Header *, header, api->headers)
        arrput(names, header->name);
    return names;
}

bool has_pointer_types(const Api *api, const Header *header) {
    EACH (const Header *, other, api->headers)
        if (other->pointers == header && other != header)
            return true;
    return false;
}

const char *note_doc(const Note *note) {
    return note && note->doc && words_of(note->doc) ? note->doc : NULL;
}

const Family *api_family(const Api *api, const char *name) {
    EACH (const Family *, family, api->families)
        if (same(family->name, name))
            return family;
    return NULL;
}

const External *api_external(const Api *api, const char *name) {
    EACH (const External *, external, api->externals)
        if (same(external->name, name))
            return external;
    for (const LibraryType *type = library_types; type->name; type++) {
        if (!same(type->name, name) || table_get(api->declared.names, name))
            continue;
        External *external = NEW(External, type->name, type->header);
        declarator_parse(type->definition, &external->stand_in);
        return external;
    }
    return NULL;
}

const Entry *api_entry(const Api *api, const char *symbol, int release) {
    EACH (const Entry *, entry, table_get(api->entries, symbol))
        if (entry->where.releases & BIT(release) && !entry->is_inline)
            return entry;
    return NULL;
}

static const char *with_major(const char *name, Version version) {
    const char *mark = name ? strstr(name, "MAJOR") : NULL;
    if (!mark)
        return name;
    return format("%.*s%d%s", (int)(mark - name), name, version_major(version),
                  mark + strlen("MAJOR"));
}

Soname soname_in(const Api *api, const Soname *sonames, int release) {
    Version version = api->timeline->versions[release];
    EACH (Soname, soname, sonames)
        if (soname.releases & BIT(release))
            return (Soname){BIT(release), with_major(soname.name, version),
                            with_major(soname.symbol_version, version)};
    return (Soname){0};
}

ReleaseSet known_releases(const Api *api) {
    return api->releases | api->absent;
}

ReleaseSet unknown_releases(const Api *api) {
    return bits_below(api->timeline->count) & ~known_releases(api);
}

const Header *included_header(const Api *api, const char *name) {
    const Header *header = api_header(api, name);
    EACH (const Api *, used, api->uses)
        header = header ? header : api_header(used, name);
    return header;
}

bool header_reaches(const Header *header, const Header *other) {
    Table reached = NULL; // grows while it is walked
    table_put(&reached, header->name, header);
    for (ptrdiff_t i = 0; i < shlen(reached); i++) {
        const Header *includer = reached[i].value;
        EACH (const char *, name, includer->includes)
            if (included_header(header->api, name))
                table_put(&reached, name, included_header(header->api, name));
    }
    bool is_reached = table_get(reached, other->name) == other;
    shfree(reached);
    return is_reached;
}

const char *api_convention(const Api *api) {
    return api->conventions ? api->conventions[0] : NULL;
}

bool is_separate(const Api *api) {
    return api->has_own_folder || api->is_names_only;
}

ModeSet cxx_modes(const Api *api) {
    return modes_named(api->switches, "cxx");
}

ModeSet per_thread_modes(const Api *api) {
    return modes_named(api->switches, "per-thread");
}

ModeSet internal_modes(const Api *api) {
    return modes_named(api->switches, "internal");
}

ModeSet public_modes(const Api *api) {
    ModeSet per_thread = per_thread_modes(api) & api->scanned;
    return BIT(DEFAULT_MODE) | (per_thread ? BIT(first_bit(per_thread)) : 0);
}

ModeSet implementation_modes(const Api *api) {
    return internal_modes(api) ? internal_modes(api) : ALL_MODES;
}

const char *switch_macro(const Api *api, const char *name) {
    EACH (Switch, each, api->switches)
        if (same(each.name, name) && each.flags && starts_with(each.flags[0], "-D") &&
            is_identifier(each.flags[0] + 2))
            return each.flags[0] + 2;
    return NULL;
}

const char *describe_api_releases(const Api *api, ReleaseSet releases) {
    return describe_releases(api->timeline, releases, known_releases(api));
}

const char *describe_where(const Api *api, Where where) {
    const char *releases = describe_api_releases(api, where.releases);
    const char *modes = describe_modes(api->switches, where.modes, ALL_MODES);
    return modes ? format("%s, when %s", releases, modes) : releases;
}

bool needs_inline_body(const Entry *entry) {
    return entry->twin.is_inline || (entry->is_inline && !entry->target);
}

bool has_exported_twin(const Entry *entry) {
    return entry->twin.suffix && !entry->twin.is_inline;
}

const char *twin_symbol(const Entry *entry) {
    return entry->twin.suffix ? format("%s%s", entry->symbol, entry->twin.suffix) : NULL;
}

const Declarator *find_param(const Signature *signature, const char *name) {
    EACH (Declarator, param, signature->params)
        if (same(param.name, name))
            return &signature->params[param_index];
    return NULL;
}

const char *parameter_list(const Signature *signature) {
    Buffer list = {0};
    EACH (Declarator, param, signature->params) {
        put(&list, param_index ? ", " : "");
        put(&list, declarator_text(&param));
    }
    return list.length ? take(&list) : "void";
}

Api **apis_named(const Spec *spec, const char *const *names) {
    const char **known = NULL;
    Api **apis = NULL;
    EACH (Api *, api, spec->apis) {
        arrput(known, api->name);
        if (!names || strings_have(names, api->name))
            arrput(apis, api);
    }
    EACH (const char *, name, names)
        check_choice(name, known, "API");
    return apis;
}
