#include "show/show.h"

#include "model/describe.h"
#include "model/fallback.h"
#include "model/members.h"
#include "model/prefixes.h"
#include "output/plugins.h"
#include "spec/load.h"

#include <stdio.h>

enum { AVAILABILITY_COLUMN = 56 };

static const char *describe_availability(const Api *api, Where where, ReleaseSet deprecated) {
    const char *text = describe_where(api, where);
    if (!(deprecated & where.releases))
        return text;
    if (!(where.releases & ~deprecated))
        return format("%s; deprecated", text);
    return format("%s; deprecated in %s", text, describe_api_releases(api, deprecated));
}

static void print_form(const char *form, const char *where) {
    printf("  %s\n      %s\n", form, where);
}

// What the outputs have to say, such as a HIP mapping.
static void print_plugin_lines(const Api *api, const char *name, int indent) {
    EACH (const Plugin *, plugin, all_plugins()) {
        const char *line = plugin->describe ? plugin->describe(api, name) : NULL;
        if (line)
            printf("%*s%s\n", indent, "", line);
    }
}

static void print_heading(const Api *api, const char *name, const char *what, const Family *family,
                          const Header *header) {
    const Note *note = table_get(api->notes, name);
    printf("%s: %s %s %s (%s/%s)\n", name, what, header->files ? "that comes with" : "in",
           header->name, api->name, family->name);
    if (note && note->doc)
        printf("  %s\n", join(words_of(note->doc), " "));
}

// A member says where it exists only if that isn't wherever its parent does.
static void print_members(const Api *api, Member *const *members, Where parent, int indent) {
    EACH (const Member *, member, members) {
        if (member->where.releases == parent.releases && member->where.modes == parent.modes &&
            !member->deprecated)
            printf("%*s%s\n", indent, "", member_form(member));
        else
            printf("%*s%-*s  %s\n", indent, "", AVAILABILITY_COLUMN - indent, member_form(member),
                   describe_availability(api, member->where, member->deprecated));
        print_members(api, member->members, member->where, indent + 2);
    }
}

static void print_member(const Api *api, const Member *member) {
    print_form(member_form(member), describe_availability(api, member->where, member->deprecated));
    print_members(api, member->members, member->where, 4);
}

static bool show_definitions(const Api *api, const char *name,
                             const Definition *const *definitions) {
    EACH (const Definition *, definition, definitions) {
        const Decl *decl = definition->decl;
        const Member *member = definition->member;
        if (definition_index == 0)
            print_heading(api, name,
                          member ? format("%s of %s", kind_name(member->kind), decl->name)
                                 : kind_name(definition_kind(definition)),
                          decl->family, decl->header);
        if (member) {
            print_member(api, member);
        } else {
            print_form(decl_form(decl), describe_availability(api, decl->where, decl->deprecated));
            print_members(api, decl->members, decl->where, 4);
        }
    }
    if (definitions)
        print_plugin_lines(api, name, 2);
    return definitions;
}

static void print_entry(const Api *api, const Entry *entry) {
    const Fallback *fallback = entry_fallback(entry);
    print_form(function_form(entry->symbol, &entry->signature),
               describe_availability(api, entry->where, entry->deprecated));
    if (entry->retired)
        printf("      declared only in the internal mode in %s\n",
               describe_api_releases(api, entry->retired));
    if (entry->abi)
        printf("      ABI version %d\n", entry->abi);
    if (entry->twin.suffix)
        printf("      per-thread twin %s%s\n", twin_symbol(entry),
               entry->twin.is_inline ? " (inline)" : "");
    if (entry->is_inline)
        printf("      inline%s\n", entry->target ? format(", and calls %s", entry->target) : "");
    else
        printf("      fallback: %s\n", describe_fallback(fallback, entry));
    print_plugin_lines(api, entry->symbol, 6);
}

static void print_meanings(const Api *api, const Function *function) {
    Table symbols = NULL; // ReleaseSet; a symbol whose signature changes has several entries
    EACH (Meaning, meaning, function->means ? meanings_of(api, function->name) : NULL) {
        const ReleaseSet *earlier = table_get(symbols, meaning.entry->symbol);
        table_put(&symbols, meaning.entry->symbol,
                  NEW(ReleaseSet, meaning.releases | (earlier ? *earlier : 0)));
    }
    EACH (const char *, symbol, table_keys(symbols))
        printf("  means %s in %s\n", symbol,
               describe_api_releases(api, *(ReleaseSet *)table_get(symbols, symbol)));
}

