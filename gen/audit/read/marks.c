#define _GNU_SOURCE // for memmem
#include "audit/read/marks.h"

// All searches go over one window before the next, so that the image fills each block once.
enum { WINDOW = 1 << 20 };

static void add_if_marked(const Library ***found, const Library *library, const char *mark,
                          const char *bytes, size_t size) {
    if (mark && !is_among(*found, library) && memmem(bytes, size, mark, strlen(mark)))
        arrput(*found, library);
}

// Looks at each name that ends a string.
static void find_function_names(Library *const *libraries, const Library *own, Binary *binary,
                                const char *bytes, size_t size) {
    enum { SHORTEST = 5 };
    for (size_t end = SHORTEST; end < size; end++) {
        size_t start = end;
        while (!bytes[end] && start && is_identifier_char(bytes[start - 1]))
            start--;
        const Library *library =
            end - start >= SHORTEST ? library_by_prefix(libraries, bytes + start) : NULL;
        if (library && library != own && !is_among(binary->named, library) &&
            may_export(library, bytes + start))
            arrput(binary->named, library);
    }
}

void find_marks(Library *const *libraries, Binary *binary, const char *bytes, size_t size) {
    const Library *own = library_named(libraries, binary->soname);
    for (size_t at = 0; at < size; at += WINDOW) {
        size_t length = size - at < WINDOW + LONGEST_MARK ? size - at : WINDOW + LONGEST_MARK;
        EACH (const Library *, library, libraries) {
            if (library == own)
                continue;
            add_if_marked(&binary->embedded, library, library->settings.static_mark, bytes + at,
                          length);
            if (binary->has_dlsym)
                add_if_marked(&binary->named, library, library->stem, bytes + at, length);
        }
        if (binary->has_dlsym)
            find_function_names(libraries, own, binary, bytes + at, length);
    }
}
