// What a check found. run/ makes it, and report/ prints it, holds it against a baseline, and
// applies its edits.
#ifndef CHECK_RESULT_H
#define CHECK_RESULT_H

#include "check/job.h"

// A file as the check has read it.
typedef struct {
    const Source *stored; // its bytes, as they are on disk
    // In UTF-8 with no byte order mark: as_utf8() of those, but with \n for each \r that stands
    // alone. So an offset means the same in both.
    const Source *source;
    const struct LineIndex *lines; // made when a place is first located
} Text;

// Bytes of a text. `text` is null where there is no such place.
typedef struct {
    const Text *text;
    size_t start, end;
} Extent;

typedef struct {
    Extent extent;
    const char *replacement; // with \n for a line break
} Edit;

// Edits that are made together or not at all. Places that one edit of a guard mends share one Fix.
typedef struct {
    const char *title; // such as "Raise the guard to 12.4"
    Edit *edits;       // in order, and apart from each other
} Fix;

typedef struct {
    Extent extent;
    Extent guard;   // the directive that lets the failing releases through, if there is one
    const Fix *fix; // null if no edit is safe
} Place;

typedef struct {
    const char *id;
    const char *summary; // one sentence
    const char *help;    // Markdown: the fault, an example and the cure
    bool is_error;       // it breaks the build or the program, where the others lose a feature
    bool is_at_run_time; // the build succeeds
    bool is_opt_in;
} RuleInfo;

// One fault, with each place at which it is repeated.
typedef struct {
    const RuleInfo *rule;
    const char *name;
    ReleaseSet hurt;
    const char *message;
    const char *guard; // the line to write, or null
    const char *hint;  // the guard, or other advice, as a sentence
    Place *places;
    // The release that would end the finding as the project's floor, if that is all it says; else
    // -1.
    int needs;
} Finding;

// A reason for which uses of the API were not judged.
typedef struct {
    const char *macro;  // the macro that hid them, or null
    const char *option; // the option that would show them, such as "-D HAVE_FABRIC"; or null
    const char *reason; // where there is no option, such as "in the arguments of LOOK_UP"
    int uses;
    Extent first;
} Unjudged;

typedef struct {
    const Timeline *timeline;
    const RuleInfo **rules; // every rule, also those that are off
    Finding *findings;      // by their first place
    int files;
    int incomplete;       // files that could not be checked in full
    ReleaseSet range;     // the releases for which any file was checked
    const char *why_from; // the reason for the start of the range
    const char **notes; // other things to say about the range, such as that some files start later
    ReleaseSet buildable;
    ReleaseSet refused; // by an #error or a static assertion
    Unjudged *unjudged; // the most uses first; a use counts once
    Table unknown;      // by API, the ReleaseSet in which it is used but the spec doesn't know it
} Result;

#endif
