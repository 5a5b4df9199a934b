#include "check/lookup/fit.h"

#include "check/code/functions.h"
#include "model/layout.h"
#include "model/names.h"

enum { POINTER_SIZE = 8 };

typedef struct {
    enum { PASSED_UNKNOWN, PASSED_NUMBER, PASSED_RECORD, PASSED_POINTER } kind;
    int64_t size; // of the value, or of what it points to; 0 if that is unknown
} Passing;

// The internal mode has the types of the old entry points too.
static Passing passing_of(const Api *api, int release, Declarator written) {
    int mode = internal_modes(api) ? first_bit(internal_modes(api)) : DEFAULT_MODE;
    Where where = {BIT(release), BIT(mode)};
    Declarator type = resolve_type(&api->declared, written, where);
    const Definition *definition = definition_in(find_name(&api->declared, type.base), where);
    Kind kind = definition ? definition_kind(definition) : KIND_OPAQUE;
    const char *star = strchr(type.before, '*');
    if (*type.after || kind == KIND_CALLBACK)
        return (Passing){PASSED_POINTER};
    if (star && strchr(star + 1, '*'))
        return (Passing){PASSED_POINTER, POINTER_SIZE};
    bool is_sized = has_members(kind) || (is_standard_type(type.base) && !same(type.base, "void"));
    int64_t size = is_sized ? storage_of(api, release, mode, type.base).size : 0;
    if (star)
        return (Passing){PASSED_POINTER, size};
    return (Passing){!size             ? PASSED_UNKNOWN
                     : is_record(kind) ? PASSED_RECORD
                                       : PASSED_NUMBER,
                     size};
}

static Passing written_passing(const Api *api, int release, Span words) {
    Buffer text = {0};
    Declarator type;
    for (const Lexeme *word = words.start; word < words.end; word++)
        if (!(word == words.start && is(word, "::")))
            put_format(&text, "%s ", is(word, "&") ? "*" : word->name->text);
    return declarator_parse(take(&text), &type) ? (Passing){PASSED_UNKNOWN}
                                                : passing_of(api, release, type);
}

static bool agree(Passing a, Passing b) {
    if (!a.kind || !b.kind)
        return true;
    if (a.kind == b.kind)
        return !a.size || !b.size || a.size == b.size;
    Passing value = a.kind == PASSED_POINTER ? b : a; // a handle may be kept in an integer
    return (a.kind == PASSED_POINTER || b.kind == PASSED_POINTER) && value.kind == PASSED_NUMBER &&
           value.size == POINTER_SIZE;
}

static Passing *passings_of(const Prototype *prototype, const Api *api, int release) {
    Passing *passings = NULL;
    Span words = prototype->parameters;
    bool is_void = words.start && words.end - words.start == 1 && is(words.start, "void");
    Span *parameters = words.start && !is_void ? arguments_at(words.start - 1) : NULL;
    EACH (Span, parameter, parameters)
        arrput(passings, written_passing(api, release, parameter));
    EACH (Declarator, parameter, prototype->entry ? prototype->entry->signature.params : NULL)
        arrput(passings, passing_of(api, release, parameter));
    for (int i = 0; i < prototype->argument_count; i++)
        arrput(passings, (Passing){PASSED_UNKNOWN});
    arrfree(parameters);
    return passings;
}

bool prototype_fits(const Prototype *prototype, const Entry *entry, int release) {
    const Api *api = entry->header->api;
    Span words = prototype->parameters;
    if (prototype->entry == entry ||
        (words.start && words.start == words.end && file_of(words.start)->language == LANGUAGE_C))
        return true; // in C, empty parentheses say nothing
    Passing *given = passings_of(prototype, api, release);
    bool fits = arrlen(given) == arrlen(entry->signature.params);
    EACH (Declarator, parameter, fits ? entry->signature.params : NULL)
        fits &= agree(given[parameter_index], passing_of(api, release, parameter));
    arrfree(given);
    return fits;
}

bool is_start_of(const Entry *shorter, const Entry *longer, int release) {
    const Api *api = shorter->header->api;
    bool fits = arrlen(shorter->signature.params) < arrlen(longer->signature.params);
    EACH (Declarator, parameter, fits ? shorter->signature.params : NULL)
        fits &= agree(passing_of(api, release, parameter),
                      passing_of(api, release, longer->signature.params[parameter_index]));
    return fits;
}
