#include "check/settings/compiler_flags.h"

#include "base/encoding.h"
#include "base/file.h"
#include "check/settings/choices.h"
#include "check/settings/path.h"

#define SPACES " \t\r\n"

enum { MOST_OPTION_FILES = 32 }; // for one command, which ends a circle of them

typedef enum {
    FLAG_QUOTE_FOLDER,
    FLAG_FOLDER,
    FLAG_SYSTEM_FOLDER,
    FLAG_LAST_FOLDER,
    FLAG_DEFINE,
    FLAG_UNDEFINE,
    FLAG_OPTION_FILE,
    FLAG_PASSED_ON, // to the host's compiler or the preprocessor
    FLAG_OTHER,     // whose value might look like one of the others
} FlagKind;

typedef struct {
    const char *name;
    FlagKind kind;
} FlagName;

static const FlagName flag_names[] = {
    {"-D", FLAG_DEFINE},
    {"--define-macro", FLAG_DEFINE},
    {"-U", FLAG_UNDEFINE},
    {"--undefine-macro", FLAG_UNDEFINE},
    {"-iquote", FLAG_QUOTE_FOLDER},
    {"-I", FLAG_FOLDER},
    {"--include-path", FLAG_FOLDER},
    {"--include-directory", FLAG_FOLDER},
    {"-isystem", FLAG_SYSTEM_FOLDER},
    {"--system-include", FLAG_SYSTEM_FOLDER},
    {"-external:I", FLAG_SYSTEM_FOLDER},
    {"-idirafter", FLAG_LAST_FOLDER},
    {"@", FLAG_OPTION_FILE},
    {"-optf", FLAG_OPTION_FILE},
    {"--options-file", FLAG_OPTION_FILE},
    {"-Xcompiler", FLAG_PASSED_ON},
    {"--compiler-options", FLAG_PASSED_ON},
    {"-Wp,", FLAG_PASSED_ON},
    {"-Xlinker", FLAG_OTHER},
    {"-Xptxas", FLAG_OTHER},
};

typedef struct {
    const char *folder;
    bool is_nvcc; // which takes a list between commas for a value
    bool is_cl;   // whose options may start with a slash
    const char **folders[FLAG_LAST_FOLDER + 1];
    int option_files;
    CompilerFlags flags;
} FlagReader;

const char **shell_words(const char *command) {
    const char **words = NULL;
    for (const char *c = command; *(c += strspn(c, SPACES));) {
        Buffer word = {0};
        for (char quote = 0; *c && (quote || !strchr(SPACES, *c)); c++) {
            if (quote ? *c == quote : *c == '"' || *c == '\'') {
                quote = (char)(quote ? 0 : *c);
                continue;
            }
            c += *c == '\\' && c[1] && (!quote || (quote == '"' && strchr("\"\\$`", c[1])));
            put_bytes(&word, c, 1);
        }
        arrput(words, take(&word));
    }
    return words;
}

// A comma stays within quotes and after a backslash.
static const char **comma_items(const char *text) {
    const char **items = NULL;
    Buffer item = {0};
    for (bool is_quoted = false; *text; text++) {
        is_quoted ^= *text == '"';
        if (*text == ',' && !is_quoted) {
            arrput(items, take(&item));
        } else {
            text += starts_with(text, "\\,");
            put_bytes(&item, text, 1);
        }
    }
    arrput(items, take(&item));
    return items;
}

static void read_words(FlagReader *reader, const char *const *words);

static void read_option_file(FlagReader *reader, const char *path) {
    const Source *source = reader->option_files++ < MOST_OPTION_FILES ? read_quietly(path) : NULL;
    source = source ? as_utf8(source) : NULL;
    if (source)
        read_words(reader, shell_words(source->text));
    else
        arrput(reader->flags.unread, path);
}

static void take_value(FlagReader *reader, FlagKind kind, const char *value) {
    if (kind <= FLAG_LAST_FOLDER)
        arrput(reader->folders[kind], path_from(reader->folder, value));
    else if (kind == FLAG_DEFINE)
        arrput(reader->flags.macros, defined_macro(value));
    else if (kind == FLAG_UNDEFINE)
        arrput(reader->flags.macros, ((BuildMacro){value}));
    else if (kind == FLAG_OPTION_FILE)
        read_option_file(reader, path_from(reader->folder, value));
}

static void take_flag(FlagReader *reader, FlagKind kind, const char *value) {
    if (kind == FLAG_PASSED_ON)
        read_words(reader, shell_words(join(comma_items(value), " ")));
    else if (reader->is_nvcc)
        EACH (const char *, item, comma_items(value))
            take_value(reader, kind, item);
    else
        take_value(reader, kind, value);
}

static const FlagName *flag_name_of(const char *word) {
    for (size_t i = 0; i < COUNT(flag_names); i++)
        if (starts_with(word, flag_names[i].name))
            return &flag_names[i];
    return NULL;
}

static void read_words(FlagReader *reader, const char *const *words) {
    for (ptrdiff_t i = 0; i < arrlen(words); i++) {
        const char *word =
            reader->is_cl && *words[i] == '/' ? format("-%s", words[i] + 1) : words[i];
        const FlagName *flag = flag_name_of(word);
        const char *rest = flag ? word + strlen(flag->name) : NULL;
        if (rest && *rest)
            take_flag(reader, flag->kind, rest + (*rest == '='));
        else if (rest && i + 1 < arrlen(words))
            take_flag(reader, flag->kind, words[++i]);
    }
}

// The compiler may follow a launcher, such as ccache.
static bool runs_program(const char *const *words, const char *name) {
    for (ptrdiff_t i = 0; i < arrlen(words) && i < 2; i++) {
        const char *program = path_name(words[i]);
        if (same(program, name) ||
            (starts_with(program, name) && same(program + strlen(name), ".exe")))
            return true;
    }
    return false;
}

CompilerFlags compiler_flags(const char *const *words, const char *folder) {
    FlagReader reader = {folder, runs_program(words, "nvcc"),
                         runs_program(words, "cl") || runs_program(words, "clang-cl")};
    read_words(&reader, words);
    for (size_t kind = 0; kind < COUNT(reader.folders); kind++)
        EACH (const char *, each, reader.folders[kind])
            arrput(reader.flags.folders, each);
    return reader.flags;
}
