#include "model/release.h"

#include "base/list.h"
#include "base/text.h"

#include <ctype.h>

uint64_t bits_below(int index) {
    return index >= 64 ? UINT64_MAX : BIT(index) - 1;
}

int first_bit(uint64_t set) {
    return set ? __builtin_ctzll(set) : -1;
}

int next_bit(uint64_t set, int from) {
    return first_bit(set & ~bits_below(from));
}

int last_bit(uint64_t set) {
    return set ? 63 - __builtin_clzll(set) : -1;
}

int count_bits(uint64_t set) {
    return __builtin_popcountll(set);
}

Version version_parse(const char *text) {
    int parts[3] = {0};
    int count = 0;
    for (;; text++) {
        if (!isdigit((unsigned char)*text) || count == 3)
            return 0;
        for (; isdigit((unsigned char)*text) && parts[count] < 100000; text++)
            parts[count] = 10 * parts[count] + (*text - '0');
        count++;
        if (*text != '.')
            break;
    }
    if (*text)
        return 0;
    if (count == 1)
        return parts[0] >= 1000 && parts[0] < 100000 && parts[0] % 10 == 0 ? parts[0] : 0;
    return parts[0] > 0 && parts[0] < 100 && parts[1] < 100 ? 1000 * parts[0] + 10 * parts[1] : 0;
}

int version_major(Version version) {
    return version / 1000;
}

int version_minor(Version version) {
    return version % 1000 / 10;
}

const char *version_name(Version version) {
    return format("%d.%d", version_major(version), version_minor(version));
}

Version intended_version(Version version) {
    bool is_round = version % 1000 && version % 100 == 0;
    return is_round ? version / 1000 * 1000 + version % 1000 / 10 : 0;
}

const char *describe_encoding(Version version) {
    return format("%s is written %s or %d (1000 * major + 10 * minor)", version_name(version),
                  version_name(version), version);
}

bool timeline_add(Timeline *timeline, Version version) {
    if (timeline_find(timeline, version) >= 0)
        return true;
    if (timeline->count == MOST_RELEASES)
        return false;
    int i = timeline->count++;
    for (; i > 0 && timeline->versions[i - 1] > version; i--)
        timeline->versions[i] = timeline->versions[i - 1];
    timeline->versions[i] = version;
    return true;
}

int timeline_find(const Timeline *timeline, Version version) {
    for (int i = 0; i < timeline->count; i++)
        if (timeline->versions[i] == version)
            return i;
    return -1;
}

int timeline_floor(const Timeline *timeline, ReleaseSet among, Version version) {
    int floor = -1;
    EACH_BIT (release, among)
        if (timeline->versions[release] <= version)
            floor = release;
    return floor;
}

const char *release_name(const Timeline *timeline, int release) {
    return version_name(timeline->versions[release]);
}

const char *describe_neighbours(const Timeline *timeline, ReleaseSet among, Version version) {
    int earlier = timeline_floor(timeline, among, version);
    int later = next_bit(among, earlier + 1);
    if (timeline_find(timeline, intended_version(version)) >= 0)
        return describe_encoding(intended_version(version));
    if (earlier >= 0 && later >= 0)
        return format("its neighbours are %s and %s", release_name(timeline, earlier),
                      release_name(timeline, later));
    if (earlier >= 0)
        return format("the newest is %s; 'cuspec import' adds one",
                      release_name(timeline, earlier));
    if (later >= 0)
        return format("the oldest is %s", release_name(timeline, later));
    return "there is none yet; 'cuspec import' adds one";
}

Range *ranges_of(ReleaseSet set, ReleaseSet context) {
    Range *ranges = NULL;
    for (set &= context; set;) {
        int first = first_bit(set);
        int before = next_bit(context & ~set, first);
        ReleaseSet run = before < 0 ? set : set & bits_below(before);
        arrput(ranges, ((Range){run, first == first_bit(context) ? -1 : first, before}));
        set &= ~run;
    }
    return ranges;
}

const char *describe_releases(const Timeline *timeline, ReleaseSet set, ReleaseSet context) {
    const char **parts = NULL;
    EACH (Range, range, ranges_of(set, context)) {
        const char *first = release_name(timeline, first_bit(range.releases));
        const char *last = release_name(timeline, last_bit(range.releases));
        const char *start = range.since < 0 ? format("%s or earlier", first) : first;
        if (range.before < 0)
            arrput(parts, range.since < 0 ? "every known release" : format("%s and later", first));
        else
            arrput(parts, same(first, last) ? start : format("%s to %s", start, last));
    }
    return parts ? join(parts, "; ") : "no release";
}

const char *list_releases(const Timeline *timeline, ReleaseSet releases) {
    const char **parts = NULL;
    EACH (Range, range, ranges_of(releases, bits_below(timeline->count))) {
        const char *first = release_name(timeline, first_bit(range.releases));
        const char *last = release_name(timeline, last_bit(range.releases));
        arrput(parts, same(first, last) ? first : format("%s to %s", first, last));
    }
    return join(parts, ", ");
}
