// audit hands over to cuspec-audit, so that no other command has to load libelf and minizip.
#include "base/home.h"
#include "command/command.h"

#include <errno.h>
#include <limits.h>
#include <unistd.h>

static int run(const Arguments *arguments) {
    const char *folder = spec_folder(arguments);
    const char **words = NULL;
    if (!folder)
        return EXIT_BAD_INPUT;
    arrput(words, home_program("cuspec-audit"));
    arrput(words, format("--spec=%s", folder));
    EACH (OptionUse, use, arguments->uses)
        arrput(words, format("%s=%s", use.name, use.value));
    arrput(words, "--");
    EACH (const char *, path, arguments->operands)
        arrput(words, path);
    arrput(words, NULL);
    execv(words[0], (char *const *)words);
    error_at(NOWHERE, "cannot run %s: %s", words[0], strerror(errno));
    hint("it comes with cuspec; in a checkout, 'ninja cuspec' builds it");
    return EXIT_BAD_INPUT;
}

const Command audit_command = {
    .name = "audit",
    .operands = "PATH...",
    .least_operands = 1,
    .most_operands = INT_MAX,
    .summary = "Tell which driver and libraries a binary, a folder or a wheel needs.\n"
               "With --runs-on it exits with 1 if it doesn't run there, and with 3 if that is "
               "unknown.",
    .options = (const Option[]){{"--runs-on", "X.Y",
                                 "the oldest driver and libraries that it must run with"},
                                {"--format", "text|json", "how to report (default: text)"},
                                {0}},
    .examples = "  cuspec audit build/libkernels.so\n"
                "  cuspec audit dist/*.whl --runs-on 12.2\n",
    .run = run,
};
