#include "audit/judge/judge.h"

#include "audit/judge/bounds.h"
#include "audit/judge/needs.h"

static void find_stub_folders(Package *package, const Binary *binary) {
    EACH (const char *, folder, binary->run_path) {
        const char **parts = split(folder, "/");
        if (parts && same(arrlast(parts), "stubs"))
            remark(package, REMARK_WARNING, binary->name,
                   "has the stub folder %s on its run path, so it may load a stub", folder);
    }
}

// Where a binary uses a library of the toolkit, that asks for the same driver.
static void find_bare_machine_code(Package *package, Library *const *libraries,
                                   const Binary *binary) {
    bool is_bare = false;
    EACH (GpuCode *, unit, binary->embedded ? NULL : binary->units)
        EACH (GpuCode, code, unit)
            is_bare |= starts_with(code.target, "sm_");
    EACH (const char *, name, binary->needed) {
        const Library *library = library_named(libraries, name);
        is_bare &= !library || !library->settings.needs_driver;
    }
    if (is_bare)
        remark(package, REMARK_UNSEEN, binary->name,
               "has machine code, which may need a driver of its toolkit's major");
}

static void find_unseen(Package *package, Library *const *libraries, const Search *search,
                        const Binary *binary) {
    const char **stems = NULL;
    EACH (const Library *, library, binary->embedded)
        remark(package, REMARK_UNSEEN, binary->name, "has %s linked in statically%s", library->stem,
               library->settings.needs_driver ? ", which needs a driver of its own major" : "");
    EACH (const Library *, library, binary->named)
        arrput(stems, library->stem);
    if (stems)
        remark(package, REMARK_UNSEEN, binary->name, "may look functions up with dlsym, in %s",
               list_some(stems));
    else if (binary->has_dlsym && uses_a_library(libraries, binary))
        remark(package, REMARK_UNSEEN, binary->name, "may look functions up with dlsym");
    EACH (const char *, name, unread_dependencies(search, libraries, binary))
        remark(package, REMARK_UNSEEN, binary->name, "needs %s, whose own needs were not read",
               name);
}

void judge_package(Package *package, Library *const *libraries, const GpuFacts *facts,
                   int runs_on) {
    Search search = index_package(package);
    find_needs(package, libraries, &search);
    judge_gpu_code(package, facts, runs_on);
    judge_bounds(package, libraries, runs_on);
    EACH (const Binary *, binary, package->binaries) {
        find_stub_folders(package, binary);
        find_bare_machine_code(package, libraries, binary);
        find_unseen(package, libraries, &search, binary);
    }
}
