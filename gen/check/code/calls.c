#include "check/code/calls.h"

#include "check/code/function_types.h"
#include "check/code/functions.h"
#include "check/code/shapes.h"
#include "check/code/use.h"
#include "check/source/name_facts.h"

// A call, or a declaration, of something that is another entry point in other releases.
typedef struct {
    const Scopes *scopes;
    const Lexeme *name, *open;
    const Entry *const *entries; // by release
    ReleaseSet releases;         // the releases that have an entry point
    bool may_be_overloaded;      // it is called by its name in C++
    bool is_declaration;
} Callee;

static const Api *api_of(const Callee *callee) {
    return callee->entries[first_bit(callee->releases)]->header->api;
}

static bool fits(const Callee *callee, const Signature *signature, const Shape *shapes) {
    if (arrlen(shapes) > arrlen(signature->params))
        return false;
    EACH (Declarator, param, signature->params) {
        if (param_index >= arrlen(shapes))
            return callee->may_be_overloaded && signature->defaults[param_index];
        if (!shapes[param_index])
            continue;
        Shape wanted = shape_of_parameter(callee->scopes->project, &param);
        bool converts = callee->may_be_overloaded && wanted == SHAPE_RECORD &&
                        table_get(api_of(callee)->notes, format("struct %s", param.base));
        if (shapes_clash(wanted, shapes[param_index]) && !converts)
            return false;
    }
    return true;
}

// Whether C++ has an overload of this form; see overload_releases(). The device compiler's
// overloads count in a header too, since it may compile any header.
static bool has_overload(const Callee *callee, const char *form, int release) {
    const Config *config = callee->scopes->project->config;
    const File *file = callee->scopes->stream->file;
    const char *function = callee->name->name->text;
    return callee->may_be_overloaded &&
           (overload_releases(config->overloads, function, form) & BIT(release) ||
            ((file->language == LANGUAGE_CUDA || file->is_header) &&
             overload_releases(config->compiler_overloads, function, form) & BIT(release)));
}

static bool fits_release(const Callee *callee, int release, const Shape *shapes) {
    const Entry *entry = callee->entries[release];
    if (callee->may_be_overloaded && has_overload(callee, format("%td", arrlen(shapes)), release))
        return true;
    EACH (const Entry *, other, entry->function->entries) {
        bool is_overload = other->where.releases & ~other->retired & BIT(release) &&
                           has_overload(callee, other->symbol, release);
        if ((other == entry || is_overload) && fits(callee, &other->signature, shapes))
            return true;
    }
    return false;
}

static ReleaseSet releases_fitted_by(const Callee *callee, const Shape *shapes) {
    ReleaseSet fitting = 0;
    EACH_BIT (release, callee->releases)
        fitting |= fits_release(callee, release, shapes) ? BIT(release) : 0;
    return fitting;
}

// The releases that the arguments fit, as one release sees them. None if they can't be counted.
static ReleaseSet fitting_releases(const Callee *callee, int release) {
    Shape *shapes = NULL;
    ReleaseSet fitting = shapes_of_arguments(callee->scopes, callee->open, release, &shapes)
                             ? releases_fitted_by(callee, shapes)
                             : 0;
    arrfree(shapes);
    return fitting;
}

// Whether one of these releases wants a struct and another doesn't, where we can't tell which the
// argument is.
static bool hinges_on_unknown(const Callee *callee, ReleaseSet releases) {
    Shape *shapes = NULL;
    bool hinges = false;
    bool is_counted =
        shapes_of_arguments(callee->scopes, callee->open, first_bit(releases), &shapes);
    for (ptrdiff_t i = 0; is_counted && i < arrlen(shapes) && !hinges; i++) {
        if (shapes[i])
            continue;
        shapes[i] = SHAPE_RECORD;
        ReleaseSet as_record = releases & releases_fitted_by(callee, shapes);
        shapes[i] = SHAPE_SCALAR;
        ReleaseSet as_scalar = releases & releases_fitted_by(callee, shapes);
        shapes[i] = SHAPE_UNKNOWN;
        hinges = as_record && as_scalar && as_record != releases && as_scalar != releases;
    }
    arrfree(shapes);
    return hinges;
}

// Adds a use if the arguments fit some releases and not others. Those that fit no release are a
// fault that has nothing to do with versions.
static void check_callee(const Callee *callee, const char *name, ReleaseSet meant) {
    ReleaseSet judged = callee->name->segment->reach.may & meant & callee->releases;
    if (!judged)
        return;
    Use use = {callee->is_declaration ? USE_DECLARATION : USE_CALL,
               *callee->name,
               name,
               api_of(callee),
               .excused = ~judged,
               .entries = callee->entries};
    EACH_BIT (release, judged) {
        ReleaseSet fitting = fitting_releases(callee, release);
        use.excused |= !fitting || fitting & BIT(release) ? BIT(release) : 0;
        use.right |= use.excused & BIT(release) ? 0 : fitting;
    }
    // Where a macro only renames the function, the arguments at fault stand at its call.
    if (is_from_macro_body(callee->name) && !is_from_macro_body(callee->open))
        use.at = *callee->name->segment->call;
    if (use.right) {
        add_use(callee->scopes->project, use, meant, 0);
    } else if (hinges_on_unknown(callee, judged)) {
        use.excused = ~judged;
        use.obstacle = "in calls that depend on an argument of unknown type";
        add_use(callee->scopes->project, use, meant, UINT64_MAX);
    }
}

static Callee named_callee(const Scopes *scopes, const Lexeme *function) {
    const NameFacts *facts = facts_of(scopes->project, function->name);
    return (Callee){scopes, function, arguments_after(function), facts->changing_entries,
                    surely_present(facts)};
}

void check_call(const Scopes *scopes, const Lexeme *function, ReleaseSet meant) {
    Callee callee = named_callee(scopes, function);
    Language language = scopes->stream->file->language;
    callee.may_be_overloaded =
        api_of(&callee)->has_defaults && (language == LANGUAGE_CXX || language == LANGUAGE_CUDA);
    if (callee.open)
        check_callee(&callee, function->name->text, meant);
}

void check_declaration(const Scopes *scopes, const Lexeme *function) {
    Callee callee = named_callee(scopes, function);
    callee.is_declaration = true;
    EACH_BIT (release, function->name->macro ? callee.releases : 0) // an #undef ends any renaming
        if (!same(callee.entries[release]->symbol, function->name->text))
            callee.releases &= ~BIT(release);
    if (!is_one_of(function + 2, " ) void ") || is(function + 3, "*"))
        check_callee(&callee, function->name->text, scopes->stream->releases);
}

void check_call_by_pointer(const Scopes *scopes, const Lexeme *pointer) {
    const Entry *entries[MOST_RELEASES] = {0};
    Callee callee = {scopes, pointer, arguments_after(pointer)};
    Prototype *prototypes =
        callee.open ? prototypes_of_variable(scopes, pointer, scopes->project->all) : NULL;
    EACH (Prototype, prototype, prototypes) {
        callee.releases |= prototype.entry ? prototype.releases : 0;
        EACH_BIT (release, prototype.releases & scopes->project->all)
            entries[release] = prototype.entry;
    }
    arrfree(prototypes);
    if (!callee.releases)
        return;
    callee.entries = duplicate(entries, sizeof entries);
    check_callee(&callee, entries[first_bit(callee.releases)]->function->name,
                 scopes->stream->releases);
}
