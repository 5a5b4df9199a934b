// Modes: the ways in which one release's headers can be read. An API has a few switches, such as
// `per-thread` or `windows`. A mode is a number whose bits say which are on, and a ModeSet is a
// truth table with one bit for each mode, so conditions combine with &, | and ~.
#ifndef MODEL_MODE_H
#define MODEL_MODE_H

#include "model/release.h"

enum { MOST_SWITCHES = 6, DEFAULT_MODE = 0 };

typedef uint64_t ModeSet;
#define ALL_MODES UINT64_MAX

typedef struct {
    const char *name;
    const char *on, *off; // preprocessor tests
    const char **flags;   // turn it on for the scanner
} Switch;

// Where something exists: in each of these releases, in each of these modes.
typedef struct {
    ReleaseSet releases;
    ModeSet modes;
} Where;

Where where_both(Where a, Where b);
// The smallest Where that contains the two. It may also contain what neither does.
Where where_union(Where a, Where b);
// The default mode in the newest of these releases.
Where newest_default(ReleaseSet releases);
bool where_is_empty(Where where);
bool where_overlaps(Where a, Where b);
// What is left of the pieces without `cut`.
Where *where_without(const Where *pieces, Where cut);

// The modes in which a switch is on, and none if there is no such switch.
ModeSet modes_named(const Switch *switches, const char *name);
const char **switch_names(const Switch *switches);

// A conjunction: the switches that must be on, and those that must be off.
typedef struct {
    unsigned on, off;
} Term;

// A short disjunction of terms that agrees with `modes` in each of the `relevant` modes.
Term *modes_terms(ModeSet modes, ModeSet relevant);
// The truth table of that disjunction. It extends `modes` to the modes outside `relevant`, such as
// those that import never read.
ModeSet modes_extended(ModeSet modes, ModeSet relevant);

// Reads "internal and not odr or windows". Returns the word that it can't read, or null.
const char *modes_parse(const Switch *switches, const char *text, ModeSet *modes);
// The reverse, or null where the condition always holds.
const char *describe_modes(const Switch *switches, ModeSet modes, ModeSet relevant);

#endif
