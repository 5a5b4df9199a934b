// Reading files and folders, and replacing files so that a failure leaves none half-written.
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/diagnostic.h"

enum { LARGEST_FILE = 64 << 20 }; // in bytes; a larger one is not read

bool is_file(const char *path);
bool is_folder(const char *path);
bool is_readable_folder(const char *path);
const char *path_join(const char *folder, const char *name);
const char *path_folder(const char *path);
const char *path_name(const char *path);
// The last name in a folder's path, also where that is written as "." or ends with a slash.
const char *folder_name(const char *folder);
// A relative path that stays below its folder.
bool is_contained_path(const char *path);
// Whether the path starts with one of the folders. With no folders, every path does.
bool is_below_any(const char *path, const char *const *folders);
// With links resolved. Null if there is no such file.
const char *real_path(const char *path);

// The sorted names in a folder, without the hidden ones.
const char **list_folder(const char *path);
// Likewise, with the hidden ones.
const char **list_whole_folder(const char *path);
// Null, after an error, if the file cannot be read.
Source *read_source(const char *path);
// Like read_source(), but prints no message. The reason for a failure is in errno.
Source *read_quietly(const char *path);
// Whether the file at the source's path has exactly its text.
bool is_on_disk(const Source *source);

// Makes a folder and its parents, and adds the new ones to `made`, the outermost first. The reason
// for a failure is in errno.
bool make_folders(const char *path, const char ***made);
// Writes the files that differ from what is on disk. All are first written beside their places and
// only then renamed, in the order given, so an error before that changes no file.
bool replace_files(Source *const *files);
// Where replace_files() writes a file first, and a run that is killed may leave it.
const char *temporary_path_for(const char *path);

// Keeps runs of cuspec apart: a folder has one writer, or any number of readers. The lock is on the
// folder itself and ends with the process, so it leaves no file and is never stale.
typedef struct {
    int descriptor;
    const char **made; // the folders that had to be made to take it, the outermost first
} FolderLock;

typedef enum { TO_READ, TO_CHANGE, TO_MAKE_OR_CHANGE } LockPurpose;

// Waits for its turn. Where the folder can't be opened or its file system has no such locks, the
// caller goes on without one.
FolderLock lock_folder(const char *path, LockPurpose purpose);
// Also removes the folders that were made for the lock, if they are still empty.
void unlock_folder(FolderLock lock);

#endif
