#include "check/preprocess/evaluation.h"
#include "check/rules/rule.h"
#include "check/source/directives.h"
#include "check/source/macro_role.h"
#include "check/source/name_facts.h"

static const char *text_of(const Directive *directive) {
    return file_of(&directive->keyword)->text.source->text;
}

// The offset at which the directive's line starts, or its own if a comment stands before it.
static size_t line_start(const Directive *directive) {
    const char *text = text_of(directive);
    size_t start = directive->start;
    while (start && (text[start - 1] == ' ' || text[start - 1] == '\t'))
        start--;
    return !start || text[start - 1] == '\n' ? start : directive->start;
}

// The offset after its line, with any comment that ends there.
static size_t line_end(const Directive *directive) {
    const char *text = text_of(directive);
    const char *rest = text + directive->end;
    while (starts_with(rest += strspn(rest, " \t"), "/*") && strstr(rest + 2, "*/"))
        rest = strstr(rest + 2, "*/") + 2;
    rest += strcspn(rest, "\n");
    return (size_t)(rest - text) + (*rest != '\0');
}

static void add_edit(Fix *fix, const Directive *in, size_t start, size_t end,
                     const char *replacement) {
    arrput(fix->edits, ((Edit){{&file_of(&in->keyword)->text, start, end}, replacement}));
}

// The branch stays, and those after it go.
static void settle_true(Fix *fix, const Directive *line, const Directive *endif) {
    if (line->kind == DIRECTIVE_IF) {
        add_edit(fix, line, line_start(line), line_end(line), "");
        add_edit(fix, line, line_start(line->next), line_end(endif), "");
        return;
    }
    add_edit(fix, line, line->keyword.offset, line->end, "else");
    if (line->next != endif)
        add_edit(fix, line, line_start(line->next), line_start(endif), "");
}

// The branch goes, and the next one takes its place.
static void settle_false(Fix *fix, const Directive *line, const Directive *endif) {
    const Directive *next = line->next;
    bool is_first = line->kind == DIRECTIVE_IF;
    bool unwraps = is_first && next->kind != DIRECTIVE_ELIF;
    add_edit(fix, line, line_start(line), unwraps ? line_end(next) : line_start(next), "");
    if (unwraps && next != endif)
        add_edit(fix, line, line_start(endif), line_end(endif), "");
    else if (is_first && !unwraps)
        add_edit(fix, line, next->keyword.offset, next->keyword.offset + strlen("el"), "");
}

// Takes out the parentheses and negations around a dead test. Returns what is left.
static Span unwrapped(Span words, bool *is_negated) {
    for (; inner_term(words).start != words.start; words = inner_term(words))
        *is_negated ^= !is(words.start, "(");
    return words;
}

// In `a && TEST` and `a || !TEST`, a test that always holds can go. Null if there is no such term.
static const Fix *dropping_term(Span condition, const Bound *bound, const char *title) {
    bool ignored = false;
    Span *terms = split_terms(unwrapped(condition, &ignored));
    const Fix *fix = NULL;
    EACH (Span, term, terms) {
        bool is_negated = false;
        Span inner = unwrapped(term, &is_negated);
        if (inner.start != bound->words.start || inner.end != bound->words.end) {
            fix = fix ? fix : dropping_term(term, bound, title);
        } else if ((bound->rises != is_negated) == is_one_of(terms->end, " && and ")) {
            Extent extent = extent_of(term);
            if (term_index)
                extent.start = extent_of(terms[term_index - 1]).end;
            else
                extent.end = extent_of(terms[1]).start;
            fix = replacing(extent, "", title);
        }
    }
    arrfree(terms);
    return fix;
}

// In a build for another vendor the version is undefined, so a test of it still tells something.
static bool may_build_without_api(const Project *project, const File *file) {
    for (ptrdiff_t i = 0; i < arrlen(file->directives); i++)
        EACH (Lexeme, word,
              file->directives[i].kind <= DIRECTIVE_ELIF ? file->directives[i].words : NULL)
            if (word.kind == LEXEME_NAME && (macro_role_of(project, word.name) == ROLE_ALWAYS_SET ||
                                             macro_role_of(project, word.name) == ROLE_NEVER_SET))
                return true;
    return false;
}

