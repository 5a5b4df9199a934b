#include "check/source/layouts.h"

#include "model/names.h"
#include "model/snapshot.h"

static Layout layout_in(const Api *api, const Definition *const *definitions, int release) {
    Where where = {BIT(release), BIT(DEFAULT_MODE)};
    const Definition *definition = definition_in(definitions, where);
    Definition *chain =
        definition ? typedef_chain(&api->declared, definition_name(definition), where, TO_POINTERS)
                   : NULL;
    const Decl *decl = chain && !arrlast(chain).member ? arrlast(chain).decl : NULL;
    arrfree(chain);
    return decl && is_record(decl->kind) ? layout_of(api, release, DEFAULT_MODE,
                                                     copy_to_release(decl, release, 0, where.modes))
                                         : (Layout){0};
}

static bool have_same_offsets(const Layout *a, const Layout *b) {
    for (ptrdiff_t i = 0; i < shlen(a->positions); i++) {
        const FieldPosition *field = a->positions[i].value;
        const FieldPosition *other = table_get(b->positions, a->positions[i].key);
        if (other && !field->is_padding && field->offset != other->offset)
            return false;
    }
    return true;
}

const Layout *changing_layouts(const Api *api, const Definition *const *definitions,
                               ReleaseSet releases) {
    Layout layouts[MOST_RELEASES] = {0};
    bool changes = false;
    EACH_BIT (release, releases) {
        const Layout *first = &layouts[first_bit(releases)];
        layouts[release] = layout_in(api, definitions, release);
        if (!layouts[release].storage.size)
            return NULL;
        changes |= layouts[release].storage.size != first->storage.size ||
                   layouts[release].storage.align != first->storage.align ||
                   !have_same_offsets(first, &layouts[release]);
    }
    return changes ? duplicate(layouts, sizeof layouts) : NULL;
}
