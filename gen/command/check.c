// check compares a project's version guards with the model.
#include "check/settings/plan.h"
#include "command/command.h"

static int run(const Arguments *arguments) {
    Job job = {opened_spec(arguments, (LoadOptions){0})};
    if (!job.spec)
        return EXIT_BAD_INPUT;
    Choices options = {0};
    EACH (OptionUse, use, arguments->uses)
        choose_by_option(&options, job.spec, use.name, use.value);
    Delivery delivery = {.write_baseline = option(arguments, "--write-baseline"),
                         .fixes = option(arguments, "--fix"),
                         .shows_diff = option(arguments, "--diff")};
    if (error_count() || !plan_check(&options, arguments->operands, &job, &delivery))
        return EXIT_BAD_INPUT;
    return deliver(&delivery, &job);
}

const Command check_command = {
    .name = "check",
    .operands = "PATH...",
    .least_operands = 1,
    .most_operands = INT32_MAX,
    .summary = "Find wrong version guards in C, C++, CUDA and Cython, for all releases at once.",
    .options =
        (const Option[]){
            {"--min", "X.Y", "the oldest release to check (default: the project's own floor)"},
            {"--max", "X.Y", "the newest (default: the spec's)"},
            {"--runs-on", "X.Y", "also find what fails with a driver or libraries this old"},
            {"--loader", "API", "for that: its calls go through cuspec's loader; may be repeated"},
            {"--bundled", "API", "for that: the program brings its library along; may be repeated"},
            {"-I", "DIR", "a folder to include from; may be repeated"},
            {"-D", "NAME[=VALUE]", "a macro that the build defines; may be repeated"},
            {"-U", "NAME", "a macro that the build doesn't define; may be repeated"},
            {"-p", "FILE", "take each file's -I, -D and -U from this compile_commands.json"},
            {"--exclude", "GLOB", "files or folders not to check; may be repeated"},
            {"--force-exclude", NULL, "exclude even those that are named as a PATH"},
            {"--enable", "RULE", "turn a rule on; may be repeated"},
            {"--disable", "RULE", "turn a rule off; may be repeated"},
            {"--format", "text|json|sarif", "how to report (default: text)"},
            {"--each", NULL, "list every finding and place, and fold none together"},
            {"--fail-on", "error|warning", "the least finding that exits 1 (default: warning)"},
            {"--baseline", "FILE", "report only the findings that this file lacks"},
            {"--write-baseline", "FILE", "record the present findings in this file"},
            {"--fix", NULL, "make the edits that are safe"},
            {"--diff", NULL, "print those edits, and change nothing"},
            {0}},
    .examples = "  cuspec check src    # with the settings in .cuspec.yaml, there or above\n"
                "  cuspec check --min 12.4 -I include -D HAVE_FABRIC --format sarif src\n"
                "  cuspec check -p build --exclude third_party --fix .\n",
    .run = run,
};
