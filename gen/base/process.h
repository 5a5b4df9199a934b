// Runs programs side by side and collects what they print.
#ifndef BASE_PROCESS_H
#define BASE_PROCESS_H

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

typedef struct {
    pid_t id;
    FILE *output, *errors;
} Process;

// `arguments` ends with null. False, after an error, if it can't be started.
bool process_start(Process *process, const char *const *arguments);
// Likewise, in a process group of its own and with no signal blocked, for process_stop().
bool process_start_group(Process *process, const char *const *arguments);
// Asks it, and all that it has started, to end.
void process_stop(const Process *process);
bool process_has_ended(const Process *process);
// Waits for it, and returns whether it succeeded.
bool process_finish(Process *process, const char **output, const char **errors);

#endif
