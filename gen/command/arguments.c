#include "audit/settings.h"
#include "base/file.h"
#include "base/home.h"
#include "command/command.h"
#include "import/toolkit.h"
#include "output/plugins.h"
#include "spec/where.h"
#include "toolkit/settings.h"

#include <stdio.h>

static const Option common_options[] = {
    {"--spec", "DIR", "the spec folder (default: the one that came with cuspec)"},
    {"--help", NULL, "show this help"},
    {0}};

static Option *options_of(const Command *command) {
    Option *options = NULL;
    for (const Option *each = command->options; each && each->name; each++)
        arrput(options, *each);
    for (const Option *each = common_options; each->name; each++)
        arrput(options, *each);
    return options;
}

// The value that the word itself carries after the option's name: --name=VALUE or -XVALUE.
static const char *attached_value(const char *word, Option known) {
    if (!starts_with(word, known.name) || !known.value)
        return NULL;
    const char *rest = word + strlen(known.name);
    if (starts_with(known.name, "--"))
        return *rest == '=' ? rest + 1 : NULL;
    return *rest ? rest : NULL;
}

// Returns how many words it took, or 0 after an error.
static int parse_option(const Command *command, char **words, Arguments *arguments) {
    const char *word = same(*words, "-h") ? "--help" : *words;
    const char **names = NULL;
    EACH (Option, known, options_of(command)) {
        const char *value = attached_value(word, known);
        arrput(names, known.name);
        if (!value && !same(word, known.name))
            continue;
        bool takes_next = known.value && !value;
        value = takes_next ? words[1] : value;
        if (known.value && (!value || !*value || (takes_next && starts_with(value, "--")))) {
            error_at(NOWHERE, "%s needs a value: %s", known.name, known.value);
            return 0;
        }
        table_append(&arguments->values, known.name, value ? value : "");
        arrput(arguments->uses, ((OptionUse){known.name, value}));
        return 1 + takes_next;
    }
    error_at(NOWHERE, "'cuspec %s' has no option '%s'", command->name, word);
    suggest(slice(word, strcspn(word, "=")), names,
            format("see 'cuspec %s --help'", command->name));
    return 0;
}

bool parse_arguments(const Command *command, char **words, Arguments *arguments) {
    bool options_ended = false;
    *arguments = (Arguments){0};
    while (*words) {
        int taken = 1;
        if (options_ended || **words != '-' || same(*words, "-"))
            arrput(arguments->operands, *words);
        else if (same(*words, "--"))
            options_ended = true;
        else if (!(taken = parse_option(command, words, arguments)))
            return false;
        words += taken;
    }
    ptrdiff_t count = arrlen(arguments->operands);
    if (option(arguments, "--help") ||
        (count >= command->least_operands && count <= command->most_operands))
        return true;
    if (count > command->most_operands)
        error_at(NOWHERE, "unexpected argument '%s'", arguments->operands[command->most_operands]);
    else
        error_at(NOWHERE, "'cuspec %s' needs %s", command->name, command->operands);
    hint("see 'cuspec %s --help'", command->name);
    return false;
}

void print_help(const Command *command) {
    printf("usage: cuspec %s [options]%s%s\n\n%s\n\noptions:\n", command->name,
           command->operands ? " " : "", command->operands ? command->operands : "",
           command->summary);
    EACH (Option, known, options_of(command))
        printf("  %-26s %s\n", known.value ? format("%s %s", known.name, known.value) : known.name,
               known.help);
    printf("\nexamples:\n%s", command->examples);
}

const char **option_values(const Arguments *arguments, const char *name) {
    return table_get(arguments->values, name);
}

const char *option(const Arguments *arguments, const char *name) {
    const char **values = option_values(arguments, name);
    return values ? arrlast(values) : NULL;
}

const char **option_items(const Arguments *arguments, const char *name) {
    const char **values = option_values(arguments, name);
    const char **items = split(join(values, ","), ", ");
    if (values && !items)
        error_at(NOWHERE, "%s names nothing", name);
    return items;
}

const char *chosen_format(const Arguments *arguments, const char *names) {
    const char **known = split(names, " ");
    const char *name = option(arguments, "--format");
    if (!name)
        return known[0];
    check_choice(name, known, "format");
    return strings_have(known, name) ? name : NULL;
}

const char *spec_folder(const Arguments *arguments) {
    const char *folder = option(arguments, "--spec");
    return folder ? folder : home_folder("spec");
}

OutputKeys output_keys(void) {
    OutputKeys keys = plugin_keys();
    keys.api = format("%s " TOOLKIT_KEY " " AUDIT_KEY, keys.api);
    return keys;
}

Spec *opened_spec(const Arguments *arguments, LoadOptions options) {
    const char *folder = spec_folder(arguments);
    options.output_keys = output_keys();
    return folder ? open_spec(folder, options) : NULL;
}

int find_release(const Spec *spec, const char *text) {
    Version version = version_at(NOWHERE, text, true);
    int release = timeline_find(&spec->timeline, version);
    if (version && release < 0) {
        error_at(NOWHERE, "the spec has no release %s", text);
        hint("%s", describe_neighbours(&spec->timeline, bits_below(spec->timeline.count), version));
    }
    return release;
}

static const char *toolkit_at_hand(const Spec *spec) {
    const char *home = getenv("CUDA_HOME");
    home = home && *home ? home : getenv("CUDA_PATH");
    if (!home || !*home) {
        error_at(NOWHERE, "--release auto needs CUDA_HOME or CUDA_PATH");
        hint("set one to the toolkit's folder, such as /usr/local/cuda");
        return NULL;
    }
    const char **folders = NULL;
    const char *targets = path_join(home, "targets"); // where conda puts the headers
    arrput(folders, path_join(home, "include"));
    EACH (const char *, target, is_folder(targets) ? list_folder(targets) : NULL)
        arrput(folders, format("%s/%s/include", targets, target));
    Version version = toolkit_version(folders, spec, 0);
    return version ? version_name(version) : NULL;
}

int chosen_release(const Arguments *arguments, const Spec *spec) {
    const char *text = option(arguments, "--release");
    if (same(text, "auto"))
        text = toolkit_at_hand(spec);
    return text ? find_release(spec, text) : -1;
}

const char **include_folders(const Arguments *arguments) {
    const char **folders = option_values(arguments, "--include");
    if (!folders) {
        error_at(NOWHERE, "--include is missing");
        hint("name the 'include' folder of a toolkit");
    }
    EACH (const char *, folder, folders) {
        if (!is_folder(folder)) {
            error_at(NOWHERE, "%s is no folder", folder);
            return NULL;
        }
    }
    return folders;
}
