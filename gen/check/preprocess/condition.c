#include "check/preprocess/condition.h"

#include "check/preprocess/operand.h"
#include "check/source/known.h"
#include "model/constant.h"
#include "model/expression.h"
#include "model/members.h"

enum { ANCIENT = 1000, DEEPEST_CALL = 8, MOST_STEPS = 40000 };

// A condition whose macros are expanded.
typedef struct {
    Span words;
    Expression *tree; // null if it is no expression
} Condition;

// Evaluates a condition in one release.
typedef struct {
    Expander expander;
    Version version;
    Oddities *oddities;
    int depth;                             // of calls in the arguments of calls
    bool is_negated, is_compared, is_call; // the operand at hand
} Evaluator;

static int spec_release(const Evaluator *evaluator) {
    const Project *project = evaluator->expander.project;
    return evaluator->expander.release == ancient_release(project) ? 0
                                                                   : evaluator->expander.release;
}

// Whether the release is one of those that have something of ours. The answer is for just this
// release, and is unknown where the API is.
static Operand is_among(Evaluator *evaluator, const Known *ours, ReleaseSet releases) {
    ReleaseSet release = BIT(spec_release(evaluator));
    evaluator->expander.alike = 0;
    evaluator->oddities->tests_release = true;
    return ours->unknown & release ? probe : known((releases & release) != 0);
}

static void add_word(Lexeme **words, const Lexeme *word) {
    EACH (Lexeme, old, *words)
        if (old.name == word->name && old.offset == word->offset)
            return;
    arrput(*words, *word);
}

static Operand unknown(Evaluator *evaluator, const Lexeme *word, const Directive *definition,
                       Operand value) {
    EACH (Unknown, old, evaluator->oddities->unknowns)
        if (old.name == word->name)
            return value;
    arrput(evaluator->oddities->unknowns,
           ((Unknown){word->name, evaluator->is_negated, evaluator->is_compared, evaluator->is_call,
                      definition}));
    return value;
}

// A macro that some other file of the project defines may be set here too, by a way that we can't
// see.
static Operand by_sense(Evaluator *evaluator, const Lexeme *word, Sense sense) {
    const Config *config = evaluator->expander.project->config;
    const Macro *macro = word->name->macro;
    Operand open = either;
    if (sense == SENSE_PROBE || sense == SENSE_OFF) {
        bool is_off = sense == SENSE_OFF && !evaluator->is_compared &&
                      !(macro && macro->definitions) && file_of(word)->language != LANGUAGE_CYTHON;
        return unknown(evaluator, word, NULL, is_off ? off : probe);
    }
    open.is_unusual = matches_any(config->unusual, word->name->text);
    open.is_target = evaluator->is_compared && same(word->name->text, config->compiler_target);
    if (open.is_target)
        return unknown(evaluator, word, NULL, open);
    return sense == SENSE_EITHER ? open : known(sense != SENSE_NEVER);
}

static Operand non_macro(Evaluator *evaluator, const Lexeme *word) {
    add_word(&evaluator->oddities->non_macros, word);
    return word->name->macro && word->name->macro->is_ever_bound
               ? unknown(evaluator, word, NULL, probe)
               : known(0);
}

static Operand is_defined(Evaluator *evaluator, const Lexeme *word) {
    Project *project = evaluator->expander.project;
    const Known *ours = known_as(project, word->name);
    const Binding *binding = binding_for(&evaluator->expander, word->name);
    if (binding && (binding->is_probed || (binding->other && !binding->definition)))
        return unknown(evaluator, word, binding->definition, binding->is_probed ? probe : off);
    if (binding && binding->definition)
        return known(1);
    if (ours->api)
        return ours->is_ever_macro ? is_among(evaluator, ours, ours->as_macro)
                                   : non_macro(evaluator, word);
    Sense sense = sense_of(project, word->name);
    return binding && sense < SENSE_VERSION ? known(0) : by_sense(evaluator, word, sense);
}

// The value that `#ifndef X` and `#define X 1` give an option which the build leaves alone, or
// null.
static const Lexeme *default_of(Evaluator *evaluator, const Lexeme *word) {
    const Binding *binding = binding_for(&evaluator->expander, word->name);
    const Directive *definition =
        binding && binding->is_probed && !binding->other ? binding->definition : NULL;
    const Directive *branch = definition ? definition->keyword.segment->branch : NULL;
    bool is_default = branch && branch + 1 == definition && branch->sets_default &&
                      branch->keyword.segment->admitted &&
                      definition->body.end - definition->body.start == 1;
    return is_default && !evaluator->is_compared &&
                   sense_of(evaluator->expander.project, word->name) == SENSE_OFF
               ? definition->body.start
               : NULL;
}

