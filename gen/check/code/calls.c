#include "check/code/calls.h"

#include "check/code/chains.h"
#include "check/code/use.h"
#include "check/source/known.h"
#include "model/members.h"

enum { LONGEST_CALL = 4096 };

// SHAPE_SCALAR is a value that may be a number or a pointer, such as 0.
typedef enum { SHAPE_UNKNOWN, SHAPE_RECORD, SHAPE_SCALAR, SHAPE_NUMBER, SHAPE_POINTER } Shape;

static bool clash(Shape wanted, Shape given) {
    return wanted && given &&
           ((wanted == SHAPE_RECORD) != (given == SHAPE_RECORD) ||
            (wanted == SHAPE_POINTER && given == SHAPE_NUMBER));
}

static Shape shape_of_type(const Api *api, const char *base) {
    const Definition **definitions = api ? find_name_or_tag(api, base) : NULL;
    if (!definitions)
        return is_standard_type(base) ? SHAPE_NUMBER : SHAPE_UNKNOWN;
    const Declarator *target = typedef_target(definitions[0]);
    Where oldest = {BIT(first_bit(definitions[0]->where.releases)), definitions[0]->where.modes};
    const Definition *definition = definitions[0];
    if (target) {
        Declarator type = resolve_type(&api->declared, *target, oldest);
        if (is_pointer(&type) || is_standard_type(type.base))
            return is_pointer(&type) ? SHAPE_POINTER : SHAPE_NUMBER;
        definition = definition_in(find_name(&api->declared, type.base), oldest);
    }
    Kind kind = definition ? definition->decl->kind : KIND_OPAQUE;
    if (kind == KIND_OPAQUE || kind == KIND_TYPEDEF)
        return SHAPE_UNKNOWN;
    return is_record(kind) ? SHAPE_RECORD : kind == KIND_ENUM ? SHAPE_NUMBER : SHAPE_POINTER;
}

static Shape shape_of(Project *project, Name *type) {
    Symbol *symbol = own_symbol(type);
    if (!symbol->shape)
        symbol->shape = (int)shape_of_type(known_as(project, type)->api, type->text);
    return (Shape)symbol->shape;
}

// A project's typedef may add a star.
static Shape shape_of_name(Project *project, Name *spelled) {
    Name *type = unaliased(spelled);
    if (!type || symbol_of(type)->declared || type->macro)
        return SHAPE_UNKNOWN;
    Shape shape = shape_of(project, type);
    return shape == SHAPE_NUMBER && type != spelled ? SHAPE_SCALAR : shape;
}

// A variable, or a chain of members, subscripts and calls from one through the project's types.
static Shape shape_of_chain(const Scopes *scopes, Span chain, ReleaseSet release) {
    Arrival *end = ends_from_word(scopes, chain.start, release);
    Variable value =
        end && end->next == chain.end && !end->reached.is_held ? end->reached : (Variable){0};
    Shape shape = shape_of_name(scopes->project, value.type);
    arrfree(end);
    if (!value.is_pointer && chain.end[-1].kind == LEXEME_NAME)
        return shape;
    return shape && shape != SHAPE_RECORD ? SHAPE_SCALAR : SHAPE_UNKNOWN; // with or without a star
}

static Shape shape_of_argument(const Scopes *scopes, Span argument, ReleaseSet release) {
    const Lexeme *word = argument.start;
    const Known *ours = known_as(scopes->project, word->name);
    bool is_constant = ours->api && !word->name->macro &&
                       (ours->kind == KIND_MACRO || ours->kind == KIND_ENUMERATOR);
    if (word->kind == LEXEME_NUMBER && word + 1 == argument.end && *word->name->text != '0')
        return SHAPE_NUMBER;
    if (word->kind == LEXEME_NUMBER || is_one_of(word, " - & ") ||
        (is_constant && word + 1 == argument.end))
        return SHAPE_SCALAR;
    if (is(word, "(") && is(word + 2, ")") && word + 3 < argument.end) // a cast, or a literal
        return shape_of_name(scopes->project, word[1].name);
    if (is(word, "static_cast") && is(word + 3, ">"))
        return shape_of_name(scopes->project, word[2].name);
    if (is(word + 1, "{"))
        return shape_of_name(scopes->project, word->name);
    return shape_of_chain(scopes, argument, release);
}

// Whether commas may hide in this word, or seem to be there when they aren't.
static bool blurs_commas(const Lexeme *word) {
    EACH (const Directive *, definition,
          word->name->macro ? word->name->macro->definitions : NULL) {
        int depth = 0;
        for (const Lexeme *part = definition->body.start; part < definition->body.end; part++)
            if (!(depth += is(part, "(") - is(part, ")")) && is_one_of(part, " , __VA_ARGS__ "))
                return true;
    }
    return is(word, "...");
}

// The arguments that the release sees. False if we can't count them.
static bool shapes_in(const Scopes *scopes, const Lexeme *open, int release, Shape **shapes) {
    const Stream *stream = scopes->stream;
    Span argument = {0};
    int depth = 0;
    int angles = 0;
    for (const Lexeme *word = open + 1; word < stream->end && word - open < LONGEST_CALL; word++) {
        Reach reach = word->segment->reach;
        if (!(reach.may & BIT(release)))
            continue;
        if (!depth && (~reach.sure & open->segment->reach.sure & BIT(release) ||
                       blurs_commas(word) || (angles && is(word, ","))))
            return false;
        if (!depth && (is(word, ",") || is(word, ")"))) {
            if (argument.start || *shapes)
                arrput(*shapes, argument.start ? shape_of_argument(scopes, argument, BIT(release))
                                               : SHAPE_UNKNOWN);
            if (is(word, ")"))
                return true;
            argument.start = NULL;
            continue;
        }
        argument = (Span){argument.start ? argument.start : word, word + 1};
        angles += depth ? 0 : is(word, "<") - (angles && is(word, ">"));
        depth += depth || bracket_step(word) > 0 ? bracket_step(word) : 0;
    }
    return false;
}

