// What `cuspec audit` does, once it has handed over to cuspec-audit.
#ifndef COMMAND_AUDITOR_RUN_H
#define COMMAND_AUDITOR_RUN_H

#include "command/command.h"

// Joins the stages, and returns the exit status.
int run_audit(const Arguments *arguments);

#endif