static Operand version_part(Evaluator *evaluator, const Lexeme *word, Sense sense) {
    Version version = evaluator->version;
    Operand part = known(sense == SENSE_VERSION ? version
                         : sense == SENSE_MAJOR ? version_major(version)
                                                : version_minor(version));
    part.origin = sense == SENSE_VERSION ? FROM_VERSION
                  : sense == SENSE_MAJOR ? FROM_MAJOR
                                         : FROM_MINOR;
    part.at = word;
    evaluator->expander.alike = 0;
    evaluator->oddities->tests_release = true;
    word->name->is_tested = true;
    add_word(&evaluator->oddities->versions, word);
    return part;
}

static Operand value_of(Evaluator *evaluator, const Lexeme *word) {
    Project *project = evaluator->expander.project;
    const Known *ours = known_as(project, word->name);
    Sense sense = sense_of(project, word->name);
    int64_t number;
    if (is_one_of(word, " true True false False "))
        return known(is_one_of(word, " true True "));
    if (sense >= SENSE_VERSION)
        return version_part(evaluator, word, sense);
    if (default_of(evaluator, word))
        return unknown(evaluator, word, NULL,
                       is(default_of(evaluator, word), "0") ? off : negated(off));
    if (!ours->api || !ours->is_ever_macro || !is_among(evaluator, ours, ours->as_macro).number)
        return word->is_spent ? probe : is_defined(evaluator, word);
    return evaluate(&ours->api->declared, word->name->text, spec_release(evaluator), DEFAULT_MODE,
                    &number)
               ? known(number)
               : probe;
}

static Condition parse_condition(Span words) {
    const char **texts = NULL;
    for (const Lexeme *word = words.start; word < words.end; word++)
        arrput(texts, word->kind == LEXEME_STRING ? "\"" : word->name->text);
    Grammar grammar = {.is_python = texts && file_of(words.start)->language == LANGUAGE_CYTHON};
    Condition condition = {words, parse_expression(texts, grammar)};
    arrfree(texts);
    return condition;
}

static Operand value_of_tree(Evaluator *evaluator, const Condition *condition,
                             const Expression *node);

static Operand value_of_condition(Evaluator *evaluator, const Condition *condition) {
    if (!condition->tree || evaluator->expander.has_run_away)
        return probe;
    if (evaluator->expander.probed_option)
        return unknown(evaluator, &(Lexeme){evaluator->expander.probed_option}, NULL, probe);
    Operand result = value_of_tree(evaluator, condition, condition->tree);
    return result.is_tuple ? probe : result;
}

static Operand has_field(Evaluator *evaluator, const Lexeme *type, const Lexeme *field) {
    const Known *ours = known_as(evaluator->expander.project, type->name);
    ReleaseSet releases = 0;
    EACH (const Definition *, definition, ours->definitions)
        EACH (Definition, member, members_of(ours->api, *definition))
            releases |= is(field, member.member->name) ? member.where.releases : 0;
    return releases ? is_among(evaluator, ours, releases) : probe;
}

static Operand value_of_words(Evaluator *evaluator, Span words) {
    Condition condition = parse_condition(words);
    Operand result =
        ++evaluator->depth > DEEPEST_CALL ? probe : value_of_condition(evaluator, &condition);
    evaluator->depth--;
    deallocate(condition.tree);
    return result;
}

static Operand knows(Evaluator *evaluator, const Lexeme *name) {
    EACH (const Api *, api, evaluator->expander.project->spec->apis)
        if (is(name, identifier_of(api->name)))
            return is_among(evaluator, &(Known){0}, ~unknown_releases(api));
    return probe;
}

// Only of the APIs' own headers do we know which releases have them.
static Operand has_include(Evaluator *evaluator, Span argument) {
    Project *project = evaluator->expander.project;
    Buffer text = {0};
    for (const Lexeme *word = argument.start; word < argument.end; word++)
        put(&text, word->name->text);
    const char **names = split(take(&text), "<>\"");
    KnownHeader header = names ? known_header(project, names[0]) : (KnownHeader){0};
    if (!header.api)
        return names && matches_any(project->config->plain_headers, names[0]) ? either : probe;
    Known ours = {.unknown = unknown_releases(header.api)};
    return header.releases == project->all ? known(1) : is_among(evaluator, &ours, header.releases);
}

