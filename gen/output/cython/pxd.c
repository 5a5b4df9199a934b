#include "output/cython/pxd.h"

#include "model/constant.h"

ReleaseSet pxd_releases(const Pxd *pxd, Where where) {
    return where.modes & pxd->context.modes
               ? releases_declaring(pxd->module, where.releases) & pxd->context.releases
               : 0;
}

bool pxd_evaluate(const Pxd *pxd, const char *text, int release, int64_t *value) {
    return evaluate(&pxd->api->declared, text, pxd->module->declares[release], DEFAULT_MODE, value);
}

// Adds to a name's releases in the table, and returns those that are new.
static ReleaseSet add_releases(Table *table, const char *name, ReleaseSet releases) {
    ReleaseSet *earlier = table_get(*table, name);
    if (!earlier) {
        earlier = allocate(sizeof *earlier);
        table_put(table, name, earlier);
    }
    releases &= ~*earlier;
    *earlier |= releases;
    return releases;
}

ReleaseSet pxd_mark_declared(Pxd *pxd, const char *name, ReleaseSet releases) {
    return add_releases(&pxd->declared, name, releases);
}

typedef struct {
    const char *kind, *doc;
    Value details;
} PxdItem;

static Value item_property(const void *subject, Key *key) {
    const PxdItem *item = subject;
    if (asks(key, "kind"))
        return text_value(item->kind);
    if (asks(key, "doc"))
        return text_value(item->doc);
    return item->details.getter(item->details.subject, key);
}

Item pxd_item(const Pxd *pxd, const char *kind, const char *name, Value details,
              ReleaseSet releases) {
    if (pxd->options.provided)
        add_releases(pxd->options.provided, without_keyword(name), releases);
    const char *doc = note_doc(table_get(pxd->api->notes, name));
    return (Item){{releases, pxd->context.modes},
                  object_value(item_property, NEW(PxdItem, kind, doc, details)),
                  doc ? IS_PARAGRAPH : CONTINUES_PARAGRAPH};
}
