#include "model/guard.h"

GuardSyntax c_syntax(const char *version_macro) {
    return (GuardSyntax){version_macro, NULL, GUARD_ENCODED, " && ", " || "};
}

GuardSyntax python_syntax(const char *subject, const char *minor) {
    return (GuardSyntax){subject, minor, GUARD_TUPLE, " and ", " or "};
}

const char *version_test(const GuardSyntax *syntax, const char *sign, Version version) {
    const char *subject = syntax->subject;
    int major = version_major(version);
    int minor = version_minor(version);
    if (syntax->form == GUARD_TUPLE)
        return format("%s %s (%d, %d)",
                      syntax->minor ? format("(%s, %s)", subject, syntax->minor) : subject, sign,
                      major, minor);
    if (syntax->form == GUARD_CALL)
        return format("%s%s(%d, %d)", *sign == '<' ? "!" : "", subject, major, minor);
    if (syntax->form == GUARD_PARTS && minor)
        return format("%s %c %d%s(%s == %d%s%s %s %d)", subject, *sign, major, syntax->either,
                      subject, major, syntax->both, syntax->minor, sign, minor);
    return format("%s %s %d", subject, sign, syntax->form == GUARD_PARTS ? major : version);
}

// Joins operands, with parentheses around those that have the other operator outside of any.
static const char *join_operands(const char **operands, const char *sign, const char *other_sign) {
    for (ptrdiff_t i = 0; arrlen(operands) > 1 && i < arrlen(operands); i++) {
        int depth = 0;
        const char *c = operands[i];
        for (; *c && (depth || !starts_with(c, other_sign)); c++)
            depth += (*c == '(') - (*c == ')');
        if (*c)
            operands[i] = format("(%s)", operands[i]);
    }
    return join(operands, sign);
}

static const char *all_of(const GuardSyntax *syntax, const char **operands) {
    return join_operands(operands, syntax->both, syntax->either);
}

static const char *any_of(const GuardSyntax *syntax, const char **operands) {
    return join_operands(operands, syntax->either, syntax->both);
}

static const char *release_test(const Timeline *timeline, const GuardSyntax *syntax, ReleaseSet set,
                                ReleaseSet context) {
    const char **alternatives = NULL;
    EACH (Range, range, ranges_of(set, context)) {
        const char **bounds = NULL;
        if (range.since >= 0)
            arrput(bounds, version_test(syntax, ">=", timeline->versions[range.since]));
        if (range.before >= 0)
            arrput(bounds, version_test(syntax, "<", timeline->versions[range.before]));
        arrput(alternatives, all_of(syntax, bounds));
    }
    return alternatives ? any_of(syntax, alternatives) : "0";
}

static const char *mode_test(const Switch *switches, const GuardSyntax *syntax, ModeSet modes,
                             ModeSet context) {
    const char **alternatives = NULL;
    EACH (Term, term, modes_terms(modes, context)) {
        const char **tests = NULL;
        EACH_BIT (i, term.on)
            arrput(tests, switches[i].on);
        EACH_BIT (i, term.off)
            arrput(tests, switches[i].off);
        arrput(alternatives, all_of(syntax, tests));
    }
    return any_of(syntax, alternatives);
}

const char *guard_text(const Api *api, const GuardSyntax *syntax, Where where, Where context) {
    const char **tests = NULL;
    if (context.releases & ~where.releases)
        arrput(tests, release_test(api->timeline, syntax, where.releases, context.releases));
    if (context.modes & ~where.modes)
        arrput(tests, mode_test(syntax->switches ? syntax->switches : api->switches, syntax,
                                where.modes, context.modes));
    const char *text = tests ? all_of(syntax, tests) : NULL;
    arrfree(tests);
    return text;
}

// A thing that came with an update of the newest release counts from the release after that, so the
// guard is made on a timeline that has one more.
const char *guard_for_any_update(const Api *api, const char *name, const GuardSyntax *syntax,
                                 Where where, Where context, bool is_negated) {
    Timeline timeline = *api->timeline;
    Api extended = *api;
    ReleaseSet newest = BIT(timeline.count - 1);
    const ReleaseSet *listed = table_get(api->late, name);
    ReleaseSet late = listed ? *listed : 0;
    if ((api->updated | late) & newest && timeline.count < MOST_RELEASES) {
        timeline.versions[timeline.count] = timeline.versions[timeline.count - 1] + 10;
        timeline.count++;
        extended.timeline = &timeline;
        extended.releases |= newest << 1;
        where.releases |= (where.releases & newest) << 1;
        context.releases |= (context.releases & newest) << 1;
    }
    EACH (Range, range, api->updated ? ranges_of(where.releases, extended.releases) : NULL)
        where.releases &= ~(BIT(first_bit(range.releases)) & api->updated);
    where.releases &= ~late;
    if (is_negated)
        where.releases = context.releases & ~where.releases;
    return guard_text(&extended, syntax, where, context);
}

bool own_version_tells(const Api *api, ReleaseSet releases, ReleaseSet context) {
    if (!api->own_version_macro)
        return false;
    EACH (Range, range, ranges_of(releases, api->releases))
        if (api->unnumbered & BIT(first_bit(range.releases)))
            return false;
    EACH_BIT (with, releases & context & api->releases)
        EACH_BIT (without, ~releases & context & api->releases)
            if (api->own_versions[with] == api->own_versions[without])
                return false;
    return true;
}

// Each bound is the macro's value in a release that has the thing.
static const char **own_version_bounds(const Api *api, Range range, ReleaseSet context) {
    const char *macro = api->own_version_macro;
    const char **bounds = NULL;
    int first = first_bit(range.releases);
    int last = last_bit(range.releases);
    if (context & bits_below(first) || api->updated & BIT(first))
        arrput(bounds, format("%s >= %lld", macro, (long long)api->own_versions[first]));
    if (range.before >= 0)
        arrput(bounds, format("%s <= %lld", macro, (long long)api->own_versions[last]));
    return bounds;
}

const char *own_version_test(const Api *api, ReleaseSet releases, ReleaseSet context) {
    GuardSyntax syntax = c_syntax(api->own_version_macro);
    const char **alternatives = NULL;
    context &= api->releases;
    EACH (Range, range, ranges_of(releases, context)) {
        const char **bounds = own_version_bounds(api, range, context);
        if (!bounds)
            return NULL;
        arrput(alternatives, all_of(&syntax, bounds));
    }
    return alternatives ? any_of(&syntax, alternatives) : "0";
}
