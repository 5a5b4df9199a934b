#include "reference/history.h"

// Those of the releases `among`, but for the first, in which the set starts or ends.
static ReleaseSet turns_within(ReleaseSet set, ReleaseSet among) {
    ReleaseSet turns = 0;
    Range *ranges = among & ~set ? ranges_of(set, among) : NULL;
    EACH (Range, range, ranges)
        turns |=
            (range.since < 0 ? 0 : BIT(range.since)) | (range.before < 0 ? 0 : BIT(range.before));
    arrfree(ranges);
    return turns;
}

static const char *forms_in(const Name *name, int release) {
    const char **texts = NULL;
    EACH (Form, form, name->forms)
        if (form.meant & BIT(release))
            arrput(texts, form_text(&form));
    SORT(texts, compare_strings);
    return join(texts, "\n");
}

static ReleaseSet member_turns(const Name *name, Member *const *members, Where outer) {
    ReleaseSet turns = 0;
    EACH (const Member *, member, members) {
        Where where = where_both(member->where, outer);
        if (where.modes & name->where.modes & relevant_modes(name->api, name->where.modes))
            turns |= turns_within(where.releases, name->where.releases) |
                     member_turns(name, member->members, where);
    }
    return turns;
}

// Its own members, and those of the enum or the record that a typedef stands for.
static ReleaseSet form_member_turns(const Name *name, const Form *form) {
    if (form->entry)
        return 0;
    const Declarator *target = typedef_target(&(Definition){form->decl, form->member});
    ReleaseSet turns =
        member_turns(name, form->member ? form->member->members : form->decl->members, form->where);
    if (target && !is_pointer(target))
        EACH (Definition, step,
              typedef_chain(&name->api->declared, target->base, form->where, TO_POINTERS))
            turns |= member_turns(name, step.decl->members, step.where);
    return turns;
}

// Forms may differ in what their text doesn't show, such as the header. That is no change.
ReleaseSet changing_releases(const Name *name) {
    ReleaseSet among = name->where.releases;
    ReleaseSet turns = 0;
    ReleaseSet changes = 0;
    EACH (Form, form, name->forms) {
        turns |= turns_within(form.meant, among);
        changes |= form_member_turns(name, &form);
    }
    EACH_BIT (release, turns)
        if (!same(forms_in(name, last_bit(among & bits_below(release))), forms_in(name, release)))
            changes |= BIT(release);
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
    put(&text, with_deprecation(api, with_modes(api, span, name->where.modes), releases,
                                name->deprecated));
    ReleaseSet changes = changing_releases(name);
    EACH_BIT (release, changes)
        put_format(&text, "%s %s", release == first_bit(changes) ? "; changes in" : ",",
                   release_name(api->timeline, release));
    Where elsewhere = name->elsewhere;
    ReleaseSet next = BIT(last_bit(releases)) << 1;
    if (elsewhere.releases)
        put_format(&text, "; also %s", describe_life(api, elsewhere, 0));
    else if (next & known)
        put_format(&text, "; removed in %s", release_name(api->timeline, first_bit(next)));
    return take(&text);
}
