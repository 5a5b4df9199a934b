#include "check/preprocess/condition.h"

#include "check/preprocess/terms.h"
#include "model/expression.h"

enum { ANCIENT = 1000, DEEPEST_CALL = 8, MOST_STEPS = 40000 };

// A condition whose macros are expanded.
typedef struct {
    Span words;
    Expression *tree; // null if it is no expression
} Condition;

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

static Operand value_of_words(Evaluator *evaluator, Span words) {
    Condition condition = parse_condition(words);
    Operand result =
        ++evaluator->depth > DEEPEST_CALL ? probe : value_of_condition(evaluator, &condition);
    evaluator->depth--;
    deallocate(condition.tree);
    return result;
}

static Operand call(Evaluator *evaluator, const Lexeme *name, const Lexeme *end) {
    Span *arguments = split_arguments(name + 1, end);
    Operand *values = NULL;
    EACH (Span, argument,
          takes_numbers(evaluator->expander.project->config, name) ? arguments : NULL)
        arrput(values, value_of_words(evaluator, argument));
    Operand value = value_of_call(evaluator, name, arguments, values);
    arrfree(values);
    arrfree(arguments);
    return value;
}

static Operand value_of_word(Evaluator *evaluator, const Lexeme *word) {
    Number number;
    if (word->kind == LEXEME_NAME)
        return value_of_name(evaluator, word);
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
    evaluator->notes->uses_tuple = true;
    return tuple;
}

static Operand unary(const char *sign, Operand operand) {
    if (*sign == '!')
        return negated(operand);
    return operand.is_known && *sign != '+' ? known_number(apply_unary(sign, number_of(operand)))
                                            : operand;
}

static Operand binary(Evaluator *evaluator, Operand a, const char *sign, Operand b) {
    ConditionNotes *notes = evaluator->notes;
    if (same(sign, "&&"))
        return conjunction(notes, a, b);
    if (same(sign, "||"))
        return negated(conjunction(notes, negated(a), negated(b)));
    bool compares = strchr("<>=!", *sign) && !same(sign, "<<") && !same(sign, ">>");
    return compares ? comparison(evaluator->expander.project, notes, a, sign, b)
                    : arithmetic(a, sign, b);
}

static Operand choice(Operand test, Operand if_true, Operand if_false) {
    Operand chosen = test.number ? if_true : if_false;
    chosen.is_unsigned = if_true.is_unsigned || if_false.is_unsigned;
    return test.is_known ? chosen : probe;
}

// Every operand is evaluated, so that it gets its notes even where its value doesn't count.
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
        return value_of_defined(evaluator, word);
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
static void add_truth(Truth *truth, Expander expander, const Lexeme *words, ConditionNotes *notes) {
    const Timeline *timeline = &expander.project->spec->timeline;
    Condition condition = parse_condition(span_of(words));
    for (ReleaseSet left = expander.alike; left;) {
        int release = first_bit(left);
        Evaluator evaluator = {
            expander, release < timeline->count ? timeline->versions[release] : ANCIENT, notes};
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

Truth condition_truth(Project *project, int unit, Span condition, ConditionNotes *notes,
                      Dependency **dependencies) {
    Truth truth = {0};
    ConditionNotes unread = {0};
    notes = notes ? notes : &unread;
    for (ReleaseSet left = all_with_ancient(project); left;) {
        Expander expander = {project, unit,       first_bit(left),
                             left,    MOST_STEPS, .dependencies = dependencies};
        Lexeme *words = expand(&expander, condition);
        if (expander.has_run_away)
            expander.alike = left;
        notes->has_run_away |= expander.has_run_away;
        add_truth(&truth, expander, words, notes);
        arrfree(words);
        left &= ~expander.alike;
    }
    return truth;
}

bool value_in(Project *project, int unit, Span condition, Version version, int64_t *value) {
    int release = timeline_floor(&project->spec->timeline, project->all, version);
    Evaluator evaluator = {
        {project, unit, release < 0 ? ancient_release(project) : release, 0, MOST_STEPS},
        version,
        &(ConditionNotes){0}};
    Lexeme *words = expand(&evaluator.expander, condition);
    Operand result = value_of_words(&evaluator, span_of(words));
    arrfree(words);
    *value = result.number;
    return result.is_known;
}

bool may_hold_in(Project *project, int unit, Span condition, Version version) {
    int64_t value;
    return !value_in(project, unit, condition, version, &value) || value;
}

bool fails_in_next_major(Project *project, int unit, Span condition, Version meant) {
    Version next_major = start_of_next_major(meant);
    return version_minor(meant) && !may_hold_in(project, unit, condition, next_major) &&
           may_hold_in(project, unit, condition, next_major + 10 * version_minor(meant));
}
