#include "check/code/symbols.h"
#include "check/preprocess/supply.h"
#include "check/rules/dependents.h"
#include "check/rules/remedy.h"
#include "check/rules/rule.h"
#include "check/source/directives.h"
#include "check/source/name_facts.h"

// The words `defined X` or `defined(X)` of the condition, with any `!`. None if it doesn't ask so.
static Span defined_test(Span condition, const Lexeme *name) {
    for (const Lexeme *word = condition.start; word < condition.end; word++) {
        const Lexeme *operand = defined_operand(word, condition.end);
        if (operand && operand->name == name->name && operand->offset == name->offset)
            return (Span){word - (word > condition.start && is(word - 1, "!")),
                          operand + 1 + (operand > word + 1 && operand + 1 < condition.end)};
    }
    return (Span){0};
}

static bool has_other_parts(Span condition) {
    for (const Lexeme *word = condition.start; word < condition.end; word++)
        if (is_one_of(word, " && || "))
            return true;
    return false;
}

static const Fix *fix_for(const Project *project, const Evaluation *evaluation, Span asked,
                          Remedy remedy) {
    const Directive *directive = evaluation->directive;
    const File *file = file_of(&directive->keyword);
    uint64_t included =
        remedy.tested && remedy.tested->version_macro ? evaluation->included : file->libraries;
    if (!asked.start || !remedy.test || remedy.proviso ||
        (remedy.tested && !(included & api_bit(project, remedy.tested))))
        return NULL;
    const char *text = fitted(span_of(directive->words), asked, remedy.test);
    if (ends_with(directive->keyword.name->text, "def")) // its first words stand at the keyword
        text = format("%s %s", directive->kind == DIRECTIVE_IF ? "if" : "elif", text);
    return replacing(extent_of(asked), text, "Test the version instead");
}

static void judge(Project *project, const RuleInfo *rule, const Evaluation *evaluation,
                  const Lexeme *word) {
    const NameFacts *facts = facts_of(project, word->name);
    if (word->name->macro || symbol_of(word->name)->declared ||
        file_of(word)->language == LANGUAGE_CYTHON)
        return;
    Site *site = add_site(project, (Site){rule, *word, word->name->text,
                                          evaluation->reach.may & surely_present(facts)});
    if (!site)
        return;
    Span condition = span_of(evaluation->directive->words);
    Span asked = defined_test(condition, word);
    site->message = with_failing_releases(
        project, site,
        format("the preprocessor never sees the %s '%s', which is no macro",
               facts->kind == KIND_PROTOTYPE ? "function" : kind_name(facts->kind),
               word->name->text));
    WantedGuard wanted = {facts->releases, facts->api, true, asked.start && is(asked.start, "!"),
                          has_other_parts(condition)};
    site->guard = evaluation->directive;
    Remedy remedy = advise(project, site, wanted);
    if (can_flip(project, evaluation->directive, site->hurt))
        site->fix = fix_for(project, evaluation, asked, remedy);
}

static void find(Project *project, const RuleInfo *rule) {
    EACH (const Evaluation *, evaluation, checked_evaluations(project))
        EACH (Lexeme, word, evaluation->notes.non_macros)
            judge(project, rule, evaluation, &word);
}

const Rule ifdef_on_non_macro = {
    {"ifdef-on-non-macro", "The preprocessor is asked about a name that is no macro.",
     "`#ifdef`, `defined` and `#if` see only macros. An enumerator, a type or a function looks "
     "undefined to them in every release, so the code that needs it is silently left out.\n\n"
     "Test the version in which the name came, as `--fix` does."},
    find,
};
