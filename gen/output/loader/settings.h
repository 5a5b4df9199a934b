// The loader's keys of the spec: `loader` in api.yaml, and `capped` in notes.
#ifndef OUTPUT_LOADER_SETTINGS_H
#define OUTPUT_LOADER_SETTINGS_H

#include "model/fallback.h"

typedef struct {
    bool has_own_folder;
    bool is_in_toolkit; // and not installed with the driver
    bool is_per_major;  // its SONAME changes between releases
    const Soname *windows_names;
    const char *no_library;        // the code that calls return where the library can't be opened
    const char *code_type;         // the enum that has it
    const Entry *version_function; // tells the library's release; may be null
    FallbackChooser capped;
} LoaderSettings;

// Picks what runs in place of the library's function while the release is capped; mostly null.
FallbackChooser load_capped_fallbacks(const Api *api);
// Reads and validates both keys. Null if the API has no loader, and after errors.
const LoaderSettings *load_loader_settings(const Api *api);

#endif
