#include "toolkit/toolkit.h"

#include "output/generate.h"
#include "spec/load.h"
#include "toolkit/compile.h"
#include "toolkit/layout.h"
#include "toolkit/pages.h"
#include "toolkit/staging.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

typedef struct {
    Source **generated; // the headers, and the sources of the stubs and the loaders
    Source **pages;     // the toolkit's other text files
    const Part *parts;
    const Placement *placements;
} ToolkitPlan;

static void check_parts(const Contents *contents) {
    if (!contents->parts) {
        error_at(NOWHERE, "the toolkit would have no API");
        hint("name one that has headers in %s",
             release_name(&contents->spec->timeline, contents->release));
    }
    EACH (Part, part, contents->links_loaders ? contents->parts : NULL) {
        if (part.stub_script && !part.loader_script) {
            error_at(NOWHERE, "the %s API has no loader", part.api->name);
            hint("leave it out with --api, or give its api.yaml a 'loader'");
        }
    }
}

// The caller asks error_count().
static ToolkitPlan make_plan(const Spec *spec, ToolkitRequest request, const char *processor) {
    Generation generation = {{request.apis}, request.release, split("include stub loader", " ")};
    ToolkitPlan plan = {generate(spec, generation)};
    if (error_count())
        return plan;
    plan.parts = find_parts(spec, request.release, plan.generated);
    Contents contents = {spec,      request.release,       plan.parts,
                         processor, request.links_loaders, request.has_nvcc};
    check_parts(&contents);
    if (error_count())
        return plan;
    plan.pages = toolkit_pages(&contents);
    plan.placements = lay_out(&contents, plan.generated, plan.pages);
    return plan;
}

static Source *copy_in(const char *folder, const Source *file) {
    return NEW(Source, path_join(folder, file->path), file->text, file->length);
}

// Writes what the libraries are built from. That includes the toolkit's empty headers, so that the
// compiler doesn't find those of another toolkit.
static bool write_sources(const ToolkitPlan *plan, const char *folder) {
    Source **files = NULL;
    EACH (const Source *, file, plan->generated)
        arrput(files, copy_in(folder, file));
    EACH (const Source *, page, plan->pages)
        if (starts_with(page->path, "include/"))
            arrput(files, copy_in(folder, page));
    return replace_files(files);
}

static Build *builds_of(const ToolkitPlan *plan, const char *sources, const char *built) {
    Build *builds = NULL;
    EACH (Part, part, plan->parts) {
        if (part.stub_script)
            arrput(builds, ((Build){format("the %s stub", part.api->name),
                                    path_join(sources, part.stub_script), built}));
        if (part.loader_script)
            arrput(builds, ((Build){format("the %s loader", part.api->name),
                                    path_join(sources, part.loader_script),
                                    path_join(built, loader_archive(&part))}));
    }
    return builds;
}

// A text that starts with #! is a program. errno tells why this failed.
static bool write_text(const char *path, const char *text) {
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, starts_with(text, "#!") ? 0777 : 0666);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "w");
    if (!file)
        return false;
    bool is_written = fputs(text, file) >= 0;
    return fclose(file) == 0 && is_written;
}

static bool fill_draft(const ToolkitPlan *plan, const char *draft, const char *built) {
    EACH (Placement, each, plan->placements) {
        const char *path = path_join(draft, each.path);
        const char **made = NULL;
        if (!make_folders(path_folder(path), &made) ||
            (each.text && !write_text(path, each.text)) ||
            (each.built && rename(path_join(built, each.built), path) != 0) ||
            (each.target && symlink(each.target, path) != 0)) {
            error_at(NOWHERE, "cannot write %s: %s", path, strerror(errno));
            return false;
        }
    }
    return true;
}

static bool carry_out(const ToolkitPlan *plan, const Staging *staging, int jobs) {
    const char *sources = path_join(staging->scratch, "sources");
    // The compilers of a run that was killed may still deliver, so each run has a folder of its
    // own.
    const char *built = format("%s/built-%d", staging->scratch, (int)getpid());
    return write_sources(plan, sources) && run_builds(builds_of(plan, sources, built), jobs) &&
           fill_draft(plan, staging->draft, built) && publish_draft(staging);
}

bool make_toolkit(const Spec *spec, ToolkitRequest request) {
    const char *place = choose_place(request.out);
    const char *processor = place ? probe_tools() : NULL;
    ToolkitPlan plan = processor ? make_plan(spec, request, processor) : (ToolkitPlan){0};
    close_spec(spec);
    if (error_count())
        return false;
    Staging staging;
    bool is_made = open_staging(&staging, place) && carry_out(&plan, &staging, request.jobs);
    close_staging(&staging);
    return is_made;
}
