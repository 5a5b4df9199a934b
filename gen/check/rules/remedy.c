#include "check/rules/remedy.h"

#include "check/rules/idiom.h"
#include "output/cython/module.h"

ReleaseSet surely_right(const Api *api, ReleaseSet right) {
    return right & ~(api ? unknown_releases(api) : 0);
}

const char *fitted(Span condition, Span words, const char *test) {
    const char *weaker = " ( ) || or && and "; // than anything in the test
    if (strstr(test, "||") || strstr(test, " or "))
        weaker = " ( ) || or ";
    bool is_free = (words.start == condition.start || is_one_of(words.start - 1, weaker)) &&
                   (words.end == condition.end || is_one_of(words.end, weaker));
    return is_free || !strpbrk(test, "<>&|") ? test : format("(%s)", test);
}

// In terms of cuspec/has.h, or null if that can't say it.
static const char *has_test(const char *name, WantedGuard wanted) {
    const char *dot = strchr(name, '.');
    if (!dot)
        return format("%sCUSPEC_HAS(%s)", wanted.is_negated ? "!" : "", name);
    return strchr(dot + 1, '.')
               ? NULL
               : format("CUSPEC_HAS_FIELD(%.*s, %s)", (int)(dot - name), name, dot + 1);
}

// A test of the library's own version macro. Null if it has none that serves, or if the range has a
// release without the library, whose header could then not be included to define the macro.
static const char *own_test(WantedGuard wanted, ReleaseSet range) {
    const Api *api = wanted.api;
    ReleaseSet right = surely_right(api, wanted.right);
    if (!api || api->absent & range || wanted.is_negated ||
        !own_version_tells(api, right, range | wanted.right))
        return NULL;
    return own_version_test(api, right, range | wanted.right);
}

// The API whose version a guard is to test: the wanted one, or else one that the file includes.
static const Api *api_to_test(const Project *project, const File *file, const Api *preferred) {
    const Api *best = project->spec->apis[0];
    int best_rank = 0;
    EACH (const Api *, api, project->spec->apis) {
        int rank = 1 + (api == preferred) + 2 * !!(file->included & BIT(api_index));
        if (api->version_macro && rank > best_rank) {
            best = api;
            best_rank = rank;
        }
    }
    return best;
}

static const char *once_passed(const File *file, const char *variable) {
    return file->language == LANGUAGE_CYTHON
               ? format("once the build has %s in Cython's compile_time_env, as "
                        "cuspec.compile_time_env() gives it",
                        variable)
               : format("once the build passes %s with -D", variable);
}

static Remedy release_test(Project *project, const Site *site, WantedGuard wanted) {
    File *file = file_of(&site->at);
    Remedy remedy = {.tested = api_to_test(project, file, wanted.api)};
    const Api *api = remedy.tested;
    CythonVariables variables =
        file->language == LANGUAGE_CYTHON ? cython_variables(api) : (CythonVariables){0};
    GuardSyntax syntax = c_syntax(api->version_macro ? api->version_macro : "CUSPEC_RELEASE");
    if (idiom_of(project, file)->syntax.subject)
        syntax = idiom_of(project, file)->syntax;
    else if (variables.major && variables.minor)
        syntax = python_syntax(variables.major, variables.minor);
    else if (wanted.api && api != wanted.api && !file->included && api->version_macro)
        remedy.proviso = format("after #include <%s>", api->main_header->name);
    // A guard needn't tell apart releases of which nothing is known.
    Where context = {surely_right(wanted.api, file->range | wanted.right), ALL_MODES};
    remedy.test = guard_for_any_update(wanted.api ? wanted.api : api, site->name, &syntax,
                                       (Where){surely_right(wanted.api, wanted.right), ALL_MODES},
                                       context, wanted.is_negated);
    remedy.test = remedy.test ? remedy.test : "1";
    const char *unpassed = unpassed_variable(project, &syntax, remedy.test);
    if (unpassed)
        remedy.proviso = once_passed(file, unpassed);
    return remedy;
}

static Remedy remedy_for(Project *project, const Site *site, WantedGuard wanted) {
    File *file = file_of(&site->at);
    if (wanted.is_named && idiom_of(project, file)->uses_has && has_test(site->name, wanted))
        return (Remedy){has_test(site->name, wanted)};
    if (file->language != LANGUAGE_CYTHON && own_test(wanted, file->range))
        return (Remedy){own_test(wanted, file->range), .tested = wanted.api};
    return release_test(project, site, wanted);
}

Remedy advise(Project *project, Site *site, WantedGuard wanted) {
    const File *file = file_of(&site->at);
    if (!surely_right(wanted.api, wanted.right)) {
        site->hint = "no known release has it";
        return (Remedy){0};
    }
    if (!(file->range & ~wanted.right)) {
        site->hint = format("%s: every release in the range has it",
                            wanted.is_part ? "take this part of the condition as settled"
                                           : "remove the test");
        return (Remedy){0};
    }
    Remedy remedy = remedy_for(project, site, wanted);
    site->guard_line = format(file->language == LANGUAGE_CYTHON ? "IF %s:" : "#if %s", remedy.test);
    site->hint = format("write%s%s: %s", remedy.proviso ? format(", %s", remedy.proviso) : "",
                        wanted.is_part ? ", for this part of the condition" : "", site->guard_line);
    return remedy;
}
