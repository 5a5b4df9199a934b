// check reads the model, and holds a project's version guards against it.
#include "base/file.h"
#include "check/report/deliver.h"
#include "check/run/run.h"
#include "command/command.h"

#include <sys/stat.h>

// Links to folders are not followed, so no walk goes in a circle.
static void add_folder(Job *job, const Settings *settings, const char *folder) {
    EACH (const char *, name, list_folder(folder)) {
        const char *path = path_join(folder, name);
        struct stat status;
        if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode))
            add_folder(job, settings, path);
        else if (is_source_name(path) && is_file(path))
            arrput(job->inputs, ((Input){path, settings, true}));
    }
}

static void add_sources(Job *job, const Settings *settings, const char *path) {
    if (strstr(path, "//"))
        path = format("%s%s", *path == '/' ? "/" : "", join(split(path, "/"), "/"));
    if (is_folder(path)) {
        add_folder(job, settings, path);
    } else if (!is_file(path)) {
        error_at(NOWHERE, "there is no file or folder %s", path);
    } else if (!is_readable_name(path)) {
        error_at(NOWHERE, "cannot tell the language of %s", path);
        hint("check reads C, C++, CUDA and Cython, by endings such as .c, .hpp, .cu and .pyx");
    } else {
        arrput(job->inputs, ((Input){path, settings, true}));
    }
}

static Version read_bound(const Spec *spec, const Arguments *arguments, const char *name) {
    const Timeline *timeline = &spec->timeline;
    ReleaseSet all = bits_below(timeline->count);
    const char *text = option(arguments, name);
    Version version = text ? version_parse(text) : 0;
    if (text && (!version || version_minor(version) >= 10)) {
        find_release(spec, text);
    } else if (text && timeline_floor(timeline, all, version) < 0) {
        error_at(NOWHERE, "the spec doesn't know what %s had", text);
        hint("%s", describe_neighbours(timeline, all, version));
    }
    return version;
}

static Settings read_settings(const Spec *spec, const Arguments *arguments) {
    Settings settings = {{read_bound(spec, arguments, "--min"), "from --min"},
                         .max = read_bound(spec, arguments, "--max"),
                         .folders = option_values(arguments, "-I")};
    if (!spec->timeline.count || (settings.max && settings.stated.version > settings.max))
        error_at(NOWHERE, "that leaves no release to check");
    EACH (const char *, folder, settings.folders)
        if (!is_folder(folder))
            warning_at(NOWHERE, "-I %s is no folder", folder);
    EACH (const char *, define, option_values(arguments, "-D")) {
        size_t length = strcspn(define, "=");
        arrput(settings.macros,
               ((BuildMacro){slice(define, length), define[length] ? define + length + 1 : "1"}));
    }
    return settings;
}

static int run(const Arguments *arguments) {
    Delivery delivery = {chosen_format(arguments, "text json sarif"), "."};
    Job job = {delivery.format ? opened_spec(arguments, (LoadOptions){0}) : NULL};
    if (!job.spec)
        return EXIT_BAD_INPUT;
    Settings settings = read_settings(job.spec, arguments);
    EACH (const char *, path, error_count() ? NULL : arguments->operands)
        add_sources(&job, &settings, path);
    if (!job.inputs && !error_count()) {
        error_at(NOWHERE, "there are no sources in %s", join(arguments->operands, ", "));
        hint("check reads C, C++, CUDA and Cython files");
    }
    return error_count() ? EXIT_BAD_INPUT : deliver(&delivery, &job);
}

const Command check_command = {
    .name = "check",
    .operands = "PATH...",
    .least_operands = 1,
    .most_operands = INT32_MAX,
    .summary = "Find wrong version guards in C, C++, CUDA and Cython, for all releases at once.",
    .options =
        (const Option[]){
            {"--min", "X.Y", "the oldest release to check (default: the sources' own floor)"},
            {"--max", "X.Y", "the newest (default: the spec's)"},
            {"-I", "DIR", "a folder to include from; may be repeated"},
            {"-D", "NAME[=VALUE]", "a macro that the build defines; may be repeated"},
            {"--format", "text|json|sarif", "how to report (default: text)"},
            {0}},
    .examples = "  cuspec check src\n"
                "  cuspec check --min 12.4 -I include -D HAVE_FABRIC --format sarif src\n",
    .run = run,
};
