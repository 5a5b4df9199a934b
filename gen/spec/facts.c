#include "spec/facts.h"

#include "spec/read.h"
#include "spec/where.h"

enum { LARGEST_ALIGNMENT = 1 << 16, WIDEST_BIT_FIELD = 64, MOST_PARAMS = 256 };

#define DECL_KEYS SCOPE_KEYS " deprecated "
#define MEMBER_KEYS WHERE_KEYS " deprecated "

Scope enter_scope(Scope outer, const Node *map) {
    const Node *node = field(map, "header");
    const char *name = read_text(node);
    const Header *header = name ? api_header(outer.api, name) : outer.header;
    if (!header) {
        error_at(node->at, "unknown header '%s'", name);
        suggest(name, header_names(outer.api), "add it to 'headers' in api.yaml");
    }
    return (Scope){outer.api, outer.family, read_where(outer.api, map, outer.where),
                   header ? header : outer.header};
}

const Node *const *read_variants(const Node *node) {
    const Node *const *variants = read_items(node);
    if (!variants) {
        error_at(node->at, "this name has no definition");
        hint("give it a value, a mapping or a list of variants");
    }
    return variants;
}

Location variant_at(Pair pair, const Node *variant) {
    return variant == pair.value ? pair.key->at : variant->at;
}

// The value of `key`, or the variant itself if it is written short.
static const Node *main_value(const Node *variant, const char *key, const char *keys) {
    if (variant->kind == NODE_SCALAR)
        return variant;
    return check_keys(variant, keys) ? required(variant, key) : NULL;
}

// "unsigned int flags = 0" has a default argument.
static void load_param(Signature *signature, const Node *node) {
    const char *equals = node->text ? strstr(node->text, " = ") : NULL;
    Node declared = *node;
    Declarator param;
    if (equals)
        declared.text = slice(node->text, (size_t)(equals - node->text));
    if (!read_declarator(&declared, &param) || (equals && !read_c(node)))
        return;
    if (!equals && signature->defaults && arrlast(signature->defaults)) {
        error_at(node->at, "this parameter follows one with a default argument");
        hint("give it one too");
    }
    if (is_void(&param)) {
        error_at(node->at, "a parameter can't be void");
        hint("write [] where there are no parameters");
    }
    if (!param.name)
        param.name = format("arg%td", arrlen(signature->params) + 1);
    EACH (Declarator, other, signature->params) {
        if (same(other.name, param.name)) {
            error_at(node->at, "duplicate parameter '%s'", param.name);
            hint("rename one");
        }
    }
    arrput(signature->params, param);
    arrput(signature->param_at, node->at);
    arrput(signature->defaults, equals ? equals + strlen(" = ") : NULL);
}

Signature load_signature(const Api *api, const Node *map, const Node *params) {
    Signature signature = {.returns = api->returns, .convention = api_convention(api)};
    const Node *convention = field(map, "convention");
    if (field(map, "returns"))
        read_type(field(map, "returns"), &signature.returns);
    if (convention)
        signature.convention = same(convention->text, "none") ? NULL : read_identifier(convention);
    if (arrlen(read_items(params)) > MOST_PARAMS) {
        error_at(params->at, "a function has at most %d parameters", MOST_PARAMS);
        hint("pass a struct");
        return signature;
    }
    EACH (const Node *, param, read_items(params))
        load_param(&signature, param);
    return signature;
}

static Decl *new_decl(Scope scope, Kind kind, const Node *key, const Node *variant) {
    scope = enter_scope(scope, variant);
    return NEW(Decl, kind, key->text, key->at, scope.where,
               read_subset(scope.api, field(variant, "deprecated"), scope.where.releases),
               scope.header, scope.family);
}

Decl *load_macro(Scope scope, const Node *key, const Node *variant) {
    Decl *decl = new_decl(scope, KIND_MACRO, key, variant);
    const char **params = NULL;
    decl->value = read_c(main_value(variant, "value", "value params" SCOPE_KEYS));
    EACH (const Node *, param, read_items(field(variant, "params")))
        if (same(param->text, "...") || read_identifier(param))
            arrput(params, param->text);
    if (field(variant, "params"))
        decl->params = format("(%s)", join(params, ", "));
    return read_identifier(key) && decl->value ? decl : NULL;
}

static Member *new_member(const Api *api, Kind kind, const Node *node, Where parent) {
    Where where = read_where(api, node, parent);
    return NEW(Member, kind, .at = node->at, .where = where,
               .deprecated = read_subset(api, field(node, "deprecated"), where.releases));
}

static Member **load_enumerators(const Api *api, const Node *node, Where parent) {
    Member **members = NULL;
    EACH (Pair, pair, read_pairs(node)) {
        EACH (const Node *, variant, read_variants(pair.value)) {
            Member *member = new_member(api, KIND_ENUMERATOR, variant, parent);
            member->name = read_identifier(pair.key);
            member->value = read_c(main_value(variant, "value", "value" MEMBER_KEYS));
            member->at = variant_at(pair, variant);
            if (member->name && member->value)
                arrput(members, member);
        }
    }
    return members;
}

Decl *load_added_enumerators(Scope scope, Pair pair) {
    return NEW(Decl, KIND_ENUM, pair.key->text, pair.key->at, scope.where, .header = scope.header,
               .family = scope.family,
               .members = load_enumerators(scope.api, pair.value, scope.where));
}

static int read_alignment(const Node *node) {
    int align = read_number(node, LARGEST_ALIGNMENT);
    if (align & (align - 1)) {
        error_at(node->at, "an alignment of %d is no power of two", align);
        hint("write it in bytes, such as 8 or 64");
    }
    return align;
}

