#include "check/rules/rule.h"
#include "check/rules/unsupplied.h"
#include "check/source/directives.h"
#include "check/source/name_facts.h"

// A file that asks about both macros is prepared for either header.
static void judge_api_version(Project *project, const RuleInfo *rule, const Evaluation *evaluation,
                              VersionTest test) {
    const File *file = file_of(&evaluation->directive->keyword);
    const char *name = test.macro->name->text;
    if (test.is_supplied || !test.other ||
        (asks_about(file, name) && asks_about(file, test.other->version_macro)))
        return;
    const char *header = facts_of(project, test.macro->name)->versioned->main_header->name;
    Site *site = add_unsupplied(project, rule, evaluation, test.macro,
                                format("%s is not defined here: only %s defines it", name, header));
    if (site)
        site->hint = format("test %s, or include <%s>", test.other->version_macro, header);
}

static bool asks_about_compiler(const Config *config, const File *file) {
    EACH (const char *, mark, config->compiler_marks)
        if (asks_about(file, mark))
            return true;
    return false;
}

// A project may ask through a macro of its own, which a header defines for the device compiler.
static bool is_for_host_alone(const Config *config, const Directive *condition) {
    const File *file = file_of(&condition->keyword);
    Span words = span_of(condition->words);
    for (const Lexeme *word = words.start; word < words.end; word++)
        EACH (const Directive *, definition, macro_definitions(word->name))
            if (asks_about_compiler(config, file_of(&definition->keyword)))
                return false;
    return !asks_about_compiler(config, file) && !file->is_included && !file->is_header &&
           file->language <= LANGUAGE_CXX;
}

// As in `__CUDACC_VER_MAJOR__ >= 13 || CUDA_VERSION >= 13000`, which serves either compiler.
static bool also_tests_api(const Evaluation *evaluation) {
    return arrlen(evaluation->version_tests) > 0;
}

static void judge_compiler_version(Project *project, const RuleInfo *rule,
                                   const Evaluation *evaluation, const Lexeme *macro) {
    if (!same(macro->name->text, project->config->compiler_major) || also_tests_api(evaluation) ||
        !is_for_host_alone(project->config, evaluation->directive))
        return;
    Site *site = add_unsupplied(
        project, rule, evaluation, macro,
        format("only the device compiler defines %s, and this is a host file", macro->name->text));
    if (site)
        site->hint = format(
            "test %s", evaluation->included
                           ? project->spec->apis[first_bit(evaluation->included)]->version_macro
                           : "the version macro of the API's header");
}

static void find(Project *project, const RuleInfo *rule) {
    EACH (const Evaluation *, evaluation, checked_evaluations(project)) {
        EACH (VersionTest, test, evaluation->version_tests)
            judge_api_version(project, rule, evaluation, test);
        EACH (Lexeme, macro, evaluation->notes.versions)
            judge_compiler_version(project, rule, evaluation, &macro);
    }
}

const Rule wrong_version_macro = {
    {"wrong-version-macro", "A version macro is tested that this file never gets.",
     "A file that includes only the runtime's headers has `CUDART_VERSION` and no `CUDA_VERSION`, "
     "and a file for the host compiler has no `__CUDACC_VER_MAJOR__`. The missing macro counts as "
     "0, so every release takes the branch for the oldest.\n\n"
     "Test the macro of a header that the file includes."},
    find,
};
