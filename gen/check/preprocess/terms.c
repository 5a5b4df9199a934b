#include "check/preprocess/terms.h"

#include "check/source/macro_role.h"
#include "check/source/name_facts.h"
#include "model/constant.h"
#include "model/members.h"

static int spec_release(const Evaluator *evaluator) {
    const Project *project = evaluator->expander.project;
    return evaluator->expander.release == ancient_release(project) ? 0
                                                                   : evaluator->expander.release;
}

// Whether the evaluator's release is among `releases`. The answer holds for that release alone, and
// is unknown if the spec doesn't know the API there.
static Operand release_has(Evaluator *evaluator, const NameFacts *facts, ReleaseSet releases) {
    ReleaseSet release = BIT(spec_release(evaluator));
    evaluator->expander.alike = 0;
    evaluator->notes->tests_release = true;
    return facts->unknown & release ? probe : known((releases & release) != 0);
}

static void add_word(Lexeme **words, const Lexeme *word) {
    EACH (Lexeme, old, *words)
        if (old.name == word->name && old.offset == word->offset)
            return;
    arrput(*words, *word);
}

Operand unknown(Evaluator *evaluator, const Lexeme *word, const Directive *definition,
                Operand value) {
    EACH (UnknownMacro, old, evaluator->notes->unknowns)
        if (old.name == word->name)
            return value;
    arrput(evaluator->notes->unknowns,
           ((UnknownMacro){word->name, evaluator->is_negated, evaluator->is_compared,
                           evaluator->is_call, definition}));
    return value;
}

// A macro that some other file of the project defines may be set here too, by a way that we can't
// see.
static Operand value_by_role(Evaluator *evaluator, const Lexeme *word, MacroRole role) {
    const Config *config = evaluator->expander.project->config;
    Operand open = either;
    if (role == ROLE_PROBE || role == ROLE_OPTION) {
        bool is_off = role == ROLE_OPTION && !evaluator->is_compared &&
                      !macro_definitions(word->name) && file_of(word)->language != LANGUAGE_CYTHON;
        return unknown(evaluator, word, NULL, is_off ? off : probe);
    }
    open.is_unusual = matches_any(config->unusual, word->name->text);
    open.is_target = evaluator->is_compared && same(word->name->text, config->compiler_target);
    if (open.is_target)
        return unknown(evaluator, word, NULL, open);
    return role == ROLE_PLATFORM ? open : known(role != ROLE_NEVER_SET);
}

static Operand non_macro(Evaluator *evaluator, const Lexeme *word) {
    add_word(&evaluator->notes->non_macros, word);
    return word->name->macro && word->name->macro->is_ever_bound
               ? unknown(evaluator, word, NULL, probe)
               : known(0);
}

Operand value_of_defined(Evaluator *evaluator, const Lexeme *word) {
    Project *project = evaluator->expander.project;
    const NameFacts *facts = facts_of(project, word->name);
    const MacroBinding *binding = binding_for(&evaluator->expander, word->name);
    if (binding && (binding->is_probed || (binding->other && !binding->definition)))
        return unknown(evaluator, word, binding->definition, binding->is_probed ? probe : off);
    if (binding && binding->definition)
        return known(1);
    if (facts->api)
        return facts->is_ever_macro ? release_has(evaluator, facts, facts->as_macro)
                                    : non_macro(evaluator, word);
    MacroRole role = macro_role_of(project, word->name);
    return binding && role < ROLE_VERSION ? known(0) : value_by_role(evaluator, word, role);
}

// The value that `#ifndef X` and `#define X 1` give an option which the build leaves alone, or
// null.
static const Lexeme *default_of(Evaluator *evaluator, const Lexeme *word) {
    const MacroBinding *binding = binding_for(&evaluator->expander, word->name);
    const Directive *definition =
        binding && binding->is_probed && !binding->other ? binding->definition : NULL;
    const Directive *branch = definition ? definition->keyword.segment->branch : NULL;
    bool is_default = branch && branch + 1 == definition && branch->sets_default &&
                      branch->keyword.segment->admitted &&
                      definition->body.end - definition->body.start == 1;
    return is_default && !evaluator->is_compared &&
                   macro_role_of(evaluator->expander.project, word->name) == ROLE_OPTION
               ? definition->body.start
               : NULL;
}

static Operand version_part(Evaluator *evaluator, const Lexeme *word, MacroRole role) {
    Version version = evaluator->version;
    Operand part = known(role == ROLE_VERSION ? version
                         : role == ROLE_MAJOR ? version_major(version)
                                              : version_minor(version));
    part.origin = role == ROLE_VERSION ? FROM_VERSION
                  : role == ROLE_MAJOR ? FROM_MAJOR
                                       : FROM_MINOR;
    part.at = word;
    evaluator->expander.alike = 0;
    evaluator->notes->tests_release = true;
    word->name->is_tested = true;
    add_word(&evaluator->notes->versions, word);
    return part;
}

