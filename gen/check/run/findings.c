#include "check/run/findings.h"

#include "check/rules/site.h"
#include "check/source/macro_role.h"
#include "check/source/name_facts.h"

static int by_place(const void *a, const void *b) {
    const Site *x = *(Site *const *)a;
    const Site *y = *(Site *const *)b;
    int order = strcmp(file_of(&x->at)->text.source->path, file_of(&y->at)->text.source->path);
    order = order ? order : (x->at.offset > y->at.offset) - (x->at.offset < y->at.offset);
    order = order ? order : strcmp(x->name, y->name);
    return order ? order : strcmp(x->rule->id, y->rule->id);
}

Finding *group_sites(Project *project) {
    Table groups = NULL;
    SORT(project->sites, by_place);
    EACH (const Site *, site, project->sites) {
        const char *key = format("%s\n%s", site->message, site->hint);
        if (!table_get(groups, key))
            table_put(&groups, key,
                      NEW(Finding, site->rule, site->name, site->hurt, site->message,
                          site->guard_line, site->hint, .needs = site->needs));
        Place place = {extent_of((Span){&site->at, &site->at + 1}),
                       site->guard ? directive_extent(site->guard) : (Extent){0}, site->fix};
        arrput(((Finding *)table_get(groups, key))->places, place);
    }
    Finding *findings = NULL;
    EACH (const char *, key, table_keys(groups))
        arrput(findings, *(Finding *)table_get(groups, key));
    return findings;
}

// Beside rules and the API's names, a silencer may name a field, a header, a constant or a version.
static bool is_known_label(Project *project, const char *label, const char *const *ids) {
    Name *name = name_of_text(project, label);
    return strings_have(ids, label) || strchr(label, '.') ||
           !strpbrk(label, "-_abcdefghijklmnopqrstuvwxyz") || facts_of(project, name)->api ||
           macro_role_of(project, name) >= ROLE_VERSION;
}

static void check_silencer(Project *project, const File *file, Silencer silencer,
                           const char *const *ids) {
    bool is_misspelt = false;
    EACH (const char *, label, silencer.names) {
        if (is_known_label(project, label, ids))
            continue;
        warning_at(locate_offset(file->text.source, silencer.start),
                   "'%s' is neither a rule nor a name of the API", label);
        suggest(label, ids, NULL);
        is_misspelt = true;
    }
    if (is_misspelt || silencer.is_used)
        return;
    warning_at(locate_offset(file->text.source, silencer.start), "this silences nothing");
    hint("remove it, or put it on the line of the finding or alone on the line above");
}

void check_silencers(Project *project, const RuleInfo *const *rules) {
    const char **ids = NULL;
    EACH (const RuleInfo *, rule, rules)
        arrput(ids, rule->id);
    EACH (const File *, file, project->files)
        EACH (Silencer, silencer, file->is_checked ? file->silencers : NULL)
            check_silencer(project, file, silencer, ids);
}
