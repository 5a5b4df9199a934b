#include "check/code/shapes.h"

#include "check/code/chains.h"
#include "check/source/name_facts.h"
#include "model/members.h"

enum { LONGEST_CALL = 4096 };

bool shapes_clash(Shape wanted, Shape given) {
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
    ProjectSymbol *symbol = own_symbol(type);
    if (!symbol->shape)
        symbol->shape = (int)shape_of_type(facts_of(project, type)->api, type->text);
    return (Shape)symbol->shape;
}

Shape shape_of_parameter(Project *project, const Declarator *parameter) {
    return is_pointer(parameter) ? SHAPE_POINTER
                                 : shape_of(project, name_of_text(project, parameter->base));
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
    ChainPosition *end = ends_from_word(scopes, chain.start, release);
    Variable value =
        end && end->next == chain.end && !end->reached.is_held ? end->reached : (Variable){0};
    Shape shape = shape_of_name(scopes->project, value.type);
    arrfree(end);
    if (!value.is_pointer && (chain.end[-1].kind == LEXEME_NAME || value.is_function))
        return shape;
    return shape && shape != SHAPE_RECORD ? SHAPE_SCALAR : SHAPE_UNKNOWN; // with or without a star
}

static Shape shape_of_argument(const Scopes *scopes, Span argument, ReleaseSet release) {
    const Lexeme *word = argument.start;
    const NameFacts *facts = facts_of(scopes->project, word->name);
    bool is_constant = facts->api && !word->name->macro &&
                       (facts->kind == KIND_MACRO || facts->kind == KIND_ENUMERATOR);
    if (word->kind == LEXEME_NUMBER && word + 1 == argument.end && *word->name->text != '0')
        return SHAPE_NUMBER;
    if (word->kind == LEXEME_NUMBER || is_one_of(word, " - & ") ||
        (is_constant && word + 1 == argument.end))
        return SHAPE_SCALAR;
    if (is(word, "(") && is(word + 2, ")") && word + 3 < argument.end) // a cast, or a literal
        return shape_of_name(scopes->project, word[1].name);
    bool is_size = argument.end - word > 4 && is(argument.end - 2, "(") &&
                   is(argument.end - 3, "size") && is_one_of(word + 1, " . -> ");
    if (is_size || is(word, "sizeof"))
        return SHAPE_NUMBER;
    if (is(word, "static_cast") && is(word + 3, ">"))
        return shape_of_name(scopes->project, word[2].name);
    if (is(word + 1, "{") || (word[1].kind == LEXEME_NAME && word + 2 == argument.end)) // `T name`
        return shape_of_name(scopes->project, word->name);
    return shape_of_chain(scopes, argument, release);
}

// Whether commas may hide in this word, or seem to be there when they aren't.
static bool blurs_commas(const Lexeme *word) {
    EACH (const Directive *, definition, macro_definitions(word->name)) {
        int depth = 0;
        for (const Lexeme *part = definition->body.start; part < definition->body.end; part++)
            if (!(depth += is(part, "(") - is(part, ")")) && is_one_of(part, " , __VA_ARGS__ "))
                return true;
    }
    return is(word, "...");
}

bool shapes_of_arguments(const Scopes *scopes, const Lexeme *open, int release, Shape **shapes) {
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
