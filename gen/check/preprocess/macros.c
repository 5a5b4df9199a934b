#include "check/preprocess/macros.h"

enum { MOST_REMEMBERED = 8 };

// The remembered result of running a directive on some bindings. Most units run it on the same
// ones.
typedef struct Rebinding {
    const MacroBinding *before, *after;
    Reach reach;
    ReleaseSet unusual;
} Rebinding;

static void add_binding(MacroBinding **bindings, MacroBinding added) {
    EACH (MacroBinding, old, *bindings) {
        if (old.definition == added.definition && old.other == added.other &&
            old.is_probed == added.is_probed) {
            (*bindings)[old_index].releases |= added.releases;
            return;
        }
    }
    if (added.releases)
        arrput(*bindings, added);
}

static bool is_in_earlier_branch(const Directive *earlier, const Directive *directive) {
    const Directive *branch = directive->keyword.segment->branch;
    while (branch && earlier && branch->previous != earlier->keyword.segment->branch)
        branch = branch->previous;
    return branch && earlier && branch->previous;
}

static const MacroBinding *rebound(const MacroBinding *before, const Directive *directive,
                                   Reach reach, ReleaseSet unusual) {
    const Directive *definition = directive->kind == DIRECTIVE_DEFINE ? directive : NULL;
    ReleaseSet set = reach.sure & ~unusual;
    ReleaseSet elsewhere = reach.sure & unusual;
    ReleaseSet probed = reach.may & ~reach.sure & ~unusual;
    MacroBinding *after = NULL;
    for (ptrdiff_t i = 0; i < (before ? arrlen(before) : 1); i++) {
        MacroBinding old = before ? before[i] : (MacroBinding){UINT64_MAX};
        const Directive *kept = is_in_earlier_branch(old.other, directive) ? old.other : NULL;
        add_binding(&after, (MacroBinding){old.releases & set, definition, kept});
        add_binding(&after, (MacroBinding){old.releases & elsewhere, old.definition, definition,
                                           old.is_probed});
        add_binding(&after,
                    (MacroBinding){old.releases & probed, definition, old.definition, true});
        old.releases &= ~(set | elsewhere | probed);
        add_binding(&after, old);
    }
    return after;
}

void bind_macro(int unit, Directive *directive, Reach reach, ReleaseSet unusual) {
    Macro *macro = directive->words->name->macro;
    const MacroBinding *before = macro->unit == unit ? macro->bindings : NULL;
    macro->unit = unit;
    macro->is_ever_bound |= reach.may && directive->kind == DIRECTIVE_DEFINE;
    EACH (Rebinding, known, directive->rebindings) {
        if (known.before == before && known.reach.sure == reach.sure &&
            known.reach.may == reach.may && known.unusual == unusual) {
            macro->bindings = known.after;
            return;
        }
    }
    macro->bindings = rebound(before, directive, reach, unusual);
    if (arrlen(directive->rebindings) < MOST_REMEMBERED)
        arrput(directive->rebindings, ((Rebinding){before, macro->bindings, reach, unusual}));
}

void save_or_restore_macro(int unit, const Directive *directive) {
    Macro *macro = macro_of(directive->words->name);
    if (directive->kind == DIRECTIVE_PUSH) {
        arrput(macro->pushed, bindings_in(unit, macro));
    } else if (arrlen(macro->pushed)) {
        macro->bindings = arrpop(macro->pushed);
        macro->unit = macro->bindings ? unit : 0;
    }
}
