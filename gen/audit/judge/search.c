#include "audit/judge/search.h"

#include "base/file.h"

PackageIndex index_package(const Package *package) {
    PackageIndex index = {0};
    EACH (const Binary *, binary, package->binaries) {
        EACH (const char *, place, binary->places) {
            table_put(&index.by_place, place, binary);
            table_append(&index.by_file_name, path_name(place), binary);
        }
        EACH (const char *, name, binary->needed)
            table_append(&index.needers, name, binary);
        EACH (const char *, symbol, table_keys(binary->exports))
            table_append(&index.definers, symbol, binary);
    }
    return index;
}

// Without "." and "..". One that leaves the root keeps its "..", and so is no file's place.
static const char *normal_path(const char *path) {
    const char **parts = NULL;
    EACH (const char *, part, split(path, "/")) {
        if (same(part, "..") && arrlen(parts) && !same(arrlast(parts), ".."))
            arrsetlen(parts, arrlen(parts) - 1);
        else if (!same(part, "."))
            arrput(parts, part);
    }
    return format("/%s", join(parts, "/"));
}

// A relative path depends on the working folder, and so leads to no file for sure.
static const Binary *file_at(const PackageIndex *index, const Binary *binary, const char *path) {
    static const char *const origins[] = {"$ORIGIN/", "${ORIGIN}/"};
    for (size_t i = 0; i < COUNT(origins); i++) {
        if (!binary->places || !starts_with(path, origins[i]))
            continue;
        const char *place = format("%s/../%s", binary->places[0], path + strlen(origins[i]));
        return table_get(index->by_place, normal_path(place));
    }
    return *path == '/' ? table_get(index->by_place, normal_path(path)) : NULL;
}

static const Binary *on_run_path(const PackageIndex *index, const Binary *binary,
                                 const char *name) {
    EACH (const char *, folder, binary->run_path) {
        const Binary *found = file_at(index, binary, format("%s/%s", folder, name));
        if (found && found->is_x86 == binary->is_x86) // it passes over another machine's
            return found;
    }
    return NULL;
}

// Asks the DT_RPATH of the binaries that need this one, and of those that need them.
static const Binary *on_inherited_path(const PackageIndex *index, const Binary *binary,
                                       const char *name) {
    Table reached = NULL; // grows while it is walked
    table_put(&reached, binary->name, binary);
    for (ptrdiff_t i = 0; i < shlen(reached); i++) {
        const Binary *each = reached[i].value;
        const Binary *found = each->passes_run_path_on ? on_run_path(index, each, name) : NULL;
        if (found)
            return found;
        EACH (const char *, place, each->places)
            EACH (const Binary *, needer, table_get(index->needers, path_name(place)))
                table_put(&reached, needer->name, needer);
    }
    return NULL;
}

const Binary *find_on_path(const PackageIndex *index, const Binary *binary, const char *name) {
    if (strchr(name, '/'))
        return file_at(index, binary, name);
    if (!table_get(index->by_file_name, name))
        return NULL;
    bool inherits = !binary->run_path || binary->passes_run_path_on;
    const Binary *found = on_run_path(index, binary, name);
    return found || !inherits ? found : on_inherited_path(index, binary, name);
}

// No system has a file with a hash in its name, so the package must load that itself.
const Binary *find_needed(const PackageIndex *index, const Binary *binary, const char *name) {
    const Binary *found = find_on_path(index, binary, name);
    const Binary **copies = table_get(index->by_file_name, name);
    return found || !copies || same(unhashed_name(name), name) ? found : copies[0];
}

// For a program, $ORIGIN is its real folder. For a library it is that of the path that was opened.
bool depends_on_link(const PackageIndex *index, const Binary *binary, const char *name) {
    Binary linked = *binary;
    for (ptrdiff_t i = 1; !binary->is_program && i < arrlen(binary->places); i++) {
        linked.places = binary->places + i;
        if (on_run_path(index, &linked, name) != on_run_path(index, binary, name))
            return true;
    }
    return false;
}

const Binary **loaded_with(const PackageIndex *index, const Binary *binary) {
    const Binary **loaded = NULL; // grows while it is walked
    Table reached = NULL;
    arrput(loaded, binary);
    table_put(&reached, binary->name, binary);
    for (ptrdiff_t i = 0; i < arrlen(loaded); i++) {
        EACH (const char *, name, loaded[i]->needed) {
            const Binary *found = find_needed(index, loaded[i], name);
            if (found && !table_get(reached, found->name)) {
                table_put(&reached, found->name, found);
                arrput(loaded, found);
            }
        }
    }
    shfree(reached);
    return loaded;
}

// The C and C++ libraries of the system, which use none of the spec's.
static bool is_system_library(const char *name) {
    static const char *const starts[] = {"libc.",    "libm.",       "libdl.",    "librt.",
                                         "libutil.", "libpthread.", "libgcc_s.", "libstdc++.",
                                         "libgomp.", "ld-linux"};
    for (size_t i = 0; i < COUNT(starts); i++)
        if (starts_with(name, starts[i]))
            return true;
    return false;
}

const char **unread_dependencies(const PackageIndex *index, Library *const *libraries,
                                 const Binary *binary) {
    const char **names = NULL;
    EACH (const char *, name, binary->needed)
        if (!library_named(libraries, name) && !is_system_library(name) &&
            !find_needed(index, binary, name))
            arrput(names, name);
    return names;
}
