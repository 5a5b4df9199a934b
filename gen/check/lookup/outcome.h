// Works out which entry point a look-up gives in one release, and whether that is the one that its
// receiver is for.
#ifndef CHECK_LOOKUP_OUTCOME_H
#define CHECK_LOOKUP_OUTCOME_H

#include "check/code/function_types.h"

// Stands for the version that the driver has told. A program may meet any later driver, so this
// asks for the newest form of a function.
enum { DRIVERS_VERSION = 1000000 };

// A look-up, as one release compiles it.
typedef struct {
    const char *name;
    const Api *versioned; // the API that is asked for a version of the name; null for a symbol
    Version version;      // 0 if it is unknown
    bool names_version;   // the call has an argument for it, where others ask for the release's
    bool is_toolkits;     // the version follows the release
} LookupRequest;

typedef enum {
    OUTCOME_RIGHT,        // or none of our business
    OUTCOME_UNKNOWN,      // it depends on something that we can't tell
    OUTCOME_OLD_SYMBOL,   // the plain name of a function gives its first entry point
    OUTCOME_OTHER_ENTRY,  // any other that doesn't fit
    OUTCOME_SUFFIXED,     // nothing comes back, since a symbol is given for a function's name
    OUTCOME_BEFORE_FIRST, // nothing comes back, since the function came in a later version
} OutcomeKind;

typedef struct Outcome {
    OutcomeKind kind;
    LookupRequest request;
    const Entry *found;  // or null
    const Entry *wanted; // the entry point that the receiver is for, if that is another; else null
    bool type_varies;    // the receiver is for other entry points in other releases
} Outcome;

// `prototype` is null if the receiver is unknown.
Outcome outcome_of(const Project *project, LookupRequest request, const Prototype *prototype,
                   int release);

#endif
