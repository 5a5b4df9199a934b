// show reads the model.
#include "show/show.h"

#include "command/command.h"

static int run(const Arguments *arguments) {
    const char *name = arguments->operands ? arguments->operands[0] : NULL;
    bool lists_all = option(arguments, "--releases") != NULL;
    if ((name != NULL) + lists_all + (option(arguments, "--release") != NULL) != 1) {
        error_at(NOWHERE, "'cuspec show' needs one of NAME, --releases and --release");
        hint("see 'cuspec show --help'");
        return EXIT_BAD_INPUT;
    }
    const char *form = chosen_format(arguments, name ? "text json" : "text");
    const Spec *spec = form ? opened_spec(arguments, (LoadOptions){0}) : NULL;
    if (!spec)
        return EXIT_BAD_INPUT;
    if (name)
        return show(spec, name, same(form, "json")) ? EXIT_FINE : EXIT_BAD_INPUT;
    int release = chosen_release(arguments, spec);
    if (error_count())
        return EXIT_BAD_INPUT;
    show_releases(spec, lists_all ? bits_below(spec->timeline.count) : BIT(release));
    return EXIT_FINE;
}

const Command show_command = {
    .name = "show",
    .operands = "[NAME|PATTERN|FAMILY|TARGET]",
    .most_operands = 1,
    .summary = "Show in which releases a name exists, and in which forms.\n"
               "It also lists a pattern's or a family's names, and describes a GPU target.",
    .options =
        (const Option[]){
            {"--format", "FORMAT", "text (default) or json"},
            {"--releases", NULL, "list the releases instead, each as '12.4 12040'"},
            {"--release", "X.Y|auto", "print only that one; auto reads CUDA_HOME or CUDA_PATH"},
            {0}},
    .examples = "  cuspec show cuCtxCreate\n"
                "  cuspec show CUdevSmResource.flags\n"
                "  cuspec show 'cuGreenCtx*' --format json\n"
                "  cuspec show green-contexts\n"
                "  cuspec show sm_70\n"
                "  cuspec show --releases\n",
    .run = run,
};
