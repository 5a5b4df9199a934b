#include "model/fallback_check.h"

#include "model/exists.h"
#include "model/members.h"
#include "model/snapshot.h"

// A piece of hand-written C, as it runs for one entry point.
typedef struct {
    const Api *api;
    const Entry *entry;
    Where where;
    const Signature *signature; // whose parameters are in scope
    const Helper *helper;       // that the code defines, or null for a fallback's own code
    Location at;                // of a fallback's own code
    Table *checked_helpers;     // by name and releases
} Code;

// A name that a fallback lacks in some releases is either newer than its entry point, or was
// removed before it. The hint shows the guard for that case.
static void hint_at_guard(const Entry *entry, ReleaseSet lacking) {
    bool is_newer = lacking & BIT(first_bit(entry->where.releases));
    hint("what is %s needs an 'emulate' that uses it under '#if CUSPEC_RELEASE %s ...'",
         is_newer ? "newer" : "removed", is_newer ? ">=" : "<");
}

static const char **param_names(const Entry *entry) {
    const char **names = NULL;
    EACH (Declarator, param, entry->signature.params)
        arrput(names, param.name);
    return names;
}

// Sees through typedefs, in the newest of these releases.
static Declarator resolved(const Api *api, Declarator type, ReleaseSet releases) {
    return resolve_type(&api->declared, type, newest_default(releases));
}

// What declares the name in the newest of these releases, or null.
static const Decl *declaration_of(const Api *api, const char *name, ReleaseSet releases) {
    const Definition *definition =
        definition_in(find_name(&api->declared, name), (Where){BIT(last_bit(releases)), ALL_MODES});
    return definition ? definition->decl : NULL;
}

static bool points_to_writable(const Api *api, const Declarator *param, ReleaseSet releases) {
    if (!ends_with(param->before, "*") || *param->after || ends_with(param->before, "const *"))
        return false;
    Declarator type = resolved(api, *param, releases);
    if (!same(type.before, "*"))
        return !same(param->before, "*") || !*param->qualifiers;
    const Decl *decl = declaration_of(api, type.base, releases);
    bool has_size = decl ? decl->kind != KIND_OPAQUE : !tag_of(type.base);
    return has_size && !*type.qualifiers && !same(type.base, "void");
}

static void check_cleared(const Api *api, const Entry *entry, Cleared output) {
    const Declarator *param = find_param(&entry->signature, output.name);
    if (!param) {
        error_at(output.at, "'%s' has no parameter '%s'", entry->symbol, output.name);
        suggest(output.name, param_names(entry),
                format("it has: %s", parameter_list(&entry->signature)));
        return;
    }
    if (!points_to_writable(api, param, entry->where.releases)) {
        error_at(output.at, "'%s' is no output that can be cleared", declarator_text(param));
        hint("name a parameter that points to one writable value");
    }
}

// A parameter that is passed on as it is must keep its type, though it may gain a const.
static void check_argument(const Api *api, const Entry *entry, Call call, ptrdiff_t index,
                           const Declarator *taken, ReleaseSet releases) {
    const Declarator *passed = find_param(&entry->signature, call.arguments[index]);
    if (!passed || !*taken->base)
        return;
    Declarator from = resolved(api, *passed, releases);
    Declarator to = resolved(api, *taken, releases);
    if (!*from.qualifiers || !is_pointer(passed))
        from.qualifiers = to.qualifiers;
    if (!same(type_identity(NULL, &from), type_identity(NULL, &to))) {
        error_at(call.at, "'%s' takes '%s', and is given '%s'", call.target, declarator_text(taken),
                 declarator_text(passed));
        hint("pass another argument, or write a cast where that is meant");
    }
}

