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
    ReleaseSet all; // the timeline

    // source/
    struct Names *names;
    File **files;           // that were read
    Table by_path;          // File, by each path that was tried
    Table by_identity;      // File, by device and inode
    Table inputs;           // lists of Input, by the name under which an #include finds them
    Table checked_folders;  // those of the inputs that are checked
    const char **roots;     // folders from which includes were found, although no -I names them
    Table *handles;         // of each API; see handles_of()
    Table included_apis;    // by name, those of which any file includes a header
    bool has_layout_claims; // some file has an alignas or a static assertion
    bool has_lookups;       // some file mentions a function that looks names up
    int incomplete;         // files that could not be checked in full

    // preprocess/
    int units;                   // that have run
    struct Segment **expansions; // those of macros' results
    ReleaseSet refused;          // by an #error that the build meets

    // code/
    struct Use **uses; // that some release lacks
    Table use_keys;
    struct TestInCode *tests_in_code;
    Table unknown; // see Result

    // rules/
    struct Site **sites;
    Table site_keys;
    ReleaseSet broken; // by an error, in the range or not
} Project;

static inline Reach reach_within(Reach reach, ReleaseSet sure, ReleaseSet may) {
    return (Reach){reach.sure & sure, reach.may & may};
}

// The index of a made-up release before all others. By it, a guard below the oldest shows.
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
