#include "check/preprocess/operand.h"

#include "check/source/name_facts.h"

Operand negated(Operand operand) {
    if (operand.is_known)
        return known(!operand.number);
    return (Operand){false, operand.can_be_false, operand.can_be_true,
                     .is_unusual = operand.can_be_true && !operand.is_unusual};
}

Operand conjunction(ConditionNotes *notes, Operand a, Operand b) {
    Operand major = a.origin == MAJOR_AT_LEAST ? a : b;
    Operand minor = a.origin == MAJOR_AT_LEAST ? b : a;
    if (major.origin == MAJOR_AT_LEAST && minor.origin == MINOR_AT_LEAST) {
        notes->both_at_least.meant = (Version)(1000 * major.bound + 10 * minor.bound);
        notes->both_at_least.major = *major.at;
        notes->both_at_least.minor = *minor.at;
    }
    Operand result = {false, a.can_be_true && b.can_be_true, a.can_be_false || b.can_be_false,
                      .is_unusual = a.is_unusual || b.is_unusual};
    if ((a.is_known && !a.number) || (b.is_known && !b.number) || (a.is_known && b.is_known))
        result = known(a.is_known && b.is_known && a.number && b.number);
    Operand carried =
        b.origin >= MAJOR_AT_LEAST ? b : a; // through `defined(X) && major >= 12 && ...`
    result.origin = carried.origin >= MAJOR_AT_LEAST ? carried.origin : FROM_NOTHING;
    result.bound = carried.bound;
    result.at = carried.at;
    return result;
}

static const char *mirrored(const char *sign) {
    return *sign == '<' || *sign == '>' ? format("%c%s", *sign == '<' ? '>' : '<', sign + 1) : sign;
}

static void add_comparison(ConditionNotes *notes, Comparison added) {
    EACH (Comparison, old, notes->comparisons)
        if (old.at.offset == added.at.offset && old.constant == added.constant)
            return;
    arrput(notes->comparisons, added);
}

// `a` comes from the release, and `b` doesn't.
static void note_comparison(ConditionNotes *notes, Operand a, const char *sign, Operand b,
                            Operand *result) {
    if (a.origin == FROM_VERSION)
        add_comparison(notes, (Comparison){*(b.at ? b.at : a.at), b.number, sign});
    if (*sign == '>' && (a.origin == FROM_MAJOR || a.origin == FROM_MINOR) && b.number >= 0 &&
        b.number < 100) {
        result->origin = a.origin == FROM_MAJOR ? MAJOR_AT_LEAST : MINOR_AT_LEAST;
        result->bound = b.number + !sign[1];
        result->at = a.at;
    }
}

// version / 1000 is the major, and version % 1000 / 10 the minor.
static Origin origin_of(Operand a, const char *sign, Operand b) {
    if (a.origin == FROM_VERSION && *sign == '/' && b.number == 1000)
        return FROM_MAJOR;
    if (a.origin == FROM_VERSION && *sign == '%')
        return FROM_REST;
    return a.origin == FROM_REST && *sign == '/' && b.number == 10 ? FROM_MINOR : FROM_NOTHING;
}

// That a macro holds the release is a guess from its name, unless it is an API's own. The guess is
// withdrawn if it meets another version, or a constant on another scale.
static bool is_bad_guess(const Project *project, Operand a, Operand b) {
    return a.origin == FROM_VERSION && !facts_of(project, a.at->name)->versioned &&
           (b.origin || (b.number > 1 && b.number < 1000) || b.number >= 100000);
}

Operand arithmetic(Operand a, const char *sign, Operand b) {
    if (!a.is_known || !b.is_known || a.is_tuple != b.is_tuple) {
        bool is_open = (a.is_known || (a.can_be_true && a.can_be_false)) &&
                       (b.is_known || (b.can_be_true && b.can_be_false));
        Operand open = either;
        open.is_unusual = a.is_unusual || b.is_unusual;
        return is_open && a.is_tuple == b.is_tuple ? open : probe;
    }
    Number number;
    if (!apply_binary(number_of(a), sign, number_of(b), &number))
        return probe;
    Operand result = known_number(number);
    result.origin = origin_of(a, sign, b);
    result.at = result.origin ? a.at : NULL;
    return result;
}

// Only a GPU that every release knows makes a branch sure, since a later one implies a later
// release.
static Operand target_comparison(const Config *config, const char *sign, Operand constant) {
    Operand result = probe;
    EACH (const char *, target, constant.is_known ? config->common_targets : NULL) {
        Operand answer = arithmetic(known(strtol(target, NULL, 10)), sign, constant);
        result.can_be_true |= answer.can_be_true;
        result.can_be_false |= answer.can_be_false;
    }
    result.is_unusual = !result.can_be_true && result.can_be_false;
    return result;
}

Operand comparison(const Project *project, ConditionNotes *notes, Operand a, const char *sign,
                   Operand b) {
    if (a.is_target || b.is_target)
        return target_comparison(project->config, a.is_target ? sign : mirrored(sign),
                                 a.is_target ? b : a);
    Operand result = arithmetic(a, sign, b);
    if (!result.is_known)
        return result;
    if (is_bad_guess(project, a, b) || is_bad_guess(project, b, a))
        return probe;
    if (a.origin && !b.origin)
        note_comparison(notes, a, sign, b, &result);
    else if (b.origin && !a.origin)
        note_comparison(notes, b, mirrored(sign), a, &result);
    return result;
}
