#include "output/cython/types.h"

#include "output/cython/constants.h"
#include "output/cython/deviations.h"
#include "output/cython/spelling.h"

// A struct, union or enum, at the top or inside another.
typedef struct {
    const Decl *decl;
    Kind kind;
    const char *name;
    const char *path; // from `decl` to it, such as "a.b[0]", or null
    Member *const *members;
    ReleaseSet releases;
} PxdRecord;

// One line of a definition's body.
typedef struct {
    ReleaseSet releases;
    const char *text;
} BodyLine;

bool pxd_is_extern(const Pxd *pxd, const Header *header) {
    return pxd->options.form == FORM_EXTERN ||
           (!header->is_optional && !pxd->module->has_own_types);
}

static void mark_nested_tags(Pxd *pxd, Member *const *members) {
    EACH (const Member *, member, members) {
        if (member->tag)
            pxd_mark_declared(pxd, tag_name(member->kind, member->tag),
                              pxd_releases(pxd, member->where));
        mark_nested_tags(pxd, member->members);
    }
}

void pxd_mark_defined_tags(Pxd *pxd) {
    EACH (const Decl *, decl, pxd->selection->decls) {
        if (decl->tag && has_members(decl->kind))
            pxd_mark_declared(pxd, tag_name(decl->kind, decl->tag), pxd_releases(pxd, decl->where));
        mark_nested_tags(pxd, decl->members);
    }
}

// In C, to mention a tag is to declare it.
static void add_opaque(Pxd *pxd, const char *name, ReleaseSet releases, Item **items) {
    const char *tag = tag_of(name);
    releases =
        tag && !is_hand_written(pxd->module, name) ? pxd_mark_declared(pxd, name, releases) : 0;
    if (!releases)
        return;
    Value details = RECORD({"keyword", text_value(split(name, " ")[0])}, {"name", text_value(tag)});
    arrput(*items, pxd_item(pxd, "opaque", name, details, releases));
}

static void add_tags_of(Pxd *pxd, const Declarator *type, ReleaseSet releases, Item **items) {
    add_opaque(pxd, type->base, releases, items);
    EACH (const char *, name, names_after(type))
        add_opaque(pxd, name, releases, items);
}

// A name that the bindings keep unmangled is followed by its C name in quotes. The caller passes
// releases in which it is either always or never unmangled.
static const char *c_name_of_unmangled(const Pxd *pxd, const char *name, ReleaseSet releases) {
    bool is_unmangled = pxd->module->has_own_types ||
                        pxd_deviating_releases(pxd, BINDINGS_UNMANGLE, name) & releases;
    return is_unmangled ? format("%s \"%s\"", name, name) : name;
}

static void add_typedef(Pxd *pxd, const char *name, const Declarator *type, ReleaseSet releases,
                        Item **items) {
    if (same(tag_of(type->base), name)) // Cython has one name space for tags and typedefs
        return;
    const char *declarator = pxd_declare(pxd, type, c_name_of_unmangled(pxd, name, releases));
    arrput(*items, pxd_item(pxd, "typedef", name, RECORD({"declarator", text_value(declarator)}),
                            releases));
}

static PxdRecord nested_record(const PxdRecord *parent, const Member *member, ReleaseSet releases) {
    Buffer path = {0};
    if (parent->path)
        put_format(&path, "%s.", parent->path);
    put(&path, member->name);
    for (const char *c = member->type.after; *c; c++)
        put(&path, *c == '[' ? "[0]" : "");
    const char *name = member->tag ? member->tag : format("%s__%s", parent->name, member->name);
    return (PxdRecord){parent->decl, member->kind, name, take(&path), member->members, releases};
}

// The C compiler lays out an extern type from the header, but a stand-in from what Cython writes.
static void check_stand_in(const Pxd *pxd, const Decl *decl, const Member *member) {
    if (pxd_is_extern(pxd, decl->header) || (!member->bits && !member->align))
        return;
    error_at(member->at, "Cython can't define a stand-in for '%s' with this member", decl->name);
    hint("a type that the pxd defines itself can have no aligned or bit-field member");
}

