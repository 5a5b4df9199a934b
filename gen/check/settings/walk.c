#define _DEFAULT_SOURCE // for the type in a folder's entry, which saves a stat() for each file

#include "check/settings/walk.h"

#include "base/file.h"
#include "check/settings/git.h"
#include "check/settings/path.h"
#include "check/source/open.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

// What holds for the things in a folder.
typedef struct {
    const PathPattern *excludes; // from the command line
    const SettingsFile *settings_file;
    const PathPattern *ignored;
    bool is_excluded;
} Surroundings;

typedef struct {
    const char *name;
    int type; // such as DT_DIR
} FolderEntry;

const char *folder_at(const char *path) {
    return real_path(is_folder(path) ? path : path_folder(path));
}

const char *project_root(SettingsFiles *files, const char *folder) {
    const SettingsFile *file = settings_file_for(files, folder);
    const char *root = file ? file->folder : work_tree_of(folder);
    return root ? root : real_path(".");
}

// A file or folder is excluded if the folder around it is, unless a pattern matches it. So, unlike
// in git, a negated pattern can take something out of an excluded folder.
static bool is_excluded(Surroundings around, const char *absolute, bool is_folder) {
    bool excluded = around.is_excluded;
    const TreePart *parts = around.settings_file ? around.settings_file->parts : NULL;
    for (ptrdiff_t i = 0; i < arrlen(parts); i++)
        if (parts[i].excludes && part_has(&parts[i], absolute, is_folder))
            excluded = is_selected(parts[i].excludes, absolute, is_folder, excluded);
    return is_selected(around.excludes, absolute, is_folder, excluded);
}

// The settings file of an excluded folder belongs to another project, and is not read.
static Surroundings step_into(Walk *walk, Surroundings around, const char *folder) {
    around.is_excluded = is_excluded(around, folder, true);
    if (!around.is_excluded && settings_file_in(walk->settings_files, folder))
        around.settings_file = settings_file_in(walk->settings_files, folder);
    return around;
}

static void add_file(Walk *walk, FoundFile file, const char *real) {
    FoundFile *known = table_get(walk->by_real_path, real);
    if (!known) {
        arrput(walk->found, COPY(FoundFile, &file));
        table_put(&walk->by_real_path, real, arrlast(walk->found));
    } else if (file.is_checked && !known->is_checked) {
        *known = file;
    }
}

static int type_of(const char *folder, const struct dirent *entry) {
    struct stat status;
    if (entry->d_type != DT_UNKNOWN || lstat(path_join(folder, entry->d_name), &status) != 0)
        return entry->d_type;
    return (int)IFTODT(status.st_mode);
}

// A project may have hundreds of these, and none holds its sources, so they go unmentioned.
static bool is_cache(const char *name) {
    return same(name, "CMakeFiles") || same(name, "__pycache__");
}

// Lists the folders and the sources that are not hidden, sorted. The reason for a failure is in
// errno.
static bool list_entries(const char *path, FolderEntry **entries) {
    DIR *folder = access(path, X_OK) == 0 ? opendir(path) : NULL;
    if (!folder)
        return false;
    for (const struct dirent *entry; (errno = 0, entry = readdir(folder));) {
        const char *name = entry->d_name;
        int type = type_of(path, entry);
        if (*name != '.' && (type == DT_DIR ? !is_cache(name) : is_source_name(name)))
            arrput(*entries, ((FolderEntry){slice(name, strlen(name)), type}));
    }
    int failure = errno;
    closedir(folder);
    SORT(*entries, compare_strings); // an entry starts with its name
    errno = failure;
    return !failure;
}

// What CMake or Python made holds copies of the toolkit's headers, and none of the user's sources.
static bool is_made_by_tool(const char *folder) {
    return is_file(path_join(folder, "pyvenv.cfg")) ||
           (is_file(path_join(folder, "CMakeCache.txt")) &&
            !is_file(path_join(folder, "CMakeLists.txt")));
}

