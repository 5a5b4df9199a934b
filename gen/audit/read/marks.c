#define _GNU_SOURCE // for memmem
#include "audit/read/marks.h"

// All searches go over one window before the next, so that the image fills each block once.
enum { WINDOW = 1 << 20 };

static void add_if_marked(const Library ***found, const Library *library, const char *mark,
                          const char *bytes, size_t size) {
    EACH (const Library *, earlier, *found)
        if (earlier == library)
            return;
    if (mark && memmem(bytes, size, mark, strlen(mark)))
        arrput(*found, library);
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
    }
}
