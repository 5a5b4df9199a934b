#include "check/rules/site.h"

#include "check/source/silencers.h"

static bool is_on(const RuleInfo *rule, const Settings *settings) {
    return !strings_have(settings->disabled, rule->id) &&
           (!rule->is_opt_in || strings_have(settings->enabled, rule->id));
}

static bool is_site_silenced(const Site *site) {
    return is_silenced(&site->at, site->name) || is_silenced(&site->at, site->rule->id) ||
           (site->alias && is_silenced(&site->at, site->alias));
}

Site *add_site(Project *project, Site site) {
    const File *file = file_of(&site.at);
    if (!file->is_checked || !(site.hurt & project->all || site.is_timeless) ||
        is_site_silenced(&site) || !is_on(site.rule, file->settings))
        return NULL;
    project->broken |=
        site.rule->is_error && !site.rule->is_at_run_time && !site.builds_anyway ? site.hurt : 0;
    site.hurt &= site.hurts_drivers ? project->all : file->range;
    site.needs = -1;
    const char *key = format("%p %u %s %s", (void *)file, site.at.offset, site.rule->id, site.name);
    if (!(site.hurt || site.is_timeless) || table_get(project->site_keys, key))
        return NULL;
    arrput(project->sites, COPY(Site, &site));
    table_put(&project->site_keys, key, arrlast(project->sites));
    return arrlast(project->sites);
}

Site *add_driver_site(Project *project, const RuleInfo *rule, const Use *use) {
    return add_site(project, (Site){rule, use->at, use->name, use->drivers, .hurts_drivers = true});
}

const char *with_failing_releases(const Project *project, const Site *site, const char *problem) {
    return format("%s; this goes wrong in %s", problem,
                  site->hurt ? list_releases(&project->spec->timeline, site->hurt)
                             : "a future release");
}

Lexeme spanning(Span words) {
    Lexeme whole = *words.start;
    whole.length = (unsigned)(extent_of(words).end - whole.offset);
    return whole;
}

const Fix *replacing(Extent extent, const char *replacement, const char *title) {
    Fix *fix = NEW(Fix, title);
    arrput(fix->edits, ((Edit){extent, replacement}));
    return fix;
}
