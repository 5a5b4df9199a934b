// toolkit = gen for one release + a compiler, laid out as the vendor's toolkit is.
#include "toolkit/toolkit.h"

#include "command/command.h"

#include <unistd.h>

// -1 after an error.
static int named_release(const Arguments *arguments, const Spec *spec) {
    const char *text = option(arguments, "--release");
    if (text && !same(text, "auto"))
        return find_release(spec, text);
    error_at(NOWHERE, "%s",
             text ? "--release can't be auto: this folder takes the place of a toolkit"
                  : "--release is missing");
    hint("name the one to build for; 'cuspec show --releases' lists them");
    return -1;
}

static int chosen_jobs(const Arguments *arguments) {
    enum { MOST_JOBS = 9999 };
    const char *text = option(arguments, "--jobs");
    if (!text)
        return (int)sysconf(_SC_NPROCESSORS_ONLN);
    char *end;
    long jobs = strtol(text, &end, 10);
    if (*end || jobs < 1 || jobs > MOST_JOBS)
        error_at(NOWHERE, "--jobs needs a number from 1 to %d, not '%s'", MOST_JOBS, text);
    return (int)jobs;
}

static int run(const Arguments *arguments) {
    const Spec *spec = opened_spec(arguments, (LoadOptions){0});
    if (!spec)
        return EXIT_BAD_INPUT;
    ToolkitRequest request = {.out = option(arguments, "--out"),
                              .links_loaders = option(arguments, "--loaders"),
                              .has_nvcc = option(arguments, "--nvcc")};
    request.release = named_release(arguments, spec);
    request.apis = option_items(arguments, "--api");
    request.jobs = chosen_jobs(arguments);
    if (!request.out) {
        error_at(NOWHERE, "--out is missing");
        hint("name a new folder for the toolkit");
    }
    return !error_count() && make_toolkit(spec, request) ? EXIT_FINE : EXIT_BAD_INPUT;
}

const Command toolkit_command = {
    .name = "toolkit",
    .summary = "Build a folder that build systems take for a CUDA toolkit, for host code.\n"
               "CC, AR, CPPFLAGS, CFLAGS and LDFLAGS apply. Programs run on the real libraries.",
    .options =
        (const Option[]){
            {"--release", "X.Y", "the release that it stands in for"},
            {"--out", "DIR", "a new or empty folder, or one that this command wrote"},
            {"--api", "NAME,...", "only these APIs, and those that they use"},
            {"--loaders", NULL, "make -l link the loaders, so that programs start with no driver"},
            {"--nvcc", NULL, "add a bin/nvcc that tells its version and compiles nothing"},
            {"--jobs", "N", "how many libraries to build at once (default: one for each core)"},
            {0}},
    .examples = "  cuspec toolkit --release 12.4 --out cuda-12.4\n"
                "  cmake -B build -DCUDAToolkit_ROOT=\"$PWD/cuda-12.4\"\n"
                "  cuspec toolkit --release 13.0 --api driver,runtime,nvml --loaders --out cuda\n"
                "  ./configure --with-cuda=\"$PWD/cuda\"\n",
    .run = run,
};