static void check_result(const Api *api, const Entry *entry, Call call, const Declarator *returned,
                         ReleaseSet releases) {
    Declarator wanted = resolved(api, entry->signature.returns, releases);
    Declarator got = resolved(api, *returned, releases);
    if (!same(type_identity(NULL, &wanted), type_identity(NULL, &got))) {
        error_at(call.at, "'%s' returns '%s', and '%s' returns '%s'", call.target,
                 declarator_text(returned), entry->symbol,
                 declarator_text(&entry->signature.returns));
        hint("convert the result in an 'emulate'");
    }
}

// Checks a call against the signature that its target has in some of the entry point's releases.
static void check_signature(const Api *api, const Entry *entry, Call call, const Signature *target,
                            ReleaseSet releases) {
    if (arrlen(call.arguments) != arrlen(target->params)) {
        error_at(call.at, "'%s' takes %td arguments, and is given %td", call.target,
                 arrlen(target->params), arrlen(call.arguments));
        hint("it takes: %s", parameter_list(target));
        return;
    }
    for (ptrdiff_t i = 0; i < arrlen(call.arguments); i++)
        check_argument(api, entry, call, i, &target->params[i], releases);
    check_result(api, entry, call, &target->returns, releases);
}

static void check_call(const Api *api, const Entry *entry, Call call) {
    const Entry **targets = table_get(api->entries, call.target);
    int errors = diagnostic_count();
    if (!targets) {
        error_at(call.at, "unknown entry point '%s'", call.target);
        suggest(call.target, table_keys(api->entries), "name a symbol, with its version suffix");
    }
    EACH (const Entry *, target, targets)
        if (where_overlaps(target->where, entry->where) && diagnostic_count() == errors)
            check_signature(api, entry, call, &target->signature,
                            entry->where.releases & target->where.releases);
}

static void check_helper_call(const Api *api, const Entry *entry, Call call) {
    const Helper **helpers = table_get(api->helpers, call.target);
    if (!helpers) {
        error_at(call.at, "no C file of the API has a function '%s'", call.target);
        suggest(call.target, table_keys(api->helpers),
                "define it in a .c file beside this one, or write the statements here");
    }
    EACH (const Helper *, helper, helpers)
        if (helper->releases & entry->where.releases)
            check_signature(api, entry, call, &helper->signature,
                            entry->where.releases & helper->releases);
}

static bool has_field(Member *const *members, const char *name, ReleaseSet release) {
    EACH (const Member *, member, members)
        if (member->where.releases & release &&
            (member->name ? same(member->name, name) : has_field(member->members, name, release)))
            return true;
    return false;
}

static Location place_of(const Code *code, Word word) {
    const Helper *helper = code->helper;
    return helper ? locate_offset(helper->at.source,
                                  helper->offset + (size_t)(word.start - helper->code))
                  : code->at;
}

static void check_field(const Code *code, const Declarator *param, Word field) {
    const Api *api = code->api;
    ReleaseSet lacking = 0;
    EACH_BIT (i, code->where.releases) {
        const Decl *decl = declaration_of(api, resolved(api, *param, BIT(i)).base, BIT(i));
        if (decl && !has_field(decl->members, field.name, BIT(i)))
            lacking |= BIT(i);
    }
    if (lacking) {
        error_at(place_of(code, field), "'%s' has no field '%s' in %s", declarator_text(param),
                 field.name, describe_api_releases(api, lacking));
        hint_at_guard(code->entry, lacking);
    }
}

// The parameter of which this word is a field, or null.
static const Declarator *owner_of(const Code *code, Word before, Word word) {
    bool is_adjacent = word.start - (before.start + strlen(before.name)) <= (ptrdiff_t)strlen("->");
    return is_adjacent && !before.is_member ? find_param(code->signature, before.name) : NULL;
}

static void report_lacking(const Code *code, Word word, ReleaseSet lacking) {
    error_at(place_of(code, word), "the fallback of '%s' uses '%s', which doesn't exist in %s",
             code->entry->symbol, word.name, describe_api_releases(code->api, lacking));
    hint_at_guard(code->entry, lacking);
}