// A test also tells something if some build gets to it without the header or the compiler that
// defines the macro.
static bool may_lack_version(const Project *project, const Evaluation *evaluation,
                             const Bound *bound) {
    EACH (Lexeme, macro, bound->notes.versions) {
        const Api *api = facts_of(project, macro.name)->versioned;
        if (api ? !(evaluation->always_included & api_bit(project, api))
                : evaluation->meets_host_compiler &&
                      same(macro.name->text, project->config->compiler_major))
            return file_of(&macro)->language != LANGUAGE_CYTHON;
    }
    return false;
}

static const Fix *fix_for(const Bound *bound) {
    const Directive *line = bound->directive;
    const Directive *endif = endif_of(line);
    const File *file = file_of(&line->keyword);
    bool is_negated = false;
    Span whole = unwrapped(span_of(line->words), &is_negated);
    if (!endif)
        return NULL;
    if (whole.start != bound->words.start || whole.end != bound->words.end)
        return dropping_term(whole, bound, "Remove the dead test");
    if (file->language == LANGUAGE_CYTHON) // the branch would have to lose its indentation
        return NULL;
    Fix *fix = NEW(Fix, "Remove the dead guard");
    (bound->rises != is_negated ? settle_true : settle_false)(fix, line, endif);
    return fix;
}

// A guard around an #error is what turns older releases away, so it isn't dead.
static bool guards_an_error(const Directive *line) {
    for (const Directive *branch = line; branch->next; branch = branch->next)
        for (const Directive *inner = branch + 1; inner < branch->next; inner++)
            if (inner->kind == DIRECTIVE_ERROR && inner->keyword.segment->branch == branch)
                return true;
    return false;
}

// Nor is a guard dead that defines a macro for the condition of such an #error.
static bool may_feed_floor(const Bound *bound) {
    const File *file = file_of(&bound->directive->keyword);
    for (const Directive *branch = bound->directive; branch->next; branch = branch->next)
        for (const Directive *inner = branch + 1; inner < branch->next; inner++)
            if (inner->kind == DIRECTIVE_DEFINE && inner->words->name->macro->is_in_condition)
                return file->refusal && file->enforced == bound->version;
    return false;
}

static bool is_blamed(const Project *project, const Directive *line) {
    EACH (const Site *, site, project->sites)
        if (site->use && site->guard == line)
            return true;
    return false;
}

static void judge(Project *project, const RuleInfo *rule, const Evaluation *evaluation,
                  const Bound *bound) {
    const Directive *line = bound->directive;
    const File *file = file_of(&line->keyword);
    if (!file->has_own_floor || bound->version > file->floor.version || !is_written_out(bound) ||
        !bound->notes.versions || !(evaluation->reach.may & file->range) ||
        !is_alike_everywhere(bound) || guards_an_error(line) || may_feed_floor(bound) ||
        is_blamed(project, line))
        return;
    Site *site = add_site(project, (Site){rule, spanning(bound->words),
                                          version_name(bound->version), .is_timeless = true});
    if (!site)
        return;
    site->message =
        format("this test for %s is always %s, since the floor is %s", version_name(bound->version),
               bound->rises ? "true" : "false", version_name(file->floor.version));
    bool may_tell_more =
        may_build_without_api(project, file) || may_lack_version(project, evaluation, bound);
    site->hint = may_tell_more ? "remove the test, unless it also serves builds that lack the macro"
                               : "remove the test, and any branch that it rules out";
    site->guard = line;
    site->fix = may_tell_more ? NULL : fix_for(bound);
}

static void find(Project *project, const RuleInfo *rule) {
    EACH (const Evaluation *, evaluation, checked_evaluations(project))
        for (ptrdiff_t i = 0; i < arrlen(evaluation->bounds); i++)
            judge(project, rule, evaluation, &evaluation->bounds[i]);
}

const Rule dead_guard = {
    {"dead-guard", "A guard tests for a release that the project's floor has passed.",
     "With a floor of 12.0, `#if CUDA_VERSION >= 11030` always holds, and its `#else` is never "
     "compiled. The rule needs a floor that the project states: by `min`, in its build files or "
     "with an `#error`.\n\n"
     "`--fix` removes the guard and the dead branch, unless the file may also be built without "
     "CUDA.",
     .is_opt_in = true},
    find,
};
