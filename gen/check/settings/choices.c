#include "check/settings/choices.h"

#include "base/file.h"
#include "check/rules/rules.h"
#include "check/settings/path.h"
#include "spec/where.h"

// A minor of two digits is more likely a slip, such as 12400 or 12.40, than a release to come.
static Version read_bound(Choice choice) {
    const Timeline *timeline = &choice.spec->timeline;
    Version version = version_at(choice.at, choice.text, true);
    if (version_minor(version) < 10 || timeline_find(timeline, version) >= 0)
        return version;
    error_at(choice.at, "the spec has no release %s", choice.text);
    hint("%s", describe_neighbours(timeline, bits_below(timeline->count), version));
    return 0;
}

static bool is_bare_major(Choice choice) {
    return choice.at.source && strlen(choice.text) <= 2 &&
           version_parse(format("%s.0", choice.text));
}

// In a settings file, a lower bound of 12 means 12.0.
static Choice with_minor(Choice choice) {
    if (is_bare_major(choice))
        choice.text = format("%s.0", choice.text);
    return choice;
}

// For a bound that must not be older than the spec's oldest release.
static Version read_known_bound(Choice choice) {
    const Timeline *timeline = &choice.spec->timeline;
    ReleaseSet all = bits_below(timeline->count);
    Version version = read_bound(choice);
    if (version && timeline_floor(timeline, all, version) < 0) {
        error_at(choice.at, "the spec doesn't know what %s had", choice.text);
        hint("%s", describe_neighbours(timeline, all, version));
    }
    return version;
}

static void read_min(Choices *choices, Choice choice) {
    Location at = choice.at;
    choices->min =
        (Floor){read_bound(with_minor(choice)),
                at.source ? format("from min at %s:%d", at.source->path, at.line) : "from --min"};
}

static void read_max(Choices *choices, Choice choice) {
    if (is_bare_major(choice)) {
        error_at(choice.at, "'%s' may mean %s.0 or the last of its minors", choice.text,
                 choice.text);
        hint("write the minor too");
        return;
    }
    choices->max = read_known_bound(choice);
}

static void read_runs_on(Choices *choices, Choice choice) {
    choices->runs_on = read_known_bound(with_minor(choice));
}

BuildMacro defined_macro(const char *text) {
    size_t length = strcspn(text, "=");
    return (BuildMacro){slice(text, length), text[length] ? text + length + 1 : "1"};
}

static void check_macro_name(Choice choice, const char *name, const char *forms) {
    if (!is_identifier(name)) {
        error_at(choice.at, "'%s' is not a macro's name", name);
        hint("write %s, one for each macro", forms);
    }
}

static void read_define(Choices *choices, Choice choice) {
    if (choice.at.source)
        check_macro_name(choice, slice(choice.text, strcspn(choice.text, "(=")),
                         "NAME or NAME=VALUE");
    arrput(choices->macros, defined_macro(choice.text));
}

static void read_undefine(Choices *choices, Choice choice) {
    check_macro_name(choice, choice.text, "NAME");
    arrput(choices->macros, ((BuildMacro){choice.text}));
}

static const char *read_path(Choice choice) {
    if (!choice.at.source)
        return choice.text;
    return path_from(path_folder(choice.at.source->path), with_forward_slashes(choice.text));
}

static void read_include(Choices *choices, Choice choice) {
    const char *folder = read_path(choice);
    if (!is_folder(folder))
        warning_at(choice.at, "%s%s is no folder", choice.at.source ? "" : "-I ", folder);
    arrput(choices->folders, folder);
}

static void read_commands_path(Choices *choices, Choice choice) {
    choices->compile_commands = read_path(choice);
}

static const char *one_of(Choice choice, const char *const *known, const char *what) {
    if (strings_have(known, choice.text))
        return choice.text;
    error_at(choice.at, "unknown %s '%s'", what, choice.text);
    suggest(choice.text, known, format("there are: %s", join(known, ", ")));
    return NULL;
}

static void switch_rules(Choices *choices, Choice choice, bool is_on) {
    const char **ids = NULL;
    EACH (const RuleInfo *, rule, all_rules())
        arrput(ids, rule->id);
    EACH (const char *, id, split(choice.text, ", "))
        if (one_of((Choice){choice.spec, id, choice.at}, ids, "rule"))
            arrput(choices->rules, ((RuleSwitch){id, is_on}));
}

static void read_enable(Choices *choices, Choice choice) {
    switch_rules(choices, choice, true);
}

static void read_disable(Choices *choices, Choice choice) {
    switch_rules(choices, choice, false);
}

static void add_apis(const char ***apis, Choice choice) {
    const char **known = split("all", " ");
    EACH (const Api *, api, choice.spec->apis)
        if (!api->is_names_only)
            arrput(known, api->name);
    EACH (const char *, name, split(choice.text, ", "))
        if (one_of((Choice){choice.spec, name, choice.at}, known, "API"))
            arrput(*apis, name);
}

static void read_loader(Choices *choices, Choice choice) {
    add_apis(&choices->loaded, choice);
}

static void read_bundled(Choices *choices, Choice choice) {
    add_apis(&choices->bundled, choice);
}

static void read_exclude(Choices *choices, Choice choice) {
    arrput(choices->excludes, choice.text);
}

static void read_force_exclude(Choices *choices, Choice choice) {
    (void)choice;
    choices->forces_excludes = true;
}

static void read_format(Choices *choices, Choice choice) {
    choices->format = one_of(choice, split("text json sarif", " "), "format");
}

static void read_baseline(Choices *choices, Choice choice) {
    choices->baseline = read_path(choice);
}

static void read_fail_on(Choices *choices, Choice choice) {
    choices->fail_on = one_of(choice, split("error warning", " "), "level");
}

static void read_each(Choices *choices, Choice choice) {
    (void)choice;
    choices->lists_each = true;
}

const Setting all_settings[] = {
    {"min", "--min", TAKES_ONE, false, read_min},
    {"max", "--max", TAKES_ONE, false, read_max},
    {"runs-on", "--runs-on", TAKES_ONE, false, read_runs_on},
    {"loader", "--loader", TAKES_MANY, false, read_loader},
    {"bundled", "--bundled", TAKES_MANY, false, read_bundled},
    {"define", "-D", TAKES_MANY, false, read_define},
    {"undefine", "-U", TAKES_MANY, false, read_undefine},
    {"include", "-I", TAKES_MANY, false, read_include},
    {"compile-commands", "-p", TAKES_ONE, false, read_commands_path},
    {"enable", "--enable", TAKES_MANY, false, read_enable},
    {"disable", "--disable", TAKES_MANY, false, read_disable},
    {"exclude", "--exclude", TAKES_MANY, false, read_exclude},
    {"force-exclude", "--force-exclude", TAKES_FLAG, true, read_force_exclude},
    {"format", "--format", TAKES_ONE, true, read_format},
    {"baseline", "--baseline", TAKES_ONE, true, read_baseline},
    {"fail-on", "--fail-on", TAKES_ONE, true, read_fail_on},
    {"each", "--each", TAKES_FLAG, true, read_each},
    {0}};

void choose_by_option(Choices *choices, const Spec *spec, const char *option, const char *text) {
    for (const Setting *setting = all_settings; setting->key; setting++)
        if (same(setting->option, option))
            setting->read(choices, (Choice){spec, text});
}
