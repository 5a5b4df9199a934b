#include "base/interrupt.h"

#include "base/memory.h"

#include <signal.h>

static const int interrupts[] = {SIGHUP, SIGINT, SIGPIPE, SIGTERM};
static sigset_t deferred;

// A signal that is ignored, as under nohup, is no interrupt.
void defer_interrupts(void) {
    sigemptyset(&deferred);
    for (size_t i = 0; i < COUNT(interrupts); i++) {
        struct sigaction action;
        if (sigaction(interrupts[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&deferred, interrupts[i]);
    }
    sigaddset(&deferred, SIGCHLD);
    pthread_sigmask(SIG_BLOCK, &deferred, NULL);
}

bool is_interrupted(void) {
    sigset_t pending;
    sigpending(&pending);
    for (size_t i = 0; i < COUNT(interrupts); i++)
        if (sigismember(&pending, interrupts[i]))
            return true;
    return false;
}

void await_child_or_interrupt(void) {
    int number;
    if (sigwait(&deferred, &number) == 0 && number != SIGCHLD)
        raise(number); // it is blocked, so this only makes it pending again
}

void allow_interrupts(void) {
    pthread_sigmask(SIG_UNBLOCK, &deferred, NULL);
}
