#include "check/rules/idiom.h"

#include "check/source/macro_role.h"
#include "check/source/name_facts.h"

static const char *version_word(const Project *project, const ConditionNotes *notes,
                                MacroRole role) {
    EACH (Lexeme, word, notes->versions)
        if (macro_role_of(project, word.name) == role)
            return word.name->text;
    return NULL;
}

// The minor that goes with a major: by its name, if the test doesn't show it.
static const char *minor_for(const Project *project, const ConditionNotes *notes,
                             const char *major) {
    const char *word = strstr(major, "MAJOR");
    if (version_word(project, notes, ROLE_MINOR) || !word)
        return version_word(project, notes, ROLE_MINOR);
    return format("%.*sMINOR%s", (int)(word - major), major, word + strlen("MAJOR"));
}

static GuardSyntax syntax_in(const File *file, const char *subject, const char *minor,
                             GuardForm form) {
    GuardSyntax syntax =
        file->language == LANGUAGE_CYTHON ? python_syntax(subject, minor) : c_syntax(subject);
    syntax.minor = minor;
    syntax.form = form;
    return syntax;
}

static GuardSyntax syntax_of_notes(const Project *project, const File *file,
                                   const ConditionNotes *notes) {
    const char *version = version_word(project, notes, ROLE_VERSION);
    const char *major = version_word(project, notes, ROLE_MAJOR);
    const char *minor = major ? minor_for(project, notes, major) : NULL;
    if (version || !minor)
        return syntax_in(file, version, NULL, GUARD_ENCODED);
    return syntax_in(file, major, minor, notes->uses_tuple ? GUARD_TUPLE : GUARD_PARTS);
}

static int64_t number_at(const Lexeme *word) {
    return word->kind == LEXEME_NUMBER && word->name->length < 10
               ? strtoll(word->name->text, NULL, 10)
               : -1;
}

// A project's own macro, called with a major and a minor, that holds from that release on.
static bool is_at_least_call(const Bound *bound) {
    const Lexeme *word = bound->words.start;
    return bound->rises && bound->words.end - word == 6 && is(word + 1, "(") &&
           1000 * number_at(word + 2) + 10 * number_at(word + 4) == bound->version;
}

// `NAME >= 12040`, where the name may be the project's own for the version.
static bool is_plain_comparison(const Bound *bound) {
    const Lexeme *word = bound->words.start;
    const Comparison *comparisons = bound->notes.comparisons;
    return bound->words.end - word == 3 && word->kind == LEXEME_NAME && arrlen(comparisons) == 1 &&
           comparisons->constant == number_at(word + 2);
}

GuardSyntax syntax_of_bound(Project *project, const Bound *bound) {
    const File *file = file_of(bound->words.start);
    if (is_at_least_call(bound) || is_plain_comparison(bound))
        return syntax_in(file, bound->words.start->name->text, NULL,
                         is_at_least_call(bound) ? GUARD_CALL : GUARD_ENCODED);
    return syntax_of_notes(project, file, &bound->notes);
}

// The compiler's version is no model for a file that the host compiler may read.
static void learn(Project *project, const File *file, const Evaluation *evaluation, Idiom *idiom) {
    idiom->uses_has |= evaluation->notes.uses_has;
    if (idiom->syntax.subject)
        return;
    GuardSyntax syntax = evaluation->bounds ? syntax_of_bound(project, evaluation->bounds)
                                            : syntax_of_notes(project, file, &evaluation->notes);
    if (file->language == LANGUAGE_CUDA || !same(syntax.subject, project->config->compiler_major))
        idiom->syntax = syntax;
}

static const Idiom *own_idiom(Project *project, File *file) {
    if (file->idiom)
        return file->idiom;
    Idiom *idiom = allocate(sizeof *idiom);
    for (ptrdiff_t i = 0; i < arrlen(file->directives); i++)
        EACH (const Evaluation *, evaluation, file->directives[i].evaluations)
            learn(project, file, evaluation, idiom);
    return file->idiom = idiom;
}

const Idiom *idiom_of(Project *project, File *file) {
    const Idiom *idiom = own_idiom(project, file);
    EACH (File *, other, file->language == LANGUAGE_CYTHON ? project->files : NULL)
        if (!idiom->syntax.subject && other->language == LANGUAGE_CYTHON)
            idiom = own_idiom(project, other);
    return idiom;
}

static bool is_passed(Project *project, const char *variable) {
    Name *name = name_of_text(project, variable);
    return name->is_tested || name->macro || facts_of(project, name)->versioned ||
           starts_with(variable, "CUSPEC_") || same(variable, project->config->compiler_minor);
}

const char *unpassed_variable(Project *project, const GuardSyntax *syntax, const char *test) {
    const char *minor = syntax->minor && strstr(test, syntax->minor) ? syntax->minor : NULL;
    if (!is_passed(project, syntax->subject))
        return minor ? format("%s and %s", syntax->subject, minor) : syntax->subject;
    return minor && !is_passed(project, minor) ? minor : NULL;
}
