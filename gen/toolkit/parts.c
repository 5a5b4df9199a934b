#include "toolkit/parts.h"

#include "yaml/read.h"

// From libtoy.so.1 comes toy.
static const char *link_name_of(const Api *api, const char *soname) {
    const char *ending = strstr(soname, ".so");
    if (starts_with(soname, "lib") && ending)
        return slice(soname + strlen("lib"), (size_t)(ending - soname) - strlen("lib"));
    error_at(api->node->at, "-l can't find a library with the name '%s'", soname);
    hint("name it libNAME.so, or write 'toolkit: {shared: false}'");
    return NULL;
}

// One API's loader stands at the top of that output, and the others in folders of their own.
static const char *loader_script_of(const Api *api, Source *const *generated) {
    const char *own = format("loader/%s/build.sh", api->name);
    EACH (const Source *, file, generated)
        if (same(file->path, own))
            return own;
    return field(api->node, "loader") ? "loader/build.sh" : NULL;
}

static Part part_of(const Api *api, int release, Source *const *generated) {
    Part part = {api, read_toolkit_settings(api)};
    part.soname = part.settings.is_shared ? soname_in(api, api->sonames, release).name : NULL;
    if (part.soname) {
        part.link_name = link_name_of(api, part.soname);
        part.stub_script = format("stub/%s/build.sh", api->name);
        part.loader_script = loader_script_of(api, generated);
    }
    if (part.settings.statics && !part.loader_script) {
        error_at(field(field(api->node, TOOLKIT_KEY), "static")->at,
                 "a static library is the loader, and the %s API has none", api->name);
        hint("give it a shared library and a 'loader', or list the name under 'empty'");
    }
    return part;
}

static int compare_sizes(const void *a, const void *b) {
    const Api *first = ((const Part *)a)->api;
    const Api *second = ((const Part *)b)->api;
    int difference = (int)(shlen(second->entries) - shlen(first->entries));
    return difference ? difference : strcmp(first->name, second->name);
}

Part *find_parts(const Spec *spec, int release, Source *const *generated) {
    Part *parts = NULL;
    EACH (const Api *, api, spec->apis)
        if (api->is_loaded && !api->is_names_only && api->releases & BIT(release))
            arrput(parts, part_of(api, release, generated));
    SORT(parts, compare_sizes);
    return parts;
}

const char *loader_archive(const Part *part) {
    return format("libcuspec-%s-loader.a", part->api->name);
}
