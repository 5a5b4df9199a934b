#include "check/run/ranges.h"

#include "check/rules/site.h"

enum { MOST_NOTES = 5 };

// The files that have one range, for one reason.
typedef struct {
    const File *first;
    int files;
} RangeGroup;

static Floor own_floor(const File *file, Table *reasons) {
    Floor floor =
        file->settings->stated.version ? file->settings->stated : file->settings->declared;
    if (file->settings->stated.version || !file->refusal || file->is_in_open_unit ||
        file->enforced <= floor.version)
        return floor;
    const char *key = format("%p", (const void *)file->refusal);
    if (!table_get(*reasons, key)) {
        Location at = place_of(&file->refusal->keyword);
        table_put(reasons, key, format("from the floor at %s:%d", at.source->path, at.line));
    }
    return (Floor){file->enforced, table_get(*reasons, key)};
}

// A header must also build in the releases of the files that include it.
static void widen_for_users(File *file) {
    EACH (const File *, user, file->users) {
        file->range |= user->range;
        if (user->floor.version < file->floor.version) {
            file->floor = user->floor;
            file->has_own_floor = user->has_own_floor;
        }
    }
}

void choose_ranges(Project *project) {
    const Timeline *timeline = &project->spec->timeline;
    Table reasons = NULL;
    EACH (File *, file, project->files) {
        file->floor = own_floor(file, &reasons);
        file->has_own_floor = file->floor.version;
        if (!file->has_own_floor)
            file->floor =
                (Floor){project->config->floor, "the sources enforce no floor; --min sets one"};
        int least = timeline_floor(timeline, project->all, file->floor.version);
        int most = timeline_floor(timeline, project->all, file->settings->max);
        least = most >= 0 && least > most ? most : least;
        file->range = project->all & ~bits_below(least < 0 ? 0 : least) &
                      (most < 0 ? UINT64_MAX : bits_below(most + 1));
    }
    EACH (File *, file, project->files)
        widen_for_users(file);
}

static int by_range(const void *a, const void *b) {
    const RangeGroup *x = *(RangeGroup *const *)a;
    const RangeGroup *y = *(RangeGroup *const *)b;
    int order = first_bit(x->first->range) - first_bit(y->first->range);
    order = order ? order : y->files - x->files;
    return order ? order : strcmp(x->first->text.source->path, y->first->text.source->path);
}

static RangeGroup **groups_of(const Project *project, bool only_relevant) {
    Table by_key = NULL;
    RangeGroup **groups = NULL;
    EACH (const File *, file, project->files) {
        if (!file->is_checked || file->is_embedded || (only_relevant && !file->is_relevant))
            continue;
        const char *key = format("%llx %s", (unsigned long long)file->range, file->floor.why);
        if (!table_get(by_key, key)) {
            arrput(groups, NEW(RangeGroup, file));
            table_put(&by_key, key, arrlast(groups));
        }
        ((RangeGroup *)table_get(by_key, key))->files++;
    }
    SORT(groups, by_range);
    return groups;
}

static const char *describe_group(const Timeline *timeline, const RangeGroup *group) {
    const char *path = group->first->text.source->path;
    return format("%s checked for %s (%s)",
                  group->files == 1 ? format("%s is", path)
                                    : format("%d files, such as %s, are", group->files, path),
                  list_releases(timeline, group->first->range), group->first->floor.why);
}

static void add_driver_note(const Project *project, Result *result) {
    Version oldest = 0;
    EACH (const File *, file, project->files) {
        Version own = file->is_checked ? file->settings->runs_on : 0;
        oldest = own && (!oldest || own < oldest) ? own : oldest;
    }
    if (oldest)
        arrput(result->notes,
               format("and for running with the driver and libraries of %s", version_name(oldest)));
}

// A file that names nothing of the API that differs between releases is right in all, so its range
// says nothing.
void describe_ranges(const Project *project, Result *result) {
    const Timeline *timeline = &project->spec->timeline;
    RangeGroup **groups = groups_of(project, true);
    groups = groups ? groups : groups_of(project, false);
    EACH (const RangeGroup *, group, groups)
        result->range |= group->first->range;
    EACH (const Site *, site, project->sites)
        result->range |= file_of(&site->at)->range;
    Floor floor = groups ? groups[0]->first->floor : (Floor){0, "no file could be read"};
    result->why_from = floor.why;
    if (floor.version && floor.version < timeline->versions[0])
        arrput(result->notes,
               format("the floor is %s, but the spec starts at %s, so nothing older is checked",
                      version_name(floor.version), release_name(timeline, 0)));
    add_driver_note(project, result);
    int others = 0;
    EACH (const RangeGroup *, group, groups) {
        if (group->first->range == result->range)
            continue;
        if (arrlen(result->notes) < MOST_NOTES)
            arrput(result->notes, describe_group(timeline, group));
        else
            others += group->files;
    }
    if (others)
        arrput(result->notes, format("and %d more with other ranges", others));
}
