#include "model/exists.h"

bool check_exists(const Api *api, Finder *find, const char *what, Reference use, const char *user) {
    const Definition **definitions = find(&api->declared, use.name);
    if (!definitions) {
        error_at(use.at, "unknown %s '%s'", what, use.name);
        suggest(use.name,
                table_keys(find == find_macro ? api->declared.macros : api->declared.names),
                "declare it in one of the API's families");
        return false;
    }
    Where *missing = NULL;
    Where exists = {0};
    EACH (const Definition *, definition, definitions)
        if (!(use.where.releases & ~definition->where.releases) &&
            !(use.where.modes & ~definition->where.modes))
            return true;
    arrput(missing, use.where);
    EACH (const Definition *, definition, definitions) {
        missing = where_without(missing, definition->where);
        exists = where_union(exists, definition->where);
    }
    if (!missing)
        return true;
    error_at(use.at, "'%s' uses '%s' where that doesn't exist: %s", user, use.name,
             describe_where(api, missing[0]));
    const Api *owner = definitions[0]->decl->header->api;
    note_at(definitions[0]->at, "'%s' exists in %s", use.name, describe_where(owner, exists));
    if (missing[0].releases & unknown_releases(owner))
        hint("import the %s API for those releases too", owner->name);
    else
        hint("give '%s' a 'since', 'before' or 'when' within that", user);
    return false;
}
