#include "spec/load.h"

#include "base/file.h"
#include "base/jobs.h"
#include "model/by_hand.h"
#include "model/claim.h"
#include "model/clashes.h"
#include "model/prefixes.h"
#include "model/resolve.h"
#include "spec/api.h"
#include "spec/family.h"
#include "spec/helpers.h"
#include "spec/presence.h"
#include "spec/unread.h"
#include "spec/where.h"
#include "yaml/read.h"

typedef struct {
    const char *name, *path;
    const LoadOptions *options;
    SpecDocuments documents; // of its api.yaml
    Api *api;
    bool is_open;      // it has an api.yaml, which was read
    bool was_tried;    // loading has started, and may have failed
    bool lacks_family; // one of its families' files could not be read
} ApiFolder;

typedef struct LoadState {
    LoadOptions options;
    FolderLock lock;
    Table folders; // ApiFolder, by name
} LoadState;

typedef struct {
    ApiFolder *folder;
    const char *path;
    Family *family;
} FamilyFile;

static bool read_file(const LoadOptions *options, const char *path, SpecDocuments *documents) {
    const Source *draft = table_get(options->drafts, path);
    return read_spec_documents(draft ? draft : read_source(path), documents);
}

// ---- Opening ----

static void add_release(Timeline *timeline, Version version, Location at) {
    if (version && !timeline_add(timeline, version)) {
        error_at(at, "a spec has at most %d releases", MOST_RELEASES);
        hint("drop the oldest");
    }
}

static void open_folder(void *job) {
    ApiFolder *folder = job;
    const char *path = yaml_path(folder->path, "api");
    folder->is_open = is_file(path) && read_file(folder->options, path, &folder->documents);
}

// The timeline must have every API's releases before any set of them can be read.
static ApiFolder **find_apis(Spec *spec) {
    const LoadOptions *options = &spec->load_state->options;
    ApiFolder **candidates = NULL;
    ApiFolder **folders = NULL;
    EACH (const char *, name, list_folder(spec->folder))
        arrput(candidates, NEW(ApiFolder, name, path_join(spec->folder, name), options));
    run_jobs(open_folder, (void **)candidates);
    EACH (ApiFolder *, folder, candidates) {
        if (!folder->is_open)
            continue;
        read_file_name(&(Node){NODE_SCALAR, {folder->documents.file.source}, folder->name});
        EACH (const Node *, release, listed_releases(&folder->documents))
            add_release(&spec->timeline, read_version(release), release->at);
        arrput(folders, folder);
    }
    add_release(&spec->timeline, options->extra_version, NOWHERE);
    return folders;
}

static void read_api_files(Spec *spec) {
    LoadState *load_state = spec->load_state;
    int errors = error_count();
    ApiFolder **folders = find_apis(spec);
    if (!folders && error_count() == errors) {
        error_at(NOWHERE, "%s is no spec folder", spec->folder);
        hint("a spec has a subfolder for each API, with an api.yaml in it");
    }
    if (folders && !load_state->options.skips_warnings)
        warn_of_unread_files(spec->folder);
    EACH (ApiFolder *, folder, folders) {
        folder->api = read_api(&folder->documents, folder->name, &spec->timeline,
                               load_state->options.output_keys);
        if (folder->api && !load_state->options.skips_warnings)
            warn_of_shadowed_releases(&folder->documents, folder->api);
        table_put(&load_state->folders, folder->name, folder);
        arrput(spec->apis, folder->api);
    }
    if (error_count() == errors)
        resolve_uses(spec->apis);
}

Spec *open_spec(const char *folder, LoadOptions options) {
    Spec *spec = NEW(Spec, folder, .load_state = NEW(LoadState, options));
    int errors = error_count();
    if (!options.is_locked)
        spec->load_state->lock = lock_folder(folder, TO_READ);
    if (is_file(path_join(folder, IMPORT_JOURNAL))) {
        error_at(NOWHERE, "an import into %s was interrupted", folder);
        hint("run it again: any import first finishes that one");
    } else {
        read_api_files(spec);
    }
    if (error_count() == errors)
        return spec;
    close_spec(spec);
    return NULL;
}

void close_spec(const Spec *spec) {
    if (!spec->load_state->options.is_locked)
        unlock_folder(spec->load_state->lock);
}

// ---- Loading ----

static void add_family(Api *api, Family *family) {
    const Family *other = api_family(api, family->name);
    if (other) {
        error_at(family->at, "there are two families '%s'", family->name);
        note_at(other->at, "the other is here");
        hint("rename one");
    }
    arrput(api->families, family);
}

