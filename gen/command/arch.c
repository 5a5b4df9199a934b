// arch runs the code that programs get as cuspec/arch.c, on the spec's table of targets.
#include "base/file.h"
#include "command/command.h"
#include "show/targets.h"
#include "spec/targets.h"

static int judge(const cuspec_arch_code *code, const Arguments *arguments, bool as_json) {
    static const int statuses[] = {[CUSPEC_ARCH_YES] = EXIT_FINE,
                                   [CUSPEC_ARCH_NO] = EXIT_FINDINGS,
                                   [CUSPEC_ARCH_UNKNOWN] = EXIT_UNKNOWN};
    const char *folder = spec_folder(arguments);
    const KnownTarget *table = folder ? load_targets(folder) : NULL;
    if (!table) {
        if (!error_count())
            error_at(NOWHERE, "%s has no folder 'arch'", folder);
        return EXIT_BAD_INPUT;
    }
    return statuses[show_device_answer(table, code, option(arguments, "--device"), as_json)];
}

static int run(const Arguments *arguments) {
    const char *form = chosen_format(arguments, "text json");
    const char **targets = option_values(arguments, "--target");
    const char *path = arguments->operands ? arguments->operands[0] : NULL;
    bool is_strict = option(arguments, "--strict") != NULL;
    if (is_strict && !option(arguments, "--device"))
        error_at(NOWHERE, "--strict needs --device");
    if (!path == !targets) {
        error_at(NOWHERE, "'cuspec arch' needs either a FILE or --target");
        hint("see 'cuspec arch --help'");
    } else if (path && !is_file(path)) {
        error_at(NOWHERE, "%s is no file", path);
    }
    if (error_count())
        return EXIT_BAD_INPUT;
    cuspec_arch_code *code =
        path ? cuspec_arch_read_file(path) : cuspec_arch_read_list(join(targets, ";"));
    cuspec_arch_set_strict(code, is_strict);
    if (option(arguments, "--device"))
        return judge(code, arguments, same(form, "json"));
    bool is_shown = show_targets(code, path ? path : "the list", same(form, "json"));
    return is_shown ? EXIT_FINE : EXIT_BAD_INPUT;
}

const Command arch_command = {
    .name = "arch",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "List the GPU targets in a binary, or tell whether it runs on a device.\n"
               "With --device it exits with 0 for yes, 1 for no and 3 for unknown.",
    .options =
        (const Option[]){
            {"--device", "DEVICE", "such as gfx90a:sramecc+:xnack- or sm_90"},
            {"--target", "TARGET", "a target or CMake's list of them, in place of FILE"},
            {"--strict", NULL, "answer no if any translation unit lacks the device"},
            {"--format", "text|json", "how to report (default: text)"},
            {0}},
    .examples = "  cuspec arch libkernels.so\n"
                "  cuspec arch libkernels.so --device sm_90\n"
                "  cuspec arch my-program --device sm_90 --strict\n"
                "  cuspec arch --target gfx9-generic --device gfx942:sramecc+:xnack-\n",
    .run = run,
};
