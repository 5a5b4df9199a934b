#include "spec/save.h"

#include "spec/declared.h"
#include "yaml/write.h"

#include <inttypes.h>

static void add_number(Node *map, const char *key, int number) {
    add_text(map, key, number ? format("%d", number) : NULL);
}

static void add_bounds(Node *map, const Api *api, Range range) {
    add_text(map, "since", range.since < 0 ? NULL : release_name(api->timeline, range.since));
    add_text(map, "before", range.before < 0 ? NULL : release_name(api->timeline, range.before));
}

// A list of one item is written as that item, and an empty list not at all.
static const Node *one_or_list(const Node *list) {
    if (!list->items)
        return NULL;
    return arrlen(list->items) == 1 ? list->items[0] : list;
}

// A mapping with only its main key, such as {value: 1}, is written as that key's value.
static const Node *short_form(const Node *map) {
    return arrlen(map->pairs) == 1 ? map->pairs[0].value : map;
}

static void add_release_subset(Node *map, const char *key, const Api *api, ReleaseSet subset,
                               ReleaseSet whole) {
    Node *list = new_list();
    EACH (Range, range, ranges_of(subset, whole)) {
        Node *bounds = new_map();
        add_bounds(bounds, api, range);
        if (!bounds->pairs)
            add_item(list, new_scalar("true"));
        else
            add_item(list, range.before < 0 ? short_form(bounds) : bounds);
    }
    add_pair(map, key, one_or_list(list));
}

// Adds `since`, `before`, `when` and `header` where they differ from what `outer` passes down.
// Returns the scope that the thing's own members inherit.
static Scope add_scope(Node *map, Scope outer, Range range, ModeSet modes, const Header *header) {
    add_bounds(map, outer.api, range);
    add_text(map, "when", describe_modes(outer.api->switches, modes, outer.where.modes));
    add_text(map, "header", header && header != outer.header ? header->name : NULL);
    return (Scope){outer.api,
                   outer.family,
                   {range.releases, modes & outer.where.modes},
                   header ? header : outer.header};
}

// One form of a name, in one unbroken range of releases.
typedef struct {
    const Header *header;
    int release;
    const Node *node;
} Variant;

// Keeps a name's variants within one header in the order of their first releases.
static void add_variant(Table *named, const char *name, Scope scope, const Node *node) {
    Variant *variant = NEW(Variant, scope.header, first_bit(scope.where.releases), node);
    table_append(named, name, variant);
    const Variant **all = table_get(*named, name);
    for (ptrdiff_t i = arrlen(all) - 1;
         i > 0 && all[i - 1]->header == variant->header && all[i - 1]->release > variant->release;
         i--) {
        all[i] = all[i - 1];
        all[i - 1] = variant;
    }
}

static const Node *variants_node(const Variant *const *variants) {
    Node *list = new_list();
    EACH (const Variant *, variant, variants)
        add_item(list, variant->node);
    return one_or_list(list);
}

static const Node *section_node(Table named) {
    Node *map = new_map();
    EACH (const char *, name, table_keys(named))
        add_pair(map, name, variants_node(table_get(named, name)));
    return named ? map : NULL;
}

static const Node *enumerators_node(Member *const *members, Scope outer) {
    Table named = NULL;
    EACH (const Member *, member, members) {
        EACH (Range, range, ranges_of(member->where.releases, outer.where.releases)) {
            Node *map = new_map();
            add_text(map, "value", member->value);
            Scope scope = add_scope(map, outer, range, member->where.modes, NULL);
            add_release_subset(map, "deprecated", outer.api, member->deprecated, range.releases);
            add_variant(&named, member->name, scope, short_form(map));
        }
    }
    return section_node(named);
}

static const Node *fields_node(Member *const *members, Scope outer) {
    Node *list = new_list();
    EACH (const Member *, member, members) {
        EACH (Range, range, ranges_of(member->where.releases, outer.where.releases)) {
            Node *map = new_map();
            if (member->kind == KIND_FIELD)
                add_text(map, "field", declarator_text(&member->type));
            else if (member->name)
                add_text(map, "name", format("%s%s", member->name, member->type.after));
            add_text(map, "tag", member->tag);
            add_number(map, "bits", member->bits);
            add_number(map, "align", member->align);
            Scope scope = add_scope(map, outer, range, member->where.modes, NULL);
            add_release_subset(map, "deprecated", outer.api, member->deprecated, range.releases);
            if (member->kind != KIND_FIELD)
                add_pair(map, kind_name(member->kind), fields_node(member->members, scope));
            add_item(list, member->kind == KIND_FIELD ? short_form(map) : map);
        }
    }
    return list;
}

static void add_signature(Node *map, const char *key, const Api *api, const Signature *signature) {
    const char *returns = declarator_text(&signature->returns);
    Node *params = new_list();
    add_text(map, "returns", same(returns, declarator_text(&api->returns)) ? NULL : returns);
    if (!same(signature->convention, api_convention(api)))
        add_text(map, "convention", signature->convention ? signature->convention : "none");
    EACH (Declarator, param, signature->params)
        add_item(params, new_scalar(signature->defaults[param_index]
                                        ? format("%s = %s", declarator_text(&param),
                                                 signature->defaults[param_index])
                                        : declarator_text(&param)));
    add_pair(map, key, params);
}

