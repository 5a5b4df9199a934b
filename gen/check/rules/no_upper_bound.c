#include "check/rules/lack.h"
#include "check/rules/rule.h"
#include "model/names.h"

// Where an unversioned pointer type is gone, the versioned one that it last stood for usually
// stays, and a later release may have a newer one.
static const char *newer_typedefs(const Project *project, const Use *use, int release) {
    const char *stem = format("%s_v", use->name);
    const char **names = NULL;
    EACH (const char *, name,
          use->api->pointer_prefix && starts_with(use->name, use->api->pointer_prefix)
              ? table_keys(use->api->declared.names)
              : NULL)
        EACH (const Definition *, definition,
              starts_with(name, stem) ? find_name(&use->api->declared, name) : NULL)
            if (definition->where.releases & BIT(release) &&
                definition->where.modes & BIT(DEFAULT_MODE) &&
                !name[strlen(stem) + strspn(name + strlen(stem), "0123456789")] &&
                !strings_have(names, name))
                arrput(names, name);
    return names ? format("%s has %s", release_name(&project->spec->timeline, release),
                          join(names, " and "))
                 : NULL;
}

static void find(Project *project, const RuleInfo *rule) {
    EACH (const Use *, use, project->uses) {
        Site *site =
            is_removed(use) ? add_lack(project, rule, use, "no guard sets an upper bound") : NULL;
        const char *newer = site ? newer_typedefs(project, use, last_bit(site->hurt)) : NULL;
        if (newer)
            site->hint = format("%s; or else %s", newer, site->hint);
    }
}

const Rule no_upper_bound = {
    {"no-upper-bound", "A name is used in releases that have removed it.",
     "A later release has removed the function, type, field, constant or header, so the build "
     "fails with it.\n\n"
     "Move to its successor, or keep the code under the guard that the hint gives. If the project "
     "doesn't support the later releases, state that with `max` in `.cuspec.yaml`.",
     .is_error = true},
    find,
};