// The arguments are a major, a minor and perhaps an update. A release may be any of its updates.
static Operand compare_release(Evaluator *evaluator, const char *sign, const Span *arguments) {
    Operand parts[] = {known(0), known(0), known(0)};
    EACH (Span, argument, arguments) {
        parts[argument_index] = value_of_words(evaluator, argument);
        if (!parts[argument_index].is_known || (uint64_t)parts[argument_index].number > INT16_MAX)
            return probe;
    }
    int64_t version = 1000 * parts[0].number + 10 * parts[1].number;
    bool splits_release =
        arrlen(arguments) == 3 && (parts[2].number || !(same(sign, ">=") || same(sign, "<")));
    evaluator->expander.alike = 0;
    evaluator->oddities->tests_release = true;
    return splits_release && version == evaluator->version
               ? probe
               : arithmetic(known(evaluator->version), sign, known(version));
}

// The macros of cuspec/has.h, those that a build makes to compare the release, and __has_include.
// Any other call is of a macro that we haven't seen.
static Operand call(Evaluator *evaluator, const Lexeme *name, const Lexeme *end) {
    Project *project = evaluator->expander.project;
    const Lexeme *after;
    Span *arguments = split_arguments(name + 1, end, &after);
    ptrdiff_t count = arrlen(arguments);
    EACH (Span, argument, arguments)
        count = argument.start < argument.end ? count : 0;
    evaluator->oddities->uses_has |= starts_with(name->name->text, "CUSPEC_HAS");
    const Known *ours = count == 1 ? known_as(project, arguments->start->name) : NULL;
    if (is(name, "CUSPEC_HAS") && ours && ours->api)
        return is_among(evaluator, ours, ours->releases);
    Operand included =
        is(name, "__has_include") && count == 1 ? has_include(evaluator, arguments[0]) : probe;
    if (included.can_be_true || included.can_be_false)
        return included;
    if (is(name, "CUSPEC_KNOWS") && count == 1)
        return knows(evaluator, arguments->start);
    if (is(name, "CUSPEC_HAS_FIELD") && count == 2)
        return has_field(evaluator, arguments[0].start, arguments[1].start);
    const char *sign =
        is(name, "CUSPEC_AT_LEAST") ? ">=" : comparer_sign(project->config, name->name->text);
    Operand compared =
        sign && (count == 2 || count == 3) ? compare_release(evaluator, sign, arguments) : probe;
    if (compared.is_known)
        return compared;
    Evaluator caller = *evaluator;
    caller.is_call = true;
    return sense_of(project, name->name) == SENSE_EITHER ? either
                                                         : unknown(&caller, name, NULL, probe);
}

static Operand value_of_word(Evaluator *evaluator, const Lexeme *word) {
    Number number;
    if (word->kind == LEXEME_NAME)
        return value_of(evaluator, word);
    if (word->kind != LEXEME_NUMBER || !parse_number(word->name->text, true, &number))
        return word->kind == LEXEME_STRING ? either : probe;
    Operand literal = known_number(number);
    literal.at = word;
    return literal;
}

// A tuple packs into one number that compares as it does, with up to three small parts.
static Operand tuple_of(Evaluator *evaluator, const Operand *parts, int count) {
    Operand tuple = {.is_known = count > 0, .is_tuple = true};
    for (int i = 0; i < count && tuple.is_known; i++) {
        Operand part = parts[i];
        tuple.is_known =
            part.is_known && !part.is_tuple && part.number >= 0 && part.number < 0xffff;
        tuple.number |= tuple.is_known ? (part.number + 1) << 16 * (2 - i) : 0;
    }
    evaluator->oddities->uses_tuple = true;
    return tuple;
}

static Operand unary(const char *sign, Operand operand) {
    if (*sign == '!')
        return negated(operand);
    return operand.is_known && *sign != '+' ? known_number(apply_unary(sign, number_of(operand)))
                                            : operand;
}

