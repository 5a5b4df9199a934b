#include "view/signature.h"

#include "model/names.h"

// A type, perhaps that of a parameter.
typedef struct {
    const Api *api;
    const Declarator *type;
    ReleaseSet releases;
    const char *default_argument;
} TypeView;

// The kind of declaration that the type's base names; null for one of C's own.
static const char *base_kind(const TypeView *view) {
    const Definition *definition = definition_in(find_name(&view->api->declared, view->type->base),
                                                 newest_default(view->releases));
    if (definition)
        return kind_name(definition_kind(definition));
    return tag_of(view->type->base) ? kind_name(KIND_OPAQUE) : NULL;
}

static Value resolved_type(const TypeView *view) {
    Declarator type =
        resolve_type(&view->api->declared, *view->type, newest_default(view->releases));
    return type_value(view->api, COPY(Declarator, &type), view->releases);
}

static Value type_property(const void *subject, Key *key) {
    const TypeView *view = subject;
    const Declarator *type = view->type;
    if (asks(key, "prefix"))
        return text_value(declare(type, ""));
    if (asks(key, "text"))
        return text_value(declare(type, NULL));
    if (asks(key, "base"))
        return text_value(type->base);
    if (asks(key, "base_kind"))
        return text_value(base_kind(view));
    if (asks(key, "is_pointer"))
        return flag_value(is_pointer(type));
    if (asks(key, "is_array"))
        return flag_value(*type->after == '[');
    if (asks(key, "is_void"))
        return flag_value(is_void(type));
    if (asks(key, "resolved"))
        return resolved_type(view);
    return NO_SUCH_PROPERTY;
}

Value type_value(const Api *api, const Declarator *type, ReleaseSet releases) {
    return object_value(type_property, NEW(TypeView, api, type, releases));
}

static Value param_property(const void *subject, Key *key) {
    const TypeView *param = subject;
    if (asks(key, "name"))
        return text_value(param->type->name);
    if (asks(key, "declarator"))
        return text_value(declarator_text(param->type));
    if (asks(key, "default"))
        return text_value(param->default_argument);
    if (asks(key, "type"))
        return object_value(type_property, param);
    return NO_SUCH_PROPERTY;
}

static Value params_value(const Api *api, const Signature *signature, ReleaseSet releases) {
    TypeView *params = NULL;
    for (ptrdiff_t i = 0; i < arrlen(signature->params); i++)
        arrput(params, ((TypeView){api, &signature->params[i], releases, signature->defaults[i]}));
    return STRUCTS_VALUE(param_property, params);
}

Value signature_property(const Api *api, const Signature *signature, ReleaseSet releases,
                         Key *key) {
    if (asks(key, "returns"))
        return type_value(api, &signature->returns, releases);
    if (asks(key, "convention"))
        return text_value(signature->convention);
    if (asks(key, "params"))
        return params_value(api, signature, releases);
    return NO_SUCH_PROPERTY;
}