static bool fits(Project *project, const Api *api, const Signature *signature, const Shape *shapes,
                 bool has_defaults) {
    if (arrlen(shapes) > arrlen(signature->params))
        return false;
    EACH (Declarator, param, signature->params) {
        if (param_index >= arrlen(shapes))
            return has_defaults && signature->defaults[param_index];
        if (!shapes[param_index])
            continue;
        Shape wanted = is_pointer(&param) ? SHAPE_POINTER
                                          : shape_of(project, name_of_text(project, param.base));
        bool converts = has_defaults && wanted == SHAPE_RECORD &&
                        table_get(api->notes, format("struct %s", param.base));
        if (clash(wanted, shapes[param_index]) && !converts)
            return false;
    }
    return true;
}

// Whether C++ has an overload that is described so. Any header may meet the device compiler.
static bool has_overload(const Scopes *scopes, const char *function, const char *overload) {
    const Config *config = scopes->project->config;
    const File *file = scopes->stream->file;
    return strings_have(table_get(config->overloads, function), overload) ||
           ((file->language == LANGUAGE_CUDA || file->is_header) &&
            strings_have(table_get(config->compiler_overloads, function), overload));
}

static bool fits_release(const Scopes *scopes, Name *function, int release, const Shape *shapes) {
    const Known *ours = known_as(scopes->project, function);
    const Entry *entry = ours->changing_entries[release];
    Language language = scopes->stream->file->language;
    bool is_cxx =
        ours->api->has_defaults && (language == LANGUAGE_CXX || language == LANGUAGE_CUDA);
    if (is_cxx && has_overload(scopes, function->text, format("%td", arrlen(shapes))))
        return true;
    EACH (const Entry *, other, entry->function->entries) {
        bool is_overload = is_cxx && other->where.releases & ~other->retired & BIT(release) &&
                           has_overload(scopes, function->text, other->symbol);
        if ((other == entry || is_overload) &&
            fits(scopes->project, ours->api, &other->signature, shapes, is_cxx))
            return true;
    }
    return false;
}

static ReleaseSet releases_fitted_by(const Scopes *scopes, Name *function, const Shape *shapes) {
    const Known *ours = known_as(scopes->project, function);
    ReleaseSet fitting = 0;
    EACH_BIT (release, ours->releases & ~ours->unknown)
        fitting |= fits_release(scopes, function, release, shapes) ? BIT(release) : 0;
    return fitting;
}

// The releases that these arguments fit. None if they can't be counted.
static ReleaseSet fitting_releases(const Scopes *scopes, const Lexeme *function, const Lexeme *open,
                                   int release) {
    Shape *shapes = NULL;
    ReleaseSet fitting = shapes_in(scopes, open, release, &shapes)
                             ? releases_fitted_by(scopes, function->name, shapes)
                             : 0;
    arrfree(shapes);
    return fitting;
}

// Whether one of these releases wants a struct and another doesn't, where we can't tell which the
// argument is.
static bool hinges_on_unknown(const Scopes *scopes, const Lexeme *function, const Lexeme *open,
                              ReleaseSet releases) {
    Shape *shapes = NULL;
    bool hinges = false;
    ptrdiff_t count = shapes_in(scopes, open, first_bit(releases), &shapes) ? arrlen(shapes) : 0;
    for (ptrdiff_t i = 0; i < count && !hinges; i++) {
        if (shapes[i])
            continue;
        shapes[i] = SHAPE_RECORD;
        ReleaseSet as_record = releases & releases_fitted_by(scopes, function->name, shapes);
        shapes[i] = SHAPE_SCALAR;
        ReleaseSet as_scalar = releases & releases_fitted_by(scopes, function->name, shapes);
        shapes[i] = SHAPE_UNKNOWN;
        hinges = as_record && as_scalar && as_record != releases && as_scalar != releases;
    }
    arrfree(shapes);
    return hinges;
}

// What fits no release is no matter of versions.
void check_call(const Scopes *scopes, const Lexeme *function, ReleaseSet meant) {
    const Known *ours = known_as(scopes->project, function->name);
    bool is_wrapped = is(function - 1, "(") && is(function + 1, ")") &&
                      (function[-2].kind == LEXEME_MARK || is_statement_keyword(function - 2));
    const Lexeme *open = function + 1 + is_wrapped;
    ReleaseSet judged = function->segment->reach.may & meant & ours->releases & ~ours->unknown;
    if (!is(open, "(") || !judged)
        return;
    Use use = {USE_CALL, *function, function->name->text, ours->api, .excused = ~judged};
    EACH_BIT (release, judged) {
        ReleaseSet fitting = fitting_releases(scopes, function, open, release);
        use.excused |= !fitting || fitting & BIT(release) ? BIT(release) : 0;
        use.right |= use.excused & BIT(release) ? 0 : fitting;
    }
    // Where a macro only renames the function, the arguments at fault stand at its call.
    if (is_from_macro_body(function) && !is_from_macro_body(open))
        use.at = *function->segment->call;
    if (use.right) {
        add_use(scopes->project, use, meant, 0);
    } else if (hinges_on_unknown(scopes, function, open, judged)) {
        use.excused = ~judged;
        use.obstacle = "in calls that depend on an argument of unknown type";
        add_use(scopes->project, use, meant, UINT64_MAX);
    }
}
