#include "check/source/name_facts.h"

#include "model/members.h"
#include "model/prefixes.h"
#include "spec/load.h"

enum { DEEPEST_FIELD = 6 };

ReleaseSet not_lacking(const Api *api, ReleaseSet releases) {
    return releases | unknown_releases(api);
}

// See handles_of(). An entry for the empty name marks a table that is made but has no handle.
static Table handles_in(const Project *project, ptrdiff_t api_index) {
    Table *handles = &project->handles[api_index];
    if (!*handles) {
        *handles = handles_of(project->spec->apis[api_index]);
        table_put(handles, "", NULL);
    }
    return *handles;
}

// A project that turns the internal mode on sees more.
static ModeSet modes_in_use(const Project *project, const Api *api) {
    const char *macro = switch_macro(api, "internal");
    const Name *name = macro ? existing_name(project, macro) : NULL;
    return name && macro_definitions(name) ? ALL_MODES : ~internal_modes(api);
}

static void look_in(const Project *project, const Api *api, Table handles, const char *text,
                    NameFacts *facts) {
    const Definition **definitions = find_name_or_tag(api, text);
    definitions = definitions ? definitions : table_get(handles, text);
    const Definition **macros = table_get(api->declared.macros, text);
    ModeSet modes = definitions || macros ? modes_in_use(project, api) : 0;
    ReleaseSet releases = 0;
    ReleaseSet as_macro = 0;
    EACH (const Definition *, definition, definitions)
        releases |= definition->where.modes & modes ? definition->where.releases : 0;
    EACH (const Definition *, macro, macros) {
        releases |= macro->where.modes & modes ? macro->where.releases : 0;
        as_macro |= macro->where.modes & BIT(DEFAULT_MODE) ? macro->where.releases : 0;
    }
    if (!releases)
        return;
    facts->releases |= not_lacking(api, releases);
    facts->unknown |= unknown_releases(api);
    facts->as_macro |= as_macro;
    facts->is_ever_macro |= macros != NULL;
    if (facts->api)
        return;
    facts->api = api;
    facts->definitions = definitions;
    if (definitions)
        facts->kind = definition_kind(definitions[0]);
}

static bool needs_include(const Api *api, const char *name) {
    return is_separate(api) && api->prefixes && !has_prefix(api, name);
}

// A library's header may define a name as common as DEPRECATED, which a project that doesn't
// include that library can't mean.
static bool may_be_meant(const Project *project, const Api *api, const char *name) {
    return may_have_name(api, name) &&
           (!needs_include(api, name) || table_get(project->included_apis, api->name));
}

static const Entry *const *changing_entries(const NameFacts *facts, const char *name) {
    const Entry *entries[MOST_RELEASES] = {0};
    const Function *function = table_get(facts->api->functions, name);
    ReleaseSet releases = function && arrlen(function->entries) > 1 ? surely_present(facts) : 0;
    bool changes = false;
    EACH_BIT (release, releases) {
        entries[release] = entry_meant(facts->api, name, release);
        if (!entries[release])
            return NULL;
        changes |= entries[release] != entries[first_bit(releases)];
    }
    return changes ? duplicate(entries, sizeof entries) : NULL;
}

// Loads the APIs that may have the name, side by side, which is faster than one after another.
static void load_apis_with(const Project *project, const char *name) {
    Api **apis = NULL;
    EACH (Api *, api, project->spec->apis)
        if (!api->is_loaded && may_have_name(api, name))
            arrput(apis, api);
    load_apis(project->spec, apis);
    arrfree(apis);
}

const NameFacts *facts_of(const Project *project, Name *name) {
    static const NameFacts nothing;
    if (!name->facts) {
        NameFacts facts = {0};
        bool is_meant = false; // if so, every API that has it counts, since a name may move
        EACH (const Api *, api, project->spec->apis)
            is_meant |= may_be_meant(project, api, name->text);
        if (is_meant)
            load_apis_with(project, name->text);
        EACH (const Api *, api, project->spec->apis) {
            if (same(name->text, api->version_macro))
                facts.versioned = api;
            if (is_meant && api->is_loaded && may_have_name(api, name->text))
                look_in(project, api, handles_in(project, api_index), name->text, &facts);
        }
        facts.changing_entries = facts.api ? changing_entries(&facts, name->text) : NULL;
        if (project->has_layout_claims && facts.definitions && is_type(facts.kind))
            facts.layouts = changing_layouts(facts.api, facts.definitions, surely_present(&facts));
        name->facts = facts.api || facts.versioned ? COPY(NameFacts, &facts) : &nothing;
    }
    return name->facts;
}

