#include "check/code/names.h"

#include "check/code/use.h"
#include "check/source/directives.h"
#include "check/source/name_facts.h"

// In how many units the file `owner` is entered before the file `user` ends.
static ptrdiff_t units_with_both(const File *owner, const File *user) {
    const Inclusion *a = owner->inclusions;
    const Inclusion *b = user->inclusions;
    ptrdiff_t count = 0;
    for (ptrdiff_t i = 0, j = 0; i < arrlen(a) && j < arrlen(b);) {
        int order = a[i].unit - b[j].unit;
        count += !order && a[i].from < b[j].until;
        i += order <= 0;
        j += order >= 0;
    }
    return count;
}

// Whether code in `user` sees what `owner` declares. We can't tell if the owner is a header that
// nothing includes, which a build may force in, or if no source includes the user.
typedef enum { INVISIBLE, PERHAPS_VISIBLE, VISIBLE } Visibility;

static Visibility visibility_of(const File *owner, const File *user) {
    if (!owner || owner == user || owner->language == LANGUAGE_CYTHON)
        return VISIBLE;
    ptrdiff_t units = units_with_both(owner, user);
    if (units)
        return units == arrlen(user->inclusions) ? VISIBLE : PERHAPS_VISIBLE;
    bool is_unsure = (owner->is_header || owner->is_included) &&
                     (!owner->is_in_source_unit || !user->is_in_source_unit);
    return is_unsure ? PERHAPS_VISIBLE : INVISIBLE;
}

// Adds the releases in which this declaration of the project's hides the API's name. One that only
// unusual systems compile hides it for sure only from a word that is unusual too.
static void add_ownership(Reach *own, const Lexeme *word, Visibility visibility, Variable owner) {
    own->may |= visibility == INVISIBLE ? 0 : owner.releases;
    own->sure |= visibility == VISIBLE ? owner.releases & (owner.usual | ~word->segment->usual) : 0;
}

// The releases in which the word means something of the project's own. A macro of the name that
// wasn't expanded here may come by an include that we couldn't follow.
static Reach own_releases(const Scopes *scopes, const Lexeme *word) {
    const Macro *macro = word->is_spent ? NULL : word->name->macro;
    const File *file = scopes->stream->file;
    ReleaseSet hidden = word->is_extern ? 0 : releases_hiding(scopes, word);
    Reach own = {hidden, hidden};
    EACH (Variable, owner, symbol_of(word->name)->owners) {
        Visibility visibility = visibility_of(owner.file, file);
        if (word->is_extern && owner.file && owner.file->language == LANGUAGE_CYTHON)
            continue;
        if (visibility && owner.is_namespaced && !is_in_namespace(scopes))
            visibility = PERHAPS_VISIBLE; // by a `using`, or in a method
        add_ownership(&own, word, owner.is_namespaced && is_global(word) ? INVISIBLE : visibility,
                      owner);
    }
    EACH (const Directive *, definition, macro ? macro->definitions : NULL) {
        const Segment *segment = definition->keyword.segment;
        add_ownership(&own, word, visibility_of(segment->file, file),
                      (Variable){.releases = segment->reach.may, .usual = segment->usual});
    }
    return own;
}

// C lets a program point to a struct that nothing defines.
static bool is_incomplete_tag(const Lexeme *word) {
    return is_one_of(word - 1, " struct union ") && is_one_of(word + 1, " * & ");
}

static bool is_scoped_enumerator(const Project *project, const Lexeme *word) {
    return facts_of(project, word->name)->kind == KIND_ENUMERATOR && word[-2].kind == LEXEME_NAME &&
           facts_of(project, unaliased(word[-2].name))->api && !symbol_of(word[-2].name)->owners;
}

// Where the project stands in for the oldest release, it does for older ones too.
static ReleaseSet releases_without(const Scopes *scopes, ReleaseSet own) {
    return scopes->stream->releases & ~own & ~((own & 1) << ancient_release(scopes->project));
}

