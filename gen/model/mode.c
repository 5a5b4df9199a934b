#include "model/mode.h"

#include "base/list.h"
#include "base/text.h"

enum { MODE_COUNT = 1 << MOST_SWITCHES };

Where where_both(Where a, Where b) {
    return (Where){a.releases & b.releases, a.modes & b.modes};
}

Where where_union(Where a, Where b) {
    return (Where){a.releases | b.releases, a.modes | b.modes};
}

Where newest_default(ReleaseSet releases) {
    return (Where){BIT(last_bit(releases)), BIT(DEFAULT_MODE)};
}

bool where_is_empty(Where where) {
    return !where.releases || !where.modes;
}

bool where_overlaps(Where a, Where b) {
    return !where_is_empty(where_both(a, b));
}

Where *where_without(const Where *pieces, Where cut) {
    Where *left = NULL;
    EACH (Where, piece, pieces) {
        if (!where_overlaps(piece, cut)) {
            arrput(left, piece);
            continue;
        }
        Where other_releases = {piece.releases & ~cut.releases, piece.modes};
        Where other_modes = {piece.releases & cut.releases, piece.modes & ~cut.modes};
        if (!where_is_empty(other_releases))
            arrput(left, other_releases);
        if (!where_is_empty(other_modes))
            arrput(left, other_modes);
    }
    return left;
}

// The modes in which the switch with this index is on.
static ModeSet modes_with(int index) {
    static const ModeSet columns[MOST_SWITCHES] = {0xaaaaaaaaaaaaaaaa, 0xcccccccccccccccc,
                                                   0xf0f0f0f0f0f0f0f0, 0xff00ff00ff00ff00,
                                                   0xffff0000ffff0000, 0xffffffff00000000};
    return columns[index];
}

ModeSet modes_named(const Switch *switches, const char *name) {
    EACH (Switch, each, switches)
        if (same(each.name, name))
            return modes_with((int)each_index);
    return 0;
}

const char **switch_names(const Switch *switches) {
    const char **names = NULL;
    EACH (Switch, each, switches)
        arrput(names, each.name);
    return names;
}

static ModeSet term_modes(Term term) {
    ModeSet modes = ALL_MODES;
    for (int i = 0; i < MOST_SWITCHES; i++) {
        modes &= term.on >> i & 1 ? modes_with(i) : ALL_MODES;
        modes &= term.off >> i & 1 ? ~modes_with(i) : ALL_MODES;
    }
    return modes;
}

// Of the terms that are true in `mode` and in no forbidden mode, the one that covers most of the
// wanted modes. Among equals the shortest wins.
static Term widest_term(unsigned mode, ModeSet wanted, ModeSet forbidden) {
    Term best = {0};
    int best_score = -1;
    for (unsigned tested = 0; tested < MODE_COUNT; tested++) {
        Term term = {tested & mode, tested & ~mode};
        ModeSet modes = term_modes(term);
        int score = count_bits(modes & wanted) * (MOST_SWITCHES + 1) - count_bits(tested);
        if (!(modes & forbidden) && score > best_score) {
            best = term;
            best_score = score;
        }
    }
    return best;
}

Term *modes_terms(ModeSet modes, ModeSet relevant) {
    Term *terms = NULL;
    for (ModeSet left = modes & relevant; left;) {
        Term term = widest_term((unsigned)first_bit(left), left, relevant & ~modes);
        arrput(terms, term);
        left &= ~term_modes(term);
    }
    return terms;
}

ModeSet modes_extended(ModeSet modes, ModeSet relevant) {
    if (!(relevant & ~modes))
        return ALL_MODES;
    ModeSet extended = 0;
    EACH (Term, term, modes_terms(modes, relevant))
        extended |= term_modes(term);
    return extended;
}

const char *modes_parse(const Switch *switches, const char *text, ModeSet *modes) {
    ModeSet term = ALL_MODES;
    bool negated = false;
    bool wants_switch = true;
    *modes = 0;
    EACH (const char *, word, split(text, " ")) {
        ModeSet named = modes_named(switches, word);
        if (wants_switch && same(word, "not")) {
            negated = !negated;
        } else if (wants_switch && named) {
            term &= negated ? ~named : named;
            wants_switch = negated = false;
        } else if (!wants_switch && (same(word, "and") || same(word, "or"))) {
            *modes |= same(word, "or") ? term : 0;
            term = same(word, "or") ? ALL_MODES : term;
            wants_switch = true;
        } else {
            return word;
        }
    }
    *modes |= term;
    return wants_switch ? text : NULL;
}

const char *describe_modes(const Switch *switches, ModeSet modes, ModeSet relevant) {
    const char **alternatives = NULL;
    if (!(relevant & ~modes))
        return NULL;
    EACH (Term, term, modes_terms(modes, relevant)) {
        const char **words = NULL;
        EACH_BIT (i, term.on)
            arrput(words, switches[i].name);
        EACH_BIT (i, term.off)
            arrput(words, format("not %s", switches[i].name));
        arrput(alternatives, join(words, " and "));
    }
    return join(alternatives, " or ");
}