// An implementation sees the internal mode, in which every symbol is declared.
static void check_name(const Code *code, Word word) {
    const Api *api = code->api;
    Finder *find = find_name(&api->declared, word.name) ? find_name : find_macro;
    const Definition **definitions = find(&api->declared, word.name);
    Where where = code->where;
    where.modes &= implementation_modes(api);
    ReleaseSet lacking = where.releases;
    bool depends_on_mode = false;
    EACH (const Definition *, definition, definitions) {
        lacking &= ~definition->where.releases;
        depends_on_mode |= (where.modes & ~definition->where.modes) != 0;
    }
    if (definitions && lacking)
        report_lacking(code, word, lacking);
    else if (depends_on_mode)
        check_exists(api, find, "name", (Reference){word.name, place_of(code, word), where},
                     code->entry->symbol);
}

static void check_available(const Code *code, const Word *words);

// An output has the helper wherever it has the caller, even if the call stands inside an #if. So
// only a definition that is missing can be excused by that #if.
static void check_helper(const Code *code, Word word) {
    ReleaseSet lacking = code->where.releases;
    EACH (const Helper *, helper, table_get(code->api->helpers, word.name)) {
        Code inner = *code;
        inner.where.releases &= helper->releases;
        inner.signature = &helper->signature;
        inner.helper = helper;
        const char *key = format("%s %llx", word.name, (unsigned long long)inner.where.releases);
        if (inner.where.releases && !table_get(*code->checked_helpers, key)) {
            table_put(code->checked_helpers, key, helper);
            check_available(&inner, helper->words);
        }
        lacking &= ~helper->releases;
    }
    if (lacking && !word.is_conditional)
        report_lacking(code, word, lacking);
}

// A helper's name gets a prefix wherever it stands, so a parameter can't hide it as it would in C.
static void report_hidden_helper(const Code *code, Word word) {
    const Helper **helpers = table_get(code->api->helpers, word.name);
    error_at(place_of(code, word), "'%s' is both a function and a parameter of '%s'", word.name,
             code->helper ? code->helper->name : code->entry->symbol);
    note_at(helpers[0]->at, "the function is here");
    hint("rename the function");
}

// What the code uses of the API must exist wherever the entry point does.
static void check_available(const Code *code, const Word *words) {
    EACH (Word, word, words) {
        bool is_helper = !word.is_member && table_get(code->api->helpers, word.name);
        bool is_param = !word.is_member && find_param(code->signature, word.name);
        const Declarator *owner =
            word.is_member && word_index ? owner_of(code, words[word_index - 1], word) : NULL;
        if (is_helper && is_param) {
            report_hidden_helper(code, word);
            break;
        }
        if (is_helper)
            check_helper(code, word);
        else if (owner && !word.is_conditional)
            check_field(code, owner, word);
        else if (!word.is_member && !is_param && !word.is_conditional)
            check_name(code, word);
    }
}

static void check_statements(const Api *api, const Entry *entry, const char *text, Location at) {
    Table helpers = NULL;
    Word *words = words_in(text);
    check_available(&(Code){api, entry, entry->where, &entry->signature, NULL, at, &helpers},
                    words);
    arrfree(words);
    shfree(helpers);
}

// An expression declares nothing, so each of its words must be known.
static void check_expression(const Api *api, const Entry *entry, const char *text, Location at) {
    check_statements(api, entry, text, at);
    EACH (Word, word, words_in(text)) {
        if (word.is_member || find_param(&entry->signature, word.name) || is_keyword(word.name) ||
            is_standard_type(word.name) || same(word.name, "NULL") ||
            find_name(&api->declared, word.name) || find_macro(&api->declared, word.name) ||
            table_get(api->helpers, word.name))
            continue;
        error_at(at, "'%s' is neither a parameter of '%s' nor a name of the API", word.name,
                 entry->symbol);
        suggest(word.name, param_names(entry),
                format("it has: %s", parameter_list(&entry->signature)));
    }
}

