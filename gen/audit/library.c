#include "audit/library.h"

#include "base/file.h"
#include "model/prefixes.h"
#include "spec/load.h"

#include <ctype.h>
#include <fnmatch.h>

// Where ".so" stands in a name such as libtoy.so or libtoy.so.1, or null.
static const char *extension_of(const char *name) {
    const char *found = strstr(name, ".so");
    while (found && found[3] && found[3] != '.')
        found = strstr(found + 1, ".so");
    return found;
}

Library **spec_libraries(const Spec *spec) {
    Library **libraries = NULL;
    EACH (const Api *, api, spec->apis) {
        if (!api->sonames || api->is_names_only)
            continue;
        const char *name = api->library ? api->library : api->sonames[0].name;
        const char *end = extension_of(name);
        const char *stem = end ? slice(name, (size_t)(end + 3 - name)) : name;
        Library *library = NEW(Library, spec, api, read_audit_settings(api), stem);
        EACH_BIT (release, api->releases)
            library->sonames[release] = soname_in(api, api->sonames, release);
        arrput(libraries, library);
    }
    return libraries;
}

bool is_among(const Library *const *libraries, const Library *library) {
    EACH (const Library *, each, libraries)
        if (each == library)
            return true;
    return false;
}

// A wheel that is repaired twice has two hashes.
const char *unhashed_name(const char *file_name) {
    enum { HASH = 9 }; // a dash or a dot, and eight digits
    const char *extension = extension_of(file_name);
    const char *end = extension;
    while (end && end - file_name > HASH && strchr("-.", end[-HASH]) &&
           strspn(end - HASH + 1, "0123456789abcdef") == HASH - 1)
        end -= HASH;
    return end == extension ? file_name
                            : format("%.*s%s", (int)(end - file_name), file_name, extension);
}

// Whether it is `name`, or that with more numbers after it.
static bool is_or_extends(const char *file_name, const char *name) {
    return name && starts_with(file_name, name) &&
           (!file_name[strlen(name)] || file_name[strlen(name)] == '.');
}

static const char *plain_name(const char *file_name) {
    return unhashed_name(path_name(file_name));
}

Library *library_named(Library *const *libraries, const char *file_name) {
    const char *name = file_name ? plain_name(file_name) : NULL;
    EACH (Library *, library, name ? libraries : NULL)
        if (is_or_extends(name, library->stem) || releases_named(library, name))
            return library;
    return NULL;
}

ReleaseSet releases_named(const Library *library, const char *file_name) {
    const Api *api = library->api;
    const char *name = plain_name(file_name);
    ReleaseSet releases = 0;
    if (same(name, library->stem))
        return api->releases;
    EACH_BIT (release, api->releases)
        if (is_or_extends(name, library->sonames[release].name))
            releases |= BIT(release);
    return releases;
}

// A library that has no versions at all satisfies any, with a warning.
ReleaseSet releases_with_version(const Library *library, const char *version) {
    const Api *api = library->api;
    ReleaseSet releases = 0;
    EACH_BIT (release, api->releases) {
        const char *own = library->sonames[release].symbol_version;
        if (!own || same(own, version))
            releases |= BIT(release);
    }
    return releases;
}

bool may_export(const Library *library, const char *symbol) {
    EACH (Undeclared, undeclared, library->settings.undeclared)
        if (same(undeclared.name, symbol))
            return true;
    return may_have_name(library->api, symbol);
}

static void add_symbol(Library *library, const char *symbol, ReleaseSet releases) {
    EACH (Unexported, unexported, library->api->unexported)
        if (!fnmatch(unexported.pattern, symbol, 0))
            releases &= ~unexported.releases;
    const ReleaseSet *earlier = table_get(library->symbols, symbol);
    table_put(&library->symbols, symbol, NEW(ReleaseSet, releases | (earlier ? *earlier : 0)));
}

static void index_symbols(Library *library) {
    const Api *api = library->api;
    if (!load_one_api(library->spec, api))
        return;
    EACH (const char *, name, table_keys(api->entries)) {
        EACH (const Entry *, entry, table_get(api->entries, name)) {
            if (!entry->is_inline)
                add_symbol(library, entry->symbol, entry->where.releases);
            if (!entry->is_inline && has_exported_twin(entry))
                add_symbol(library, twin_symbol(entry), entry->where.releases);
        }
    }
    EACH (Undeclared, undeclared, library->settings.undeclared)
        add_symbol(library, undeclared.name, undeclared.releases & api->releases);
}

const ReleaseSet *exporting_releases(Library *library, const char *symbol) {
    if (!may_export(library, symbol))
        return NULL;
    if (!library->symbols)
        index_symbols(library);
    return table_get(library->symbols, symbol);
}

// A function's name is a prefix in small letters and then a capital, so that toyInit is the toy
// library's and toyotaInit isn't.
Library *library_by_prefix(Library *const *libraries, const char *symbol) {
    Library *best = NULL;
    size_t longest = 0;
    EACH (Library *, library, libraries) {
        EACH (const char *, prefix, library->api->prefixes) {
            size_t length = strlen(prefix);
            if (length > longest && starts_with(symbol, prefix) && !isupper(*prefix) &&
                isupper((unsigned char)symbol[length])) {
                best = library;
                longest = length;
            }
        }
    }
    return best;
}
