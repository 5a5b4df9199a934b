// gen = load + view + render. Everything is rendered before anything is written.
#include "command/command.h"
#include "output/generate.h"
#include "reference/value.h"
#include "render/tree.h"

#include <stdio.h>

static int run(const Arguments *arguments) {
    const Spec *spec = opened_spec(arguments, (LoadOptions){0});
    if (!spec)
        return EXIT_BAD_INPUT;
    const char *folder = option(arguments, "--out");
    Tree tree = {folder ? folder : "out", option_items(arguments, "--only")};
    Generation generation = {{option_items(arguments, "--api"), option_items(arguments, "--family"),
                              option_items(arguments, "--function")},
                             chosen_release(arguments, spec),
                             tree.scopes,
                             option_values(arguments, "--templates"),
                             arguments->values,
                             reference_value};
    if (!error_count())
        tree.files = generate(spec, generation);
    close_spec(spec);
    if (error_count())
        return EXIT_BAD_INPUT;
    if (!option(arguments, "--check"))
        return tree_write(&tree) ? EXIT_FINE : EXIT_BAD_INPUT;
    if (!tree_check(&tree))
        return error_count() ? EXIT_BAD_INPUT : EXIT_FINE;
    printf("%s is stale: run 'cuspec gen' without --check\n", tree.folder);
    return EXIT_FINDINGS;
}

const Command gen_command = {
    .name = "gen",
    .summary = "Generate headers, stubs and the other outputs from the spec.",
    .options =
        (const Option[]){
            {"--out", "DIR", "where to write (default: out)"},
            {"--release", "X.Y|auto",
             "one release, with no guards; auto reads CUDA_HOME or CUDA_PATH"},
            {"--only", "OUTPUT,...", "only these folders of the output"},
            {"--api", "NAME,...", "only these APIs, and those that they use"},
            {"--family", "NAME,...", "only these families, and the types that they need"},
            {"--function", "NAME,...",
             "only these functions, and what they and their fallbacks need"},
            {"--templates", "DIR", "an output of your own, or a folder of them; may be repeated"},
            {"--check", NULL, "write nothing, and exit 1 if the output folder is stale"},
            {"--cython-form", "FORM", "bindings (default); lazy, through our loaders; or extern"},
            {"--cython-strict", NULL, "make Cython refuse a field that the release lacks"},
            {"--cython-variables", "X,Y",
             "the names of the major and the minor in the pxd's guards"},
            {0}},
    .examples = "  cuspec gen\n"
                "  cuspec gen --release 12.4 --only include,stub --out cuda-12.4\n"
                "  cuspec gen --family green-contexts --out fragment\n"
                "  cuspec gen --function cuInit,cuDeviceGetCount --only include,loader --out cuda\n"
                "  cuspec gen --templates my/tracer --only tracer --api driver\n"
                "  cuspec gen --check\n",
    .run = run,
};
