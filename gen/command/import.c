// import = load + scan + merge + save.
#include "import/import.h"

#include "base/home.h"
#include "command/command.h"

// The installed spec may be read-only, has to match the installed headers, and is replaced by the
// next install.
static bool check_own_spec(const Arguments *arguments) {
    if (option(arguments, "--spec") || !is_installed())
        return true;
    const char *folder = spec_folder(arguments);
    error_at(NOWHERE, "import doesn't change the installed spec");
    if (folder)
        hint("copy the folder %s, and name the copy with --spec", folder);
    return false;
}

static int run(const Arguments *arguments) {
    const char **folders = check_own_spec(arguments) ? include_folders(arguments) : NULL;
    const char *folder = folders ? spec_folder(arguments) : NULL;
    if (!folder)
        return EXIT_BAD_INPUT;
    ImportOptions options = {folder, folders, option(arguments, "--release"),
                             option_items(arguments, "--api"), output_keys()};
    return import_toolkit(&options) ? EXIT_FINE : EXIT_BAD_INPUT;
}

const Command import_command = {
    .name = "import",
    .summary = "Add a toolkit's release to the spec, or read a known release again.",
    .options =
        (const Option[]){{"--include", "DIR", "a folder of the toolkit's headers; may be repeated"},
                         {"--release", "X.Y", "their release, if no header tells it"},
                         {"--api", "NAME,...", "only these APIs (default: all that are found)"},
                         {0}},
    .examples = "  cuspec import --include /usr/local/cuda/include\n"
                "  cuspec import --include runtime/include --include profiler/include\n"
                "  cuspec import --include nvrtc/include --release 12.4\n",
    .run = run,
};
