#include "reference/name.h"

#include "model/describe.h"
#include "model/members.h"

bool declares_function(const Api *api, const Decl *decl) {
    return decl->kind == KIND_PROTOTYPE ||
           (decl->kind == KIND_MACRO && decl->function &&
            (table_get(api->functions, decl->name) || table_get(api->entries, decl->name)));
}

bool is_field(const Name *name) {
    return name->kind != KIND_FILE && strchr(name->text, '.');
}

const char *form_text(const Form *form) {
    if (form->entry)
        return function_form(form->is_twin ? twin_symbol(form->entry) : form->entry->symbol,
                             &form->entry->signature);
    return definition_form(&(Definition){form->decl, form->member});
}

// ---- Where a name exists ----

ModeSet relevant_modes(const Api *api, ModeSet modes) {
    return modes & ~internal_modes(api) ? ~internal_modes(api) : ALL_MODES;
}

// The releases that have any of the `wanted` modes, with the modes that all of those share.
static Where common_where(const ModeSet *modes, ReleaseSet among, ModeSet wanted) {
    Where where = {0, ALL_MODES};
    ModeSet any = 0;
    EACH_BIT (release, among) {
        if (!(modes[release] & wanted))
            continue;
        where.releases |= BIT(release);
        where.modes &= modes[release];
        any |= modes[release];
    }
    where.modes = where.modes & wanted ? where.modes : any;
    return where;
}

// Null if all the releases that have any relevant mode have the same.
static Where *group_by_modes(const ModeSet *modes, ReleaseSet among, ModeSet relevant) {
    Where *groups = NULL;
    EACH_BIT (release, among) {
        ptrdiff_t i = 0;
        while (i < arrlen(groups) && groups[i].modes != (modes[release] & relevant))
            i++;
        if (i < arrlen(groups))
            groups[i].releases |= BIT(release);
        else if (modes[release] & relevant)
            arrput(groups, ((Where){BIT(release), modes[release] & relevant}));
    }
    if (arrlen(groups) == 1)
        arrfree(groups);
    return groups;
}

// The internal mode is for those who implement the API, so it counts only if no other has the name.
static void set_where(Name *name, const Definition *definitions) {
    const Api *api = name->api;
    ModeSet modes[MOST_RELEASES] = {0};
    ModeSet for_programs = ~internal_modes(api);
    EACH (Definition, definition, definitions)
        EACH_BIT (release, definition.where.releases)
            modes[release] |= definition.where.modes;
    const ModeSet choices[] = {BIT(DEFAULT_MODE), for_programs, ALL_MODES};
    for (size_t i = 0; i < COUNT(choices) && !name->where.releases; i++)
        name->where = common_where(modes, api->releases, choices[i]);
    name->by_mode = group_by_modes(modes, api->releases, for_programs);
    if (!(for_programs & ~name->where.modes))
        name->where.modes = ALL_MODES;
}

// ---- Looking up ----

static const char *doc_of(const Api *api, const char *name) {
    const char *doc = note_doc(table_get(api->notes, name));
    return doc ? join(words_of(doc), " ") : NULL;
}

static Name *new_name(const Api *api, const char *text, const Definition *definitions) {
    const Definition *newest = definitions;
    for (ptrdiff_t i = 1; i < arrlen(definitions); i++)
        if (definition_kind(&definitions[i]) != KIND_OPAQUE &&
            (definition_kind(newest) == KIND_OPAQUE ||
             last_bit(definitions[i].where.releases) > last_bit(newest->where.releases)))
            newest = &definitions[i];
    Name *name = NEW(Name, api, text, .kind = definition_kind(newest),
                     .family = newest->decl->family, .header = newest->decl->header);
    name->doc = doc_of(api, text);
    if (!name->doc && !newest->member)
        name->doc = doc_of(api, newest->decl->name);
    if (newest->member || !same(without_keyword(newest->decl->name), text))
        name->parent = without_keyword(newest->decl->name);
    set_where(name, definitions);
    return name;
}

static Name *declared_name(const Api *api, const char *text, const Definition *definitions) {
    Name *name = new_name(api, text, definitions);
    EACH (Definition, each, definitions) {
        ReleaseSet deprecated = deprecated_releases(&each) & each.where.releases;
        Form form = {NULL, each.decl, each.member, each.where, deprecated};
        form.meant = where_both(each.where, name->where).modes ? each.where.releases : 0;
        arrput(name->forms, form);
        name->deprecated |= form.deprecated;
    }
    name->deprecated &= name->where.releases;
    return name;
}

// The entry point that a name stands for in some mode, by default if it does there.
static const Entry *entry_behind(const Name *name, int release) {
    const Api *api = name->api;
    Where where = {BIT(release), BIT(first_bit(name->where.modes))};
    const char *symbol = name_meant(&api->declared, name->text, where);
    const Definition *definition = definition_in(table_get(api->declared.names, symbol), where);
    return definition ? definition->decl->entry : NULL;
}

// Those that the name has meant come first, oldest first.
static int compare_forms(const void *first, const void *second) {
    const Form *a = first;
    const Form *b = second;
    int orders[] = {!a->meant - !b->meant, first_bit(a->meant) - first_bit(b->meant),
                    first_bit(a->where.releases) - first_bit(b->where.releases)};
    for (size_t i = 0; i < COUNT(orders); i++)
        if (orders[i])
            return orders[i];
    return strcmp(a->entry->symbol, b->entry->symbol);
}

