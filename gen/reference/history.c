#include "reference/history.h"

#include "reference/list.h"

static const char *forms_in(const Name *name, int release) {
    const char **texts = NULL;
    EACH (Form, form, name->forms)
        if (form.meant & BIT(release))
            arrput(texts, form_text(&form));
    SORT(texts, compare_strings);
    return join(texts, "\n");
}

// Among these releases, those in which the name comes, goes or takes another form.
static ReleaseSet turning_releases(const Name *name, ReleaseSet among) {
    ReleaseSet turns = 0;
    EACH_BIT (release, among) {
        int next = next_bit(among, release + 1);
        ReleaseSet both = next < 0 ? 0 : BIT(release) | BIT(next);
        bool may_differ = false;
        EACH (Form, form, name->forms)
            may_differ |= count_bits(form.meant & both) == 1;
        if (may_differ && !same(forms_in(name, release), forms_in(name, next)))
            turns |= BIT(next);
    }
    return turns;
}

ReleaseSet changing_releases(const Name *name, const Name *const *parts) {
    ReleaseSet changes = turning_releases(name, name->where.releases);
    EACH (const Name *, part, parts)
        if (part->forms && part->forms[0].member)
            changes |= turning_releases(part, name->where.releases);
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
    ReleaseSet changes = changing_releases(name, parts_of(name));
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
