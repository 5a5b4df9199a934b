#include "model/layout.h"

#include "model/constant.h"
#include "model/names.h"
#include "model/snapshot.h"

// Sizes saturate, so that no spec can make them overflow.
#define LARGEST ((int64_t)1 << 30)

typedef struct {
    const Api *api;
    int release, mode;
    Table storages; // of the records so far, by name
} LayoutContext;

static const Storage pointer = {8, 8};

static int64_t at_most(int64_t number, int64_t most) {
    return number < 0 || number > most ? most : number;
}

static int64_t larger(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static int64_t round_up(int64_t number, int64_t step) {
    return (number + step - 1) / step * step;
}

static Storage standard_storage(const char *base) {
    static const struct {
        const char *word;
        int size;
    } sizes[] = {{"long double", 16}, {"double", 8},  {"long", 8},    {"short", 2},  {"char", 1},
                 {"int8_t", 1},       {"int16_t", 2}, {"int64_t", 8}, {"size_t", 8}, {"ptr", 8}};
    for (size_t i = 0; i < COUNT(sizes); i++)
        if (strstr(base, sizes[i].word))
            return (Storage){sizes[i].size, sizes[i].size};
    return (Storage){4, 4};
}

// `bounds` is what follows a name: "[4][N]", or ")(int)" of a pointer.
static Storage array_of(const LayoutContext *context, Storage element, const char *bounds) {
    for (const char *end; *bounds == '[' && (end = strchr(bounds, ']')); bounds = end + 1) {
        int64_t count = 0;
        evaluate(&context->api->declared, slice(bounds + 1, (size_t)(end - bounds - 1)),
                 context->release, context->mode, &count);
        element.size = at_most(element.size * at_most(count, LARGEST), LARGEST);
    }
    return element;
}

// An enum is as wide as a long if its values fit neither an int nor an unsigned int.
static Storage enum_storage(const LayoutContext *context, const Decl *decl) {
    int64_t least = 0;
    int64_t most = 0;
    EACH (const Member *, member, decl->members) {
        int64_t value = 0;
        evaluate(&context->api->declared, member->name, context->release, context->mode, &value);
        least = value < least ? value : least;
        most = larger(most, value);
    }
    bool fits = least >= INT32_MIN && most <= (least < 0 ? (int64_t)INT32_MAX : UINT32_MAX);
    return standard_storage(fits ? "int" : "long");
}

static Layout lay_out(LayoutContext *context, Kind kind, int align, Member *const *members);
static Storage type_storage(LayoutContext *context, const Declarator *type);

static Storage named_storage(LayoutContext *context, const char *name) {
    const NameTable *names = &context->api->declared;
    Where where = {BIT(context->release), BIT(context->mode)};
    const Definition *definition =
        definition_in(find_name(names, name_meant(names, name, where)), where);
    const Decl *decl = definition && definition->decl->kind != KIND_OPAQUE
                           ? copy_to_release(definition->decl, context->release, 0, where.modes)
                           : NULL;
    const External *external = api_external(context->api, name);
    if (!decl && !external)
        return standard_storage(is_standard_type(name) ? name : "int");
    if (decl && (decl->kind == KIND_CALLBACK || decl->kind == KIND_ENUM))
        return decl->kind == KIND_ENUM ? enum_storage(context, decl) : pointer;
    Storage *storage = table_get(context->storages, name);
    if (storage)
        return *storage;
    storage = NEW(Storage, 0, 1);
    table_put(&context->storages, name, storage);
    if (decl && has_members(decl->kind))
        return *storage = lay_out(context, decl->kind, decl->align, decl->members).storage;
    return *storage = type_storage(context, decl ? &decl->type : &external->stand_in);
}

static Storage type_storage(LayoutContext *context, const Declarator *type) {
    Storage element = is_pointer(type) ? pointer : named_storage(context, type->base);
    return array_of(context, element, type->after);
}

// True of names such as "reserved1", "pad" and "_unused", but not of "reservedBytes".
static bool is_padding(const char *name) {
    const char *stem = slice(name, strcspn(name, "0123456789_"));
    return !*stem || same(stem, "reserved") || same(stem, "pad") || same(stem, "padding");
}

static void add_positions(Layout *layout, FieldPosition position, Table inner) {
    const char *name = position.member->name;
    position.is_padding = name && is_padding(name);
    if (name)
        table_put(&layout->positions, name, COPY(FieldPosition, &position));
    EACH (const char *, path, table_keys(inner)) {
        FieldPosition *field = table_get(inner, path);
        field->offset += position.offset;
        field->is_padding |= position.is_padding;
        table_put(&layout->positions, name ? format("%s.%s", name, path) : path, field);
    }
}

static Layout lay_out(LayoutContext *context, Kind kind, int align, Member *const *members) {
    Layout layout = {{0, larger(align, 1)}};
    int64_t end = 0;
    EACH (const Member *, member, members) {
        Layout own = {0};
        if (member->kind == KIND_FIELD) {
            own.storage = type_storage(context, &member->type);
        } else {
            own = lay_out(context, member->kind, member->align, member->members);
            own.storage = array_of(context, own.storage, member->type.after);
        }
        int64_t step = 8 * larger(own.storage.align, member->align);
        FieldPosition position = {member, kind == KIND_UNION ? 0 : end,
                                  member->bits ? member->bits : 8 * own.storage.size};
        if (!member->bits || position.offset % step + position.size > step)
            position.offset = round_up(position.offset, step);
        add_positions(&layout, position, own.positions);
        end = larger(end, position.offset + position.size);
        layout.storage.align = larger(layout.storage.align, step / 8);
    }
    layout.storage.size = at_most(round_up(end, 8 * layout.storage.align) / 8, LARGEST);
    return layout;
}

Layout layout_of(const Api *api, int release, int mode, const Decl *record) {
    LayoutContext context = {api, release, mode};
    return lay_out(&context, record->kind, record->align, record->members);
}

Storage storage_of(const Api *api, int release, int mode, const char *type) {
    return named_storage(&(LayoutContext){api, release, mode}, type);
}