// Cython can't define an anonymous member, so in a stand-in it has the name that the bindings give.
static const Member *with_name(const Member *anonymous, int index) {
    Member *member = COPY(Member, anonymous);
    member->name = format("_anon_pod_member%d", index);
    member->type.after = "";
    return member;
}

static void add_enumerator(const Pxd *pxd, const char *name, const char *value, ReleaseSet releases,
                           BodyLine **lines) {
    const char *spelled = pxd_member_name(name);
    if (pxd->module->has_own_types && same(spelled, name))
        spelled = c_name_of_unmangled(pxd, name, releases);
    EACH (Constant, each, pxd_constants(pxd, value, releases))
        arrput(*lines, ((BodyLine){each.releases,
                                   format("%s = %s", spelled, pxd_literal(value, each.value))}));
}

// An array's bound may name a macro, whose value then stands there if the pxd has no macros.
static void add_field(Pxd *pxd, Declarator type, const char *name, ReleaseSet releases,
                      BodyLine **lines) {
    if (pxd->module->has_macros || *type.after != '[') {
        arrput(*lines, ((BodyLine){releases, pxd_declare(pxd, &type, name)}));
        return;
    }
    const char **bounds = split(type.after, "[]");
    const char *previous = NULL;
    EACH_BIT (release, releases) {
        type.after = pxd_array_bounds(pxd, bounds, release);
        if (!previous || !same(type.after, previous))
            arrput(*lines, ((BodyLine){0, pxd_declare(pxd, &type, name)}));
        arrlast(*lines).releases |= BIT(release);
        previous = type.after;
    }
}

static void add_record(Pxd *pxd, const PxdRecord *record, Item **items);

// Also adds the types that the lines need.
static void add_lines(Pxd *pxd, const PxdRecord *record, Member *const *members, BodyLine **lines,
                      Item **items) {
    int anonymous = 0;
    EACH (const Member *, member, members) {
        ReleaseSet releases = pxd_releases(pxd, member->where) & record->releases;
        if (!releases)
            continue;
        check_stand_in(pxd, record->decl, member);
        if (!member->name && pxd_is_extern(pxd, record->decl->header)) {
            add_lines(pxd, record, member->members, lines, items);
            continue;
        }
        if (!member->name)
            member = with_name(member, anonymous++);
        const char *name = pxd_member_name(member->name);
        if (member->kind == KIND_ENUMERATOR) {
            add_enumerator(pxd, member->name, member->value, releases, lines);
        } else if (member->kind == KIND_FIELD) {
            add_tags_of(pxd, &member->type, releases, items);
            add_field(pxd, member->type, name, releases, lines);
        } else {
            PxdRecord nested = nested_record(record, member, releases);
            Declarator type = {"", nested.name, "", NULL, member->type.after};
            add_record(pxd, &nested, items);
            add_field(pxd, type, name, releases, lines);
        }
    }
}

static Value definition_value(const Pxd *pxd, const PxdRecord *record, const char *const *lines) {
    const Decl *decl = record->decl;
    bool is_extern = pxd_is_extern(pxd, decl->header);
    bool is_typedef = !record->path && same(record->name, decl->name);
    const char *name =
        is_typedef ? c_name_of_unmangled(pxd, record->name, record->releases) : record->name;
    // A dummy member keeps Cython from converting a struct to a dict. Only an extern type can have
    // one: C takes its layout from the header, while a stand-in's layout would change.
    bool has_dummy = pxd->options.is_strict && is_extern && record->kind != KIND_ENUM;
    return RECORD({"keyword", text_value(kind_name(record->kind))}, {"name", text_value(name)},
                  {"is_typedef", flag_value(is_typedef)}, {"parent", text_value(decl->name)},
                  {"path", text_value(is_extern ? record->path : NULL)},
                  {"has_dummy", flag_value(has_dummy)}, {"members", texts_value(lines)});
}

