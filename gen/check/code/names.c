#include "check/code/names.h"

#include "check/code/use.h"
#include "check/source/directives.h"
#include "check/source/known.h"

// Whether some unit enters the one file before it has left the other.
static bool comes_before(const File *owner, const File *user) {
    const Stay *a = owner->stays;
    const Stay *b = user->stays;
    for (ptrdiff_t i = 0, j = 0; i < arrlen(a) && j < arrlen(b);) {
        int order = a[i].unit - b[j].unit;
        if (!order && a[i].from < b[j].until)
            return true;
        i += order <= 0;
        j += order >= 0;
    }
    return false;
}

// Whether code in `user` may see what `owner` declares. We can't tell if the owner is a header that
// nothing includes, which a build may force in, or if no source includes the user.
static bool may_meet(const File *owner, const File *user) {
    if (!owner || owner == user || owner->language == LANGUAGE_CYTHON || comes_before(owner, user))
        return true;
    return (owner->is_header || owner->is_included) &&
           (!owner->is_in_source_unit || !user->is_in_source_unit);
}

// A macro of the name that wasn't expanded here may come by an include that we couldn't follow.
static ReleaseSet own_releases(const Lexeme *word, const File *file) {
    const Macro *macro = word->is_spent ? NULL : word->name->macro;
    ReleaseSet own = 0;
    EACH (Variable, owner, symbol_of(word->name)->owners)
        own |= may_meet(owner.file, file) && !(owner.is_namespaced && is_global(word))
                   ? owner.releases
                   : 0;
    EACH (const Directive *, definition, macro ? macro->definitions : NULL)
        if (may_meet(file_of(&definition->keyword), file))
            own |= definition->keyword.segment->reach.may;
    return own;
}

// C lets a program point to a struct that nothing defines.
static bool is_incomplete_tag(const Lexeme *word) {
    return is_one_of(word - 1, " struct union ") && is_one_of(word + 1, " * & ");
}

static bool is_scoped_enumerator(const Project *project, const Lexeme *word) {
    return known_as(project, word->name)->kind == KIND_ENUMERATOR && word[-2].kind == LEXEME_NAME &&
           known_as(project, unaliased(word[-2].name))->api && !symbol_of(word[-2].name)->owners;
}

ReleaseSet releases_meaning_api(const Scopes *scopes, const Lexeme *word) {
    const Project *project = scopes->project;
    const File *file = scopes->stream->file;
    if (!known_as(project, word->name)->api || word == scopes->declarator ||
        !is_meant_in(project, word->name, file))
        return 0;
    if (word->is_imported)
        return scopes->stream->releases;
    if (is_qualified(word))
        return is_scoped_enumerator(project, word) ? scopes->stream->releases : 0;
    bool is_listed = arrlast(scopes->blocks).kind == SCOPE_ENUM && is_one_of(word - 1, " { , ") &&
                     !scopes->parentheses;
    if ((file->language == LANGUAGE_CYTHON && !file->imports_all) || is_hidden(scopes, word) ||
        is_incomplete_tag(word) || is_listed)
        return 0;
    // Where the project stands in for the oldest release, it does for older ones too.
    ReleaseSet own = own_releases(word, file);
    return scopes->stream->releases & ~own & ~((own & 1) << ancient_release(project));
}

static void note_unknown(Project *project, const Known *ours, ReleaseSet releases) {
    if (!table_get(project->unknown, ours->api->name))
        table_put(&project->unknown, ours->api->name, NEW(ReleaseSet, 0));
    *(ReleaseSet *)table_get(project->unknown, ours->api->name) |= releases;
}

// A macro may paste a function's name into that of its pointer type. The user then looks for the
// name that is written there.
static const char *name_to_report(const Project *project, const Lexeme *word) {
    const char *written = file_of(word)->text.source->text + word->offset;
    const Name *name =
        word->segment->call ? existing_name(project, slice(written, word->length)) : NULL;
    bool is_alike = name && name->known && name->known->releases == word->name->known->releases;
    return is_alike ? name->text : word->name->text;
}

// A macro that we haven't seen may do anything with a function's bare name, such as look it up.
static bool is_at_mercy_of(const Project *project, const Lexeme *word, const Lexeme *callee) {
    return callee && callee->kind == LEXEME_NAME && looks_like_macro(callee->name) &&
           file_of(word)->language != LANGUAGE_CYTHON && is_one_of(word - 1, " ( , ") &&
           is_one_of(word + 1, " , ) ") && known_as(project, word->name)->kind != KIND_ENUMERATOR;
}

void check_name(const Scopes *scopes, const Lexeme *word, const Lexeme *callee, ReleaseSet meant) {
    Project *project = scopes->project;
    const Known *ours = known_as(project, word->name);
    if (callee && starts_with(callee->name->text, "CUSPEC_HAS"))
        return;
    if (meant & word->segment->reach.sure & ours->unknown)
        note_unknown(project, ours, meant & word->segment->reach.sure & ours->unknown);
    if (!(project->all & ~ours->releases))
        return;
    Use use = {USE_NAME, *word, name_to_report(project, word), ours->api, ours->releases};
    if (is_at_mercy_of(project, word, callee))
        use.obstacle = format("in the arguments of %s, whose definition was not found (pass -I)",
                              callee->name->text);
    add_use(project, use, meant, use.obstacle ? UINT64_MAX : 0);
}

void check_unused_macros(Project *project, const File *file) {
    for (ptrdiff_t i = 0; i < arrlen(file->directives); i++) {
        const Directive *directive = &file->directives[i];
        for (const Lexeme *word = directive->body.start;
             !directive->is_expanded && word < directive->body.end; word++) {
            const Known *ours = word->name->is_relevant ? known_as(project, word->name) : NULL;
            if (ours && ours->api && param_index(directive, word) < 0 && !word->name->macro &&
                !symbol_of(word->name)->owners && is_meant_in(project, word->name, file) &&
                !(word - 2 >= directive->body.start &&
                  starts_with(word[-2].name->text, "CUSPEC_HAS")))
                add_use(project,
                        (Use){USE_NAME, *word, word->name->text, ours->api, ours->releases,
                              "in macros that no checked code uses"},
                        UINT64_MAX, UINT64_MAX);
        }
    }
}

void check_includes(Project *project, const File *file) {
    for (ptrdiff_t i = 0; i < arrlen(file->directives); i++) {
        const Directive *directive = &file->directives[i];
        if (!directive->header || directive->included)
            continue;
        KnownHeader header = known_header(project, directive->header);
        Lexeme at = directive->keyword;
        at.length = directive->end - at.offset;
        if (header.api)
            add_use(project, (Use){USE_HEADER, at, directive->header, header.api, header.releases},
                    UINT64_MAX, 0);
    }
}
