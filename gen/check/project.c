#include "check/project.h"

#include "base/encoding.h"
#include "base/file.h"
#include "check/lexer.h"

static WordRole role_of(const Name *name) {
    static const char *const words[] = {
        [WORD_STATEMENT] = " return else case do goto sizeof new delete throw co_return co_yield "
                           "and or not typedef using ",
        [WORD_PYTHON_STATEMENT] = " if elif while for in is as with del assert raise yield await "
                                  "except lambda print global ",
        [WORD_QUALIFIER] = " const volatile restrict __restrict __restrict__ ",
        [WORD_TAG] = " struct class union enum "};
    WordRole role = WORD_TAG;
    while (role != WORD_PLAIN && !is_one_of(&(Lexeme){(Name *)name}, words[role]))
        role--;
    return role;
}

Name *intern(Project *project, const char *text, size_t length) {
    if (length == 1 && project->characters[(unsigned char)*text])
        return project->characters[(unsigned char)*text];
    char small[256];
    const char *key = length < sizeof small ? memcpy(small, text, length) : slice(text, length);
    small[length < sizeof small ? length : 0] = '\0';
    Name *name = table_get(project->names, key);
    if (!name) {
        name = NEW(Name, slice(text, length));
        name->role = role_of(name);
        table_put(&project->names, name->text, name);
    }
    if (length == 1)
        project->characters[(unsigned char)*text] = name;
    return name;
}

Name *name_of_text(Project *project, const char *text) {
    return intern(project, text, strlen(text));
}

bool is_one_of(const Lexeme *lexeme, const char *texts) {
    const char *word = lexeme->name->text;
    for (const char *rest = texts; *word && (rest = strchr(rest + 1, *word));)
        if (rest[-1] == ' ' && starts_with(rest, word) && rest[strlen(word)] == ' ')
            return true;
    return false;
}

Location place_of(const Lexeme *lexeme) {
    const Source *source = lexeme->file->source;
    Location at = {source, (int)lexeme->line, 1};
    for (size_t i = lexeme->offset; i > 0 && source->text[i - 1] != '\n'; i--)
        at.column += !continues_character(source->text[i - 1]);
    return at;
}

bool is_silenced(const Lexeme *at, const char *name, const char *rule) {
    EACH (Silencer, silencer, at->file->silencers)
        if (silencer.line == at->line && (!silencer.names || strings_have(silencer.names, name) ||
                                          strings_have(silencer.names, rule)))
            return true;
    return false;
}

typedef struct {
    const char *endings;
    Language language;
    bool is_header;
} FileType;

// A .h file may be either language, and C++ accepts more.
static const FileType file_types[] = {
    {" c ", LANGUAGE_C, false},
    {" cc cpp cxx c++ C mm ", LANGUAGE_CXX, false},
    {" cu ", LANGUAGE_CUDA, false},
    {" pyx pxd ", LANGUAGE_CYTHON, false},
    {" pxi ", LANGUAGE_CYTHON, true},
    {" cuh ", LANGUAGE_CUDA, true},
    {" h hh hpp hxx h++ H inl inc ipp tpp tcc ", LANGUAGE_CXX, true},
};

static const FileType *type_of(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    for (size_t i = 0; dot && i < COUNT(file_types); i++)
        if (strstr(file_types[i].endings, format(" %s ", dot + 1)))
            return &file_types[i];
    return NULL;
}

bool has_source_ending(const char *path) {
    return type_of(path);
}

// A copy of a toolkit's header would make all of its names the project's own. That is right
// for a separate library, whose header projects do bundle in order to build without it.
static bool is_toolkit_header(const Project *project, const File *file) {
    EACH (const Api *, api, project->spec->apis) {
        const Header *header = api_header(api, path_name(file->source->path));
        if (header && !is_separate(api) && header->guard && table_get(file->asked, header->guard))
            return true;
    }
    return table_get(file->asked, "CUSPEC_HAS_H") && ends_with(file->source->path, "has.h");
}

// One odd file doesn't stop the check of the others: it counts as empty.
static const Source *read_source_text(Project *project, const char *path) {
    demote_errors(true);
    const Source *source = read_source(path);
    source = source ? as_utf8(source) : NULL;
    demote_errors(false);
    if (source && strlen(source->text) == source->length)
        return source;
    if (source)
        warning_at((Location){source}, "skipped: this is no text file");
    project->troubled++;
    return NEW(Source, path, "");
}

File *open_file(Project *project, const char *path) {
    const char *real = is_file(path) ? real_path(path) : NULL;
    File *file = real ? table_get(project->by_path, real) : NULL;
    if (file || !real)
        return file;
    const FileType *type = type_of(path) ? type_of(path) : &file_types[COUNT(file_types) - 1];
    file = NEW(File, read_source_text(project, path), type->language, type->is_header);
    table_put(&project->by_path, real, file);
    table_append(&project->by_name, path_name(path), file);
    arrput(project->files, file);
    lex_file(project, file);
    if (is_toolkit_header(project, file)) {
        file->code = NULL;
        file->directives = NULL;
    }
    return file;
}

static size_t shared_prefix(const char *a, const char *b) {
    size_t length = 0;
    while (a[length] && a[length] == b[length])
        length++;
    return length;
}

// Without its build's -I options, a project's header is still found by the end of its path.
static File *nearest_match(const Project *project, const File *from, const char *header) {
    File *best = NULL;
    EACH (File *, file, table_get(project->by_name, path_name(header))) {
        const char *path = file->source->path;
        if (file != from && (same(path, header) || ends_with(path, format("/%s", header))) &&
            (!best || shared_prefix(path, from->source->path) >
                          shared_prefix(best->source->path, from->source->path)))
            best = file;
    }
    return best;
}

File *find_included(Project *project, const File *from, const Directive *directive) {
    const char *header = directive->header;
    File *file = NULL;
    if (directive->is_quoted)
        file = open_file(project, path_join(path_folder(from->source->path), header));
    EACH (const char *, folder, project->folders)
        file = file ? file : open_file(project, path_join(folder, header));
    return file ? file : nearest_match(project, from, header);
}
