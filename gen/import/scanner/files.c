#include "import/scanner/files.h"

#include "base/file.h"
#include "import/scanner/cursor.h"

#include <fnmatch.h>

static const char *header_named(const Scanner *scanner, CXFile file) {
    EACH (const char *, folder, scanner->folders)
        EACH (const char *, header, scanner->headers)
            if (clang_File_isEqual(file, clang_getFile(scanner->unit, path_join(folder, header))))
                return header;
    return NULL;
}

static bool matches_any(const char **patterns, const char *path) {
    EACH (const char *, pattern, patterns)
        if (!fnmatch(format("*/%s", pattern), path, 0))
            return true;
    return false;
}

// The C library's headers are no part of an API, even where they share a folder with it.
static bool is_in_folders(const Scanner *scanner, CXFile file) {
    const char *path = text_of(clang_getFileName(file));
    if (matches_any(scanner->outside, path))
        return false;
    EACH (const char *, folder, scanner->folders)
        if (starts_with(path, ends_with(folder, "/") ? folder : format("%s/", folder)) &&
            !is_file(path_join(folder, "stdio.h")))
            return true;
    return false;
}

static const char *header_at(const Scanner *scanner, CXSourceLocation location) {
    CXFile file;
    clang_getExpansionLocation(location, &file, NULL, NULL, NULL);
    EACH (ScannedFile, scanned, file ? scanner->files : NULL)
        if (clang_File_isEqual(scanned.file, file))
            return scanned.header;
    return NULL;
}

static void add_included_file(CXFile file, CXSourceLocation *includers, unsigned depth,
                              CXClientData data) {
    Scanner *scanner = data;
    const char *header = header_named(scanner, file);
    if (!header && depth && is_in_folders(scanner, file))
        header = depth == 1 ? scanner->headers[0] : header_at(scanner, includers[0]);
    if (header)
        arrput(scanner->files, ((ScannedFile){file, header}));
}

void find_files(Scanner *scanner) {
    scanner->files = NULL;
    clang_getInclusions(scanner->unit, add_included_file, scanner);
}

const char *header_of(const Scanner *scanner, CXCursor cursor) {
    return header_at(scanner, clang_getCursorLocation(cursor));
}

bool is_shared(const Scanner *scanner, CXCursor cursor) {
    CXFile file;
    clang_getExpansionLocation(clang_getCursorLocation(cursor), &file, NULL, NULL, NULL);
    return file && matches_any(scanner->shared, text_of(clang_getFileName(file)));
}

bool is_outside(const Scanner *scanner, CXSourceLocation location) {
    CXFile file;
    clang_getExpansionLocation(location, &file, NULL, NULL, NULL);
    return file && is_file(text_of(clang_getFileName(file))) && !header_at(scanner, location);
}
