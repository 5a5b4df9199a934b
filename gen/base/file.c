#include "base/file.h"

#include "base/list.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

bool is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool is_readable_folder(const char *path) {
    return is_folder(path) && access(path, R_OK) == 0;
}

const char *path_join(const char *folder, const char *name) {
    if (same(folder, "."))
        return name;
    return format("%s%s%s", folder, ends_with(folder, "/") ? "" : "/", name);
}

const char *path_folder(const char *path) {
    const char *slash = strrchr(path, '/');
    if (!slash)
        return ".";
    return slash == path ? "/" : slice(path, (size_t)(slash - path));
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *folder_name(const char *folder) {
    const char **names = split(folder, "/");
    const char *name = names ? arrlast(names) : "";
    bool is_relative = same(name, ".") || same(name, "..");
    return is_relative && real_path(folder) ? path_name(real_path(folder)) : name;
}

bool is_contained_path(const char *path) {
    return *path && *path != '/' && !strings_have(split(path, "/"), "..");
}

bool is_below_any(const char *path, const char *const *folders) {
    EACH (const char *, folder, folders)
        if (starts_with(path, folder) && path[strlen(folder)] == '/')
            return true;
    return !folders;
}

const char *real_path(const char *path) {
    char real[PATH_MAX];
    return realpath(path, real) ? format("%s", real) : NULL;
}

const char **list_whole_folder(const char *path) {
    const char **names = NULL;
    DIR *folder = opendir(path);
    if (!folder) {
        error_at(NOWHERE, "cannot read the folder %s: %s", path, strerror(errno));
        return NULL;
    }
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (!same(entry->d_name, ".") && !same(entry->d_name, ".."))
            arrput(names, format("%s", entry->d_name));
    closedir(folder);
    SORT(names, compare_strings);
    return names;
}

const char **list_folder(const char *path) {
    const char **names = NULL;
    EACH (const char *, name, list_whole_folder(path))
        if (*name != '.')
            arrput(names, name);
    return names;
}

Source *read_quietly(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return NULL;
    if (!S_ISREG(status.st_mode) || status.st_size > LARGEST_FILE) {
        errno = S_ISREG(status.st_mode) ? EFBIG : EINVAL;
        return NULL;
    }
    FILE *file = fopen(path, "rb");
    if (!file)
        return NULL;
    char *text = allocate((size_t)status.st_size + 1);
    size_t length = fread(text, 1, (size_t)status.st_size, file);
    bool failed = ferror(file);
    fclose(file);
    return failed ? NULL : NEW(Source, path, text, length);
}

Source *read_source(const char *path) {
    Source *source = read_quietly(path);
    if (!source && errno == EFBIG)
        error_at(NOWHERE, "cannot read %s: it is larger than %d MiB", path, LARGEST_FILE >> 20);
    else if (!source)
        error_at(NOWHERE, "cannot read %s: %s", path,
                 errno == EINVAL ? "not a regular file" : strerror(errno));
    return source;
}

bool is_on_disk(const Source *source) {
    const Source *old = read_quietly(source->path);
    return old && old->length == source->length && !memcmp(old->text, source->text, old->length);
}

bool make_folders(const char *path, const char ***made) {
    if (is_folder(path))
        return true;
    if (!make_folders(path_folder(path), made))
        return false;
    if (mkdir(path, 0777) == 0)
        arrput(*made, path);
    else if (errno == EEXIST)
        errno = ENOTDIR;
    else
        return false;
    return is_folder(path);
}

typedef struct {
    const char *temporary, *target;
    bool is_new; // nothing is at the target yet
} Replacement;

// The new file gets the permissions of the one that it will replace.
static bool write_temporary(Replacement replacement, const Source *source) {
    struct stat old;
    bool exists = !replacement.is_new && stat(replacement.target, &old) == 0;
    if (exists && S_ISDIR(old.st_mode)) {
        errno = EISDIR;
        return false;
    }
    FILE *file = fopen(replacement.temporary, "wbx");
    if (!file)
        return false;
    setvbuf(file, NULL, _IONBF, 0);
    bool written = fwrite(source->text, 1, source->length, file) == source->length &&
                   (!exists || fchmod(fileno(file), old.st_mode & 0777) == 0);
    return fclose(file) == 0 && written;
}

// For a symbolic link, the file that it points to is replaced, so that the link stays.
static Replacement replacement_of(const char *path) {
    struct stat status;
    bool is_new = lstat(path, &status) != 0;
    const char *linked = !is_new && S_ISLNK(status.st_mode) ? real_path(path) : NULL;
    const char *target = linked ? linked : path;
    return (Replacement){
        path_join(path_folder(target), format(".%s.cuspec.new", path_name(target))), target,
        is_new};
}

const char *temporary_path_for(const char *path) {
    return replacement_of(path).temporary;
}

bool replace_files(Source *const *files) {
    Replacement *replacements = NULL;
    const char **made = NULL;
    const char *failed = NULL;
    EACH (const Source *, file, files) {
        Replacement replacement = replacement_of(file->path);
        unlink(replacement.temporary); // left by a run that was killed
        if (!replacement.is_new && is_on_disk(file))
            continue;
        arrput(replacements, replacement);
        if (!make_folders(path_folder(replacement.temporary), &made) ||
            !write_temporary(replacement, file)) {
            failed = file->path;
            break;
        }
    }
    EACH (Replacement, replacement, replacements)
        if (!failed && rename(replacement.temporary, replacement.target) != 0)
            failed = replacement.target;
    if (!failed)
        return true;
    error_at(NOWHERE, "cannot write %s: %s", failed, strerror(errno));
    while (arrlen(replacements))
        unlink(arrpop(replacements).temporary);
    while (arrlen(made))
        rmdir(arrpop(made));
    return false;
}

FolderLock lock_folder(const char *path, LockPurpose purpose) {
    FolderLock lock = {0};
    int operation = purpose == TO_READ ? LOCK_SH : LOCK_EX;
    if (purpose == TO_MAKE_OR_CHANGE)
        make_folders(path, &lock.made);
    lock.descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock.descriptor < 0 || flock(lock.descriptor, operation | LOCK_NB) == 0 ||
        errno != EWOULDBLOCK)
        return lock;
    note_at(NOWHERE, "waiting for another run that has locked %s", path);
    struct stat status;
    flock(lock.descriptor, operation);
    if (fstat(lock.descriptor, &status) != 0 || status.st_nlink > 0)
        return lock;
    close(lock.descriptor); // the other run failed, and removed the folder that it had made
    return lock_folder(path, purpose);
}

void unlock_folder(FolderLock lock) {
    while (arrlen(lock.made))
        rmdir(arrpop(lock.made));
    if (lock.descriptor >= 0)
        close(lock.descriptor);
}
