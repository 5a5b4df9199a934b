// Runs the generated build.sh scripts, which are the only recipes for stubs and loaders. They take
// CC, AR and the flags from the environment.
#ifndef TOOLKIT_COMPILE_H
#define TOOLKIT_COMPILE_H

#include <stdbool.h>

// It is run as `sh SCRIPT ARGUMENT`.
typedef struct {
    const char *title; // such as "the toy stub"
    const char *script;
    const char *argument;
} Build;

// The processor that $CC compiles for, such as x86_64. Null, after an error, if $CC or $AR is
// missing or the compiler is not one for Linux.
const char *probe_tools(void);

// Runs up to `jobs` at once, and reports each that ends. Interrupts must be deferred. False after
// an error or an interrupt; no process is then left running.
bool run_builds(const Build *builds, int jobs);

#endif
