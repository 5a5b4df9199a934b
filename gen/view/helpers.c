#include "view/helpers.h"

typedef struct HelperUse {
    const Helper **definitions;
    bool is_twin;
    Where where;
} HelperUse;

static bool calls_twinned_symbol(const Api *api, const Helper *helper) {
    EACH (const char *, callee, helper->callees)
        if (!same(per_thread_symbol(api, callee), callee))
            return true;
    return false;
}

static const char *adapted_name(const Api *api, const char *name, bool is_twin) {
    const Helper **helpers = table_get(api->helpers, name);
    if (!helpers)
        return is_twin ? per_thread_symbol(api, name) : name;
    bool needs_copy = is_twin && calls_twinned_symbol(api, helpers[0]);
    return format("cuspec_%s%s_%s", needs_copy ? "per_thread_" : "", identifier_of(api->name),
                  name);
}

const char *adapted_code(const Api *api, const char *code, bool is_twin) {
    if (!code)
        return NULL;
    Buffer text = {0};
    Word *words = words_in(code);
    EACH (Word, word, words) {
        put_bytes(&text, code, (size_t)(word.start - code));
        put(&text, word.is_member ? word.name : adapted_name(api, word.name, is_twin));
        code = word.start + strlen(word.name);
    }
    put(&text, code);
    arrfree(words);
    return take(&text);
}

static void add_called(HelperSet *set, const Word *words, bool is_twin, Where where);

// A helper is visited again whenever it turns out to be needed in more releases or modes. It gets
// its place on the first visit, after all that any of its definitions calls.
static void add_helper(HelperSet *set, const char *name, bool is_twin, Where where) {
    const char *key = adapted_name(set->api, name, is_twin);
    HelperUse *use = table_get(set->uses, key);
    bool is_first = !use;
    if (is_first) {
        use = NEW(HelperUse, table_get(set->api->helpers, name), is_twin);
        table_put(&set->uses, key, use);
    } else if (!(where.releases & ~use->where.releases) && !(where.modes & ~use->where.modes)) {
        return;
    }
    use->where = where_union(use->where, where);
    EACH (const Helper *, helper, use->definitions)
        add_called(set, helper->words, is_twin,
                   where_both(use->where, (Where){helper->releases, ALL_MODES}));
    if (is_first)
        arrput(set->ordered, use);
}

static void add_called(HelperSet *set, const Word *words, bool is_twin, Where where) {
    EACH (Word, word, words)
        if (!word.is_member && table_get(set->api->helpers, word.name))
            add_helper(set, word.name, is_twin, where);
}

void add_helpers(HelperSet *set, const Fallback *fallback, bool is_twin, Where where) {
    add_called(set, fallback_own_words(fallback), is_twin, where);
}

Value helpers_value(const HelperSet *set, Where context) {
    Item *items = NULL;
    EACH (const HelperUse *, use, set->ordered) {
        EACH (const Helper *, helper, use->definitions) {
            Value object = RECORD(
                {"name", text_value(adapted_name(set->api, helper->name, use->is_twin))},
                {"comment", text_value(helper->comment)},
                {"definition", text_value(adapted_code(set->api, helper->code, use->is_twin))});
            Where where = {use->where.releases & helper->releases, use->where.modes};
            arrput(items, ((Item){where, object, IS_PARAGRAPH}));
        }
    }
    return guarded_list(c_guards(set->api, context), items);
}
