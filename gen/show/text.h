// Prints an answer for people: which releases have the thing first, and then the details.
#ifndef SHOW_TEXT_H
#define SHOW_TEXT_H

#include "show/answer.h"

void print_answer(const Answer *answer);

#endif