static const Entry *entry_of(const Api *api, const char *name) {
    const Entry **entries = table_get(api->entries, name);
    const Function *function = table_get(api->functions, name);
    if (entries || function)
        return entries ? entries[0] : function->entries[0];
    EACH (const char *, suffix, api->twin_suffixes) {
        entries = ends_with(name, suffix)
                      ? table_get(api->entries, slice(name, strlen(name) - strlen(suffix)))
                      : NULL;
        if (entries)
            return entries[0];
    }
    return NULL;
}

const Entry *entry_named(const Project *project, const char *name) {
    EACH (const Api *, api, project->spec->apis)
        if (!api->is_names_only && may_have_name(api, name) && load_one_api(project->spec, api) &&
            entry_of(api, name))
            return entry_of(api, name);
    return NULL;
}

void forget_facts(const Project *project) {
    EACH (Name *, name, all_names(project))
        name->facts = NULL;
}

// `forms` are the definitions that one type or field has in different releases.
static bool marks_a_field(const Project *project, const Api *api, const Definition *forms,
                          int depth) {
    Definition *members = NULL;
    ReleaseSet releases = 0;
    bool has_marked = false;
    EACH (Definition, form, depth < DEEPEST_FIELD ? forms : NULL) {
        releases |= form.where.releases;
        EACH (Definition, member, members_of(api, form))
            if (member.member->kind != KIND_ENUMERATOR && member.member->name)
                arrput(members, member);
    }
    EACH (Definition, member, members) {
        Name *name = existing_name(project, member.member->name);
        Definition *same_named = NULL;
        ReleaseSet lacking = name ? releases : 0;
        EACH (Definition, other, name ? members : NULL) {
            if (!same(other.member->name, name->text))
                continue;
            arrput(same_named, other);
            lacking &= ~other.where.releases;
        }
        if (lacking)
            has_marked = name->is_changing_field = true;
        has_marked |= marks_a_field(project, api, same_named, depth + 1);
        arrfree(same_named);
    }
    arrfree(members);
    return has_marked;
}

bool mark_changing_fields(const Project *project, const NameFacts *facts) {
    Definition *forms = NULL;
    EACH (const Definition *, definition, is_type(facts->kind) ? facts->definitions : NULL)
        arrput(forms, *definition);
    bool has_marked = marks_a_field(project, facts->api, forms, 0);
    arrfree(forms);
    return has_marked;
}

bool is_meant_in(const Project *project, const Name *name, const File *file) {
    const Api *api = name->facts->api;
    return !api || !needs_include(api, name->text) || file->libraries & api_bit(project, api);
}

// The releases in which the API has the file, as one of its headers or in a list of files. None if
// it knows no such file.
static ReleaseSet releases_with_file(const Project *project, const Api *api, const char *name) {
    if (!header_listing(api, name))
        return api_header(api, name) ? api->releases : 0;
    ReleaseSet releases = 0;
    if (load_one_api(project->spec, api))
        EACH (const Definition *, file, table_get(api->declared.names, name))
            releases |= file->where.releases;
    return releases;
}

// Where two APIs know the file, the one that denies it in more releases knows better.
HeaderFacts header_facts(const Project *project, const char *name) {
    HeaderFacts header = {NULL, project->all};
    EACH (const Api *, api, project->spec->apis) {
        ReleaseSet releases = releases_with_file(project, api, name);
        ReleaseSet right = not_lacking(api, releases);
        if (releases && (!header.api || count_bits(right) < count_bits(header.releases)))
            header = (HeaderFacts){api, right};
    }
    return header;
}
