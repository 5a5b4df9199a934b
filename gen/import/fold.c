#include "import/fold.h"

#include "model/sort.h"

// What is being folded: the modes of one release, or the releases. Equal declarations from two
// releases become one only if they also exist in the same modes.
typedef enum { ACROSS_MODES, ACROSS_RELEASES } Axis;

static const char *fold_key(const char *identity, Where where, Axis axis) {
    return axis == ACROSS_MODES ? identity
                                : format("%s @%llx", identity, (unsigned long long)where.modes);
}

static const char **member_keys(Member *const *members, Axis axis) {
    const char **keys = NULL;
    EACH (const Member *, member, members)
        arrput(keys, fold_key(member_identity(NULL, member), member->where, axis));
    return keys;
}

static Member **fold_members(Member **old, Member **new, Axis axis);

static Member *fold_member(const Member *old, const Member *new, Axis axis) {
    Member *member = COPY(Member, new);
    member->where = where_union(old->where, new->where);
    member->deprecated |= old->deprecated;
    member->members = fold_members(old->members, new->members, axis);
    return member;
}

// Clears the keys of the fields that the last release so far lacks. If such a field comes back, it
// then gets a line of its own, and the struct's lines stay in the order of the releases.
static void unmatch_removed_fields(Member *const *members, const char **keys) {
    ReleaseSet releases = 0;
    EACH (const Member *, member, members)
        releases |= member->where.releases;
    EACH (const Member *, member, members)
        if (last_bit(member->where.releases) < last_bit(releases))
            keys[member_index] = "";
}

// Merges two lists of fields as a diff would: each keeps its order, and the fields of a longest
// common subsequence are folded into one.
static Member **fold_fields(Member **old, Member **new, Axis axis) {
    const char **old_keys = member_keys(old, axis);
    const char **new_keys = member_keys(new, axis);
    unmatch_removed_fields(old, old_keys);
    ptrdiff_t rows = arrlen(old);
    ptrdiff_t columns = arrlen(new);
    // [i][j] is the length of that subsequence for the lists from old[i] and new[j] on.
    int(*shared_length)[columns + 1] = allocate((size_t)(rows + 1) * sizeof *shared_length);
    for (ptrdiff_t i = rows - 1; i >= 0; i--) {
        for (ptrdiff_t j = columns - 1; j >= 0; j--) {
            int skipping = shared_length[i + 1][j] > shared_length[i][j + 1]
                               ? shared_length[i + 1][j]
                               : shared_length[i][j + 1];
            shared_length[i][j] =
                same(old_keys[i], new_keys[j]) ? shared_length[i + 1][j + 1] + 1 : skipping;
        }
    }
    Member **folded = NULL;
    for (ptrdiff_t i = 0, j = 0; i < rows || j < columns;) {
        if (i < rows && j < columns && same(old_keys[i], new_keys[j]))
            arrput(folded, fold_member(old[i++], new[j++], axis));
        else if (j == columns || (i < rows && shared_length[i + 1][j] >= shared_length[i][j + 1]))
            arrput(folded, old[i++]);
        else
            arrput(folded, new[j++]);
    }
    return folded;
}

static Member **fold_enumerators(Member **old, Member **new, Axis axis) {
    Table folded = NULL;
    Member **members = NULL;
    EACH (const char *, key, member_keys(old, axis))
        table_put(&folded, key, old[key_index]);
    EACH (const char *, key, member_keys(new, axis)) {
        const Member *earlier = table_get(folded, key);
        table_put(&folded, key,
                  earlier ? fold_member(earlier, new[key_index], axis) : new[key_index]);
    }
    for (ptrdiff_t i = 0; i < shlen(folded); i++)
        arrput(members, folded[i].value);
    shfree(folded);
    return members;
}

static Member **fold_members(Member **old, Member **new, Axis axis) {
    if (!old || !new)
        return old ? old : new;
    return (old[0]->kind == KIND_ENUMERATOR ? fold_enumerators : fold_fields)(old, new, axis);
}

