#include "libclang.h"

#include <dlfcn.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Where systems keep it, best first. A plain libclang.so belongs to a development package, which
// also brings the stddef.h that libclang needs.
static const char *const patterns[] = {
    "libclang.so",
    "/usr/lib/llvm-*/lib/libclang.so",
    "/usr/lib*/libclang.so.*",
    "/usr/lib/llvm-*/lib/libclang*.so.1",
};

static _Noreturn void fail(const char *problem, const char *detail) {
    fprintf(stderr, "cuspec-scan: error: %s: %s\n", problem, detail);
    exit(2);
}

static int newest_first(const void *a, const void *b) {
    return strverscmp(*(char *const *)b, *(char *const *)a);
}

// A pattern that matches no file goes to dlopen as it is, which searches the library path for it.
static void *open_newest(const char *pattern) {
    glob_t found;
    if (glob(pattern, GLOB_NOCHECK, NULL, &found))
        return NULL;
    qsort(found.gl_pathv, found.gl_pathc, sizeof *found.gl_pathv, newest_first);
    void *library = NULL;
    for (size_t i = 0; i < found.gl_pathc && !library; i++)
        library = dlopen(found.gl_pathv[i], RTLD_LAZY);
    globfree(&found);
    return library;
}

static void *open_libclang(void) {
    const char *chosen = getenv("CUSPEC_LIBCLANG");
    if (chosen && *chosen) {
        void *library = dlopen(chosen, RTLD_LAZY);
        if (!library)
            fail("cannot open CUSPEC_LIBCLANG", dlerror());
        return library;
    }
    for (size_t i = 0; i < sizeof patterns / sizeof *patterns; i++) {
        void *library = open_newest(patterns[i]);
        if (library)
            return library;
    }
    fail("found no libclang", "install it, or set CUSPEC_LIBCLANG to its file");
}

void *libclang_function(const char *name) {
    static void *library;
    if (!library)
        library = open_libclang();
    void *function = dlsym(library, name);
    if (!function)
        fail("this is no libclang, or too old a one", dlerror());
    return function;
}