Operand value_of_name(Evaluator *evaluator, const Lexeme *word) {
    Project *project = evaluator->expander.project;
    const NameFacts *facts = facts_of(project, word->name);
    MacroRole role = macro_role_of(project, word->name);
    int64_t number;
    if (is_one_of(word, " true True false False "))
        return known(is_one_of(word, " true True "));
    if (role >= ROLE_VERSION)
        return version_part(evaluator, word, role);
    if (default_of(evaluator, word))
        return unknown(evaluator, word, NULL,
                       is(default_of(evaluator, word), "0") ? off : negated(off));
    if (!facts->api || !facts->is_ever_macro ||
        !release_has(evaluator, facts, facts->as_macro).number)
        return word->is_spent ? probe : value_of_defined(evaluator, word);
    return evaluate(&facts->api->declared, word->name->text, spec_release(evaluator), DEFAULT_MODE,
                    &number)
               ? known(number)
               : probe;
}

static Operand has_field(Evaluator *evaluator, const Lexeme *type, const Lexeme *field) {
    const NameFacts *facts = facts_of(evaluator->expander.project, type->name);
    ReleaseSet releases = 0;
    EACH (const Definition *, definition, facts->definitions)
        EACH (Definition, member, members_of(facts->api, *definition))
            releases |= is(field, member.member->name) ? member.where.releases : 0;
    return releases ? release_has(evaluator, facts, releases) : probe;
}

static Operand knows(Evaluator *evaluator, const Lexeme *name) {
    EACH (const Api *, api, evaluator->expander.project->spec->apis)
        if (is(name, identifier_of(api->name)))
            return release_has(evaluator, &(NameFacts){0}, ~unknown_releases(api));
    return probe;
}

// Only of the APIs' own headers do we know which releases have them.
static Operand has_include(Evaluator *evaluator, Span argument) {
    Project *project = evaluator->expander.project;
    Buffer text = {0};
    for (const Lexeme *word = argument.start; word < argument.end; word++)
        put(&text, word->name->text);
    const char **names = split(take(&text), "<>\"");
    HeaderFacts header = names ? header_facts(project, names[0]) : (HeaderFacts){0};
    if (!header.api)
        return names && matches_any(project->config->plain_headers, names[0]) ? either : probe;
    NameFacts facts = {.unknown = unknown_releases(header.api)};
    return header.releases == project->all ? known(1)
                                           : release_has(evaluator, &facts, header.releases);
}

// The arguments are a major, a minor and perhaps an update. A release may be any of its updates.
static Operand compare_release(Evaluator *evaluator, const char *sign, const Operand *parts) {
    EACH (Operand, part, parts)
        if (!part.is_known || (uint64_t)part.number > INT16_MAX)
            return probe;
    int64_t version = 1000 * parts[0].number + 10 * parts[1].number;
    bool splits_release =
        arrlen(parts) == 3 && (parts[2].number || !(same(sign, ">=") || same(sign, "<")));
    evaluator->expander.alike = 0;
    evaluator->notes->tests_release = true;
    return splits_release && version == evaluator->version
               ? probe
               : arithmetic(known(evaluator->version), sign, known(version));
}

static const char *sign_of(const Config *config, const Lexeme *name) {
    return is(name, "CUSPEC_AT_LEAST") ? ">=" : comparer_sign(config, name->name->text);
}

bool takes_numbers(const Config *config, const Lexeme *name) {
    return sign_of(config, name);
}

// The macros of cuspec/has.h, those that a build makes to compare the release, and __has_include.
static Operand value_of_known_call(Evaluator *evaluator, const Lexeme *name, const Span *arguments,
                                   const Operand *values) {
    Project *project = evaluator->expander.project;
    ptrdiff_t count = arrlen(arguments);
    EACH (Span, argument, arguments)
        if (argument.start == argument.end)
            return probe;
    const NameFacts *facts = count == 1 ? facts_of(project, arguments->start->name) : NULL;
    if (is(name, "CUSPEC_HAS") && facts && facts->api)
        return release_has(evaluator, facts, facts->releases);
    if (is(name, "CUSPEC_KNOWS") && count == 1)
        return knows(evaluator, arguments->start);
    if (is(name, "CUSPEC_HAS_FIELD") && count == 2)
        return has_field(evaluator, arguments[0].start, arguments[1].start);
    if (is(name, "__has_include") && count == 1)
        return has_include(evaluator, arguments[0]);
    if (values && (count == 2 || count == 3))
        return compare_release(evaluator, sign_of(project->config, name), values);
    return macro_role_of(project, name->name) == ROLE_PLATFORM ? either : probe;
}

Operand value_of_call(Evaluator *evaluator, const Lexeme *name, const Span *arguments,
                      const Operand *values) {
    Operand value = value_of_known_call(evaluator, name, arguments, values);
    Evaluator caller = *evaluator;
    caller.is_call = true;
    evaluator->notes->uses_has |= starts_with(name->name->text, "CUSPEC_HAS");
    return value.can_be_true || value.can_be_false ? value : unknown(&caller, name, NULL, probe);
}
