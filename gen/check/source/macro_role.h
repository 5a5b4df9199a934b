// Tells what a macro stands for when the build, and not the project's sources, would define it.
#ifndef CHECK_SOURCE_MACRO_ROLE_H
#define CHECK_SOURCE_MACRO_ROLE_H

#include "check/source/name.h"

// The order matters. Only the build knows the value of a macro up to ROLE_PROBE, and the release
// decides that of one from ROLE_VERSION on.
typedef enum {
    ROLE_UNCLASSIFIED,
    ROLE_OPTION, // the ordinary build doesn't set it
    ROLE_PROBE,  // it may announce a feature, so the build may set it in only some releases
    ROLE_ALWAYS_SET,
    ROLE_NEVER_SET,
    ROLE_PLATFORM, // it is set on some systems, whatever the release
    ROLE_VERSION,
    ROLE_MAJOR,
    ROLE_MINOR,
} MacroRole;

// The patterns in check.yaml decide, unless learn_switches() has given the macro another role.
MacroRole macro_role_of(const Project *project, Name *name);

#endif