static Decl **fold(Decl *const *decls, Axis axis) {
    Table folded = NULL;
    Decl **result = NULL;
    EACH (const Decl *, new, decls) {
        const char *key = fold_key(decl_identity(NULL, new), new->where, axis);
        const Decl *old = table_get(folded, key);
        Decl *decl = COPY(Decl, new);
        if (old) {
            decl->where = where_union(old->where, new->where);
            decl->deprecated |= old->deprecated;
            decl->members = fold_members(old->members, new->members, axis);
        }
        table_put(&folded, key, decl);
    }
    for (ptrdiff_t i = 0; i < shlen(folded); i++)
        arrput(result, folded[i].value);
    return result;
}

Snapshot fold_modes(const Snapshot *snapshots) {
    Snapshot folded = {.release = snapshots[0].release};
    Decl **all = NULL;
    // The last of equal declarations gives the spelling, so the default mode goes last.
    for (ptrdiff_t i = arrlen(snapshots) - 1; i >= 0; i--)
        EACH (Decl *, decl, snapshots[i].decls)
            arrput(all, decl);
    EACH (Decl *, decl, fold(all, ACROSS_MODES))
        snapshot_add(&folded, decl);
    return folded;
}

static int compare_members(const void *a, const void *b) {
    return strcmp((*(Member *const *)a)->name, (*(Member *const *)b)->name);
}

Decl **fold_decls(Decl *const *decls) {
    Decl **folded = fold(decls, ACROSS_RELEASES);
    EACH (Decl *, decl, folded)
        if (decl->kind == KIND_ENUM)
            SORT(decl->members, compare_members);
    sort_decls(folded);
    return folded;
}

static bool same_twin(Twin a, Twin b) {
    return same(a.suffix, b.suffix) && a.abi == b.abi && a.is_inline == b.is_inline &&
           a.is_wrapped == b.is_wrapped && a.is_hidden == b.is_hidden;
}

static bool same_entry(const Entry *a, const Entry *b) {
    return same(a->symbol, b->symbol) && a->header == b->header &&
           a->where.modes == b->where.modes && a->abi == b->abi && same_twin(a->twin, b->twin) &&
           a->is_inline == b->is_inline && same(a->target, b->target) &&
           same(signature_identity(NULL, &a->signature), signature_identity(NULL, &b->signature));
}

static void fold_entry(Function *function, const Entry *new) {
    EACH (Entry *, old, function->entries) {
        if (same_entry(old, new)) {
            old->where.releases |= new->where.releases;
            old->deprecated |= new->deprecated;
            old->retired |= new->retired;
            old->public_pointer |= new->public_pointer;
            old->signature = new->signature;
            return;
        }
    }
    arrput(function->entries, COPY(Entry, new));
    arrlast(function->entries)->function = function;
}

static void fold_reference(Reference **references, Reference new) {
    EACH (Reference, old, *references) {
        if (same(old.name, new.name) && old.where.modes == new.where.modes) {
            (*references)[old_index].where.releases |= new.where.releases;
            return;
        }
    }
    arrput(*references, new);
}

static int compare_references(const void *a, const void *b) {
    const Reference *x = a;
    const Reference *y = b;
    int order = compare_wheres(x->where, y->where);
    return order ? order : strcmp(x->name, y->name);
}

Function **fold_functions(Function *const *functions) {
    Table by_name = NULL;
    Function **folded = NULL;
    EACH (const Function *, new, functions) {
        if (!table_get(by_name, new->name))
            table_put(&by_name, new->name, NEW(Function, new->name, new->at));
        Function *function = table_get(by_name, new->name);
        EACH (const Entry *, entry, new->entries)
            fold_entry(function, entry);
        EACH (Reference, meaning, new->means)
            fold_reference(&function->means, meaning);
        EACH (Reference, lack, new->lacks)
            fold_reference(&function->lacks, lack);
    }
    EACH (const char *, name, table_keys(by_name)) {
        Function *function = table_get(by_name, name);
        SORT(function->means, compare_references);
        SORT(function->lacks, compare_references);
        arrput(folded, function);
    }
    sort_functions(folded);
    return folded;
}
