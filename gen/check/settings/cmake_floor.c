#include "check/settings/cmake_floor.h"

#include "base/file.h"
#include "check/settings/build_file.h"
#include "check/settings/cmake_syntax.h"
#include "check/settings/path.h"

#include <fnmatch.h>

enum { LONGEST_VALUE = 4096 };

// When a command runs, the surest first.
typedef enum {
    RUNS_WITH_CUDA,      // in every build that uses CUDA
    RUNS_AS_LAST_RESORT, // in an else(), so that it or another branch does
    RUNS_PERHAPS,
} Certainty;

typedef struct {
    Floor floor; // its version is 0 if the call has none, or one that can't be told
    Certainty certainty;
    bool is_required;
} PackageSearch;

typedef struct {
    const char *folder;
    CmakeScope *scope;
    Table read; // files, by their real paths
    PackageSearch *searches;
} CmakeReader;

// A condition may write NAME or ${NAME}.
static const char *variable_in(const char *word) {
    return starts_with(word, "${") ? slice(word + 2, strcspn(word + 2, "}")) : word;
}

// Conditions that ask whether CUDA is used at all, and not for one of its features.
static bool is_cuda_switch(const char *word) {
    static const char *const patterns[] = {
        "*CUDA",         "*CUDA_ENABLED", "*CUDA_FOUND",         "*CUDATOOLKIT_FOUND",
        "*CUDA_SUPPORT", "*CUDA_BACKEND", "CMAKE_CUDA_COMPILER", "*_GPU",
        "NVIDIA"};
    word = upper_case(variable_in(word));
    for (size_t i = 0; i < COUNT(patterns); i++)
        if (fnmatch(patterns[i], word, 0) == 0)
            return true;
    return false;
}

static Certainty certainty_of_branch(const char *const *condition) {
    bool has_switch = false;
    EACH (const char *, word, condition)
        has_switch |= is_cuda_switch(word);
    if (!has_switch || strings_have(condition, "AND"))
        return RUNS_PERHAPS;
    return strings_have(condition, "NOT") ? RUNS_AS_LAST_RESORT : RUNS_WITH_CUDA;
}

// Null if a variable in it has no certain value. `folder` is that of the file that has the text.
static const char *expanded(const CmakeReader *reader, const char *text, const char *folder) {
    Buffer result = {0};
    for (const char *start; (start = strchr(text, '$'));) {
        const char *end = start[1] == '{' ? strchr(start, '}') : NULL;
        const char *name = end ? slice(start + 2, (size_t)(end - start) - 2) : "";
        const char *value = same(name, "CMAKE_CURRENT_LIST_DIR")
                                ? folder
                                : table_get(reader->scope->variables, name);
        if (!end || !value || result.length > LONGEST_VALUE)
            return NULL;
        put_format(&result, "%.*s%s", (int)(start - text), text, value);
        text = end + 1;
    }
    put(&result, text);
    return take(&result);
}

static void set_variable(CmakeReader *reader, const char *name, const char *value) {
    table_put(&reader->scope->variables, name, value);
}

// The arguments are expanded, so any of them may be null.
static void run_set(CmakeReader *reader, const char *const *arguments, Certainty certainty) {
    const char *old = table_get(reader->scope->variables, arguments[0]);
    bool is_cached = arrlen(arguments) > 2 && same(arguments[2], "CACHE");
    const char *value = arrlen(arguments) == 2 || is_cached ? arguments[1] : NULL;
    bool is_certain = certainty == RUNS_WITH_CUDA && !(is_cached && old);
    set_variable(reader, arguments[0], is_certain || same(old, value) ? value : NULL);
}

// Such as 12, 12.4 or the range 12.4...<14.
static Version lowest_version(const char *text) {
    const char *range = strstr(text, "...");
    return declared_version(range ? slice(text, (size_t)(range - text)) : text);
}

static void run_find_package(CmakeReader *reader, const char *const *arguments, Certainty certainty,
                             Location at) {
    PackageSearch search = {.certainty = certainty};
    if (arrlen(arguments) > 1 && arguments[1])
        search.floor = declared_floor(lowest_version(arguments[1]), "find_package", at);
    EACH (const char *, argument, arguments)
        search.is_required |= same(argument, "REQUIRED");
    arrput(reader->searches, search);
}

static void read_file(CmakeReader *reader, const char *path, Certainty certainty);

static void run_include(CmakeReader *reader, const char *name, Certainty certainty) {
    const char *path = path_from(reader->folder, name);
    EACH (const char *, folder, reader->scope->module_folders)
        if (!is_file(path))
            path = format("%s/%s.cmake", folder, name);
    read_file(reader, path, certainty);
}

static void run_command(CmakeReader *reader, CmakeCommand command, Certainty certainty,
                        const Source *source, const char *folder) {
    const char **arguments = NULL;
    if (!command.arguments ||
        !is_word_in(command.name, "set unset list project include find_package"))
        return;
    EACH (const char *, argument, command.arguments)
        arrput(arguments, expanded(reader, argument, folder));
    const char *first = arguments ? arguments[0] : NULL;
    if (same(command.name, "project")) {
        set_variable(reader, "PROJECT_SOURCE_DIR", reader->folder);
        set_variable(reader, format("%s_SOURCE_DIR", command.arguments[0]), reader->folder);
    } else if (strings_have(command.arguments, "CMAKE_MODULE_PATH")) {
        EACH (const char *, argument, arguments)
            if (argument && *argument == '/')
                arrput(reader->scope->module_folders, argument);
    } else if (first && is_word_in(command.name, "set unset")) {
        run_set(reader, arguments, certainty);
    } else if (first && same(command.name, "include")) {
        run_include(reader, first, certainty);
    } else if (first && same(command.name, "find_package") &&
               is_word_in(lower_case(first), "cudatoolkit cuda")) {
        run_find_package(reader, arguments, certainty, locate_offset(source, command.offset));
    }
}