static Member **load_fields(const Api *api, const Node *node, Where parent);

static Member *load_field(const Api *api, const Node *node, Where parent) {
    Member *member = new_member(api, KIND_FIELD, node, parent);
    const Node *text = main_value(node, "field", "field struct union align bits" MEMBER_KEYS);
    member->align = read_alignment(field(node, "align"));
    member->bits = read_number(field(node, "bits"), WIDEST_BIT_FIELD);
    if (!read_declarator(text, &member->type))
        return NULL;
    member->name = member->type.name;
    if (!member->name || is_void(&member->type)) {
        error_at(text->at, "'%s' is no field", text->text);
        hint("write a type and a name, as in 'unsigned int flags'");
        return NULL;
    }
    if (member->bits && (is_pointer(&member->type) || *member->type.after)) {
        error_at(text->at, "'%s' can't be a bit-field", member->name);
        hint("give it an integer type, or leave out 'bits'");
    }
    return member;
}

// A struct or union inside another. Its `name` may have array bounds, or be left out.
static Member *load_nested(const Api *api, Kind kind, const Node *node, Where parent) {
    Member *member = new_member(api, kind, node, parent);
    const Node *name = field(node, "name");
    check_keys(node, format("%s name tag align" MEMBER_KEYS, kind_name(kind)));
    member->tag = read_identifier(field(node, "tag"));
    member->align = read_alignment(field(node, "align"));
    member->members = load_fields(api, field(node, kind_name(kind)), member->where);
    if (declarator_parse(format("int %s", read_text(name) ? name->text : ""), &member->type) ||
        is_pointer(&member->type) || ((name || member->tag) && !member->type.name)) {
        error_at((name ? name : node)->at, "this %s needs a plain name", kind_name(kind));
        hint("write 'name: NAME', perhaps with array bounds");
    }
    member->name = member->type.name;
    return member;
}

static Member **load_fields(const Api *api, const Node *node, Where parent) {
    Member **members = NULL;
    EACH (const Node *, item, read_items(node)) {
        Member *member;
        if (field(item, "struct") || field(item, "union"))
            member =
                load_nested(api, field(item, "union") ? KIND_UNION : KIND_STRUCT, item, parent);
        else
            member = load_field(api, item, parent);
        if (member)
            arrput(members, member);
    }
    return members;
}

static Kind kind_of_type(const Node *key, const Node *variant) {
    for (Kind kind = KIND_TYPEDEF; kind <= KIND_UNION; kind++)
        if (field(variant, kind_name(kind)))
            return kind;
    return same(variant->text, "opaque") && tag_of(key->text) ? KIND_OPAQUE : KIND_TYPEDEF;
}

// A key such as "struct tag" is a definition without a typedef.
static bool check_type_name(const Decl *decl, const Node *key) {
    const char *tag = tag_of(key->text);
    if (!tag && decl->kind != KIND_OPAQUE)
        return read_identifier(key);
    if (tag && is_identifier(tag) &&
        (decl->kind == KIND_OPAQUE
             ? same(key->text, tag_name(KIND_STRUCT, tag)) ||
                   same(key->text, tag_name(KIND_UNION, tag))
             : has_members(decl->kind) && same(key->text, tag_name(decl->kind, tag))))
        return true;
    error_at(key->at, "'%s' can't name this %s", key->text, kind_name(decl->kind));
    hint("write a typedef's name, or 'struct TAG' for a struct that has no typedef");
    return false;
}

static void load_definition(const Api *api, Decl *decl, const Node *variant) {
    const Node *body = field(variant, kind_name(decl->kind));
    bool is_enum = decl->kind == KIND_ENUM;
    check_keys(variant, format("%s %s %s" DECL_KEYS, kind_name(decl->kind),
                               tag_of(decl->name) ? "" : "tag", is_enum ? "" : "align"));
    decl->tag = tag_of(decl->name) ? tag_of(decl->name) : read_identifier(field(variant, "tag"));
    decl->align = read_alignment(field(variant, "align"));
    decl->members = (is_enum ? load_enumerators : load_fields)(api, body, decl->where);
}

static void report_no_kind(const Node *key, const Node *variant) {
    int errors = error_count();
    check_keys(variant,
               "typedef callback opaque enum struct union tag align" SIGNATURE_KEYS DECL_KEYS);
    if (error_count() == errors) {
        error_at(variant->at, "'%s' is no kind of type", key->text);
        hint("give it one of: typedef, callback, opaque, enum, struct, union");
    }
}

Decl *load_type(Scope scope, const Node *key, const Node *variant) {
    Decl *decl = new_decl(scope, kind_of_type(key, variant), key, variant);
    if (has_members(decl->kind)) {
        load_definition(scope.api, decl, variant);
    } else if (decl->kind == KIND_CALLBACK) {
        check_keys(variant, "callback" SIGNATURE_KEYS DECL_KEYS);
        decl->signature = load_signature(scope.api, variant, field(variant, "callback"));
    } else if (decl->kind == KIND_OPAQUE) {
        main_value(variant, "opaque", "opaque" SCOPE_KEYS);
    } else if (variant->kind == NODE_SCALAR || field(variant, "typedef")) {
        read_type(main_value(variant, "typedef", "typedef" DECL_KEYS), &decl->type);
    } else {
        report_no_kind(key, variant);
        declarator_parse("int", &decl->type);
    }
    return check_type_name(decl, key) ? decl : NULL;
}
