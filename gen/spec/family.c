#include "spec/family.h"

#include "model/sort.h"
#include "spec/declared.h"
#include "spec/facts.h"
#include "spec/fallback.h"
#include "spec/function.h"
#include "spec/read.h"
#include "spec/where.h"

#define OWN_KEYS "family doc names fallback notes enumerators "
#define FACT_KEYS " macros types functions" SCOPE_KEYS

static Note *load_note(Pair pair, const char *output_keys) {
    const Node *map = pair.value;
    check_keys(map, format("doc fallback stub inline cxx unless %s", output_keys));
    Note *note = NEW(Note, pair.key->text, pair.key->at, map, read_text(field(map, "doc")));
    note->fallback = load_fallback(field(map, "fallback"));
    note->stub = load_fallback(field(map, "stub"));
    note->inline_body = read_text(field(map, "inline"));
    note->cxx = read_text(field(map, "cxx"));
    note->unless = read_identifier(field(map, "unless"));
    return note;
}

static void load_decls(Scope scope, Decl ***decls, const Node *section,
                       Decl *load(Scope, const Node *, const Node *)) {
    EACH (Pair, pair, read_pairs(section)) {
        EACH (const Node *, variant, read_variants(pair.value)) {
            Decl *decl = load(scope, pair.key, variant);
            if (!decl)
                continue;
            decl->at = variant_at(pair, variant);
            arrput(*decls, decl);
        }
    }
}

static bool has_facts(const Node *map) {
    return field(map, "macros") || field(map, "types") || field(map, "functions") ||
           field(map, "enumerators") || field(map, "declared");
}

// Either document may have facts. `releases` are those that this document's facts can be in.
static FamilyFacts load_facts(const Api *api, const Family *family, const Node *document,
                              ReleaseSet releases) {
    FamilyFacts facts = {0};
    if (has_facts(document) && !releases) {
        error_at(document->at, "these facts belong to no release");
        hint("list at least one under 'releases' in api.yaml");
        return facts;
    }
    Scope scope =
        enter_scope((Scope){api, family, api_everywhere(api), api->main_header}, document);
    facts.decls = load_declared(scope, field(document, "declared"));
    load_decls(scope, &facts.decls, field(document, "macros"), load_macro);
    load_decls(scope, &facts.decls, field(document, "types"), load_type);
    EACH (Pair, pair, read_pairs(field(document, "enumerators")))
        arrput(facts.enumerators, load_added_enumerators(scope, pair));
    EACH (Pair, pair, read_pairs(field(document, "functions"))) {
        Function *function = load_function(scope, pair);
        if (function)
            arrput(facts.functions, function);
    }
    sort_decls(facts.decls);
    sort_functions(facts.functions);
    return facts;
}

// Import never writes an announced release. So if the imported facts name one, a person has edited
// them, and the next import would overwrite that.
static void check_not_announced(const Api *api, const Node *node, bool is_bound) {
    int release = is_bound ? release_named_by(api->timeline, node) : -1;
    if (release >= 0 && api->announced & BIT(release)) {
        error_at(node->at, "import would drop this, because %s is only announced", node->text);
        hint("write it above the '---' line, where the text is yours");
    }
    EACH (const Node *, item, node->items)
        check_not_announced(api, item, is_bound);
    EACH (Pair, pair, node->pairs)
        check_not_announced(
            api, pair.value,
            is_word_in(pair.key->text, "since before deprecated retired public_pointer"));
}

static void load_imported(const Api *api, Family *family, const Node *document) {
    if (!check_keys(document, "declared" FACT_KEYS))
        return;
    if (api->announced)
        check_not_announced(api, document, false);
    FamilyFacts facts = load_facts(api, family, document, api->releases & ~api->announced);
    family->decls = facts.decls;
    family->functions = facts.functions;
}

void warn_of_unused_bounds(const SpecDocuments *documents) {
    const Node *own = documents->own;
    EACH (const char *, key, documents->facts && !has_facts(own) ? split(SCOPE_KEYS, " ") : NULL) {
        if (field(own, key)) {
            warning_at(field(own, key)->at, "this '%s' has no hand-written facts to apply to", key);
            hint("delete it; the imported facts have their own");
        }
    }
}

Family *read_family(const SpecDocuments *documents, const Api *api, OutputKeys output_keys,
                    ReleaseSet incoming) {
    const Node *own = documents->own;
    if (!check_keys(own, OWN_KEYS FACT_KEYS))
        return NULL;
    const Node *name = required(own, "family");
    Family *family = NEW(Family, read_file_name(name), name ? name->at : own->at, documents->file);
    if (family->name && strchr(family->name, '/')) {
        error_at(name->at, "a family's name has no '/'");
        hint("use letters, digits and '-'");
    }
    family->is_by_hand = !documents->facts && has_facts(own);
    family->doc = read_text(field(own, "doc"));
    family->patterns = read_texts(field(own, "names"));
    family->fallback = load_default_fallback(field(own, "fallback"));
    EACH (Pair, pair, read_pairs(field(own, "notes")))
        arrput(family->notes, load_note(pair, output_keys.note));

    Api with_release = *api;
    with_release.releases = api->releases ? api->releases : incoming;
    family->written = load_facts(&with_release, family, own, with_release.releases);
    load_imported(api, family, documents->facts);
    return family->name ? family : NULL;
}
