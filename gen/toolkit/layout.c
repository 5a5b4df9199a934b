#include "toolkit/layout.h"

#include "base/file.h"
#include "toolkit/headers.h"

typedef struct {
    const Contents *contents;
    const char *include, *lib; // the real folders, to which the usual names are links
    Placement *placements;
} Layout;

// Several APIs may ask for the same file, such as an empty library that they share.
static void place(Layout *layout, Placement new) {
    EACH (Placement, old, layout->placements) {
        if (!same(old.path, new.path))
            continue;
        if (!same(old.text, new.text) || !same(old.built, new.built) ||
            !same(old.target, new.target)) {
            error_at(NOWHERE, "the toolkit would have two different files at %s", new.path);
            hint("see the key '" TOOLKIT_KEY "' of each api.yaml");
        }
        return;
    }
    arrput(layout->placements, new);
}

// Some builds look for a library only in lib64/, and some only in lib64/stubs/. It is in both.
static void place_library(Layout *layout, Placement library) {
    const char *name = library.path;
    library.path = path_join(layout->lib, name);
    place(layout, library);
    place(layout,
          (Placement){format("%s/stubs/%s", layout->lib, name), .target = format("../%s", name)});
}

static void place_stub(Layout *layout, const Part *part) {
    const char *name = format("lib%s.so", part->link_name);
    const char *by_soname = format("%s/sonames/%s", layout->lib, part->soname);
    if (layout->contents->links_loaders) {
        place(layout, (Placement){by_soname, .built = name});
    } else {
        place_library(layout, (Placement){name, .built = name});
        place(layout, (Placement){by_soname, .target = format("../%s", name)});
    }
}

static void place_loader(Layout *layout, const Part *part) {
    const char *archive = loader_archive(part);
    place_library(layout, (Placement){archive, .built = archive});
    EACH (const char *, name, part->settings.statics)
        place_library(layout, (Placement){format("lib%s.a", name), .target = archive});
}

static void place_part(Layout *layout, const Part *part) {
    const char *folder = part->settings.folder;
    if (part->stub_script)
        place_stub(layout, part);
    if (part->loader_script)
        place_loader(layout, part);
    if (folder) {
        place(layout, (Placement){path_join(folder, "include"), .target = "../include"});
        place(layout, (Placement){path_join(folder, "lib64"), .target = "../lib64"});
    }
}

static void place_page(Layout *layout, const Source *page) {
    const char *slash = strchr(page->path, '/');
    if (starts_with(page->path, "lib64/"))
        place_library(layout, (Placement){slash + 1, page->text});
    else if (starts_with(page->path, "include/"))
        place(layout, (Placement){path_join(layout->include, slash + 1), page->text});
    else
        place(layout, (Placement){page->path, page->text});
}

Placement *lay_out(const Contents *contents, Source *const *generated, Source *const *pages) {
    const char *target = format("targets/%s-linux", contents->processor);
    Layout layout = {contents, path_join(target, "include"), path_join(target, "lib")};
    place(&layout, (Placement){"include", .target = layout.include});
    place(&layout, (Placement){"lib64", .target = layout.lib});
    place(&layout, (Placement){"lib", .target = layout.lib});
    EACH (const Source *, header, toolkit_headers(contents->spec, generated))
        place(&layout, (Placement){path_join(layout.include, header->path), header->text});
    EACH (const Source *, page, pages)
        place_page(&layout, page);
    EACH (Part, part, contents->parts)
        place_part(&layout, &part);
    return layout.placements;
}
