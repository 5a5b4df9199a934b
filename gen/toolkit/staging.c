#include "toolkit/staging.h"

#include "base/interrupt.h"
#include "toolkit/inventory.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <sys/stat.h>

// The path must end in the folder's own name, since the scratch folder is named after that. A link
// is followed, so that it stays a link.
static const char *named_path(const char *out) {
    struct stat status;
    const char *name = path_name(out);
    if (!same(out, "/") && !same(out, ".") && (!*name || same(name, ".")))
        return named_path(path_folder(out));
    bool is_link = lstat(out, &status) == 0 && S_ISLNK(status.st_mode);
    return (is_link || same(name, "..")) && real_path(out) ? real_path(out) : out;
}

const char *choose_place(const char *out) {
    const char *place = named_path(out);
    if (!check_replaceable(place))
        return NULL;
    const char *real = real_path(place);
    const char *here = real_path(".");
    if (real && here && starts_with(path_join(here, ""), path_join(real, ""))) {
        error_at(NOWHERE, "the folder %s would be replaced, and you are in it", real);
        hint("run this from outside it, or name a new folder with --out");
        return NULL;
    }
    return place;
}

static int remove_inner(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind;
    return walk->level ? remove(path) : 0;
}

static bool empty_folder(const char *folder) {
    enum { OPEN_FOLDERS = 16 };
    return nftw(folder, remove_inner, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0;
}

bool open_staging(Staging *staging, const char *place) {
    const char *scratch = temporary_path_for(place);
    *staging = (Staging){place, scratch, path_join(scratch, "toolkit"),
                         lock_folder(scratch, TO_MAKE_OR_CHANGE)};
    defer_interrupts();
    if (empty_folder(scratch) && mkdir(staging->draft, 0777) == 0)
        return true;
    error_at(NOWHERE, "cannot write in %s: %s", path_folder(place), strerror(errno));
    hint("the toolkit is built beside its place, and then renamed");
    return false;
}

// The new folder gets the permissions of the old one.
static bool swap(const Staging *staging) {
    const char *old = path_join(staging->scratch, "old");
    struct stat status;
    if (stat(staging->place, &status) != 0)
        return rename(staging->draft, staging->place) == 0;
    if (chmod(staging->draft, status.st_mode & 07777) != 0 || rename(staging->place, old) != 0)
        return false;
    if (rename(staging->draft, staging->place) == 0)
        return true;
    int failure = errno;
    rename(old, staging->place);
    errno = failure;
    return false;
}

// The place is checked again, since someone may have saved a file there during the build.
bool publish_draft(const Staging *staging) {
    if (!write_inventory(staging->draft) || !check_replaceable(staging->place) || is_interrupted())
        return false;
    if (swap(staging))
        return true;
    bool is_mount_point = errno == EBUSY;
    error_at(NOWHERE, "cannot put the toolkit at %s: %s", staging->place, strerror(errno));
    if (is_mount_point)
        hint("a mount point can't be replaced; name a folder in it");
    return false;
}

void close_staging(const Staging *staging) {
    if (is_folder(staging->scratch) &&
        (!empty_folder(staging->scratch) || remove(staging->scratch) != 0))
        warning_at(NOWHERE, "cannot remove %s: %s", staging->scratch, strerror(errno));
    unlock_folder(staging->lock);
    allow_interrupts();
}
