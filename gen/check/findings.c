#include "check/findings.h"

#include "base/file.h"
#include "output/cython/module.h"

const RuleInfo rules[RULE_COUNT] = {
    [RULE_MISSING_GUARD] = {"missing-guard",
                            "A name is used with no guard for the releases that lack it.", "",
                            true},
    [RULE_GUARD_TOO_LOW] = {"guard-too-low", "A guard admits releases that lack a name.", "", true},
    [RULE_MAJOR_ONLY] = {"major-only-guard",
                         "A guard admits a whole major release, whose first minors lack a name.",
                         "", true},
    [RULE_NO_UPPER_BOUND] = {"no-upper-bound", "A name is used in releases that have removed it.",
                             "", true},
    [RULE_SIGNATURE] = {"signature-changed",
                        "A call's arguments fit only some of the releases that reach it.", "",
                        true},
    [RULE_NOT_A_MACRO] = {"ifdef-on-non-macro",
                          "The preprocessor is asked about a name that is no macro.", "", false},
    [RULE_ENCODING] = {"bad-version-constant",
                       "A version is not written as 1000 * major + 10 * minor.", "", false},
    [RULE_MAJOR_AND_MINOR] = {"major-and-minor", "Major and minor are each tested with >=.", "",
                              false},
    [RULE_UNDEFINED_VERSION] = {"version-macro-undefined",
                                "A version macro is tested before anything defines it.", "", false},
    [RULE_WRONG_VERSION] = {"wrong-version-macro",
                            "A version macro is tested that this file never gets.", "", false},
};

Site *add_site(Project *project, Site site) {
    const char *key =
        format("%p %u %d %s", (void *)site.at->file, site.at->offset, site.rule, site.name);
    Site *known = table_get(project->site_keys, key);
    if (known) {
        known->reach |= site.reach;
        known->hurt |= site.hurt;
        return known;
    }
    site.at = COPY(Lexeme, site.at);
    arrput(project->sites, COPY(Site, &site));
    table_put(&project->site_keys, key, arrlast(project->sites));
    return arrlast(project->sites);
}

// Where the spec knows that the code would be right.
static ReleaseSet surely_right(const Site *site) {
    return site->right & ~(site->api ? unknown_releases(site->api) : 0);
}

// Why releases that lack a name reach it.
static Rule rule_within(const Timeline *timeline, const Site *site, ReleaseSet range) {
    ReleaseSet hurt = site->hurt & range;
    if (site->rule > RULE_NO_UPPER_BOUND || !hurt)
        return site->rule;
    if (first_bit(hurt) > first_bit(surely_right(site)))
        return RULE_NO_UPPER_BOUND;
    if (first_bit(site->reach) == 0 || !(range & bits_below(first_bit(site->reach))))
        return RULE_MISSING_GUARD;
    Version from = timeline->versions[first_bit(site->reach & range)];
    Version needed = timeline->versions[first_bit(surely_right(site))];
    return !version_minor(from) && version_major(from) == version_major(needed)
               ? RULE_MAJOR_ONLY
               : RULE_GUARD_TOO_LOW;
}

static bool stands(const Site *site, Rule rule) {
    const Name *own = site->unless_own;
    return site->at->file->is_checked && !site->is_refuted &&
           !is_silenced(site->at, site->name, rules[rule].id) &&
           !(own && (own->definitions || own->declared || own->is_unset));
}

// In terms of cuspec/has.h, or null if that can't say it.
static const char *has_guard(const Site *site) {
    const char *dot = strchr(site->name, '.');
    if ((site->rule > RULE_NO_UPPER_BOUND && site->rule != RULE_NOT_A_MACRO) || site->is_header)
        return NULL;
    if (!dot)
        return format("#if %sCUSPEC_HAS(%s)", site->is_negated ? "!" : "", site->name);
    if (strchr(dot + 1, '.'))
        return NULL;
    return format("#if CUSPEC_HAS_FIELD(%.*s, %s)", (int)(dot - site->name), site->name, dot + 1);
}

// The API whose version a guard is to test: the site's own, or else one that the file includes.
static const Api *api_to_test(const Project *project, const Site *site) {
    const Api *best = NULL;
    int best_rank = 0;
    EACH (const Api *, api, project->spec->apis) {
        int rank = 1 + (api == site->api) + 2 * !!(site->at->file->included & BIT(api_index));
        if (api->version_macro && rank > best_rank) {
            best = api;
            best_rank = rank;
        }
    }
    return best ? best : project->spec->apis[0];
}

// A test of the library's own version macro. Null if it has none that serves, or if the range has a
// release without the library, whose header could then not be included to define the macro.
static const char *own_version_guard(const Site *site, ReleaseSet range) {
    const Api *api = site->api;
    if (!api || api->absent & range || site->is_negated ||
        !own_version_tells(api, surely_right(site), range | site->right))
        return NULL;
    return own_version_test(api, surely_right(site), range | site->right);
}

