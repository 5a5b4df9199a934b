#include "reference/history.h"

#include "model/describe.h"

// One line of a name's declaration: a form, or a member of it or of a type that it contains.
typedef struct {
    const Form *form;
    const Member *member;
    ReleaseSet releases;
} Line;

typedef struct {
    const Name *name;
    Line *lines;
    Table followed; // so that each type is followed once for the same releases
} Outline;

static void add_members(Outline *outline, Member *const *members, Where outer);

// The enumerators of a field's type are no part of the record that has the field.
static void add_contents(Outline *outline, const Declarator *type, Where where, bool is_field) {
    if (is_pointer(type) || is_standard_type(type->base))
        return;
    const char *key = format("%s %llx", type->base, (unsigned long long)where.releases);
    if (table_get(outline->followed, key))
        return;
    table_put(&outline->followed, key, key);
    Definition *chain =
        typedef_chain(&outline->name->api->declared, type->base, where, TO_POINTERS);
    EACH (Definition, step, chain)
        if (!is_field || is_record(definition_kind(&step)))
            add_members(outline, step.member ? step.member->members : step.decl->members,
                        step.where);
    arrfree(chain);
}

static void add_members(Outline *outline, Member *const *members, Where outer) {
    const Name *name = outline->name;
    EACH (const Member *, member, members) {
        Where where = where_both(member->where, outer);
        if (!(where.modes & name->where.modes & relevant_modes(name->api, name->where.modes)))
            continue;
        arrput(outline->lines, ((Line){NULL, member, where.releases}));
        add_members(outline, member->members, where);
        if (member->kind == KIND_FIELD)
            add_contents(outline, &member->type, where, true);
    }
}

static void add_form(Outline *outline, const Form *form) {
    const Member *member = form->member;
    arrput(outline->lines, ((Line){form, NULL, form->meant}));
    if (form->entry)
        return;
    add_members(outline, member ? member->members : form->decl->members, form->where);
    if (member ? member->kind == KIND_FIELD : form->decl->kind == KIND_TYPEDEF)
        add_contents(outline, member ? &member->type : &form->decl->type, form->where, member);
}

// The text of the lines that one release has and the other lacks.
static const char *lines_only_in(const Line *lines, int having, int lacking) {
    const char **texts = NULL;
    EACH (Line, line, lines)
        if (line.releases & BIT(having) && !(line.releases & BIT(lacking)))
            arrput(texts, line.form ? form_text(line.form) : member_form(line.member));
    return texts ? join(texts, "\n") : NULL;
}

// Forms may differ in what their text doesn't show, such as the header. That is no change.
ReleaseSet changing_releases(const Name *name) {
    Outline outline = {name};
    ReleaseSet changes = 0;
    for (ptrdiff_t i = 0; i < arrlen(name->forms); i++)
        add_form(&outline, &name->forms[i]);
    EACH_BIT (release, arrlen(outline.lines) > 1 ? name->where.releases : 0) {
        int next = next_bit(name->where.releases, release + 1);
        if (next >= 0 && !same(lines_only_in(outline.lines, release, next),
                               lines_only_in(outline.lines, next, release)))
            changes |= BIT(next);
    }
    arrfree(outline.lines);
    shfree(outline.followed);
    return changes;
}

static const char *describe_range(const Timeline *timeline, Range range) {
    const char *first = release_name(timeline, first_bit(range.releases));
    const char *last = release_name(timeline, last_bit(range.releases));
    if (range.since < 0 && range.before < 0)
        return "every known release";
    if (range.before < 0)
        return format("%s and later", first);
    if (range.since < 0)
        return format("up to %s", last);
    return same(first, last) ? first : format("%s to %s", first, last);
}

const char *describe_span(const Api *api, ReleaseSet releases) {
    const char **parts = NULL;
    EACH (Range, range, ranges_of(releases, known_releases(api)))
        arrput(parts, describe_range(api->timeline, range));
    return parts ? join(parts, ", ") : "no release";
}

const char *describe_public_modes(const Api *api, ModeSet modes) {
    return describe_modes(api->switches, modes, relevant_modes(api, modes));
}

static const char *with_modes(const Api *api, const char *span, ModeSet modes) {
    const char *when = describe_public_modes(api, modes);
    return when ? format("%s, when %s", span, when) : span;
}

static const char *with_deprecation(const Api *api, const char *text, ReleaseSet releases,
                                    ReleaseSet deprecated) {
    deprecated &= releases;
    if (!deprecated || deprecated == releases)
        return deprecated ? format("%s; deprecated", text) : text;
    if (deprecated == (releases & ~bits_below(first_bit(deprecated))))
        return format("%s; deprecated since %s", text,
                      release_name(api->timeline, first_bit(deprecated)));
    return format("%s; deprecated in %s", text, list_releases(api->timeline, deprecated));
}

const char *describe_life(const Api *api, Where where, ReleaseSet deprecated) {
    return with_deprecation(api, with_modes(api, describe_span(api, where.releases), where.modes),
                            where.releases, deprecated);
}

const char *describe_by_mode(const Name *name) {
    const char **parts = NULL;
    EACH (Where, where, name->by_mode)
        arrput(parts, format("%s%s", describe_life(name->api, where, 0),
                             describe_public_modes(name->api, where.modes) ? "" : ", in any"));
    return parts ? join(parts, "; ") : NULL;
}

const char *summarize(const Name *name) {
    const Api *api = name->api;
    ReleaseSet known = known_releases(api);
    ReleaseSet releases = name->where.releases;
    if (!releases)
        return "no release has this name, but only its versioned symbols";
    const char *span = describe_span(api, releases);
    if (releases == known)
        span = format("%s (%s)", span, list_releases(api->timeline, known));
    Buffer text = {0};
    put(&text,
        with_deprecation(api, name->by_mode ? span : with_modes(api, span, name->where.modes),
                         releases, name->deprecated));
    ReleaseSet changes = changing_releases(name);
    EACH_BIT (release, changes)
        put_format(&text, "%s %s", release == first_bit(changes) ? "; changes in" : ",",
                   release_name(api->timeline, release));
    ReleaseSet anywhere = releases;
    EACH (Where, where, name->by_mode)
        anywhere |= where.releases;
    ReleaseSet next = BIT(last_bit(anywhere)) << 1;
    if (next & known)
        put_format(&text, "; removed in %s", release_name(api->timeline, first_bit(next)));
    if (name->by_mode)
        put_format(&text, "; by mode: %s", describe_by_mode(name));
    return take(&text);
}
