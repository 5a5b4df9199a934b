#include "compare/diff/differ.h"

void mark_covered(Differ *differ, const char *name) {
    if (!is_covered(differ, name))
        table_put(&differ->covered, name, differ->when ? differ->when : "");
}

bool is_covered(const Differ *differ, const char *name) {
    return table_get(differ->covered, name);
}

void add_change(Differ *differ, Change change) {
    const char *key = format("%d %s", change.kind, change.name); // a tag may be a typedef too
    mark_covered(differ, change.name);
    if (!same(table_get(differ->covered, change.name), differ->when ? differ->when : "") ||
        table_get(differ->recorded, key))
        return;
    table_put(&differ->recorded, key, key);
    change.api = differ->api;
    change.release = differ->to;
    change.family = differ->family;
    change.when = differ->when;
    arrput(differ->changes, change);
}
