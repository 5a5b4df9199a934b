// Puts off the signals that ask the program to end, so that it can clean up first. It must have
// only one thread meanwhile.
#ifndef BASE_INTERRUPT_H
#define BASE_INTERRUPT_H

#include <stdbool.h>

void defer_interrupts(void);
bool is_interrupted(void);
// Sleeps until a child process ends or an interrupt comes, if neither has since the last call.
void await_child_or_interrupt(void);
// If an interrupt has come, it now ends the program.
void allow_interrupts(void);

#endif
