#include "output/cython/constants.h"

#include "output/cython/deviations.h"
#include "output/cython/spelling.h"

#include <inttypes.h>
#include <limits.h>

// A decimal or hexadecimal number with no suffix, and not an octal one.
static bool is_plain_number(const char *text) {
    if (starts_with(text, "0x"))
        return text[2] && !text[2 + strspn(text + 2, "0123456789abcdefABCDEF")];
    return same(text, "0") || (*text > '0' && !text[strspn(text, "0123456789")]);
}

static void add_value(Constant **constants, Constant added) {
    for (ptrdiff_t i = 0; i < arrlen(*constants); i++) {
        if ((*constants)[i].value == added.value) {
            (*constants)[i].releases |= added.releases;
            return;
        }
    }
    arrput(*constants, added);
}

Constant *pxd_constants(const Pxd *pxd, const char *text, ReleaseSet releases) {
    Constant *constants = NULL;
    while (releases) {
        int release = first_bit(releases);
        Constant constant = {is_plain_number(text) ? releases : BIT(release)};
        if (pxd_evaluate(pxd, text, release, &constant.value))
            add_value(&constants, constant);
        releases &= ~constant.releases;
    }
    return constants;
}

// Whether the value is negative only because it needs all 64 bits, as 0xFFFFFFFFFFFFFFFF does.
static bool is_beyond_signed(const char *text, int64_t value) {
    return value < 0 && !strpbrk(text, "-~") && !names_in(text);
}

const char *pxd_literal(const char *text, int64_t value) {
    if (is_beyond_signed(text, value))
        return format("0x%" PRIX64, (uint64_t)value);
    return is_plain_number(text) ? text : format("%" PRId64, value);
}

const char *pxd_array_bounds(const Pxd *pxd, const char *const *bounds, int release) {
    Buffer text = {0};
    EACH (const char *, bound, bounds) {
        int64_t value;
        bool is_known = pxd_evaluate(pxd, bound, release, &value);
        put_format(&text, "[%s]", is_known ? pxd_literal(bound, value) : bound);
    }
    return bounds ? take(&text) : "[]";
}

// Cython's anonymous enums are ints, so a wider constant needs a type.
static const char *wide_type(const char *text, int64_t value) {
    if (is_beyond_signed(text, value))
        return "unsigned long long";
    if (value >= INT_MIN && value <= INT_MAX)
        return NULL;
    return value > 0 && value <= UINT_MAX ? "unsigned int" : "long long";
}

static void add_constant(const Pxd *pxd, const char *name, const char *text, Constant constant,
                         Item **items) {
    Value details = RECORD({"name", text_value(pxd_member_name(name))},
                           {"value", text_value(pxd_literal(text, constant.value))},
                           {"wide_type", text_value(wide_type(text, constant.value))});
    arrput(*items, pxd_item(pxd, "constant", name, details, constant.releases));
}

static void add_unless_declared(Pxd *pxd, const char *name, const char *text, ReleaseSet releases,
                                Item **items) {
    EACH (Constant, constant, pxd_constants(pxd, text, pxd_mark_declared(pxd, name, releases)))
        add_constant(pxd, name, text, constant, items);
}

// C lets a macro repeat another header's, or take an enumerator's name. Cython allows neither.
void pxd_add_macro(Pxd *pxd, const Decl *macro, Item **items) {
    ReleaseSet releases =
        macro->params || !pxd->module->has_macros ? 0 : pxd_kept_releases(pxd, macro);
    EACH (const Definition *, other, table_get(pxd->api->declared.names, macro->name))
        releases &= ~pxd_releases(pxd, other->where);
    add_unless_declared(pxd, macro->name, macro->value, releases, items);
}

Item *pxd_extra_constants(Pxd *pxd) {
    Item *items = NULL;
    EACH_BIT (release, pxd->api->version_macro ? pxd->context.releases : 0) {
        Version version = pxd->api->timeline->versions[pxd->module->declares[release]];
        add_constant(pxd, pxd->api->version_macro, "", (Constant){BIT(release), version}, &items);
    }
    EACH (Deviation, each, pxd->selection->is_fragment ? NULL : pxd->module->deviations)
        if (each.kind == BINDINGS_DEFINE)
            add_unless_declared(pxd, each.name, each.value, each.releases & pxd->context.releases,
                                &items);
    return items;
}
