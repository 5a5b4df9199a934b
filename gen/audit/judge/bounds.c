#include "audit/judge/bounds.h"

static int compare_demands(const void *first, const void *second) {
    const Demand *a = first;
    const Demand *b = second;
    int by_name = strcmp(a->name, b->name);
    return by_name ? by_name : strcmp(a->binary->name, b->binary->name);
}

Demand *unmet_demands(const Need *need, int release) {
    Demand *unmet = NULL;
    EACH (Demand, demand, need->demands)
        if (!(demand.releases & BIT(release)))
            arrput(unmet, demand);
    SORT(unmet, compare_demands);
    return unmet;
}

const char **demand_names(const Demand *demands) {
    const char **names = NULL;
    EACH (Demand, demand, demands)
        if (!names || !same(arrlast(names), demand.name))
            arrput(names, demand.name);
    return names;
}

ReleaseSet bounding_releases(const Need *need) {
    if (!need->releases && need->named)
        return BIT(first_bit(need->named)) | BIT(last_bit(need->named));
    return (need->releases << 1 | need->releases >> 1) & need->named & ~need->releases;
}

static int first_of_major(const Timeline *timeline, int release) {
    int major = version_major(timeline->versions[release]);
    while (release && version_major(timeline->versions[release - 1]) == major)
        release--;
    return release;
}

static void raise_driver(Package *package, int release, const char *reason) {
    if (release > package->driver) {
        package->driver = release;
        package->driver_reasons = NULL;
    }
    if (release == package->driver && !strings_have(package->driver_reasons, reason))
        arrput(package->driver_reasons, reason);
}

// Raises the oldest driver to the start of the library's major, since a library of the toolkit runs
// on any driver of that. If this is later than `runs_on`, `file` gets the blame, unless it is null.
static void ask_for_major(Package *package, const Library *library, const char *name,
                          ReleaseSet releases, const char *file, int runs_on) {
    const Timeline *timeline = library->api->timeline;
    if (!library->settings.needs_driver)
        return;
    if (!releases) {
        if (file)
            remark(package, REMARK_DOUBT, file, "is %s, which the spec doesn't know", name);
        return;
    }
    int driver = first_of_major(timeline, first_bit(releases));
    raise_driver(package, driver, name);
    if (file && runs_on >= 0 && runs_on < driver)
        remark(package, REMARK_FAULT, file, "needs a driver of %s or later",
               release_name(timeline, driver));
}

// `own` are the demands of one binary that the release doesn't meet.
static void report_unmet(Package *package, const Need *need, const Demand *own,
                         const char *release) {
    const Binary *user = own[0].binary;
    bool is_lazy = true;
    EACH (Demand, demand, own)
        is_lazy &= demand.is_lazy;
    const char *outcome = user->is_object ? "won't link" : "won't load";
    if (is_lazy)
        outcome = "stops at the first such call, or won't load under RTLD_NOW";
    remark(package, REMARK_FAULT, user->name, "needs %s, which %s lacks in %s, so it %s",
           list_some(demand_names(own)), need->name, release, outcome);
}

static void judge_need(Package *package, const Need *need, int release) {
    const Api *api = need->library->api;
    const char *name = release_name(api->timeline, release);
    Table unmet = NULL; // lists of Demand, by the name of the binary
    EACH (Demand, demand, unmet_demands(need, release)) {
        Demand *own = table_get(unmet, demand.binary->name);
        arrput(own, demand);
        table_put(&unmet, demand.binary->name, own);
    }
    EACH (const Binary *, user, need->users) {
        if (unknown_releases(api) & BIT(release))
            remark(package, REMARK_DOUBT, user->name, "needs %s, which the spec doesn't know in %s",
                   need->name, name);
        else if (!(need->named & BIT(release)))
            remark(package, REMARK_FAULT, user->name, "needs %s, which %s doesn't have", need->name,
                   name);
        else if (table_get(unmet, user->name))
            report_unmet(package, need, table_get(unmet, user->name), name);
    }
}

// A library that is linked in statically is of the toolkit that compiled the binary, and that is no
// older than the binary's PTX.
static void ask_for_embedded(Package *package, const Binary *binary, int runs_on) {
    EACH (const Library *, library, binary->embedded) {
        const Api *api = library->api;
        int release = timeline_floor(api->timeline, api->releases, binary->toolkit);
        release = binary->ptx_release > release ? binary->ptx_release : release;
        if (release >= 0)
            ask_for_major(package, library, format("a static %s", library->stem), BIT(release),
                          binary->name, runs_on);
    }
}

// NVIDIA promises that machine code loads only with a driver of its toolkit's major, or a later
// one.
static void judge_toolkit(Package *package, const Binary *binary, Version release) {
    if (binary->units && version_major(binary->toolkit) > version_major(release))
        remark(
            package, REMARK_DOUBT, binary->name,
            "has machine code from the toolkit %s, which a driver of an earlier major may refuse",
            version_name(binary->toolkit));
}

void judge_bounds(Package *package, Library *const *libraries, int runs_on) {
    package->driver = -1;
    EACH (const Binary *, binary, package->binaries)
        if (binary->gpu_reason)
            raise_driver(package, binary->gpu_release, binary->gpu_reason);
    EACH (const Need *, need, package->needs) {
        if (need->bundled)
            continue;
        if (need->library->settings.comes_with_driver && need->releases)
            raise_driver(package, first_bit(need->releases), need->name);
        ask_for_major(package, need->library, need->name,
                      need->releases ? need->releases : need->named, NULL, runs_on);
        if (runs_on >= 0)
            judge_need(package, need, runs_on);
    }
    EACH (const Binary *, binary, package->binaries) {
        const Library *library = library_named(libraries, binary->soname);
        ask_for_embedded(package, binary, runs_on);
        if (libraries && runs_on >= 0)
            judge_toolkit(package, binary, libraries[0]->api->timeline->versions[runs_on]);
        if (library)
            ask_for_major(package, library, binary->soname, releases_named(library, binary->soname),
                          binary->name, runs_on);
    }
}
