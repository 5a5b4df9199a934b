#include "spec/presence.h"

#include "spec/headers.h"
#include "spec/where.h"
#include "yaml/read.h"

// The value of a key that import writes. Before the first import, it may stand in the hand-written
// part.
static const Node *imported_value(const SpecDocuments *documents, const char *key) {
    return field(documents->facts, key) ? field(documents->facts, key) : field(documents->own, key);
}

const Node **listed_releases(const SpecDocuments *documents) {
    const Node **releases = NULL;
    EACH (const Node *, release, read_items(imported_value(documents, "releases")))
        arrput(releases, release);
    EACH (const Node *, release, read_items(field(documents->own, "announced")))
        arrput(releases, release);
    return releases;
}

void warn_of_shadowed_releases(const SpecDocuments *documents, const Api *api) {
    EACH (const Node *, item, read_items(field(documents->own, "releases"))) {
        int release = release_named_by(api->timeline, item);
        if (item->text && (release < 0 || !(api->releases & BIT(release)))) {
            warning_at(item->at, "this release is ignored: the list after '---' wins");
            hint("list a release that has no headers yet under 'announced'");
        }
    }
}

static ReleaseSet read_releases(const Api *api, const Node *node) {
    ReleaseSet releases = 0;
    EACH (const Node *, item, read_items(node)) {
        int release = release_named_by(api->timeline, item);
        if (release >= 0 && releases & BIT(release)) {
            error_at(item->at, "the release %s is listed twice", item->text);
            hint("remove one");
        }
        releases |= release >= 0 ? BIT(release) : 0;
    }
    return releases;
}

static void read_absence(Api *api, const Node *node) {
    api->absent = read_ranges(api->timeline, node);
    if (api->absent & api->releases) {
        error_at(node->at, "the API is said to be absent in %s, which it has",
                 describe_releases(api->timeline, api->absent & api->releases,
                                   bits_below(api->timeline->count)));
        hint("narrow 'absent' to the releases whose toolkit had no such library");
    }
}

static void read_late_names(Api *api, const Node *node) {
    EACH (const Node *, item, read_items(node)) {
        if (!check_keys(item, "in names"))
            continue;
        Version version = required(item, "in") ? read_version(field(item, "in")) : 0;
        int release = timeline_find(api->timeline, version);
        EACH (const char *, name, read_texts(required(item, "names"))) {
            const ReleaseSet *others = table_get(api->late, name);
            if (release >= 0)
                table_put(&api->late, name, NEW(ReleaseSet, BIT(release) | (others ? *others : 0)));
        }
    }
}

void read_presence(Api *api, const SpecDocuments *documents) {
    if (documents->facts)
        check_keys(documents->facts, IMPORTED_KEYS);
    api->releases = read_releases(api, imported_value(documents, "releases"));
    api->announced = read_releases(api, field(documents->own, "announced")) & ~api->releases;
    api->releases |= api->announced;
    read_absence(api, field(documents->own, "absent"));
    api->updated = read_ranges(api->timeline, field(documents->own, "updated")) & api->releases;
    api->unnumbered = read_ranges(api->timeline, field(documents->own, "unnumbered_updates"));
    api->updated |= api->unnumbered & api->releases;
    EACH (Pair, pair, read_pairs(field(documents->own, "unexported")))
        arrput(api->unexported,
               ((Unexported){pair.key->text, read_ranges(api->timeline, pair.value)}));
    read_late_names(api, field(documents->own, "late"));
    api->pointer_macros =
        read_subset(api, imported_value(documents, "pointer_macros"), api->releases);
    EACH (const char *, name, read_texts(imported_value(documents, "unprefixed")))
        table_put(&api->unprefixed, name, name);
    EACH (Pair, pair, read_pairs(imported_value(documents, "unseen"))) {
        Header *header = read_header_name(api, pair.key);
        if (header)
            header->unseen = read_subset(api, pair.value, api->releases);
    }
}
