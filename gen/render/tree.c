#include "render/tree.h"

#include "base/file.h"
#include "base/list.h"
#include "render/manifest.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

// What it takes to bring the folder up to date.
typedef struct {
    Source **files;        // with their full paths
    const char **listed;   // by the manifest so far
    const char **dropped;  // those of them that are no longer generated
    const char **stale;    // and of those, the ones that are there to remove
    Source *manifest;      // as it is to be in the end
    Source *wide_manifest; // describes the old files too, for as long as any of them may be there
} Update;

// Whether the path stays in the output folder when links are followed.
static bool is_inside(const Tree *tree, const char *path) {
    struct stat status;
    const char *full = path_join(tree->folder, path);
    if (same(path, "."))
        return true;
    const char *real =
        lstat(full, &status) == 0 && S_ISLNK(status.st_mode) ? real_path(full) : NULL;
    if (!real)
        return is_inside(tree, path_folder(path));
    return starts_with(path_join(real, ""), path_join(real_path(tree->folder), ""));
}

// Being listed is not enough for a file to be removed: anyone can edit the manifest, or save their
// own text under a name in it.
static bool is_removable(const Tree *tree, ManifestEntry entry) {
    const char *full = path_join(tree->folder, entry.path);
    return is_inside(tree, path_folder(entry.path)) && is_file(full) && is_unchanged(entry, full);
}

static Update update_for(const Tree *tree) {
    Update update = {0};
    const char *manifest = path_join(tree->folder, MANIFEST);
    ManifestEntry *entries = NULL;
    ManifestEntry *outdated = NULL;
    Table written = NULL;
    EACH (const Source *, file, tree->files) {
        if (!is_contained_path(file->path) || table_get(written, file->path))
            error_at(NOWHERE, "cannot write %s: it is outside the output folder, or written twice",
                     file->path);
        table_put(&written, file->path, file);
        arrput(entries, entry_for(file));
        arrput(update.files,
               NEW(Source, path_join(tree->folder, file->path), file->text, file->length));
    }
    EACH (ManifestEntry, entry, read_manifest(manifest)) {
        arrput(update.listed, entry.path);
        if (!is_below_any(entry.path, tree->scopes)) {
            arrput(entries, entry);
            continue;
        }
        arrput(outdated, entry);
        if (table_get(written, entry.path))
            continue;
        if (!strings_have(update.dropped, entry.path))
            arrput(update.dropped, entry.path);
        if (!strings_have(update.stale, entry.path) && is_removable(tree, entry))
            arrput(update.stale, entry.path);
    }
    update.manifest = manifest_file(manifest, entries);
    EACH (ManifestEntry, entry, outdated)
        arrput(entries, entry);
    update.wide_manifest = manifest_file(manifest, entries);
    return update;
}

static void remove_empty_folders(const Tree *tree, const char *path) {
    do
        path = path_folder(path);
    while (!same(path, ".") && (rmdir(path_join(tree->folder, path)) == 0 || errno == ENOENT));
}

static bool remove_stale(const Tree *tree, const char *path) {
    if (unlink(path_join(tree->folder, path)) != 0) {
        error_at(NOWHERE, "cannot remove %s: %s", path_join(tree->folder, path), strerror(errno));
        return false;
    }
    remove_empty_folders(tree, path);
    return true;
}

// Removes what a run that was killed may have left of this file.
static void remove_litter(const Tree *tree, const char *path) {
    if (is_inside(tree, path_folder(path))) {
        unlink(temporary_path_for(path_join(tree->folder, path)));
        remove_empty_folders(tree, path);
    }
}

// A changed file stays although it is no longer generated. That deserves a warning, since a build
// that takes *.c from the folder would still pick it up.
static void warn_of_kept_files(const Tree *tree, const Update *update) {
    EACH (const char *, path, update->dropped) {
        const char *full = path_join(tree->folder, path);
        if (!strings_have(update->stale, path) && is_inside(tree, path) && is_file(full))
            warning_at(NOWHERE, "%s is no longer generated, but stays because it was changed",
                       full);
    }
}

// A file in the way that gen didn't write, such as a toolkit's own header, is not ours to replace.
static void check_owned(const Source *file, bool is_listed) {
    if (is_listed || !is_file(file->path) || has_banner(file->path) || is_on_disk(file))
        return;
    error_at(NOWHERE, "%s is in the way, and cuspec didn't write it", file->path);
    hint("move it, or choose another folder with --out");
}

// The manifest says nothing about a file that a link leads to, so that must not be replaced.
static void check_places(const Tree *tree, const Update *update) {
    check_owned(update->manifest, false);
    EACH (const Source *, file, update->files) {
        const char *path = tree->files[file_index]->path;
        bool stays = is_inside(tree, path);
        if (!stays && !is_inside(tree, path_folder(path))) {
            error_at(NOWHERE, "a link leads %s out of the output folder", path_folder(file->path));
            hint("make it a folder, or choose another with --out");
            return;
        }
        check_owned(file, stays && strings_have(update->listed, path));
    }
}

// The manifest is written first, with both the old and the new files, and is trimmed last. So if a
// run is killed, the manifest or its temporary file names every file that the run has touched.
static bool write_locked(const Tree *tree) {
    int errors = error_count();
    Update update = update_for(tree);
    if (is_folder(tree->folder))
        check_places(tree, &update);
    if (error_count() > errors)
        return false;
    EACH (ManifestEntry, entry, read_manifest(temporary_path_for(update.manifest->path)))
        remove_litter(tree, entry.path);
    EACH (const char *, path, update.dropped)
        remove_litter(tree, path);
    warn_of_kept_files(tree, &update);
    Source **first = NULL;
    Source **last = NULL;
    arrput(first, update.wide_manifest);
    EACH (Source *, file, update.files)
        arrput(first, file);
    arrput(last, update.manifest);
    bool is_fine = replace_files(first);
    EACH (const char *, path, update.stale)
        is_fine = is_fine && remove_stale(tree, path);
    return is_fine && replace_files(last);
}

bool tree_write(const Tree *tree) {
    FolderLock lock = lock_folder(tree->folder, TO_MAKE_OR_CHANGE);
    bool is_written = write_locked(tree);
    unlock_folder(lock);
    return is_written;
}

// Returns whether the file on disk differs from this one or is missing, and prints which.
static bool report_if_outdated(const Source *file) {
    if (is_on_disk(file))
        return false;
    printf("%s: %s\n", file->path, is_file(file->path) ? "differs" : "missing");
    return true;
}

int tree_check(const Tree *tree) {
    FolderLock lock = lock_folder(tree->folder, TO_READ);
    Update update = update_for(tree);
    int count = (int)arrlen(update.stale);
    EACH (const Source *, file, update.files)
        count += report_if_outdated(file);
    EACH (const char *, path, update.stale)
        printf("%s: no longer generated\n", path_join(tree->folder, path));
    if (!count)
        count += report_if_outdated(update.manifest);
    unlock_folder(lock);
    return count;
}
