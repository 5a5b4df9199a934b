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

// A library that has no versions at all satisfies any.
static void find_missing_versions(Package *package, const PackageIndex *index,
                                  const Binary *binary) {
    EACH (SymbolVersion, asked, binary->versions) {
        const Binary *found = find_needed(index, binary, asked.file);
        if (found && found->own_versions && !strings_have(found->own_versions, asked.version))
            remark(package, REMARK_FAULT, binary->name,
                   "needs the symbol version %s, which the bundled %s lacks", asked.version,
                   found->name);
    }
}

// Finds the files that come with the binary and that the dynamic linker may not find. It doesn't
// search for a name that it has loaded. Nothing can open a file before a program starts.
static void find_unreachable(Package *package, const PackageIndex *index, const Binary *binary) {
    Table names = NULL;
    EACH (const Binary *, loaded, loaded_with(index, binary)) {
        EACH (const char *, name, loaded->needed) {
            if (table_get(names, name))
                continue;
            table_put(&names, name, loaded);
            bool is_own = loaded == binary;
            if ((is_own || binary->passes_run_path_on) && depends_on_link(index, binary, name))
                remark(package, REMARK_DOUBT, binary->name,
                       "may not get the bundled %s, since a link to it has another $ORIGIN", name);
            if (!find_needed(index, loaded, name) || find_on_path(index, loaded, name))
                continue;
            if (binary->is_program)
                remark(package, REMARK_DOUBT, binary->name,
                       "doesn't start unless LD_LIBRARY_PATH leads to the bundled %s", name);
            else if (is_own)
                remark(package, REMARK_UNSEEN, binary->name,
                       "has no run path to the bundled %s, which must be loaded first", name);
        }
    }
    shfree(names);
}

// Remarks on machine code that may need a newer driver. That is left out if the binary uses a
// library of the toolkit, which asks for the same driver.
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

static void find_unseen(Package *package, Library *const *libraries, const PackageIndex *index,
                        const Binary *binary) {
    const char **stems = NULL;
    EACH (const Library *, library, binary->embedded)
        remark(package, REMARK_UNSEEN, binary->name, "has %s linked in statically%s", library->stem,
               library->settings.needs_driver ? ", which needs a driver of its own major" : "");
    EACH (const Library *, library, binary->named)
        if (!is_among(binary->embedded, library))
            arrput(stems, library->stem);
    if (stems)
        remark(package, REMARK_UNSEEN, binary->name, "may look functions up with dlsym, in %s",
               list_some(stems));
    else if (binary->has_dlsym && uses_a_library(libraries, binary))
        remark(package, REMARK_UNSEEN, binary->name, "may look functions up with dlsym");
    EACH (const char *, name, unread_dependencies(index, libraries, binary))
        remark(package, REMARK_UNSEEN, binary->name, "needs %s, whose own needs were not read",
               name);
}

void judge_package(Package *package, Library *const *libraries, const GpuFacts *facts,
                   int runs_on) {
    PackageIndex index = index_package(package);
    find_needs(package, libraries, &index);
    judge_gpu_code(package, facts, runs_on);
    judge_bounds(package, libraries, runs_on);
    EACH (const Binary *, binary, package->binaries) {
        find_stub_folders(package, binary);
        find_missing_versions(package, &index, binary);
        find_unreachable(package, &index, binary);
        find_bare_machine_code(package, libraries, binary);
        find_unseen(package, libraries, &index, binary);
    }
}