// Links to folders are not followed, so no walk goes in a circle.
static void walk_folder(Walk *walk, Surroundings around, const char *path, const char *absolute) {
    FolderEntry *entries = NULL;
    if (!list_entries(path, &entries))
        (around.is_excluded ? warning_at : error_at)(NOWHERE, "cannot read the folder %s: %s", path,
                                                     strerror(errno));
    table_put(&walk->entered, absolute, path);
    EACH (FolderEntry, entry, entries) {
        FoundFile inner = {path_join(path, entry.name), path_join(absolute, entry.name),
                           around.settings_file};
        bool is_ignored = is_selected(around.ignored, inner.absolute, entry.type == DT_DIR, false);
        if (entry.type == DT_DIR && (is_ignored || is_made_by_tool(inner.absolute))) {
            table_put(&walk->passed_over, inner.absolute, inner.path);
        } else if (entry.type == DT_DIR) {
            Surroundings inside = step_into(walk, around, inner.absolute);
            inside.ignored = ignored_in(inner.absolute, around.ignored);
            walk_folder(walk, inside, inner.path, inner.absolute);
        } else if (entry.type == DT_REG || is_file(inner.path)) {
            const char *target = entry.type == DT_LNK ? real_path(inner.path) : NULL;
            inner.is_checked = !is_ignored && !is_excluded(around, inner.absolute, false);
            add_file(walk, inner, target ? target : inner.absolute);
        }
    }
    arrfree(entries);
}

// An exclude on the command line may start at the current folder or at the named one.
static const PathPattern *option_excludes(const Walk *walk, const char *folder, bool is_named) {
    const char *here = walk->excludes ? real_path(".") : NULL;
    PathPattern *patterns = NULL;
    EACH (const char *, text, walk->excludes) {
        if (here)
            arrput(patterns, typed_pattern(here, text));
        if (!here || (is_named ? !same(here, folder) : !path_below(here, folder)))
            arrput(patterns, typed_pattern(folder, text));
    }
    return patterns;
}

static Surroundings descend_to(Walk *walk, Surroundings around, const char *folder) {
    const char *parent = parent_folder(folder);
    return step_into(walk, parent ? descend_to(walk, around, parent) : around, folder);
}

// What the user names is read even if it lies in an excluded folder, unless excludes are forced.
static Surroundings surroundings_of(Walk *walk, const char *folder, bool is_named) {
    Surroundings around = {option_excludes(walk, folder, is_named)};
    if (walk->forces_excludes)
        return descend_to(walk, around, folder);
    around.settings_file = settings_file_for(walk->settings_files, folder);
    return around;
}

static void add_named_folder(Walk *walk, const char *path, const char *folder) {
    Surroundings around = surroundings_of(walk, folder, true);
    const char *top = work_tree_of(folder);
    top = top ? top : project_root(walk->settings_files, folder);
    around.ignored = ignored_in_named(folder, top ? top : folder);
    walk_folder(walk, around, path, folder);
}

static void add_named_file(Walk *walk, const char *path, const char *folder) {
    Surroundings around = surroundings_of(walk, folder, false);
    FoundFile file = {path, path_join(folder, path_name(path)), around.settings_file};
    file.is_checked = !walk->forces_excludes || !is_excluded(around, file.absolute, false);
    add_file(walk, file, real_path(path));
}

void walk_path(Walk *walk, const char *path) {
    if (strstr(path, "//"))
        path = format("%s%s", *path == '/' ? "/" : "", join(split(path, "/"), "/"));
    const char *folder = real_path(path) ? folder_at(path) : NULL;
    if (folder && is_folder(path)) {
        add_named_folder(walk, path, folder);
    } else if (!folder || !is_file(path)) {
        error_at(NOWHERE, "there is no file or folder %s", path);
    } else {
        add_named_file(walk, path, folder);
    }
}

const char **unentered_folders(const Walk *walk) {
    const char **paths = NULL;
    EACH (const char *, folder, table_keys(walk->passed_over))
        if (!table_get(walk->entered, folder))
            arrput(paths, table_get(walk->passed_over, folder));
    return paths;
}