static const Node *texts_node(const char *const *texts) {
    Node *list = new_list();
    EACH (const char *, text, texts)
        add_item(list, new_scalar(text));
    return list;
}

static void add_decl(Table *named, const Decl *decl, Scope outer, Range range) {
    Node *map = new_map();
    if (decl->kind == KIND_MACRO) {
        add_pair(map, "params", decl->params ? texts_node(split(decl->params, "(, )")) : NULL);
        add_text(map, "value", decl->value);
    } else if (decl->kind == KIND_TYPEDEF) {
        add_text(map, "typedef", declarator_text(&decl->type));
    } else if (decl->kind == KIND_OPAQUE) {
        add_text(map, "opaque", "true");
    }
    bool may_shorten = map->pairs && decl->kind != KIND_OPAQUE;
    add_text(map, "tag", tag_of(decl->name) ? NULL : decl->tag);
    add_number(map, "align", decl->align);
    Scope scope = add_scope(map, outer, range, decl->where.modes, decl->header);
    add_release_subset(map, "deprecated", outer.api, decl->deprecated, range.releases);
    if (decl->kind == KIND_CALLBACK)
        add_signature(map, "callback", outer.api, &decl->signature);
    if (has_members(decl->kind))
        add_pair(map, kind_name(decl->kind),
                 (decl->kind == KIND_ENUM ? enumerators_node : fields_node)(decl->members, scope));
    add_variant(named, decl->name, scope, may_shorten ? short_form(map) : map);
}

static const Node *twin_node(const Entry *entry) {
    Twin twin = entry->twin;
    if (!twin.suffix)
        return NULL;
    if (twin.abi == entry->abi && !twin.is_inline && !twin.is_wrapped && !twin.is_hidden)
        return new_scalar(twin.suffix);
    Node *map = new_map();
    add_text(map, "suffix", twin.suffix);
    add_number(map, "abi", twin.abi);
    add_text(map, "inline", twin.is_inline ? "true" : NULL);
    add_text(map, "wrapped", twin.is_wrapped ? "true" : NULL);
    add_text(map, "hidden", twin.is_hidden ? "true" : NULL);
    return map;
}

static Table entry_variants(const Function *function, Scope outer) {
    Table named = NULL;
    EACH (const Entry *, entry, function->entries) {
        EACH (Range, range, ranges_of(entry->where.releases, outer.where.releases)) {
            Node *map = new_map();
            Scope scope = add_scope(map, outer, range, entry->where.modes, entry->header);
            add_release_subset(map, "deprecated", outer.api, entry->deprecated, range.releases);
            add_release_subset(map, "retired", outer.api, entry->retired, range.releases);
            add_release_subset(map, "public_pointer", outer.api, entry->public_pointer,
                               entry->retired & range.releases);
            add_number(map, "abi", entry->abi);
            add_text(map, "inline", entry->is_inline && !entry->target ? "true" : entry->target);
            add_pair(map, "per_thread", twin_node(entry));
            add_signature(map, "params", outer.api, &entry->signature);
            add_variant(&named, entry->symbol, scope, map);
        }
    }
    return named;
}

static const Node *references_node(const Reference *references, const char *key, Scope outer) {
    Node *list = new_list();
    EACH (Reference, reference, references) {
        EACH (Range, range, ranges_of(reference.where.releases, outer.where.releases)) {
            Node *map = new_map();
            add_text(map, key, reference.name);
            add_scope(map, outer, range, reference.where.modes, NULL);
            add_item(list, short_form(map));
        }
    }
    return one_or_list(list);
}

// The range from the first of these releases to the last, gaps included.
static Range enclosing_range(ReleaseSet releases, ReleaseSet context) {
    return ranges_of(bits_below(last_bit(releases) + 1) & ~bits_below(first_bit(releases)),
                     context)[0];
}

static ReleaseSet function_releases(const Function *function) {
    ReleaseSet releases = 0;
    EACH (const Entry *, entry, function->entries)
        releases |= entry->where.releases;
    return releases;
}

static const Node *function_node(const Function *function, Scope outer) {
    bool is_simple = !function->means && !function->lacks;
    EACH (const Entry *, entry, function->entries)
        is_simple &= same(entry->symbol, function->name);
    if (is_simple)
        return variants_node(table_get(entry_variants(function, outer), function->name));
    Node *map = new_map();
    Scope scope =
        add_scope(map, outer, enclosing_range(function_releases(function), outer.where.releases),
                  ALL_MODES, NULL);
    add_pair(map, "means", references_node(function->means, "symbol", scope));
    add_pair(map, "lacks", references_node(function->lacks, "name", scope));
    add_pair(map, "entries", section_node(entry_variants(function, scope)));
    return map;
}

