#include "base/process.h"

#include "base/diagnostic.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

// Output goes to files, so that no process waits for another's to be read.
static bool start(Process *process, const char *const *arguments,
                  const posix_spawnattr_t *attributes) {
    *process = (Process){.output = tmpfile(), .errors = tmpfile()};
    int failure = errno;
    if (process->output && process->errors) {
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, fileno(process->output), STDOUT_FILENO);
        posix_spawn_file_actions_adddup2(&actions, fileno(process->errors), STDERR_FILENO);
        failure = posix_spawn(&process->id, arguments[0], &actions, attributes,
                              (char *const *)arguments, environ);
        posix_spawn_file_actions_destroy(&actions);
    }
    if (!process->id || failure)
        error_at(NOWHERE, "cannot run %s: %s", arguments[0], strerror(failure));
    return process->id && !failure;
}

bool process_start(Process *process, const char *const *arguments) {
    return start(process, arguments, NULL);
}

bool process_start_group(Process *process, const char *const *arguments) {
    posix_spawnattr_t attributes;
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    bool is_started = start(process, arguments, &attributes);
    posix_spawnattr_destroy(&attributes);
    return is_started;
}

void process_stop(const Process *process) {
    kill(-process->id, SIGTERM);
}

bool process_has_ended(const Process *process) {
    siginfo_t ending = {0};
    return waitid(P_PID, (id_t)process->id, &ending, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           ending.si_pid != 0;
}

static const char *drain(FILE *file) {
    Buffer text = {0};
    char block[1 << 14];
    rewind(file);
    for (size_t length; (length = fread(block, 1, sizeof block, file));)
        put_bytes(&text, block, length);
    fclose(file);
    return take(&text);
}

bool process_finish(Process *process, const char **output, const char **errors) {
    int status;
    bool ended = waitpid(process->id, &status, 0) == process->id;
    *output = drain(process->output);
    *errors = drain(process->errors);
    return ended && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}