static bool check_enumerator(const Api *api, Reference code, const char *user) {
    EACH (const Definition *, definition, find_name(&api->declared, code.name)) {
        if (!definition->member) {
            error_at(code.at, "'%s' is no result code", code.name);
            hint("name an enumerator");
            return false;
        }
    }
    return check_exists(api, find_name, "result code", code, user);
}

// A function can return the enumerators of its own enum, or any if it returns a number.
static bool can_return(const Api *api, Declarator type, Reference code) {
    const Member *field = code_field(api, type, code.where.releases);
    type = resolved(api, field ? field->type : type, code.where.releases);
    const Decl *decl = declaration_of(api, type.base, code.where.releases);
    return !is_pointer(&type) && !is_void(&type) &&
           (!decl || decl == declaration_of(api, code.name, code.where.releases));
}

static void check_code(const Api *api, const Entry *entry, const Fallback *fallback) {
    bool is_own = fallback->code && fallback != entry->function->family->fallback;
    Reference code = {is_own ? fallback->code : fallback_code(fallback, entry), fallback->at,
                      entry->where};
    if (!code.name) {
        if (always_returns(fallback) || is_void(&entry->signature.returns))
            return;
        error_at(fallback->at, "this fallback has no code to return");
        hint("add 'return: CODE', here or to the family's fallback");
    } else if (check_enumerator(api, code, entry->symbol) &&
               !can_return(api, entry->signature.returns, code)) {
        error_at(is_own ? code.at : entry->at, "'%s' returns '%s', which can't be %s",
                 entry->symbol, declarator_text(&entry->signature.returns), code.name);
        hint("give it a fallback with another 'return', or with 'emulate'");
    }
}

void check_fallback(const Api *api, const Entry *entry, const Fallback *fallback) {
    EACH (Cleared, output, fallback->cleared) {
        check_cleared(api, entry, output);
        check_expression(api, entry, output.count, output.at);
    }
    EACH (Call, call, fallback->calls) {
        check_call(api, entry, call);
        check_statements(api, entry, call.target, call.at);
        check_expression(api, entry, call.condition, call.at);
        EACH (const char *, argument, call.arguments)
            check_expression(api, entry, argument, call.at);
    }
    const Call *last = helper_call(fallback, entry);
    if (last) {
        check_helper_call(api, entry, *last);
        EACH (const char *, argument, last->arguments)
            check_statements(api, entry, argument, last->at);
    }
    check_statements(api, entry, fallback->body, fallback->body_at);
    check_code(api, entry, fallback);
}

void check_result_code(const Api *api, Reference code, const char *user) {
    if (api->releases && check_enumerator(api, code, user) &&
        !can_return(api, api->returns, code)) {
        error_at(code.at, "functions return '%s', which can't be %s",
                 declarator_text(&api->returns), code.name);
        hint("name one of that type's enumerators");
    }
}

static bool reaches(const Api *api, FallbackChooser chooser, const Entry *from, const char *goal,
                    Table *seen) {
    EACH (const char *, symbol, fallback_callees(api, chooser.choose(from, chooser.context))) {
        if (same(symbol, goal))
            return true;
        if (table_get(*seen, symbol))
            continue;
        table_put(seen, symbol, symbol);
        EACH (const Entry *, callee, table_get(api->entries, symbol))
            if (reaches(api, chooser, callee, goal, seen))
                return true;
    }
    return false;
}

bool check_no_circle(const Api *api, const Entry *entry, FallbackChooser chooser) {
    Table seen = NULL;
    bool is_circle = reaches(api, chooser, entry, entry->symbol, &seen);
    shfree(seen);
    if (is_circle) {
        error_at(chooser.choose(entry, chooser.context)->at,
                 "the fallback of '%s' ends up calling it", entry->symbol);
        hint("call only older entry points; a note on a function serves all of its symbols");
    }
    return !is_circle;
}
