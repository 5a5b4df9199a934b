#include "import/merge.h"

#include "import/families.h"
#include "import/fold.h"
#include "import/infer.h"
#include "model/by_hand.h"
#include "model/prefixes.h"

static bool was_scanned(const Header *const *scanned_headers, const Header *header) {
    EACH (const Header *, other, scanned_headers)
        if (other == header)
            return true;
    return false;
}

// A snapshot for each release, with the scanned one in its place. A header that was not read in a
// release has its declarations from a neighbour.
static Snapshot *snapshots_with(Api *api, Snapshot scanned, const Header *const *scanned_headers) {
    Snapshot in_spec[MOST_RELEASES] = {0};
    ReleaseSet added = BIT(scanned.release);
    EACH_BIT (release, api->releases)
        in_spec[release] = snapshot_of(api, release);
    EACH (Header *, header, api->headers) {
        if (was_scanned(scanned_headers, header))
            header->unseen &= ~added;
        else if (!(api->releases & added))
            header->unseen |= added;
    }
    api->releases |= added;

    Snapshot *snapshots = NULL;
    EACH_BIT (release, api->releases) {
        Snapshot snapshot = {.release = release};
        EACH (const Header *, header, api->headers) {
            int from = source_release(api, header, release);
            bool is_fresh = from == scanned.release && was_scanned(scanned_headers, header);
            EACH (Decl *, decl, from < 0 ? NULL : (is_fresh ? scanned : in_spec[from]).decls)
                if (decl->header == header)
                    snapshot_add(&snapshot, from == release
                                                ? decl
                                                : copy_to_release(decl, from, release, ALL_MODES));
        }
        arrput(snapshots, snapshot);
    }
    return snapshots;
}

// When a release is imported again: the facts that the spec has for it, and that these headers
// change or lack.
static Difference *replaced_facts(const Api *api, const Snapshot *scanned,
                                  const Header *const *scanned_headers) {
    Difference *replaced = NULL;
    if (!(api->releases & BIT(scanned->release)))
        return NULL;
    Snapshot in_spec = snapshot_of(api, scanned->release);
    // A typedef that differs must not count against its users.
    in_spec.types = scanned->types;
    EACH (Difference, difference, compare_snapshots(&in_spec, scanned, api->scanned)) {
        const Header *header = difference.want ? difference.want->decl->header : NULL;
        if (header && was_scanned(scanned_headers, header) &&
            !(header->unseen & BIT(scanned->release)))
            arrput(replaced, difference);
    }
    return replaced;
}

// The names already listed stay, since facts that are written by hand may have them.
static void record_unprefixed(Api *api, const Snapshot *snapshots) {
    const char **names = table_keys(api->unprefixed);
    api->unprefixed = NULL;
    EACH (Snapshot, snapshot, snapshots)
        EACH (const Decl *, decl, snapshot.decls)
            EACH (const char *, name, uncovered_names(api, decl))
                arrput(names, name);
    SORT(names, compare_strings);
    EACH (const char *, name, names)
        table_put(&api->unprefixed, name, name);
}

Merged merge_release(Api *api, Snapshot scanned, const Header *const *scanned_headers) {
    api->releases &= ~api->announced; // the imported facts are never in those releases
    api->pointer_macros &= api->releases;
    api->announced = 0;
    Merged merged = {.replaced = replaced_facts(api, &scanned, scanned_headers)};
    merged.snapshots = snapshots_with(api, scanned, scanned_headers);
    record_unprefixed(api, merged.snapshots);
    Decl **decls = NULL;
    Function **functions = NULL;
    EACH (Snapshot, snapshot, merged.snapshots) {
        Inferred inferred = infer_functions(api, &snapshot);
        if (inferred.functions) // otherwise all of them are written by hand, and nothing is learned
            api->pointer_macros &= ~BIT(snapshot.release);
        api->pointer_macros |= inferred.has_pointer_macros ? BIT(snapshot.release) : 0;
        EACH (Decl *, decl, inferred.decls)
            arrput(decls, decl);
        EACH (Function *, function, inferred.functions)
            arrput(functions, function);
    }
    EACH (const Function *, function,
          sort_into_families(api, fold_decls(decls), fold_functions(functions)))
        if (!table_get(api->functions, function->name))
            arrput(merged.unmatched, function);
    return merged;
}
