#include "toolkit/layout.h"

#include "base/file.h"
#include "toolkit/headers.h"

typedef struct {
    const Contents *contents;
    const char *include, *lib; // the real folders, to which the usual names are links
    Placement *placements;
} ToolkitTree;

// Several APIs may ask for the same file, such as an empty library that they share.
static void place(ToolkitTree *tree, Placement new) {
    EACH (Placement, old, tree->placements) {
        if (!same(old.path, new.path))
            continue;
        if (!same(old.text, new.text) || !same(old.built, new.built) ||
            !same(old.target, new.target)) {
            error_at(NOWHERE, "the toolkit would have two different files at %s", new.path);
            hint("see the key '" TOOLKIT_KEY "' of each api.yaml");
        }
        return;
    }
    arrput(tree->placements, new);
}

// Some builds look for a library only in lib64/, and some only in lib64/stubs/. It is in both.
static void place_library(ToolkitTree *tree, Placement library) {
    const char *name = library.path;
    library.path = path_join(tree->lib, name);
    place(tree, library);
    place(tree,
          (Placement){format("%s/stubs/%s", tree->lib, name), .target = format("../%s", name)});
}

static void place_stub(ToolkitTree *tree, const Part *part) {
    const char *name = format("lib%s.so", part->link_name);
    const char *by_soname = format("%s/sonames/%s", tree->lib, part->soname);
    if (tree->contents->links_loaders) {
        place(tree, (Placement){by_soname, .built = name});
    } else {
        place_library(tree, (Placement){name, .built = name});
        place(tree, (Placement){by_soname, .target = format("../%s", name)});
    }
}

static void place_loader(ToolkitTree *tree, const Part *part) {
    const char *archive = loader_archive(part);
    place_library(tree, (Placement){archive, .built = archive});
    EACH (const char *, name, part->settings.statics)
        place_library(tree, (Placement){format("lib%s.a", name), .target = archive});
}

static void place_part(ToolkitTree *tree, const Part *part) {
    const char *folder = part->settings.folder;
    if (part->stub_script)
        place_stub(tree, part);
    if (part->loader_script)
        place_loader(tree, part);
    if (folder) {
        place(tree, (Placement){path_join(folder, "include"), .target = "../include"});
        place(tree, (Placement){path_join(folder, "lib64"), .target = "../lib64"});
    }
}

static void place_page(ToolkitTree *tree, const Source *page) {
    const char *slash = strchr(page->path, '/');
    if (starts_with(page->path, "lib64/"))
        place_library(tree, (Placement){slash + 1, page->text});
    else if (starts_with(page->path, "include/"))
        place(tree, (Placement){path_join(tree->include, slash + 1), page->text});
    else
        place(tree, (Placement){page->path, page->text});
}

Placement *lay_out(const Contents *contents, Source *const *generated, Source *const *pages) {
    const char *target = format("targets/%s-linux", contents->processor);
    ToolkitTree tree = {contents, path_join(target, "include"), path_join(target, "lib")};
    place(&tree, (Placement){"include", .target = tree.include});
    place(&tree, (Placement){"lib64", .target = tree.lib});
    place(&tree, (Placement){"lib", .target = tree.lib});
    EACH (const Source *, header, toolkit_headers(contents->spec, generated))
        place(&tree, (Placement){path_join(tree.include, header->path), header->text});
    EACH (const Source *, page, pages)
        place_page(&tree, page);
    EACH (Part, part, contents->parts)
        place_part(&tree, &part);
    return tree.placements;
}