static void add_once(const Entry ***entries, const Entry *entry) {
    EACH (const Entry *, other, *entries)
        if (other == entry)
            return;
    if (entry)
        arrput(*entries, entry);
}

// A function's forms are all of its entry points, and any of another function's that its name has
// meant. A symbol's are its own.
static Name *function_name(const Api *api, const char *text, const Function *function,
                           const Definition *definitions) {
    Name *name = definitions ? new_name(api, text, definitions)
                             : NEW(Name, api, text, .where = {0, ALL_MODES});
    bool is_symbol = !same(text, function->name);
    name->kind = KIND_PROTOTYPE;
    name->parent = is_symbol ? function->name : NULL;
    name->family = function->family;
    name->header = name->header ? name->header : function->entries[0]->header;
    name->doc = doc_of(api, text) ? doc_of(api, text) : doc_of(api, function->name);
    const Entry *behind[MOST_RELEASES] = {0};
    const Entry **entries = NULL;
    EACH (const Entry *, entry, function->entries)
        arrput(entries, entry);
    EACH_BIT (release, name->where.releases) {
        behind[release] = entry_behind(name, release);
        add_once(&entries, behind[release]);
    }
    EACH (const Entry *, entry, entries) {
        Form form = {entry, .where = entry->where, .deprecated = entry->deprecated,
                     .is_twin = same(text, twin_symbol(entry))};
        EACH_BIT (release, name->where.releases)
            form.meant |= behind[release] == entry ? BIT(release) : 0;
        name->deprecated |= form.meant & entry->deprecated;
        if (!is_symbol || form.meant || same(text, entry->symbol) || form.is_twin)
            arrput(name->forms, form);
    }
    SORT(name->forms, compare_forms);
    return name;
}

static void add_all(Definition **all, const Definition *const *definitions) {
    EACH (const Definition *, definition, definitions)
        arrput(*all, *definition);
}

// C keeps tags and macros apart from other names, but people don't.
static Definition *definitions_named(const Api *api, const char *text) {
    Definition *all = NULL;
    const Definition **plain = table_get(api->declared.names, text);
    add_all(&all, plain);
    for (Kind kind = KIND_ENUM; kind <= KIND_UNION && (!plain || is_type(plain[0]->decl->kind));
         kind++) {
        char *tag = format("%s %s", kind_name(kind), text);
        EACH (const Definition *, tagged, table_get(api->declared.names, tag))
            if (tagged->member || !same(tagged->decl->name, text))
                arrput(all, *tagged);
        deallocate(tag);
    }
    add_all(&all, table_get(api->declared.macros, text));
    return all;
}

// A typedef and the tag of the same name lead to the same members, each of which counts once.
static Definition *distinct_members(const Definition *members) {
    Definition *distinct = NULL;
    EACH (Definition, member, members) {
        ptrdiff_t i = 0;
        while (i < arrlen(distinct) && (distinct[i].member != member.member ||
                                        distinct[i].where.modes != member.where.modes))
            i++;
        if (i == arrlen(distinct))
            arrput(distinct, member);
        distinct[i].where.releases |= member.where.releases;
    }
    return distinct;
}

// The spec lists neither the version macro nor the main header among its facts, since they exist
// wherever the API does.
static const Name *unlisted_name(const Api *api, const char *text) {
    bool is_macro = same(text, api->version_macro);
    bool is_header = !api->is_names_only && same(text, api->main_header->name);
    if (!api->releases || !(is_macro || is_header))
        return NULL;
    return NEW(Name, api, text, .kind = is_macro ? KIND_MACRO : KIND_FILE,
               .family = api_family(api, api->common_family), .header = api->main_header,
               .doc = is_macro ? "The release, as 1000 * major + 10 * minor." : NULL,
               .where = {api->releases, ALL_MODES});
}

const Name *field_name(const Api *api, const char *path, const Definition *members) {
    Name *name = declared_name(api, path, distinct_members(members));
    name->parent = slice(path, strcspn(path, "."));
    return name;
}

static const Name *look_up_field(const Api *api, const char *path) {
    const char **steps = split(path, ".");
    Definition *reached = arrlen(steps) > 1 ? definitions_named(api, steps[0]) : NULL;
    for (ptrdiff_t i = 1; i < arrlen(steps); i++) {
        Definition *members = NULL;
        EACH (Definition, outer, reached)
            EACH (Definition, member, members_of(api, outer))
                if (same(member.member->name, steps[i]))
                    arrput(members, member);
        reached = members;
    }
    return reached && same(join(steps, "."), path) ? field_name(api, path, reached) : NULL;
}

// A tag that only a typedef declares, as in `typedef struct tag *Handle`.
static const Name *handle_tag(const Api *api, const char *text) {
    Definition *typedefs = NULL;
    add_all(&typedefs, table_get(handles_of(api), text));
    Name *name = typedefs ? declared_name(api, text, typedefs) : NULL;
    if (name)
        name->kind = KIND_OPAQUE;
    return name;
}

const Name *look_up(const Api *api, const char *text) {
    const Name *unlisted = unlisted_name(api, text);
    if (unlisted)
        return unlisted;
    if (strchr(text, '.') && !api->main_header->files)
        return look_up_field(api, text);
    const Definition *definitions = definitions_named(api, text);
    const Function *function = table_get(api->functions, text);
    EACH (Definition, definition, function ? NULL : definitions)
        if (definition.decl->kind == KIND_PROTOTYPE)
            function = definition.decl->function;
    if (function && function->entries)
        return function_name(api, text, function, definitions);
    return definitions ? declared_name(api, text, definitions) : handle_tag(api, text);
}
