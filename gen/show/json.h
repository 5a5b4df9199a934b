// Prints an answer as JSON, through the templates of out/data, so that both have the same objects.
#ifndef SHOW_JSON_H
#define SHOW_JSON_H

#include "show/answer.h"

void print_answer_json(const Answer *answer);

#endif
