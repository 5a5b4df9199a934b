#include "check/code/stand_ins.h"

#include "check/code/calls.h"
#include "check/code/use.h"
#include "check/source/name_facts.h"
#include "model/names.h"

// A name in an enum belongs to the scope around that.
static bool is_at_file_scope(const Scopes *scopes) {
    EACH (Block, block, scopes->blocks)
        if (block.kind != SCOPE_FILE && block.kind != SCOPE_ENUM)
            return false;
    return !scopes->parentheses;
}

// C++ would take a function with other parameters for an overload. With C linkage it is the same
// function, even in a namespace.
static bool has_c_linkage(const Scopes *scopes) {
    EACH (Block, block, scopes->blocks)
        if (block.has_c_linkage)
            return true;
    return scopes->stream->file->language == LANGUAGE_C || scopes->has_c_linkage;
}

static bool surely_has_header(const Scopes *scopes, const NameFacts *facts) {
    const Header *home = facts->definitions ? facts->definitions[0]->decl->header : NULL;
    const Header *included = facts->api->main_header;
    return scopes->stream->file->in_every_release & api_bit(scopes->project, facts->api) && home &&
           (home == included || header_reaches(included, home));
}

// As in `typedef void *CUlibrary;`, where the API has a struct behind the name.
static bool is_plainer_type(const Lexeme *word, const NameFacts *facts) {
    const Lexeme *base = word - 1 - is(word - 1, "*");
    Where where = facts->definitions[0]->where;
    where = (Where){BIT(first_bit(where.releases)), BIT(first_bit(where.modes))};
    Declarator own = {"", word->name->text, "", NULL, ""};
    return is_standard_type(base->name->text) && is(word + 1, ";") &&
           !is_standard_type(resolve_type(&facts->api->declared, own, where).base);
}

// A typedef may be repeated for the same type, which one that defines its struct or enum never is.
static bool may_be_repeated(const Scopes *scopes, const Lexeme *word, const NameFacts *facts) {
    if (word[-1].name->role == WORD_TAG)
        return facts->kind == KIND_OPAQUE || !is_type(facts->kind);
    return (scopes->in_typedef || is(word - 1, "using")) &&
           arrlast(scopes->blocks).kind != SCOPE_ENUM &&
           !(is_type(facts->kind) && (is(word - 1, "}") || is_plainer_type(word, facts)));
}

// A tag clashes only with a definition of that tag.
static ReleaseSet clashing_releases(const NameFacts *facts, const Lexeme *word) {
    bool is_tag = word[-1].name->role == WORD_TAG;
    ReleaseSet releases = 0;
    EACH (const Definition *, definition, facts->definitions) {
        const Decl *decl = definition->decl;
        bool has_tag = has_members(decl->kind) && same(decl->tag, word->name->text);
        if (definition->where.modes & BIT(DEFAULT_MODE) &&
            (is_tag ? has_tag : same(definition_name(definition), word->name->text)))
            releases |= definition->where.releases;
    }
    return releases;
}

void check_stand_in(const Scopes *scopes, const Lexeme *word) {
    const NameFacts *facts = facts_of(scopes->project, word->name);
    if (!facts->api || macro_definitions(word->name) ||
        scopes->stream->file->language == LANGUAGE_CYTHON || !is_at_file_scope(scopes) ||
        !surely_has_header(scopes, facts))
        return;
    if (facts->kind == KIND_PROTOTYPE && is(word - 1, ")") && word[-2].name == word->name)
        return; // `typeof(f) f` declares it as the header does
    if (is(word + 1, "(") && !scopes->in_typedef) {
        if (facts->changing_entries && has_c_linkage(scopes))
            check_declaration(scopes, word);
        return;
    }
    ReleaseSet right = scopes->project->all & ~clashing_releases(facts, word);
    if (right && !is_in_namespace(scopes) && !may_be_repeated(scopes, word, facts))
        add_use(scopes->project, (Use){USE_STAND_IN, *word, word->name->text, facts->api, right},
                scopes->stream->releases, 0);
}