static void read_family_file(void *job) {
    FamilyFile *file = job;
    const LoadOptions *options = file->folder->options;
    SpecDocuments documents;
    if (!read_file(options, file->path, &documents))
        return;
    const Api *api = file->folder->api;
    int incoming = timeline_find(api->timeline, options->extra_version);
    file->family =
        read_family(&documents, api, options->output_keys, incoming < 0 ? 0 : BIT(incoming));
    if (!options->skips_warnings)
        warn_of_unused_bounds(&documents);
}

static void read_families(ApiFolder *const *folders) {
    FamilyFile **files = NULL;
    EACH (ApiFolder *, folder, folders) {
        EACH (const char *, name, list_folder(folder->path)) {
            const char *path = path_join(folder->path, name);
            if (is_yaml_name(name) && !same(path, folder->api->file.source->path))
                arrput(files, NEW(FamilyFile, folder, path));
        }
    }
    run_jobs(read_family_file, (void **)files);
    EACH (const FamilyFile *, file, files) {
        if (file->family)
            add_family(file->folder->api, file->family);
        else
            file->folder->lacks_family = true;
    }
}

static int compare_families(const void *a, const void *b) {
    return strcmp((*(Family *const *)a)->name, (*(Family *const *)b)->name);
}

static void check_common_family(const Api *api) {
    if (api_family(api, api->common_family))
        return;
    const char **names = NULL;
    EACH (const Family *, family, api->families)
        arrput(names, family->name);
    error_at(api->common_family_at, "unknown family '%s'", api->common_family);
    suggest(api->common_family, names,
            format("add a file that says 'family: %s'", api->common_family));
}

// Makes the model of one API whose families are read.
static void resolve_api(void *job) {
    const ApiFolder *folder = job;
    Api *api = folder->api;
    SORT(api->families, compare_families);
    check_common_family(api);
    if (folder->options->imported_only) {
        index_api(api);
        api->is_loaded = true;
        return;
    }
    const Reference *superseded = join_hand_written(api);
    index_api(api);
    check_superseded(api, superseded);
    warn_of_clashes(api);
    link_api(api);
    order_api(api);
    check_prefixes(api);
    Table c_files = NULL;
    bool is_read = read_helpers(api, &c_files);
    if (is_read && !folder->options->skips_warnings)
        warn_of_unread_code(path_folder(api->file.source->path), c_files);
    if (is_read && !folder->options->skips_notes)
        check_notes(api);
    api->is_loaded = true;
}

// An API with an unreadable file is not resolved, since each name from that file would be reported
// as unknown.
static bool can_be_resolved(const ApiFolder *folder) {
    EACH (const Api *, used, folder->api->uses)
        if (!used->is_loaded)
            return false;
    return !folder->api->is_loaded && !folder->lacks_family;
}

// An API is resolved after those that it uses. Each round runs the APIs that are ready side by
// side.
static void resolve_apis(ApiFolder *const *folders) {
    for (;;) {
        ApiFolder **ready = NULL;
        EACH (ApiFolder *, folder, folders)
            if (can_be_resolved(folder))
                arrput(ready, folder);
        if (!ready)
            return;
        run_jobs(resolve_api, (void **)ready);
    }
}

static void enqueue(const Spec *spec, const Api *api, ApiFolder ***queue) {
    ApiFolder *folder = table_get(spec->load_state->folders, api->name);
    if (!folder->was_tried)
        arrput(*queue, folder);
    folder->was_tried = true;
}

bool load_apis(const Spec *spec, Api *const *apis) {
    ApiFolder **queue = NULL;
    int errors = error_count();
    EACH (const Api *, api, apis) {
        EACH (const Api *, used, api->uses)
            enqueue(spec, used, &queue);
        enqueue(spec, api, &queue);
    }
    if (queue) {
        read_families(queue);
        resolve_apis(queue);
    }
    EACH (ApiFolder *, folder, error_count() > errors ? queue : NULL)
        folder->api->is_loaded = false;
    EACH (const Api *, api, apis)
        if (!api->is_loaded)
            return false;
    return true;
}

bool load_one_api(const Spec *spec, const Api *api) {
    if (api->is_loaded)
        return true;
    Api **one = NULL;
    arrput(one, (Api *)api);
    bool is_loaded = load_apis(spec, one);
    arrfree(one);
    return is_loaded;
}

Spec *load_spec(const char *folder, LoadOptions options) {
    Spec *spec = open_spec(folder, options);
    if (!spec)
        return NULL;
    bool is_loaded = load_apis(spec, spec->apis);
    close_spec(spec);
    return is_loaded ? spec : NULL;
}