// A symbol shows the whole function that it belongs to.
static bool show_function(const Api *api, const char *name) {
    const Function *function = table_get(api->functions, name);
    const Definition **definitions = table_get(api->declared.names, name);
    if (!function && definitions && definitions[0]->decl->kind == KIND_PROTOTYPE)
        function = definitions[0]->decl->function;
    if (!function || !function->entries)
        return false;
    print_heading(api, function->name, "function", function->family, function->entries[0]->header);
    print_meanings(api, function);
    EACH (const Entry *, entry, function->entries)
        print_entry(api, entry);
    return true;
}

// The spec doesn't list the version macro among its facts, since its value is just the release.
static bool show_version_macro(const Api *api, const char *name) {
    if (!same(name, api->version_macro) || !api->releases)
        return false;
    print_heading(api, name, "macro", api_family(api, api->common_family), api->main_header);
    print_form("the release, as 1000 * major + 10 * minor",
               describe_api_releases(api, api->releases));
    return true;
}

// Follows Type.field.field. Where that fails, `suggestions` gets the paths that would have worked.
static bool show_path(const Api *api, const char *path, const char ***suggestions) {
    const char **steps = split(path, ".");
    Definition *reached = NULL;
    EACH (const Definition *, definition, steps ? find_name_or_tag(api, steps[0]) : NULL)
        arrput(reached, *definition);
    const char *so_far = steps ? steps[0] : "";
    EACH (const char *, type, reached ? NULL : table_keys(api->declared.names))
        arrput(*suggestions, format("%s%s", type, strchr(path, '.')));
    for (ptrdiff_t i = 1; i < arrlen(steps) && reached; i++) {
        Definition *members = NULL;
        EACH (Definition, outer, reached)
            EACH (Definition, member, members_of(api, outer))
                arrput(members, member);
        reached = NULL;
        EACH (Definition, candidate, members) {
            arrput(*suggestions, format("%s.%s", so_far, candidate.member->name));
            if (same(candidate.member->name, steps[i]))
                arrput(reached, candidate);
        }
        so_far = format("%s.%s", so_far, steps[i]);
    }
    EACH (Definition, found, arrlen(steps) > 1 ? reached : NULL) {
        Member narrowed = *found.member;
        narrowed.where = found.where;
        if (found_index == 0)
            print_heading(api, path, kind_name(narrowed.kind), found.decl->family,
                          found.decl->header);
        print_member(api, &narrowed);
    }
    return arrlen(steps) > 1 && reached;
}

static bool show_anything(const Api *api, const char *name, const char ***suggestions) {
    if (strchr(name, '.') && !api->main_header->files)
        return show_path(api, name, suggestions);
    EACH (const char *, known, table_keys(api->declared.names))
        arrput(*suggestions, known);
    EACH (const char *, known, table_keys(api->declared.macros))
        arrput(*suggestions, known);
    if (api->version_macro)
        arrput(*suggestions, api->version_macro);
    return show_version_macro(api, name) || show_function(api, name) ||
           show_definitions(api, name, find_name_or_tag(api, name)) ||
           show_definitions(api, name, table_get(api->declared.macros, name));
}

// Returns whether the API has the name. If not, `suggestions` gets the names that the user may have
// meant.
static bool show_in_api(const Api *api, const char *name, const char ***suggestions) {
    if (!show_anything(api, name, suggestions))
        return false;
    if (unknown_releases(api))
        printf("  the spec doesn't know the %s API in %s\n", api->name,
               list_releases(api->timeline, unknown_releases(api)));
    return true;
}

// With `by_prefix`, shows the name in each API whose prefixes allow it. Without, it looks in all
// the other APIs.
static bool show_among(const Spec *spec, const char *name, bool by_prefix,
                       const char ***suggestions) {
    Api **apis = NULL;
    bool found = false;
    EACH (Api *, api, spec->apis)
        if ((may_have_name(api, slice(name, strcspn(name, "."))) || header_listing(api, name) ||
             same(name, api->version_macro)) == by_prefix)
            arrput(apis, api);
    EACH (const Api *, api, load_apis(spec, apis) ? apis : NULL)
        found |= show_in_api(api, name, suggestions);
    return found;
}

// The other APIs are loaded only for a name that is not found, to suggest the one that was meant.
bool show_name(const Spec *spec, const char *name) {
    const char **suggestions = NULL;
    bool found = show_among(spec, name, true, &suggestions) ||
                 (!error_count() && show_among(spec, name, false, &suggestions));
    if (!found && !error_count()) {
        error_at(NOWHERE, "no release in the spec has '%s'", name);
        suggest(name, suggestions, "give a function, type, enumerator, macro or Type.field");
    }
    return !error_count();
}

void show_releases(const Spec *spec, ReleaseSet releases) {
    EACH_BIT (i, releases)
        printf("%s %d\n", release_name(&spec->timeline, i), spec->timeline.versions[i]);
}
