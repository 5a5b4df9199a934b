// Turns the command line and the project's own files into a job, and says how to deliver it.
//
// choices.h reads options and keys, and settings_file.h the files that have those keys. walk.h
// finds the sources, and combine.h gives each its settings, with what compile_commands.h and
// declared.h learn from the build.
#ifndef CHECK_SETTINGS_PLAN_H
#define CHECK_SETTINGS_PLAN_H

#include "check/report/deliver.h"
#include "check/settings/choices.h"

// Completes a job that has its spec, and a delivery that has what only an option can ask for.
// False after errors.
bool plan_check(const Choices *options, const char *const *paths, Job *job, Delivery *delivery);

#endif