// One definition for each set of releases that have the same lines.
static void add_record(Pxd *pxd, const PxdRecord *record, Item **items) {
    BodyLine *lines = NULL;
    pxd->has_inner_types |= record->path && pxd_is_extern(pxd, record->decl->header);
    add_lines(pxd, record, record->members, &lines, items);
    EACH (Deviation, each, record->kind == KIND_ENUM ? pxd->module->deviations : NULL)
        if (each.kind == BINDINGS_ENUMERATE && same(each.name, record->decl->name))
            add_enumerator(pxd, each.member, each.value, each.releases & record->releases, &lines);
    for (ReleaseSet left = record->releases, alike; left; left &= ~alike) {
        const char **texts = NULL;
        alike = left;
        EACH (BodyLine, line, lines) {
            bool is_present = line.releases & BIT(first_bit(left));
            alike &= is_present ? line.releases : ~line.releases;
            if (is_present)
                arrput(texts, line.text);
        }
        arrput(*items, pxd_item(pxd, "definition", record->name,
                                definition_value(pxd, record, texts), alike));
        arrlast(*items).spacing = IS_PARAGRAPH;
        arrfree(texts);
    }
    arrfree(lines);
}

static void add_definition(Pxd *pxd, const Decl *decl, ReleaseSet releases, Item **items) {
    const char *name = decl->tag ? decl->tag : decl->name;
    add_record(pxd, &(PxdRecord){decl, decl->kind, name, NULL, decl->members, releases}, items);
    if (!decl->tag || tag_of(decl->name))
        return;
    Declarator tagged = {"", tag_name(decl->kind, decl->tag), "", NULL, ""};
    add_typedef(pxd, decl->name, &tagged, releases, items);
}

static void add_callback(Pxd *pxd, const Decl *decl, ReleaseSet releases, Item **items) {
    Value details = RECORD({"name", text_value(c_name_of_unmangled(pxd, decl->name, releases))},
                           {"signature", pxd_signature(pxd, &decl->signature)});
    arrput(*items, pxd_item(pxd, "callback", decl->name, details, releases));
}

static void add_types(Pxd *pxd, const Decl *decl, ReleaseSet releases, Item **items) {
    if (!releases)
        return;
    if (decl->kind == KIND_CALLBACK || decl->kind == KIND_PROTOTYPE) {
        add_tags_of(pxd, &decl->signature.returns, releases, items);
        EACH (Declarator, param, decl->signature.params)
            add_tags_of(pxd, &param, releases, items);
    }
    if (decl->kind == KIND_CALLBACK) {
        add_callback(pxd, decl, releases, items);
    } else if (decl->kind == KIND_OPAQUE) {
        add_opaque(pxd, decl->name, releases, items);
    } else if (decl->kind == KIND_TYPEDEF) {
        add_tags_of(pxd, &decl->type, releases, items);
        add_typedef(pxd, decl->name, &decl->type, releases, items);
    } else if (has_members(decl->kind)) {
        add_definition(pxd, decl, releases, items);
    }
}

void pxd_add_types(Pxd *pxd, const Decl *decl, Item **items) {
    ReleaseSet releases = pxd_kept_releases(pxd, decl) | pxd_exported_releases(pxd, decl);
    releases &= ~pxd_deviating_releases(pxd, BINDINGS_ALIAS, decl->name);
    ReleaseSet unmangled = releases & pxd_deviating_releases(pxd, BINDINGS_UNMANGLE, decl->name);
    add_types(pxd, decl, releases & ~unmangled, items);
    add_types(pxd, decl, unmangled, items);
}

// The releases of the pxd in which the headers have a type or a macro of this name.
static ReleaseSet releases_with_name(const Pxd *pxd, const char *name) {
    ReleaseSet releases = 0;
    EACH (const Definition *, type, table_get(pxd->api->declared.names, name))
        releases |= pxd_releases(pxd, type->where);
    EACH (const Definition *, macro, table_get(pxd->api->declared.macros, name))
        releases |= pxd_releases(pxd, macro->where);
    return releases;
}

Item *pxd_aliases(Pxd *pxd) {
    Item *items = NULL;
    EACH (Deviation, each, pxd->module->deviations) {
        if (each.kind != BINDINGS_ALIAS || !table_get(pxd->mentioned, each.name))
            continue;
        ReleaseSet releases = each.releases & releases_with_name(pxd, each.name);
        if (releases)
            add_typedef(pxd, each.name, &each.type, releases, &items);
    }
    return items;
}
