#include "compare/diff/types.h"

#include "model/describe.h"
#include "model/layout.h"

enum { MOST_NAMED = 6 };

static const char *unqualified(const SymbolTable *symbols, const Declarator *type) {
    const char **words = NULL;
    EACH (const char *, word, split(type_identity(&symbols->types, type), " "))
        if (!same(word, "const") && !same(word, "volatile"))
            arrput(words, word);
    return join(words, " ");
}

static int retyping_breaks(const Differ *differ, const Declarator *old, const Declarator *new) {
    if (types_agree(&differ->old, old, &differ->new, new))
        return 0;
    bool is_requalified = same(unqualified(&differ->old, old), unqualified(&differ->new, new));
    return is_requalified ? BREAKS_SOURCE : BREAKS_SOURCE | BREAKS_BINARIES;
}

// A call still compiles where a parameter has only come to point to const.
int signature_breaks(const Differ *differ, const Signature *old, const Signature *new) {
    if (arrlen(old->params) != arrlen(new->params))
        return BREAKS_SOURCE | BREAKS_BINARIES;
    int breaks = retyping_breaks(differ, &old->returns, &new->returns);
    EACH (Declarator, param, old->params) {
        Declarator now = new->params[param_index];
        if (!is_pointer(&param) || (*now.qualifiers && same(now.before, "*")))
            param.qualifiers = now.qualifiers;
        breaks |= retyping_breaks(differ, &param, &now);
    }
    return breaks;
}

// Whether the record around the field is itself added, removed or of another kind. That change then
// covers the field.
static bool is_covered_by_outer_record(const char *path, Table others) {
    const char *dot = strrchr(path, '.');
    const FieldPosition *outer = dot ? table_get(others, slice(path, (size_t)(dot - path))) : NULL;
    return dot && (!outer || outer->member->kind == KIND_FIELD);
}

static void add_unmatched_fields(Differ *differ, const char *owner, Table positions, Table others,
                                 ChangeKind kind) {
    EACH (const char *, path, table_keys(positions)) {
        const FieldPosition *position = table_get(positions, path);
        if (table_get(others, path) || position->is_padding ||
            is_covered_by_outer_record(path, others))
            continue;
        Change change = {kind, kind == CHANGE_REMOVED ? BREAKS_SOURCE : 0, "field",
                         format("%s.%s", owner, path)};
        *(kind == CHANGE_REMOVED ? &change.before : &change.after) = member_form(position->member);
        add_change(differ, change);
    }
}

// A field's new type breaks binaries here only if the field's size changes. If it moves other
// fields, that is reported as a change of the record's layout.
static void diff_field(Differ *differ, const char *name, const FieldPosition *old,
                       const FieldPosition *new) {
    Change change = {CHANGE_TYPE,
                     BREAKS_SOURCE,
                     "field",
                     name,
                     .before = member_form(old->member),
                     .after = member_form(new->member)};
    bool is_retyped = old->member->kind != new->member->kind ||
                      old->member->bits != new->member->bits ||
                      (old->member->kind == KIND_FIELD
                           ? retyping_breaks(differ, &old->member->type, &new->member->type)
                           : !same(old->member->type.after, new->member->type.after));
    change.breaks |= old->size != new->size ? BREAKS_BINARIES : 0;
    if (is_retyped)
        add_change(differ, change);
    if (new->member->deprecated && !old->member->deprecated)
        add_change(differ, (Change){CHANGE_DEPRECATED, 0, "field", name, .after = change.after});
}

static const char *abridged_list(const char **names) {
    ptrdiff_t count = arrlen(names);
    if (count <= MOST_NAMED)
        return join(names, ", ");
    arrsetlen(names, MOST_NAMED);
    return format("%s and %td more", join(names, ", "), count - MOST_NAMED);
}

// Returns how the layout has changed, or null.
static const char *diff_records(Differ *differ, const char *name, const Decl *old_record,
                                const Decl *new_record) {
    Layout old = layout_of(differ->api, differ->from, differ->mode, old_record);
    Layout new = layout_of(differ->api, differ->to, differ->mode, new_record);
    const char **moved = NULL;
    const char **parts = NULL;
    add_unmatched_fields(differ, name, old.positions, new.positions, CHANGE_REMOVED);
    add_unmatched_fields(differ, name, new.positions, old.positions, CHANGE_ADDED);
    EACH (const char *, path, table_keys(old.positions)) {
        const FieldPosition *before = table_get(old.positions, path);
        const FieldPosition *after = table_get(new.positions, path);
        if (!after || before->is_padding)
            continue;
        diff_field(differ, format("%s.%s", name, path), before, after);
        if (before->offset != after->offset && before->member->kind == KIND_FIELD)
            arrput(moved, path);
    }
    if (old.storage.size != new.storage.size)
        arrput(parts, format("size %lld to %lld", (long long)old.storage.size,
                             (long long)new.storage.size));
    if (old.storage.align != new.storage.align)
        arrput(parts, format("alignment %lld to %lld", (long long)old.storage.align,
                             (long long)new.storage.align));
    if (moved)
        arrput(parts, format("moves %s", abridged_list(moved)));
    return parts && differ->has_layouts ? join(parts, "; ") : NULL;
}

// A name that comes to stand for another version of a record is rebound. Binaries keep the old
// version, unless a function takes the new one under an old symbol, which is a change of its own.
static void diff_record_names(Differ *differ, Change subject, const Decl *old, const Decl *new) {
    bool is_rebound = !same(old->name, new->name);
    if (!is_rebound && !same(subject.name, without_keyword(old->name)))
        return;
    const char *layout = diff_records(differ, subject.name, old, new);
    subject.kind = is_rebound ? CHANGE_REBOUND : CHANGE_LAYOUT;
    const Decl *kept = underlying_type(&differ->new, old->name);
    subject.breaks = layout && (!kept || kept == new) ? BREAKS_BINARIES : 0;
    subject.detail = layout;
    if (is_rebound)
        subject.detail =
            format("%s to %s%s%s", old->name, new->name, layout ? "; " : "", layout ? layout : "");
    if (subject.detail)
        add_change(differ, subject);
}

void diff_types(Differ *differ, Change subject, const Decl *old, const Decl *new) {
    if (is_record(old->kind) && is_record(new->kind)) {
        diff_record_names(differ, subject, old, new);
        return;
    }
    subject.kind = old->kind == KIND_CALLBACK ? CHANGE_SIGNATURE : CHANGE_TYPE;
    subject.before = decl_form(old);
    subject.after = decl_form(new);
    if (old->kind != new->kind)
        subject.breaks = BREAKS_SOURCE | BREAKS_BINARIES;
    else if (old->kind == KIND_TYPEDEF)
        subject.breaks = retyping_breaks(differ, &old->type, &new->type);
    else if (old->kind == KIND_CALLBACK &&
             signature_difference(&differ->old, &old->signature, &differ->new, &new->signature))
        subject.breaks = BREAKS_SOURCE | signature_breaks(differ, &old->signature, &new->signature);
    if (subject.breaks && old->kind == KIND_CALLBACK && !same(old->name, new->name) &&
        underlying_type(&differ->new, old->name)) {
        subject.kind = CHANGE_REBOUND;
        subject.breaks = BREAKS_SOURCE;
    }
    if (subject.breaks)
        add_change(differ, subject);
}
