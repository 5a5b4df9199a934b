// The state of one check, which its stages hand on:
//
// 1. source/ reads the files. It keeps their directives, and notes which names their code mentions.
// 2. preprocess/ runs the directives of each unit for all releases at once, and so learns which
//    releases reach each line. On the way it expands the code of the files that can matter.
// 3. code/ follows declarations through that code, and finds the uses of the API. runtime/ adds the
//    versions that it reads and needs at run time, and lookup/ the entry points that it looks up
//    by name. run/walk.h takes them through the code together.
// 4. rules/ judge the uses and the conditions.
//
// Wherever a stage can't tell, it leaves the releases out. The check then stays silent about the
// code, and counts its uses as unjudged.
//
// A unit is a translation unit: a root file with all that it includes. A probe is a macro that the
// build may set where it finds a feature. An ordinary system is any that users build on, and the
// usual system is the one that lacks the macros which check.yaml lists as `unusual`.
#ifndef CHECK_PROJECT_H
#define CHECK_PROJECT_H

#include "check/config.h"
#include "check/result.h"

typedef struct File File;
typedef struct Name Name;

// The releases in which a line is compiled.
typedef struct {
    ReleaseSet sure; // on some ordinary system, whatever the feature probes say
    ReleaseSet may;  // for all that we know
} Reach;

typedef struct {
    const Spec *spec;
    const Config *config;
    const Job *job;
    ReleaseSet all; // every release of the spec

    // source/
    struct Names *names;
    File **files;           // that were read
    Table by_path;          // File, by each path that was tried
    Table by_identity;      // File, by device and inode
    Table inputs;           // lists of Input, by the name under which an #include finds them
    Table checked_folders;  // the folders that have a checked input
    const char **roots;     // folders from which includes were found, although no -I names them
    Table *handles;         // a table for each API; see handles_of()
    Table included_apis;    // Api by name, if any file includes one of its headers
    bool has_layout_claims; // some file has an alignas or a static assertion
    bool has_lookups;       // some file mentions a function that looks names up
    int incomplete;         // files that could not be checked in full

    // preprocess/
    int units;                   // how many have run
    struct Segment **expansions; // the segments that macros have produced
    ReleaseSet refused;          // releases that meet an #error

    // code/
    struct Use **uses; // uses of what some release lacks
    Table use_keys;
    struct TestInCode *tests_in_code;
    Table unknown; // see Result

    // rules/
    struct Site **sites;
    Table site_keys;
    ReleaseSet broken; // releases that an error hurts, be they in the range or not
} Project;

static inline Reach reach_within(Reach reach, ReleaseSet sure, ReleaseSet may) {
    return (Reach){reach.sure & sure, reach.may & may};
}

// The index of the "ancient" release, a made-up one that is older than all in the spec. A guard
// that shuts it out has a lower bound, even if it admits every real release.
static inline int ancient_release(const Project *project) {
    int count = project->spec->timeline.count;
    return count < MOST_RELEASES ? count : 0;
}

static inline ReleaseSet releases_from(const Project *project, int64_t version) {
    ReleaseSet releases = 0;
    EACH_BIT (release, project->all)
        releases |= project->spec->timeline.versions[release] >= version ? BIT(release) : 0;
    return releases;
}

static inline ReleaseSet all_with_ancient(const Project *project) {
    return project->all | BIT(ancient_release(project));
}

// The API's bit in a set of APIs, which is that of its index in the spec.
static inline uint64_t api_bit(const Project *project, const Api *api) {
    EACH (const Api *, other, project->spec->apis)
        if (other == api)
            return BIT(other_index);
    return 0;
}

// 12.0 for 12.4.
static inline Version start_of_major(Version version) {
    return 1000 * version_major(version);
}

// 13.0 for 12.4.
static inline Version start_of_next_major(Version version) {
    return start_of_major(version) + 1000;
}

#endif