static Operand binary(Evaluator *evaluator, Operand a, const char *sign, Operand b) {
    Oddities *oddities = evaluator->oddities;
    if (same(sign, "&&"))
        return conjunction(oddities, a, b);
    if (same(sign, "||"))
        return negated(conjunction(oddities, negated(a), negated(b)));
    bool compares = strchr("<>=!", *sign) && !same(sign, "<<") && !same(sign, ">>");
    return compares ? comparison(evaluator->expander.project, oddities, a, sign, b)
                    : arithmetic(a, sign, b);
}

static Operand choice(Operand test, Operand if_true, Operand if_false) {
    Operand chosen = test.number ? if_true : if_false;
    chosen.is_unsigned = if_true.is_unsigned || if_false.is_unsigned;
    return test.is_known ? chosen : probe;
}

// Every operand is evaluated, so that what is odd about it is noted even where it doesn't count.
static Operand value_of_tree(Evaluator *evaluator, const Condition *condition,
                             const Expression *node) {
    const Lexeme *word = condition->words.start + node->word;
    Operand operands[COUNT(node->operands)] = {0};
    int count = 0;
    Evaluator outer = *evaluator;
    evaluator->is_negated ^= node->kind == EXPRESSION_UNARY && *node->sign == '!';
    evaluator->is_compared =
        node->kind == EXPRESSION_BINARY && !same(node->sign, "&&") && !same(node->sign, "||");
    for (; count < (int)COUNT(operands) && node->operands[count]; count++)
        operands[count] = value_of_tree(evaluator, condition, node->operands[count]);
    evaluator->is_negated = outer.is_negated;
    evaluator->is_compared = outer.is_compared;
    switch (node->kind) {
    case EXPRESSION_WORD:
        return value_of_word(evaluator, word);
    case EXPRESSION_DEFINED:
        return is_defined(evaluator, word);
    case EXPRESSION_CALL:
        return call(evaluator, word, condition->words.end);
    case EXPRESSION_UNARY:
        return unary(node->sign, operands[0]);
    case EXPRESSION_BINARY:
        return binary(evaluator, operands[0], node->sign, operands[1]);
    case EXPRESSION_CHOICE:
        return choice(operands[0], operands[1], operands[2]);
    default:
        return tuple_of(evaluator, operands, count);
    }
}

// Adds the releases in which the condition expands to these words.
static void add_truth(Truth *truth, Expander expander, const Lexeme *words, Oddities *oddities) {
    const Timeline *timeline = &expander.project->spec->timeline;
    Condition condition = parse_condition(span_of(words));
    for (ReleaseSet left = expander.alike; left;) {
        int release = first_bit(left);
        Evaluator evaluator = {
            expander, release < timeline->count ? timeline->versions[release] : ANCIENT, oddities};
        evaluator.expander.release = release;
        Operand result = value_of_condition(&evaluator, &condition);
        ReleaseSet alike = (evaluator.expander.alike & left) | BIT(release);
        truth->sure_true |= result.can_be_true ? alike : 0;
        truth->sure_false |= result.can_be_false ? alike : 0;
        truth->may_true |= !result.is_known || result.number ? alike : 0;
        truth->may_false |= !result.is_known || !result.number ? alike : 0;
        truth->unusual |= !result.is_known && result.is_unusual ? alike : 0;
        left &= ~alike;
    }
    deallocate(condition.tree);
}

Truth condition_truth(Project *project, int unit, Span condition, Oddities *oddities,
                      Dependency **dependencies) {
    Truth truth = {0};
    Oddities unread = {0};
    oddities = oddities ? oddities : &unread;
    for (ReleaseSet left = project->all | BIT(ancient_release(project)); left;) {
        Expander expander = {project, unit,       first_bit(left),
                             left,    MOST_STEPS, .dependencies = dependencies};
        Lexeme *words = expand(&expander, condition);
        if (expander.has_run_away)
            expander.alike = left;
        oddities->has_run_away |= expander.has_run_away;
        add_truth(&truth, expander, words, oddities);
        arrfree(words);
        left &= ~expander.alike;
    }
    return truth;
}

bool may_hold_in(Project *project, int unit, Span condition, Version version) {
    int release = timeline_floor(&project->spec->timeline, project->all, version);
    Evaluator evaluator = {
        {project, unit, release < 0 ? ancient_release(project) : release, 0, MOST_STEPS},
        version,
        &(Oddities){0}};
    Lexeme *words = expand(&evaluator.expander, condition);
    Operand result = value_of_words(&evaluator, span_of(words));
    arrfree(words);
    return !result.is_known || result.number;
}
