#include "toolkit/layout.h"

#include "base/file.h"
#include "toolkit/headers.h"

typedef struct {
    const Contents *contents;
    const char *include, *lib; // the real folders, to which the usual names are links
    Placement *placements;
} Placer;

// Several APIs may ask for the same file, such as an empty library that they share.
static void place(Placer *placer, Placement new) {
    EACH (Placement, old, placer->placements) {
        if (!same(old.path, new.path))
            continue;
        if (!same(old.text, new.text) || !same(old.built, new.built) ||
            !same(old.target, new.target)) {
            error_at(NOWHERE, "the toolkit would have two different files at %s", new.path);
            hint("see the key '" TOOLKIT_KEY "' of each api.yaml");
        }
        return;
    }
    arrput(placer->placements, new);
}

// Some builds look for a library only in lib64/, and some only in lib64/stubs/. It is in both.
static void place_library(Placer *placer, Placement library) {
    const char *name = library.path;
    library.path = path_join(placer->lib, name);
    place(placer, library);
    place(placer,
          (Placement){format("%s/stubs/%s", placer->lib, name), .target = format("../%s", name)});
}

static void place_stub(Placer *placer, const Part *part) {
    const char *name = format("lib%s.so", part->link_name);
    const char *by_soname = format("%s/sonames/%s", placer->lib, part->soname);
    if (placer->contents->links_loaders) {
        place(placer, (Placement){by_soname, .built = name});
    } else {
        place_library(placer, (Placement){name, .built = name});
        place(placer, (Placement){by_soname, .target = format("../%s", name)});
    }
}

static void place_loader(Placer *placer, const Part *part) {
    const char *archive = loader_archive(part);
    place_library(placer, (Placement){archive, .built = archive});
    EACH (const char *, name, part->settings.statics)
        place_library(placer, (Placement){format("lib%s.a", name), .target = archive});
}

static void place_part(Placer *placer, const Part *part) {
    const char *folder = part->settings.folder;
    if (part->stub_script)
        place_stub(placer, part);
    if (part->loader_script)
        place_loader(placer, part);
    if (folder) {
        place(placer, (Placement){path_join(folder, "include"), .target = "../include"});
        place(placer, (Placement){path_join(folder, "lib64"), .target = "../lib64"});
    }
}

static void place_page(Placer *placer, const Source *page) {
    const char *slash = strchr(page->path, '/');
    if (starts_with(page->path, "lib64/"))
        place_library(placer, (Placement){slash + 1, page->text});
    else if (starts_with(page->path, "include/"))
        place(placer, (Placement){path_join(placer->include, slash + 1), page->text});
    else
        place(placer, (Placement){page->path, page->text});
}

Placement *lay_out(const Contents *contents, Source *const *generated, Source *const *pages) {
    const char *target = format("targets/%s-linux", contents->processor);
    Placer placer = {contents, path_join(target, "include"), path_join(target, "lib")};
    place(&placer, (Placement){"include", .target = placer.include});
    place(&placer, (Placement){"lib64", .target = placer.lib});
    place(&placer, (Placement){"lib", .target = placer.lib});
    EACH (const Source *, header, toolkit_headers(contents->spec, generated))
        place(&placer, (Placement){path_join(placer.include, header->path), header->text});
    EACH (const Source *, page, pages)
        place_page(&placer, page);
    EACH (Part, part, contents->parts)
        place_part(&placer, &part);
    return placer.placements;
}
