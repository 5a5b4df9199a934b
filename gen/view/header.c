#include "view/header.h"

#include "view/declaration.h"

typedef struct {
    const Selection *selection;
    const Header *header;
} HeaderView;

typedef struct {
    const Selection *selection;
    const Decl **decls;
} Section;

static const char *unless_macro(const Api *api, const Decl *decl) {
    const Note *note = is_type(decl->kind) ? table_get(api->notes, decl->name) : NULL;
    return note ? note->unless : NULL;
}

// A macro that a note names under `unless` is defined beside the types that it guards, and nowhere
// else.
static bool is_unless_macro(const Api *api, const Decl *decl) {
    return decl->kind == KIND_MACRO && table_get(api->unless_macros, decl->name);
}

typedef struct {
    const char *unless;
    bool defines_macro;
    Value declarations, example;
} Group;

// A group stands in a list of declarations, so it has their properties too, as null.
static Value group_property(const void *subject, Key *key) {
    const Group *group = subject;
    if (asks(key, "kind"))
        return text_value("group");
    if (asks(key, "unless"))
        return text_value(group->unless);
    if (asks(key, "defines_macro"))
        return flag_value(group->defines_macro);
    if (asks(key, "declarations"))
        return group->declarations;
    return property_of(group->example, key->name).kind ? NULL_VALUE : NO_SUCH_PROPERTY;
}

// All types that are declared unless one macro is defined make a group where the first of them is.
static void add_group(const Selection *selection, const Decl *first, Item **items) {
    const Api *api = selection->api;
    const char *macro = unless_macro(api, first);
    Item *inner = NULL;
    Where where = {0};
    EACH (const Decl *, decl, selection->decls) {
        if (decl->header != first->header || !same(unless_macro(api, decl), macro))
            continue;
        if (!inner && decl != first)
            return;
        add_declaration(api, decl, selection->context, &inner);
        where = where_union(where, decl->where);
    }
    Guards guards = c_guards(api, where_both(where, selection->context));
    Group *group = NEW(Group, macro, table_get(api->declared.macros, macro) != NULL,
                       guarded_list(guards, inner), inner ? inner[0].object : NULL_VALUE);
    arrput(*items, ((Item){where, object_value(group_property, group), IS_PARAGRAPH}));
}

static Value declarations_value(const Section *section) {
    const Selection *selection = section->selection;
    Item *items = NULL;
    EACH (const Decl *, decl, section->decls) {
        ptrdiff_t first = arrlen(items);
        if (unless_macro(selection->api, decl))
            add_group(selection, decl, &items);
        else
            add_declaration(selection->api, decl, selection->context, &items);
        bool is_new_kind = decl_index && decl->kind != section->decls[decl_index - 1]->kind;
        if (is_new_kind && first < arrlen(items) && items[first].spacing == CONTINUES_PARAGRAPH)
            items[first].spacing = STARTS_PARAGRAPH;
    }
    Value list = guarded_list(c_guards(selection->api, selection->context), items);
    arrfree(items);
    return list;
}

static Value section_property(const void *subject, Key *key) {
    const Section *section = subject;
    const Family *family = section->decls[0]->section;
    if (asks(key, "name"))
        return text_value(family->name);
    if (asks(key, "doc"))
        return text_value(family->doc);
    if (asks(key, "declarations"))
        return declarations_value(section);
    return NO_SUCH_PROPERTY;
}

static Value sections_value(const HeaderView *view) {
    const Selection *selection = view->selection;
    Section *sections = NULL;
    EACH (const Decl *, decl, selection->decls) {
        if (decl->header != view->header || is_unless_macro(selection->api, decl))
            continue;
        if (!sections || arrlast(sections).decls[0]->section != decl->section)
            arrput(sections, (Section){selection});
        arrput(arrlast(sections).decls, decl);
    }
    return STRUCTS_VALUE(section_property, sections);
}

static bool deprecates(const HeaderView *view) {
    EACH (const Decl *, decl, view->selection->decls)
        if (decl->header == view->header && has_deprecation(decl))
            return true;
    return false;
}

static const char *path_of(const Header *header) {
    const Api *api = header->api;
    return api->has_own_folder ? format("%s/%s", api->name, header->name) : header->name;
}

static bool has_externals(const Api *api, const char *header) {
    EACH (const External *, external, api->externals)
        if (same(external->header, header))
            return true;
    return false;
}

static Value includes_value(const Header *header) {
    Value *includes = NULL;
    EACH (const char *, name, header->includes) {
        const Header *known = included_header(header->api, name);
        bool is_own = known && known->api == header->api;
        bool is_apart = known && !is_own && known->api->has_own_folder;
        arrput(includes, RECORD({"name", text_value(name)}, {"is_own", flag_value(is_own)},
                                {"is_known", flag_value(known)},
                                {"is_external", flag_value(has_externals(header->api, name))},
                                {"own_path", text_value(is_apart ? path_of(known) : NULL)}));
    }
    return list_value(includes);
}

// The way back from the header's folder to the one that its path starts in, such as "../".
static const char *way_to_root(const Header *header) {
    Buffer way = {0};
    for (const char *c = path_of(header); *c; c++)
        put(&way, *c == '/' ? "../" : "");
    return take(&way);
}

static Value header_property(const void *subject, Key *key) {
    const HeaderView *view = subject;
    const Header *header = view->header;
    if (asks(key, "header"))
        return object_value(header_property, view);
    if (asks(key, "name"))
        return text_value(header->name);
    if (asks(key, "path"))
        return text_value(path_of(header));
    if (asks(key, "to_root"))
        return text_value(way_to_root(header));
    if (asks(key, "doc"))
        return text_value(header->doc);
    if (asks(key, "is_main"))
        return flag_value(header == header->api->main_header);
    if (asks(key, "is_optional"))
        return flag_value(header->is_optional);
    if (asks(key, "is_in_toolkit"))
        return flag_value(!starts_with(header->name, "cuspec/"));
    if (asks(key, "include_guard"))
        return text_value(header->guard);
    if (asks(key, "includes"))
        return includes_value(header);
    if (asks(key, "template"))
        return text_value(header->template);
    if (asks(key, "prologue"))
        return code_value(header->prologue);
    if (asks(key, "epilogue"))
        return code_value(header->epilogue);
    if (asks(key, "sections"))
        return sections_value(view);
    if (asks(key, "deprecates"))
        return flag_value(deprecates(view));
    if (asks(key, "undeprecated_if"))
        return text_value(header->undeprecated);
    return NO_SUCH_PROPERTY;
}

Value header_value(const Selection *selection, const Header *header) {
    return object_value(header_property, NEW(HeaderView, selection, header));
}
