#include "import/unknown_types.h"

#include "model/used_types.h"

typedef struct {
    const Spec *spec;
    const Api *api;
    int release;
    Table settled; // the names that are defined, or have been reported
} TypeFinder;

// The API's tables are from before the import, and lack what is written by hand.
static void add_names(const Api *api, Table *names) {
    EACH (const Family *, family, api->families) {
        EACH (const Decl *, decl, family->decls)
            table_put(names, decl->name, decl);
        EACH (const Decl *, decl, family->written.decls)
            table_put(names, decl->name, decl);
    }
}

static void hint_where_to_declare(const TypeFinder *finder, const char *name) {
    EACH (const Api *, used, finder->api->uses) {
        if (!(used->releases & BIT(finder->release))) {
            hint("import this release of the %s API too", used->name);
            return;
        }
    }
    EACH (const Api *, other, finder->spec->apis) {
        Table names = NULL;
        add_names(other, &names);
        if (table_get(names, name)) {
            hint("the %s API has it: add that to 'uses' in %s", other->name,
                 finder->api->file.source->path);
            return;
        }
    }
    hint("in %s, add its header to 'headers', or give it a stand-in under 'external'",
         finder->api->file.source->path);
}

static void check_type(TypeFinder *finder, UsedType use) {
    const char *name = use.type.base;
    if (!name || is_standard_type(name) || tag_of(name) || table_get(finder->settled, name) ||
        api_external(finder->api, name))
        return;
    table_put(&finder->settled, name, name);
    error_at(use.at, "the type '%s' is no part of the %s API", name, finder->api->name);
    hint_where_to_declare(finder, name);
}

void report_unknown_types(const Spec *spec, const Api *api, const Snapshot *scanned) {
    TypeFinder finder = {spec, api, scanned->release};
    add_names(api, &finder.settled);
    EACH (const Api *, used, api->uses)
        add_names(used, &finder.settled);
    EACH (const Decl *, decl, scanned->decls)
        EACH (UsedType, use, used_types(decl))
            check_type(&finder, use);
}
