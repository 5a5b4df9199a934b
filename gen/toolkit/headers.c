#include "toolkit/headers.h"

#include "base/file.h"

#define INCLUDE "#include \""
#define PARENT "../"

// Skips an API's own folder, if the text starts with one.
static const char *without_own_folder(const Spec *spec, const char *path) {
    EACH (const Api *, api, spec->apis)
        if (api->has_own_folder && starts_with(path, format("%s/", api->name)))
            return path + strlen(api->name) + 1;
    return path;
}

// Rewrites the includes of a header that moves up by one folder, as the other libraries' headers
// do.
static const char *with_flat_includes(const Spec *spec, const char *text) {
    Buffer flat = {0};
    for (const char *found; (found = strstr(text, INCLUDE PARENT));) {
        put_bytes(&flat, text, (size_t)(found - text) + strlen(INCLUDE));
        text = without_own_folder(spec, found + strlen(INCLUDE PARENT));
    }
    put(&flat, text);
    return take(&flat);
}

static Source *api_header_file(const Spec *spec, const Source *file) {
    const char *path = file->path + strlen("include/");
    const char *flat_path = without_own_folder(spec, path);
    const char *text = flat_path == path ? file->text : with_flat_includes(spec, file->text);
    return NEW(Source, flat_path, text, strlen(text));
}

Source **toolkit_headers(const Spec *spec, Source *const *generated) {
    Source **headers = NULL;
    EACH (const Source *, file, generated) {
        const char *name = path_name(file->path);
        if (starts_with(file->path, "include/"))
            arrput(headers, api_header_file(spec, file));
        else if (starts_with(name, "cuspec_") && ends_with(name, "loader.h"))
            arrput(headers, NEW(Source, name, file->text, file->length));
    }
    return headers;
}