// An if(CUDAToolkit_VERSION VERSION_LESS 12.4) that starts with a fatal message is as good as a
// required search for that version.
static void note_refusal(CmakeReader *reader, CmakeCommand test, CmakeCommand next,
                         const Source *source) {
    const char *const *words = test.arguments;
    if (!same(test.name, "if") || arrlen(words) != 3 || !same(words[1], "VERSION_LESS") ||
        !is_word_in(variable_in(words[0]),
                    "CUDAToolkit_VERSION CUDA_VERSION CMAKE_CUDA_COMPILER_VERSION") ||
        !same(next.name, "message") || !strings_have(next.arguments, "FATAL_ERROR"))
        return;
    const char *version = expanded(reader, words[2], NULL);
    Floor floor = declared_floor(version ? declared_version(version) : 0, "the version test",
                                 locate_offset(source, test.offset));
    if (floor.version)
        arrput(reader->searches, ((PackageSearch){floor, RUNS_WITH_CUDA, true}));
}

static Certainty least_certain(Certainty a, Certainty b) {
    return a > b ? a : b;
}

static void read_file(CmakeReader *reader, const char *path, Certainty certainty) {
    path = real_path(path);
    const Source *source = path && !table_get(reader->read, path) ? read_build_file(path) : NULL;
    if (!source)
        return;
    table_put(&reader->read, path, source);
    Certainty *outer = NULL; // for each block that is open, the certainty around it
    bool is_included = shlen(reader->read) > 1;
    bool may_have_returned = false; // for want of a feature, and not just of CUDA
    int open_functions = 0;
    const CmakeCommand *commands = cmake_commands(source);
    EACH (CmakeCommand, command, commands) {
        const char *name = command.name;
        open_functions += same(name, "function") - same(name, "endfunction");
        may_have_returned |=
            is_included && !open_functions && same(name, "return") && certainty == RUNS_PERHAPS;
        if (may_have_returned)
            certainty = RUNS_PERHAPS;
        if (certainty == RUNS_WITH_CUDA && command_index + 1 < arrlen(commands))
            note_refusal(reader, command, commands[command_index + 1], source);
        if (is_word_in(name, "if foreach while function macro"))
            arrput(outer, certainty);
        bool is_in_block = arrlen(outer) > 0;
        if (is_in_block && is_word_in(name, "if elseif"))
            certainty = least_certain(arrlast(outer), certainty_of_branch(command.arguments));
        else if (is_in_block && same(name, "else"))
            certainty = least_certain(arrlast(outer), RUNS_AS_LAST_RESORT);
        else if (is_word_in(name, "foreach while function macro"))
            certainty = RUNS_PERHAPS;
        else if (is_in_block && is_word_in(name, "endif endforeach endwhile endfunction endmacro"))
            certainty = arrpop(outer);
        else
            run_command(reader, command, certainty, source, path_folder(path));
    }
}

// A search that every CUDA build requires is a floor by itself. Otherwise any of them may be the
// one that finds the toolkit, so the lowest counts.
static Floor floor_of_searches(const PackageSearch *searches) {
    Floor highest_required = {0};
    Floor lowest = searches ? searches[0].floor : (Floor){0};
    bool is_reached = false;
    EACH (PackageSearch, search, searches) {
        if (search.is_required && search.certainty == RUNS_WITH_CUDA &&
            search.floor.version > highest_required.version)
            highest_required = search.floor;
        if (search.floor.version < lowest.version)
            lowest = search.floor;
        is_reached |= search.certainty != RUNS_PERHAPS;
    }
    return highest_required.version || !is_reached ? highest_required : lowest;
}

static CmakeScope copy_of(const CmakeScope *scope) {
    CmakeScope copy = {0};
    for (ptrdiff_t i = 0; i < shlen(scope->variables); i++)
        table_put(&copy.variables, scope->variables[i].key, scope->variables[i].value);
    EACH (const char *, folder, scope->module_folders)
        arrput(copy.module_folders, folder);
    return copy;
}

// A .cmake file beside the sources may be included from anywhere. It counts where the folder's
// CMakeLists.txt doesn't look for the toolkit.
Floor cmake_floor(const char *folder, CmakeScope *scope) {
    const char **files = NULL;
    EACH (const char *, name, is_readable_folder(folder) ? list_folder(folder) : NULL)
        if (ends_with(name, ".cmake"))
            arrput(files, path_join(folder, name));
    const char *lists = path_join(folder, "CMakeLists.txt");
    if (!files && !is_file(lists))
        return (Floor){0};
    *scope = copy_of(scope);
    CmakeReader reader = {folder, scope};
    set_variable(&reader, "CMAKE_CURRENT_SOURCE_DIR", folder);
    if (is_file(lists) && !table_get(scope->variables, "CMAKE_SOURCE_DIR"))
        set_variable(&reader, "CMAKE_SOURCE_DIR", folder);
    read_file(&reader, lists, RUNS_WITH_CUDA);
    EACH (const char *, file, reader.searches ? NULL : files)
        read_file(&reader, file, RUNS_AS_LAST_RESORT);
    return floor_of_searches(reader.searches);
}
