#include "import/toolkit.h"

#include "base/file.h"
#include "model/token.h"

const char *find_header_file(const char *const *folders, const char *name) {
    EACH (const char *, folder, folders)
        if (is_file(path_join(folder, name)))
            return path_join(folder, name);
    return NULL;
}

const char *lacking_file(const char *const *folders, const Api *api, const Header *header) {
    const char *path = find_header_file(folders, header->name);
    if (!path)
        return header->name;
    EACH (const char *, name, header->includes) {
        const Header *included = api_header(api, name);
        if (included && included->is_optional && included->index < header->index &&
            lacking_file(folders, api, included))
            return name;
    }
    const Source *source = api->outside && header == api->main_header ? read_source(path) : NULL;
    EACH (const char *, name, source ? api->outside : NULL)
        if (strstr(source->text, format("\"%s\"", name)) && !find_header_file(folders, name))
            return name;
    return NULL;
}

bool toolkit_has(const char *const *folders, const Api *api, const Header *header) {
    return !lacking_file(folders, api, header);
}

// Finds the macro's #define in the text, without a compiler. Returns 0 if its value is no version.
static Version defined_version(const Source *source, const char *macro, Location *at) {
    for (const char *line = source->text; line; line = strchr(line + 1, '\n')) {
        Token hash = first_token(line + (*line == '\n'));
        if (!token_is(hash, "#") || !token_is(next_token(hash), "define"))
            continue;
        Token name = next_token(next_token(hash));
        if (token_is(name, macro)) {
            *at = locate_offset(source, (size_t)(next_token(name).start - source->text));
            return version_parse(token_text(next_token(name)));
        }
    }
    *at = (Location){source, 1, 1};
    return 0;
}

// The header's version, which must equal `expected` unless that is 0. Returns 0 after an error.
static Version agreed_version(const Source *source, const char *macro, Version expected,
                              bool is_named) {
    Location at;
    Version version = defined_version(source, macro, &at);
    if (!version) {
        error_at(at, "%s is not defined as a version", macro);
        hint("a toolkit's own header has a line such as '#define %s 12040'", macro);
    } else if (expected && version != expected) {
        error_at(at, "this header is of %s, and %s %s", version_name(version),
                 is_named ? "--release says" : "another of", version_name(expected));
        hint("%s", is_named ? "leave out --release" : "give the folders of one toolkit");
        return 0;
    }
    return version;
}

Version toolkit_version(const char *const *folders, const Spec *spec, Version named) {
    Version version = named;
    const char **wanted = NULL;
    const char *found = NULL;
    EACH (const Api *, api, spec->apis) {
        arrput(wanted, api->main_header->name);
        const char *path = find_header_file(folders, api->main_header->name);
        const Source *source = path ? read_source(path) : NULL;
        found = source ? api->main_header->name : found;
        if (!source || !api->version_macro)
            continue;
        version = agreed_version(source, api->version_macro, version, named);
        if (!version)
            return 0;
    }
    if (!found) {
        error_at(NOWHERE, "there is no %s in %s", join(wanted, " or "), join(folders, ", "));
        hint("name the 'include' folder of a toolkit");
        return 0;
    }
    if (!version) {
        error_at(NOWHERE, "%s doesn't tell its release", found);
        hint("name it with --release");
    }
    return version;
}
