#include "toolkit/compile.h"

#include "base/diagnostic.h"
#include "base/interrupt.h"
#include "base/list.h"
#include "base/process.h"

#include <signal.h>

#define SHELL "/bin/sh"

static const char *tool(const char *variable, const char *otherwise) {
    const char *value = getenv(variable);
    return value && *value ? value : otherwise;
}

// What the tool prints for this option. As in the scripts, the shell splits `command` into words.
// Null, after the tool's own messages, if it fails.
static const char *ask(const char *command, const char *option) {
    Process process;
    const char *output;
    const char *errors;
    if (!process_start(&process,
                       (const char *[]){SHELL, "-c", "$1 $2", "sh", command, option, NULL}))
        return NULL;
    if (process_finish(&process, &output, &errors))
        return output;
    fputs(errors, stderr);
    return NULL;
}

const char *probe_tools(void) {
    signal(SIGCHLD, SIG_DFL); // if our parent ignores it, no exit status can be had
    const char *compiler = tool("CC", "cc");
    const char *archiver = tool("AR", "ar");
    const char *machine = ask(compiler, "-dumpmachine");
    const char **target = machine ? split(machine, "-\n") : NULL;
    if (!target) {
        error_at(NOWHERE, "cannot run the C compiler '%s'", compiler);
        hint("install gcc or clang, or name one in CC");
    } else if (!strings_have(target, "linux") || !is_identifier(target[0])) {
        error_at(NOWHERE, "'%s' compiles for %s, and a toolkit can be made only for Linux",
                 compiler, join(target, "-"));
        hint("name another compiler in CC");
    } else if (!ask(archiver, "--version")) {
        error_at(NOWHERE, "cannot run the archiver '%s'", archiver);
        hint("install binutils, or name one in AR");
    } else {
        return target[0];
    }
    return NULL;
}

typedef struct {
    const Build *build;
    Process process;
} Running;

typedef struct {
    const Build *builds;
    Running *running;
    int started, finished;
} BuildQueue;

static bool start_next(BuildQueue *queue) {
    Running next = {&queue->builds[queue->started++]};
    const char *arguments[] = {SHELL, "--", next.build->script, next.build->argument, NULL};
    if (!process_start_group(&next.process, arguments))
        return false;
    arrput(queue->running, next);
    return true;
}

static bool finish(BuildQueue *queue, Running running) {
    const char *output;
    const char *errors;
    bool is_built = process_finish(&running.process, &output, &errors);
    fprintf(stderr, "%s%s", output, errors);
    if (is_built)
        fprintf(stderr, "[%d/%td] built %s\n", ++queue->finished, arrlen(queue->builds),
                running.build->title);
    else {
        error_at(NOWHERE, "cannot build %s", running.build->title);
        hint("nothing was written; CC, AR, CPPFLAGS, CFLAGS and LDFLAGS apply");
    }
    return is_built;
}

static bool finish_ended(BuildQueue *queue) {
    for (ptrdiff_t i = arrlen(queue->running) - 1; i >= 0; i--) {
        Running running = queue->running[i];
        if (!process_has_ended(&running.process))
            continue;
        arrdel(queue->running, i);
        if (!finish(queue, running))
            return false;
    }
    return true;
}

static void stop_all(const BuildQueue *queue) {
    const char *unwanted;
    EACH (Running, running, queue->running)
        process_stop(&running.process);
    EACH (Running, running, queue->running)
        process_finish(&running.process, &unwanted, &unwanted);
}

bool run_builds(const Build *builds, int jobs) {
    BuildQueue queue = {builds};
    bool is_fine = true;
    while (is_fine && queue.finished < arrlen(builds)) {
        if (queue.started < arrlen(builds) && arrlen(queue.running) < jobs) {
            is_fine = start_next(&queue);
        } else {
            await_child_or_interrupt();
            is_fine = !is_interrupted() && finish_ended(&queue);
        }
    }
    stop_all(&queue);
    return is_fine;
}
