// One change from a release to another, as the report lists it.
#ifndef COMPARE_DIFF_CHANGE_H
#define COMPARE_DIFF_CHANGE_H

#include "model/model.h"

// In the order in which reports list them.
typedef enum {
    CHANGE_REMOVED,
    CHANGE_SIGNATURE,
    CHANGE_REBOUND,
    CHANGE_LAYOUT,
    CHANGE_TYPE,
    CHANGE_VALUE,
    CHANGE_DEPRECATED,
    CHANGE_ADDED,
} ChangeKind;

// Code that is written for the first release may not compile with the second; a binary that is
// built for the first may not work with the second's library.
enum { BREAKS_SOURCE = 1, BREAKS_BINARIES = 2 };

typedef struct {
    ChangeKind kind;
    int breaks;
    const char *what;           // "function", "field" and so on
    const char *name;           // a field's has its path: "Struct.inner.field"
    const char *detail;         // or null
    const char *before, *after; // as declared; null in the release that lacks it
    const char *when;           // the mode in which it shows, or null for the default one
    const Api *api;
    int release; // the second of the two
    const Family *family;
    const Entry *entry; // the entry point that this change adds, or null
} Change;

#endif
