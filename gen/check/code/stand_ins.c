#include "check/code/stand_ins.h"

#include "check/code/calls.h"
#include "check/code/use.h"
#include "check/preprocess/supply.h"
#include "check/source/known.h"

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
    return scopes->stream->file->language == LANGUAGE_C;
}

static bool surely_has_header(const Scopes *scopes, const Known *ours) {
    const Header *header = ours->definitions ? ours->definitions[0]->decl->header : NULL;
    const Header *main_header = ours->api->main_header;
    return scopes->stream->file->in_every_release & api_bit(scopes->project, ours->api) && header &&
           (header == main_header || header_reaches(main_header, header));
}

// A typedef may be repeated for the same type, which one that defines its struct or enum never is.
static bool may_be_repeated(const Scopes *scopes, const Lexeme *word, Kind kind) {
    if (word[-1].name->role == WORD_TAG)
        return kind == KIND_OPAQUE || !is_type(kind);
    return scopes->in_typedef && arrlast(scopes->blocks).kind != SCOPE_ENUM &&
           !(is(word - 1, "}") && is_type(kind));
}

// A tag clashes only with a definition of that tag.
static ReleaseSet clashing_releases(const Known *ours, const Lexeme *word) {
    bool is_tag = word[-1].name->role == WORD_TAG;
    ReleaseSet releases = 0;
    EACH (const Definition *, definition, ours->definitions) {
        const Decl *decl = definition->decl;
        bool has_tag = has_members(decl->kind) && same(decl->tag, word->name->text);
        if (definition->where.modes & BIT(DEFAULT_MODE) &&
            (is_tag ? has_tag : same(definition_name(definition), word->name->text)))
            releases |= definition->where.releases;
    }
    return releases;
}

void check_stand_in(const Scopes *scopes, const Lexeme *word) {
    const Known *ours = known_as(scopes->project, word->name);
    if (!ours->api || word->name->macro || scopes->stream->file->language == LANGUAGE_CYTHON ||
        !is_at_file_scope(scopes) || !surely_has_header(scopes, ours))
        return;
    if (is(word + 1, "(") && !scopes->in_typedef) {
        if (ours->changing_entries && has_c_linkage(scopes))
            check_declaration(scopes, word);
        return;
    }
    ReleaseSet right = scopes->project->all & ~clashing_releases(ours, word);
    if (right && !is_in_namespace(scopes) && !may_be_repeated(scopes, word, ours->kind))
        add_use(scopes->project, (Use){USE_STAND_IN, *word, word->name->text, ours->api, right},
                scopes->stream->releases, 0);
}
