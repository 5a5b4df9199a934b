// Works out one file's settings from all that bears on it. From the weakest to the strongest, that
// is the project's build files, the settings file, its entries in `paths`, and the command line.
#ifndef CHECK_SETTINGS_COMBINE_H
#define CHECK_SETTINGS_COMBINE_H

#include "check/settings/walk.h"

typedef struct {
    const Spec *spec;
    const Choices *options;
    Table compile_commands; // by their path
    Table folder_floors;
    Table shared; // Settings, by a text that names all that went into them
} Combiner;

const Settings *settings_of(Combiner *combiner, const FoundFile *file);

#endif
