#include "check/preprocess/evaluation.h"

#include "check/source/name_facts.h"

enum { MOST_COMPARED = 16 };

static bool still_holds(const Evaluation *evaluation, int unit) {
    EACH (Dependency, dependency, evaluation->dependencies)
        if (bindings_in(unit, dependency.macro) != dependency.bindings)
            return false;
    return true;
}

static Evaluation *evaluate_anew(Project *project, int unit, const Directive *directive) {
    Evaluation *made =
        NEW(Evaluation, directive, .included = UINT64_MAX, .always_included = UINT64_MAX);
    ConditionNotes *notes = &made->notes;
    Span condition = span_of(directive->words);
    made->truth = condition_truth(project, unit, condition, notes, &made->dependencies);
    if (!fails_in_next_major(project, unit, condition, notes->both_at_least.meant))
        notes->both_at_least.meant = 0;
    if (notes->tests_release && file_of(&directive->keyword)->is_checked)
        made->bounds = bounds_of(project, unit, directive);
    EACH (Lexeme, macro, notes->versions)
        if (facts_of(project, macro.name)->versioned)
            arrput(made->version_tests, ((VersionTest){&notes->versions[macro_index]}));
    return made;
}

Evaluation *evaluation_of(Project *project, int unit, Directive *directive) {
    ptrdiff_t count = arrlen(directive->evaluations);
    for (ptrdiff_t i = count - 1; i >= 0 && i >= count - MOST_COMPARED; i--)
        if (still_holds(directive->evaluations[i], unit))
            return directive->evaluations[i];
    Evaluation *made = evaluate_anew(project, unit, directive);
    arrput(directive->evaluations, made);
    return made;
}

const Evaluation **checked_evaluations(const Project *project) {
    const Evaluation **evaluations = NULL;
    EACH (const File *, file, project->files)
        for (ptrdiff_t i = 0; file->is_checked && i < arrlen(file->directives); i++)
            EACH (const Evaluation *, evaluation, file->directives[i].evaluations)
                if (file->directives[i].kind != DIRECTIVE_ASSERT)
                    arrput(evaluations, evaluation);
    return evaluations;
}

bool is_alike_everywhere(const Bound *bound) {
    EACH (const Evaluation *, evaluation, bound->directive->evaluations) {
        bool has_it = false;
        EACH (Bound, other, evaluation->bounds)
            has_it |= other.words.start == bound->words.start && other.version == bound->version &&
                      other.rises == bound->rises;
        if (!has_it)
            return false;
    }
    return true;
}