// Adds the defaults at the top of a family's facts: the range that encloses all of their releases,
// and the earliest header of its functions or, if it has none, of its other declarations.
static Scope add_family_scope(Node *map, const Api *api, const Family *family) {
    ReleaseSet releases = 0;
    uint64_t headers = 0;
    uint64_t of_functions = 0;
    EACH (const Decl *, decl, family->decls) {
        releases |= decl->where.releases;
        headers |= BIT(decl->header->index);
    }
    EACH (const Function *, function, family->functions) {
        releases |= function_releases(function);
        of_functions |= BIT(function->entries[0]->header->index);
    }
    headers = of_functions ? of_functions : headers;
    Scope outer = {api, family, {api->releases, api->scanned}, api->main_header};
    return releases ? add_scope(map, outer, enclosing_range(releases, api->releases), ALL_MODES,
                                api->headers[first_bit(headers)])
                    : outer;
}

// Names that share their releases, modes and header.
typedef struct {
    Range range;
    const Decl *example;
    const char **names[KIND_FILE + 1]; // by their kind
} NameGroup;

static int compare_groups(const void *a, const void *b) {
    const NameGroup *x = *(NameGroup *const *)a;
    const NameGroup *y = *(NameGroup *const *)b;
    const uint64_t keys[][2] = {
        {(uint64_t)x->example->header->index, (uint64_t)y->example->header->index},
        {(uint64_t)first_bit(x->range.releases), (uint64_t)first_bit(y->range.releases)},
        {y->range.releases, x->range.releases},
        {y->example->where.modes, x->example->where.modes}};
    for (size_t i = 0; i < COUNT(keys); i++)
        if (keys[i][0] != keys[i][1])
            return keys[i][0] < keys[i][1] ? -1 : 1;
    return 0;
}

static NameGroup **name_groups(const Family *family, Scope scope) {
    Table by_place = NULL;
    NameGroup **groups = NULL;
    EACH (const Decl *, decl, family->decls) {
        EACH (Range, range,
              decl->kind == KIND_NAME ? ranges_of(decl->where.releases, scope.where.releases)
                                      : NULL) {
            const char *place = format("%s %" PRIx64 " %" PRIx64, decl->header->name,
                                       range.releases, decl->where.modes);
            NameGroup *group = table_get(by_place, place);
            if (!group) {
                group = NEW(NameGroup, range, decl);
                table_put(&by_place, place, group);
                arrput(groups, group);
            }
            arrput(group->names[decl->named], decl->name);
        }
    }
    SORT(groups, compare_groups);
    return groups;
}

static const Node *declared_node(const Family *family, Scope scope) {
    Node *list = new_list();
    EACH (const NameGroup *, group, name_groups(family, scope)) {
        Node *map = new_map();
        add_scope(map, scope, group->range, group->example->where.modes, group->example->header);
        for (Kind kind = 0; kind < COUNT(group->names); kind++)
            if (group->names[kind])
                add_pair(map, declared_key(kind), texts_node(group->names[kind]));
        add_item(list, map);
    }
    return list->items ? list : NULL;
}

static const Node *family_node(const Api *api, const Family *family) {
    Node *map = new_map();
    Node *functions = new_map();
    Table macros = NULL;
    Table types = NULL;
    Scope scope = add_family_scope(map, api, family);
    EACH (const Decl *, decl, family->decls)
        EACH (Range, range, ranges_of(decl->where.releases, scope.where.releases))
            if (decl->kind != KIND_NAME)
                add_decl(decl->kind == KIND_MACRO ? &macros : &types, decl, scope, range);
    EACH (const Function *, function, family->functions)
        add_pair(functions, function->name, function_node(function, scope));
    add_pair(map, "macros", section_node(macros));
    add_pair(map, "types", section_node(types));
    add_pair(map, "declared", declared_node(family, scope));
    add_pair(map, "functions", functions->pairs ? functions : NULL);
    return map;
}

static const Node *api_node(const Api *api) {
    Node *map = new_map();
    Node *releases = new_list();
    Node *unseen = new_map();
    EACH_BIT (release, api->releases)
        add_item(releases, new_scalar(release_name(api->timeline, release)));
    EACH (const Header *, header, api->headers)
        add_release_subset(unseen, header->name, api, header->unseen, api->releases);
    add_pair(map, "releases", releases);
    add_release_subset(map, "pointer_macros", api, api->pointer_macros, api->releases);
    add_pair(map, "unseen", unseen->pairs ? unseen : NULL);
    const char **unprefixed = table_keys(api->unprefixed);
    add_pair(map, "unprefixed", unprefixed ? texts_node(unprefixed) : NULL);
    return map;
}

Rewrite *save_api(const Api *api) {
    Rewrite *rewrites = NULL;
    arrput(rewrites, rewrite_of(&api->file, yaml_text(api_node(api))));
    EACH (const Family *, family, api->families)
        if (!family->is_by_hand || family->decls || family->functions)
            arrput(rewrites, rewrite_of(&family->file, yaml_text(family_node(api, family))));
    return rewrites;
}