static void propose_guard(const Project *project, const Site *site, ReleaseSet range,
                          Finding *finding) {
    const File *file = site->at->file;
    bool is_cython = file->language == LANGUAGE_CYTHON;
    const Idiom *idiom = file->idiom;
    if (is_cython && !(idiom && idiom->syntax.subject))
        idiom = project->cython_idiom;
    finding->guard = idiom && idiom->uses_has ? has_guard(site) : NULL;
    if (finding->guard)
        return;
    Where context = {range | site->right, ALL_MODES};
    ReleaseSet right = surely_right(site);
    const char *own_test = is_cython ? NULL : own_version_guard(site, range);
    if (own_test) {
        finding->guard = format("#if %s", own_test);
        return;
    }
    const Api *api = api_to_test(project, site);
    CythonVariables variables = is_cython ? cython_variables(api) : (CythonVariables){0};
    GuardSyntax syntax = c_syntax(api->version_macro ? api->version_macro : "CUSPEC_RELEASE");
    if (idiom && idiom->syntax.subject)
        syntax = idiom->syntax;
    else if (variables.major && variables.minor)
        syntax = python_syntax(variables.major, variables.minor);
    else if (site->api && api != site->api && !file->included && api->version_macro)
        finding->hint = format("after #include <%s>", api->main_header->name);
    if (site->api) // a guard needn't tell apart releases of which nothing is known
        context.releases &= ~unknown_releases(site->api);
    const char *test = guard_for_any_update(site->api ? site->api : api, site->name, &syntax,
                                            (Where){right, ALL_MODES}, context, site->is_negated);
    finding->guard = format(is_cython ? "IF %s:" : "#if %s", test ? test : "1");
}

static void add_remedy(const Project *project, const Site *site, ReleaseSet range,
                       Finding *finding) {
    if (site->advice)
        finding->hint = site->advice;
    else if (!surely_right(site))
        finding->hint = "no known release has it";
    else if (range & ~site->right)
        propose_guard(project, site, range, finding);
    else
        finding->hint = format("%s: every release in the range has it",
                               site->is_part ? "take this part of the condition as settled"
                                             : "remove the test");
    if (site->is_part && finding->guard)
        finding->hint = finding->hint ? format("%s, for this part of the condition", finding->hint)
                                      : "for this part of the condition";
}

static const char *message_for(const Timeline *timeline, const Site *site, Rule rule,
                               ReleaseSet hurt) {
    static const char *const causes[] = {[RULE_MISSING_GUARD] = "it has no guard",
                                         [RULE_GUARD_TOO_LOW] = "its guard is too low",
                                         [RULE_MAJOR_ONLY] = "its guard tells only the major",
                                         [RULE_NO_UPPER_BOUND] = "no guard sets an upper bound"};
    if (site->problem)
        return format("%s; this goes wrong in %s", site->problem,
                      hurt ? list_releases(timeline, hurt) : "a future release");
    return format("'%s' doesn't exist in %s, and %s", site->name, list_releases(timeline, hurt),
                  causes[rule]);
}

static int compare_sites(const void *a, const void *b) {
    const Site *x = *(Site *const *)a;
    const Site *y = *(Site *const *)b;
    int order = strcmp(x->at->file->source->path, y->at->file->source->path);
    order = order ? order : (x->at->offset > y->at->offset) - (x->at->offset < y->at->offset);
    return order ? order : strcmp(x->name, y->name);
}

static const char *remedy_of(const Finding *finding) {
    if (!finding->guard)
        return finding->hint;
    return finding->hint ? format("write, %s: %s", finding->hint, finding->guard)
                         : format("write: %s", finding->guard);
}

Finding *findings_within(const Project *project, ReleaseSet range) {
    const Timeline *timeline = &project->spec->timeline;
    Table groups = NULL;
    const Text *text = NULL;
    SORT(project->sites, compare_sites);
    EACH (const Site *, site, project->sites) {
        Rule rule = rule_within(timeline, site, range);
        ReleaseSet hurt = site->hurt & range;
        if (!(hurt || (site->hurts_future && range & BIT(last_bit(project->all)))) ||
            !stands(site, rule))
            continue;
        Finding finding = {&rules[rule], site->name, hurt, message_for(timeline, site, rule, hurt),
                           .needs = -1};
        add_remedy(project, site, range, &finding);
        finding.hint = remedy_of(&finding);
        const char *key = format("%s\n%s", finding.message, finding.hint);
        if (!table_get(groups, key))
            table_put(&groups, key, COPY(Finding, &finding));
        const Source *source = site->at->file->source;
        if (!text || text->source != source)
            text = NEW(Text, read_source(source->path), source);
        Place at = {{text, site->at->offset, site->at->offset + strlen(site->at->name->text)}};
        arrput(((Finding *)table_get(groups, key))->places, at);
    }
    Finding *findings = NULL;
    EACH (const char *, key, table_keys(groups))
        arrput(findings, *(Finding *)table_get(groups, key));
    return findings;
}

ReleaseSet buildable_releases(const Project *project) {
    ReleaseSet releases = project->all & ~project->refused;
    for (ptrdiff_t i = 0; i < shlen(project->unjudged); i++)
        releases &= ~*(const ReleaseSet *)project->unjudged[i].value;
    EACH (const Site *, site, project->sites)
        if (rules[site->rule].is_error &&
            stands(site, rule_within(&project->spec->timeline, site, project->all)))
            releases &= ~site->hurt;
    return releases;
}
