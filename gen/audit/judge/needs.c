#include "audit/judge/needs.h"

// One binary, while its needs are added to the package's.
typedef struct {
    Package *package;
    Library *const *libraries;
    const PackageIndex *index;
    const Binary *binary;
    const Binary **loaded; // the package's files that come with it
    Need **linked;         // the needs that it names
    const char **unknown;  // its symbols that the spec lacks
} User;

static void add_demand(Need *need, Demand demand) {
    need->releases &= demand.releases;
    need->loading &= demand.is_lazy ? need->loading : demand.releases;
    if (need->named & ~demand.releases)
        arrput(need->demands, demand);
}

static Need *need_of(const User *user, Library *library, const char *name, const Binary *bundled) {
    Need *need = NULL;
    EACH (Need *, each, user->package->needs)
        if (same(each->name, name) && each->bundled == bundled)
            need = each;
    if (!need) {
        ReleaseSet named = releases_named(library, name);
        need =
            NEW(Need, library, name, bundled, .named = named, .releases = named, .loading = named);
        arrput(user->package->needs, need);
    }
    if (!need->users || arrlast(need->users) != user->binary)
        arrput(need->users, user->binary);
    return need;
}

// A copy of a part of the driver works with only one version of the kernel's module, or is a stub.
// So what is asked of it is held against the system's.
static const Binary *bundled_copy(const User *user, const Library *library, const char *name) {
    const Binary *copy = find_needed(user->index, user->binary, name);
    const Binary **copies = table_get(user->index->by_file_name, name);
    if (copy && library->settings.comes_with_driver) {
        remark(user->package, REMARK_WARNING, user->binary->name,
               "loads the bundled %s, which hides the driver's own", copy->name);
        return NULL;
    }
    if (!copy && copies && !library->settings.comes_with_driver)
        remark(user->package, REMARK_WARNING, user->binary->name,
               "doesn't have the bundled %s on its run path, so it is judged without it",
               copies[0]->name);
    else if (!copies && !same(unhashed_name(name), name))
        remark(user->package, REMARK_DOUBT, user->binary->name,
               "needs %s, a renamed copy that is not among the files", name);
    return copy;
}

static void add_linked(User *user, const char *name) {
    Library *library = library_named(user->libraries, name);
    if (!library)
        return;
    Need *need = need_of(user, library, name, bundled_copy(user, library, name));
    arrput(user->linked, need);
    EACH (SymbolVersion, asked, need->bundled ? NULL : user->binary->versions)
        if (same(asked.file, name))
            add_demand(need, (Demand){format("the symbol version %s", asked.version), user->binary,
                                      releases_with_version(library, asked.version)});
}

// Whether the definer surely comes with the binary, or is linked with it.
static bool comes_along(const User *user, const Binary *definer) {
    if (user->binary->is_object)
        return definer->is_object && same(definer->archive, user->binary->archive);
    EACH (const Binary *, loaded, user->loaded)
        if (loaded == definer)
            return true;
    return false;
}

// Whether a file of the package that is none of the spec's libraries has the symbol for it. A file
// that names no library for a symbol gets it from whatever was loaded before, as a plug-in does.
static bool is_own(const User *user, const char *symbol, bool names_a_library) {
    const Binary *host = NULL;
    EACH (const Binary *, definer, table_get(user->index->definers, symbol)) {
        if (library_named(user->libraries, definer->soname))
            continue;
        if (comes_along(user, definer))
            return true;
        if (!names_a_library && !definer->is_object && !user->binary->is_object)
            host = definer;
    }
    if (host)
        remark(user->package, REMARK_UNSEEN, user->binary->name,
               "is taken to get symbols from %s, which must be loaded first", host->name);
    return host;
}

static bool has_symbol(Need *need, const char *symbol) {
    return (need->bundled && table_get(need->bundled->exports, symbol)) ||
           exporting_releases(need->library, symbol);
}

// The library that the binary names for this symbol, or null.
static Need *linked_need(const User *user, ImportedSymbol import) {
    EACH (Need *, need, user->linked)
        if (import.file ? same(import.file, need->name) : has_symbol(need, import.name))
            return need;
    return NULL;
}

// The library that has the symbol in some release, or null. The likeliest is loaded first.
static Library *owner_of(Library *const *libraries, const char *symbol) {
    Library *likeliest = library_by_prefix(libraries, symbol);
    if (likeliest && exporting_releases(likeliest, symbol))
        return likeliest;
    EACH (Library *, library, libraries)
        if (exporting_releases(library, symbol))
            return library;
    return NULL;
}

// The need for a library that the binary uses without naming it. Another file that is loaded with
// the binary may name it.
static Need *implied_need(const User *user, Library *owner) {
    EACH (const Binary *, loaded, user->loaded)
        EACH (const char *, name, loaded->needed)
            if (library_named(user->libraries, name) == owner)
                return need_of(user, owner, name,
                               owner->settings.comes_with_driver
                                   ? NULL
                                   : find_needed(user->index, loaded, name));
    return need_of(user, owner, owner->stem, NULL);
}

// Guesses whether a symbol that has no version, and that the spec doesn't know, is from one of the
// spec's libraries. Its prefix isn't enough: a library that the spec lacks may have such names too,
// as libtoyLt's toyLtInit is like libtoy's.
static bool seems_of_a_library(const User *user, const char *symbol) {
    const Library *library = library_by_prefix(user->libraries, symbol);
    EACH (SymbolVersion, asked, user->binary->versions)
        if (library_named(user->libraries, asked.file) == library)
            return false;
    EACH (const Need *, need, user->linked)
        if (need->library == library)
            return true;
    return library && !unread_dependencies(user->index, user->libraries, user->binary);
}

static void add_import(User *user, ImportedSymbol import) {
    Need *need = linked_need(user, import);
    Library *owner = need ? need->library : owner_of(user->libraries, import.name);
    if (!owner && !seems_of_a_library(user, import.name))
        return;
    if (!import.file && is_own(user, import.name, need != NULL))
        return;
    need = need || !owner ? need : implied_need(user, owner);
    if (need && strings_have(need->library->settings.lookups, import.name))
        remark(user->package, REMARK_UNSEEN, user->binary->name,
               "looks functions up by name, with %s", import.name);
    const ReleaseSet *releases = need ? exporting_releases(need->library, import.name) : NULL;
    if (need && need->bundled) {
        if (!table_get(need->bundled->exports, import.name))
            remark(user->package, REMARK_FAULT, user->binary->name,
                   "imports %s, which the bundled %s lacks", import.name, need->bundled->name);
    } else if (releases) {
        add_demand(need, (Demand){import.name, user->binary, *releases, import.is_lazy});
    } else {
        arrput(user->unknown, import.name);
    }
}

void find_needs(Package *package, Library *const *libraries, const PackageIndex *index) {
    EACH (const Binary *, binary, package->binaries) {
        User user = {package, libraries, index, binary};
        user.loaded = binary->imports ? loaded_with(index, binary) : NULL;
        EACH (const char *, name, binary->needed)
            add_linked(&user, name);
        EACH (ImportedSymbol, import, binary->imports)
            add_import(&user, import);
        SORT(user.unknown, compare_strings);
        if (user.unknown)
            remark(package, REMARK_DOUBT, binary->name,
                   "imports %s, which the spec doesn't know: newer, older or private",
                   list_some(user.unknown));
    }
}
