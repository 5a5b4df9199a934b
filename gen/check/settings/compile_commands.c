#include "check/settings/compile_commands.h"

#include "base/encoding.h"
#include "base/file.h"
#include "base/json.h"
#include "check/settings/compiler_flags.h"
#include "check/settings/path.h"

typedef struct {
    const json_t *json;
    const char *folder, *file; // absolute
    const Choices *choices;    // null until a source needs them
} CompileCommand;

struct CompileCommands {
    const Spec *spec;
    const char *path;
    Table by_file;
    Table by_stem;     // by the file's path without its ending
    Table by_folder;   // the command of the file that is least deep in it
    Table folders;     // by an include folder as written, as it is shown; or "" if it is not used
    Table by_likeness; // Choices, by what likeness_of() gives
    Table shared;      // Choices, by their text
    bool has_warned;
};

static const char *text_at(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

static const char *stem_of(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? slice(path, (size_t)(dot - path)) : path;
}

static void put_first(Table *table, const char *key, const void *value) {
    if (!table_get(*table, key))
        table_put(table, key, value);
}

static int depth_of(const char *path) {
    int depth = 0;
    for (; *path; path++)
        depth += *path == '/';
    return depth;
}

// Of a file that is compiled several times, the first command counts.
static void add_command(CompileCommands *commands, const CompileCommand *command) {
    put_first(&commands->by_file, command->file, command);
    put_first(&commands->by_stem, stem_of(command->file), command);
    for (const char *folder = command->file; (folder = parent_folder(folder));) {
        const CompileCommand *other = table_get(commands->by_folder, folder);
        if (other && depth_of(other->file) <= depth_of(command->file))
            break;
        table_put(&commands->by_folder, folder, command);
    }
}

static bool has_command(const json_t *entry) {
    const json_t *arguments = json_object_get(entry, "arguments");
    for (size_t i = 0; i < json_array_size(arguments); i++)
        if (!json_is_string(json_array_get(arguments, i)))
            return false;
    return json_is_array(arguments) || text_at(entry, "command");
}

// A file that doesn't exist, such as one that the build would generate, is passed over.
static bool read_entry(CompileCommands *commands, const json_t *entry, const char *home) {
    const char *file = text_at(entry, "file");
    const char *folder = text_at(entry, "directory");
    if (!file || !has_command(entry))
        return false;
    folder = folder ? path_from(home, folder) : home;
    file = path_from(folder, file);
    if (is_file(file))
        add_command(commands, NEW(CompileCommand, entry, folder,
                                  path_join(real_path(path_folder(file)), path_name(file))));
    return true;
}

static const json_t *read_json(const char *path) {
    const Source *source = read_text_file(path);
    json_error_t error;
    const json_t *json = source ? json_loadb(source->text, source->length, 0, &error) : NULL;
    if (source && !json)
        error_at((Location){source, error.line, error.column > 0 ? error.column : 1}, "%s",
                 error.text);
    else if (json && !json_is_array(json))
        error_at((Location){source, 1, 1}, "expected a list of commands");
    return json_is_array(json) ? json : NULL;
}

CompileCommands *read_compile_commands(const Spec *spec, const char *path) {
    path = is_folder(path) ? path_join(path, "compile_commands.json") : path;
    CompileCommands *commands = NEW(CompileCommands, spec, path);
    const json_t *entries = read_json(path);
    if (!entries) {
        hint("a build writes compile_commands.json; ask CMake with "
             "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON");
        return commands;
    }
    const char *home = real_path(path_folder(path));
    Location whole = {NEW(Source, path, "")};
    for (size_t i = 0; i < json_array_size(entries); i++) {
        if (!read_entry(commands, json_array_get(entries, i), home)) {
            error_at(whole, "entry %zu lacks a 'file', or a 'command' or 'arguments' of text",
                     i + 1);
            return commands;
        }
    }
    if (!commands->by_file) {
        error_at(whole, "it lists no file that exists");
        hint("if the sources have moved, configure the build again");
    }
    return commands;
}

// A project may have a cuda.h of its own. The toolkit's defines the version, within its guard.
static bool has_toolkit_header(const Spec *spec, const char *folder) {
    EACH (const Api *, api, spec->apis) {
        const Header *header = api->main_header;
        const Source *source =
            api->version_macro ? read_quietly(path_join(folder, header->name)) : NULL;
        if (source && strstr(source->text, format("define %s ", api->version_macro)) &&
            (!header->guard || strstr(source->text, header->guard)))
            return true;
    }
    return false;
}

// The headers of the toolkit that the build happened to use would pin the check to its release.
// So its folder is dropped, and those directly in it, such as cccl.
static const char *usable_folder(CompileCommands *commands, const char *written) {
    const char *shown = table_get(commands->folders, written);
    if (!shown) {
        const char *real = real_path(written);
        bool is_used = real && !has_toolkit_header(commands->spec, real) &&
                       !has_toolkit_header(commands->spec, path_folder(real));
        shown = is_used ? shown_path(real) : "";
        table_put(&commands->folders, written, shown);
    }
    return *shown ? shown : NULL;
}

static const char **words_of_entry(const json_t *entry) {
    const json_t *arguments = json_object_get(entry, "arguments");
    if (!json_is_array(arguments))
        return shell_words(text_at(entry, "command"));
    const char **words = NULL;
    for (size_t i = 0; i < json_array_size(arguments); i++)
        arrput(words, format("%s", json_string_value(json_array_get(arguments, i))));
    return words;
}

static const Choices *read_choices(CompileCommands *commands, CompilerFlags flags) {
    if (flags.unread && !commands->has_warned)
        warning_at(NOWHERE, "cannot read the options in %s, which %s names",
                   shown_path(flags.unread[0]), commands->path);
    commands->has_warned |= flags.unread != NULL;

    Choices *choices = NEW(Choices, .macros = flags.macros);
    EACH (const char *, folder, flags.folders)
        if (usable_folder(commands, folder))
            arrput(choices->folders, usable_folder(commands, folder));
    Buffer text = {0};
    put(&text, join(choices->folders, "\n"));
    EACH (BuildMacro, macro, flags.macros)
        put_format(&text, "\n-%c%s=%s", macro.value ? 'D' : 'U', macro.name,
                   macro.value ? macro.value : "");
    const Choices *equal = table_get(commands->shared, text.data);
    if (!equal)
        table_put(&commands->shared, take(&text), choices);
    deallocate(text.data);
    return equal ? equal : choices;
}

// A text that is equal for the commands of one target, which differ only in the files that they
// read and write.
static char *likeness_of(const char *const *words, const char *folder) {
    Buffer text = {0};
    put(&text, folder);
    EACH (const char *, word, words) {
        const char *before = word_index ? words[word_index - 1] : "";
        bool is_own_file = *word != '-' && *word != '@' &&
                           (same(before, "-c") || same(before, "-o") || same(before, "-MF") ||
                            same(before, "-MT") || same(before, "-MQ"));
        put(&text, "\n");
        put(&text, is_own_file ? "" : word);
    }
    return take(&text);
}

// Most commands are like an earlier one. Their words are freed, as a large build has millions.
static const Choices *choices_of(CompileCommands *commands, const CompileCommand *command) {
    const char **words = words_of_entry(command->json);
    char *likeness = likeness_of(words, command->folder);
    const Choices *choices = table_get(commands->by_likeness, likeness);
    if (!choices) {
        choices = read_choices(commands, compiler_flags(words, command->folder));
        table_put(&commands->by_likeness, likeness, choices);
        return choices;
    }
    EACH (const char *, word, words)
        deallocate((char *)word);
    arrfree(words);
    deallocate(likeness);
    return choices;
}

const Choices *compiled_with(CompileCommands *commands, const char *path) {
    CompileCommand *command = table_get(commands->by_file, path);
    command = command ? command : table_get(commands->by_stem, stem_of(path));
    for (const char *folder = path; !command && (folder = parent_folder(folder));)
        command = table_get(commands->by_folder, folder);
    if (command && !command->choices)
        command->choices = choices_of(commands, command);
    return command ? command->choices : NULL;
}
