#include "check/source/open.h"

#include "base/encoding.h"
#include "base/file.h"

#include <sys/stat.h>

enum { MOST_ROOTS = 16 };

typedef struct {
    const char *endings;
    Language language;
    bool is_header;
} FileType;

// A .h file may be either language, and C++ accepts more. The last type is that of any other file.
static const FileType file_types[] = {
    {" c ", LANGUAGE_C, false},
    {" cc cp cpp cxx c++ C mm cppm ccm cxxm ixx ", LANGUAGE_CXX, false},
    {" cu hip ", LANGUAGE_CUDA, false},
    {" pyx pxd ", LANGUAGE_CYTHON, false},
    {" pxi ", LANGUAGE_CYTHON, true},
    {" cuh ", LANGUAGE_CUDA, true},
    {" h hh hpp hxx h++ inl inc ipp tpp txx tcc ", LANGUAGE_CXX, true},
};

static bool is_template(const char *path) {
    return ends_with(path, ".in") || ends_with(path, ".IN");
}

// The file that the build makes of a template.
static const char *made_from(const char *path) {
    return is_template(path) ? slice(path, strlen(path) - strlen(".in")) : path;
}

static const FileType *type_with(const char *ending) {
    const char *word = format(" %s ", ending);
    for (size_t i = 0; i < COUNT(file_types); i++)
        if (strstr(file_types[i].endings, word))
            return &file_types[i];
    return NULL;
}

static const FileType *type_of(const char *path) {
    const char *dot = strrchr(path_name(made_from(path)), '.');
    const FileType *type = dot ? type_with(dot + 1) : NULL;
    return type || !dot ? type : type_with(lower_case(dot + 1));
}

bool is_source_name(const char *path) {
    return type_of(path);
}

static const Source *with_lone_returns_replaced(const Source *source) {
    char *copy = NULL;
    for (const char *c = source->text; (c = strchr(c, '\r')); c++) {
        if (c[1] == '\n')
            continue;
        copy = copy ? copy : slice(source->text, source->length);
        copy[c - source->text] = '\n';
    }
    return copy ? NEW(Source, source->path, copy, source->length) : source;
}

// One odd file doesn't stop the check of the others: it counts as empty.
static Text read_text_of(Project *project, const char *path) {
    const Source *stored = table_get(project->job->drafts, path);
    demote_errors(true);
    stored = stored ? stored : read_source(path);
    const Source *source = stored ? as_utf8(stored) : NULL;
    demote_errors(false);
    if (source && strlen(source->text) == source->length)
        return (Text){stored, with_lone_returns_replaced(source)};
    if (source)
        warning_at((Location){source}, "skipped: this is no text file");
    project->incomplete++;
    source = NEW(Source, path, "");
    return (Text){source, source};
}

static File *new_file(Text text, const Settings *settings) {
    const FileType *type = type_of(text.source->path);
    type = type ? type : &file_types[COUNT(file_types) - 1];
    File *file =
        NEW(File, text, settings, type->language, type->is_header, is_template(text.source->path));
    file->first_segment = NEW(Segment, file);
    return file;
}

File *make_file(const char *name, const char *text, const Settings *settings) {
    const Source *source = NEW(Source, name, text, strlen(text));
    return new_file((Text){source, source}, settings);
}

// Outside the part, its text is blank, so that every place keeps its offset, line and column.
File *embedded_file(Project *project, const File *outer, size_t start, size_t end) {
    const Source *source = outer->text.source;
    char *text = slice(source->text, end);
    for (size_t i = 0; i < start; i++)
        text[i] = text[i] == '\n' ? '\n' : ' ';
    File *file = NEW(File, {outer->text.stored, NEW(Source, source->path, text, end)},
                     outer->settings, LANGUAGE_CXX, true, .is_embedded = true,
                     .is_checked = outer->is_checked, .is_included = true);
    file->first_segment = NEW(Segment, file);
    arrput(project->files, file);
    return file;
}

static File *open_unseen(Project *project, const char *path, const Settings *settings) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return NULL;
    const char *identity = format("%jx:%jx", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
    File *file = table_get(project->by_identity, identity);
    if (!file) {
        file = new_file(read_text_of(project, path), settings);
        // A list for an X-macro may have any ending, and is checked with the files beside it.
        file->is_checked = !type_of(path) && table_get(project->checked_folders, path_folder(path));
        table_put(&project->by_identity, identity, file);
        arrput(project->files, file);
    }
    return file;
}

File *open_file(Project *project, const char *path, const Settings *settings) {
    static File missing;
    File *file = table_get(project->by_path, path);
    if (!file) {
        file = open_unseen(project, path, settings);
        table_put(&project->by_path, path, file ? file : &missing);
    }
    return file == &missing ? NULL : file;
}

void open_inputs(Project *project) {
    EACH (Input, input, project->job->inputs) {
        table_append(&project->inputs, path_name(made_from(input.path)),
                     &project->job->inputs[input_index]);
        File *file = input.is_checked ? open_file(project, input.path, input.settings) : NULL;
        if (file) {
            file->is_checked = true;
            table_put(&project->checked_folders, path_folder(input.path), file);
        } else if (input.is_checked) {
            warning_at(NOWHERE, "skipped %s, which can't be opened", input.path);
            project->incomplete++;
        }
    }
}

static size_t shared_prefix(const char *a, const char *b) {
    size_t length = 0;
    while (a[length] && a[length] == b[length])
        length++;
    return length;
}

// The length of the folder from which an #include of `header` reaches the path, or -1.
static ptrdiff_t root_length(const char *path, const char *header) {
    ptrdiff_t length = (ptrdiff_t)(strlen(path) - strlen(header)) - (is_template(path) ? 3 : 0);
    return length >= 0 && starts_with(path + length, header) && (!length || path[length - 1] == '/')
               ? length
               : -1;
}

// Without its build's -I options, a project's header is still found by the end of its path.
static File *nearest_match(Project *project, const File *from, const char *header) {
    const char *here = from->text.source->path;
    const Input *best = NULL;
    EACH (const Input *, input, table_get(project->inputs, path_name(header)))
        if (!same(input->path, here) && root_length(input->path, header) >= 0 &&
            (!best || shared_prefix(input->path, here) > shared_prefix(best->path, here)))
            best = input;
    if (best && strchr(header, '/') && arrlen(project->roots) < MOST_ROOTS) {
        const char *root = slice(best->path, (size_t)root_length(best->path, header));
        if (!strings_have(project->roots, root))
            arrput(project->roots, root);
    }
    return best ? open_file(project, best->path, best->settings) : NULL;
}

File *find_beside(Project *project, const Directive *directive) {
    const File *from = file_of(&directive->keyword);
    const char *folder = directive->is_quoted ? path_folder(from->text.source->path) : NULL;
    return folder ? open_file(project, path_join(folder, directive->header), from->settings) : NULL;
}

File *find_included(Project *project, const Directive *directive) {
    const File *from = file_of(&directive->keyword);
    const char *header = directive->header;
    File *file = find_beside(project, directive);
    EACH (const char *, folder, from->settings->folders)
        file = file ? file : open_file(project, path_join(folder, header), from->settings);
    file = file ? file : nearest_match(project, from, header);
    // One with no ending, or an odd one, is no input. It may stand beside those that are.
    EACH (const char *, root,
          !file && strchr(header, '/') && !type_of(header) ? project->roots : NULL)
        file = file ? file : open_file(project, format("%s%s", root, header), from->settings);
    return file;
}