Reach releases_meaning_api(const Scopes *scopes, const Lexeme *word) {
    const Project *project = scopes->project;
    const File *file = scopes->stream->file;
    Reach all = {scopes->stream->releases, scopes->stream->releases};
    if (!facts_of(project, word->name)->api || word == scopes->declarator ||
        !is_meant_in(project, word->name, file))
        return (Reach){0};
    if (word->is_imported && !word->is_extern)
        return all;
    if (is_qualified(word))
        return is_scoped_enumerator(project, word) ? all : (Reach){0};
    bool is_listed = arrlast(scopes->blocks).kind == SCOPE_ENUM && is_one_of(word - 1, " { , ") &&
                     !scopes->parentheses;
    if (!word->is_extern && ((file->language == LANGUAGE_CYTHON && !file->imports_all) ||
                             is_incomplete_tag(word) || is_listed))
        return (Reach){0};
    Reach own = own_releases(scopes, word);
    return (Reach){releases_without(scopes, own.may), releases_without(scopes, own.sure)};
}

static void note_unknown(Project *project, const NameFacts *facts, ReleaseSet releases) {
    if (!table_get(project->unknown, facts->api->name))
        table_put(&project->unknown, facts->api->name, NEW(ReleaseSet, 0));
    *(ReleaseSet *)table_get(project->unknown, facts->api->name) |= releases;
}

// A macro may paste a function's name into that of its pointer type. The user then looks for the
// name that is written there.
static const char *name_to_report(const Project *project, const Lexeme *word) {
    const char *written = file_of(word)->text.source->text + word->offset;
    const Name *name =
        word->segment->call ? existing_name(project, slice(written, word->length)) : NULL;
    bool is_alike = name && name->facts && name->facts->releases == word->name->facts->releases;
    return is_alike ? name->text : word->name->text;
}

// A macro that we haven't seen may do anything with a function's bare name, such as look it up.
static bool is_argument_of_unseen_macro(const Project *project, const Lexeme *word,
                                        const Lexeme *callee) {
    return callee && callee->kind == LEXEME_NAME && looks_like_macro(callee->name) &&
           file_of(word)->language != LANGUAGE_CYTHON && is_one_of(word - 1, " ( , ") &&
           is_one_of(word + 1, " , ) ") && facts_of(project, word->name)->kind != KIND_ENUMERATOR;
}

void check_name(const Scopes *scopes, const Lexeme *word, const Lexeme *callee, Reach meant) {
    Project *project = scopes->project;
    const NameFacts *facts = facts_of(project, word->name);
    if (callee && starts_with(callee->name->text, "CUSPEC_HAS"))
        return;
    if (meant.sure & word->segment->reach.sure & facts->unknown)
        note_unknown(project, facts, meant.sure & word->segment->reach.sure & facts->unknown);
    if (!(project->all & ~facts->releases))
        return;
    Use use = {USE_NAME, *word, name_to_report(project, word), facts->api, facts->releases};
    if (is_argument_of_unseen_macro(project, word, callee))
        use.obstacle = format("in the arguments of %s, whose definition was not found (pass -I)",
                              callee->name->text);
    if (is(word + 1, "(") && is(after_brackets(word + 1) - 2, "..."))
        use.obstacle = "in calls with a parameter pack, which fail only if they are instantiated";
    ReleaseSet doubted = use.obstacle ? UINT64_MAX : meant.may & ~meant.sure;
    if (!use.obstacle && doubted & word->segment->reach.sure & ~facts->releases)
        use.obstacle = "that may mean a stand-in of the project's own";
    add_use(project, use, meant.may, doubted);
}

void check_unused_macros(Project *project, const File *file) {
    for (ptrdiff_t i = 0; i < arrlen(file->directives); i++) {
        const Directive *directive = &file->directives[i];
        for (const Lexeme *word = directive->body.start;
             !directive->is_expanded && word < directive->body.end; word++) {
            const NameFacts *facts = word->name->is_relevant ? facts_of(project, word->name) : NULL;
            if (facts && facts->api && param_index(directive, word) < 0 && !word->name->macro &&
                !symbol_of(word->name)->owners && is_meant_in(project, word->name, file) &&
                !(word - 2 >= directive->body.start &&
                  starts_with(word[-2].name->text, "CUSPEC_HAS")))
                add_use(project,
                        (Use){USE_NAME, *word, word->name->text, facts->api, facts->releases,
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
        HeaderFacts header = header_facts(project, directive->header);
        Lexeme at = directive->keyword;
        at.length = directive->end - at.offset;
        if (header.api)
            add_use(project, (Use){USE_HEADER, at, directive->header, header.api, header.releases},
                    UINT64_MAX, 0);
    }
}
