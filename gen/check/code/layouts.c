#include "check/code/layouts.h"

#include "check/code/constants.h"
#include "check/code/functions.h"
#include "check/code/use.h"
#include "check/preprocess/condition.h"
#include "check/source/name_facts.h"

// The API's struct behind the word, if its layout differs between releases. Else null.
static Name *changing_type(const Project *project, const Lexeme *word) {
    Name *type = word->kind == LEXEME_NAME ? unaliased(word->name) : NULL;
    return type && !symbol_of(type)->owners && facts_of(project, type)->layouts ? type : NULL;
}

static ReleaseSet judged_releases(const Scopes *scopes, Name *type) {
    const NameFacts *facts = facts_of(scopes->project, type);
    return scopes->project->all & surely_present(facts);
}

// `use.fault` describes the layout in the `wrong` releases. A claim that holds in no release has
// nothing to do with versions, and is left out.
static void add_layout_use(const Scopes *scopes, Use use, Name *type, ReleaseSet wrong) {
    use.kind = USE_LAYOUT;
    use.name = type->text;
    use.api = facts_of(scopes->project, type)->api;
    use.excused = ~wrong;
    if (use.right && wrong)
        add_use(scopes->project, use, scopes->stream->releases, 0);
}

// ---- alignas ----

// `alignas(N) T name;`, where the name is no pointer.
static void check_aligned_value(const Scopes *scopes, const Alignment *alignment,
                                const Lexeme *word) {
    Name *type = changing_type(scopes->project, word);
    Use use = {.at = *alignment->words.start};
    ReleaseSet wrong = 0;
    if (!type || word[1].kind != LEXEME_NAME || is(word + 2, "("))
        return;
    EACH_BIT (release, judged_releases(scopes, type)) {
        int64_t needed = facts_of(scopes->project, type)->layouts[release].storage.align;
        int64_t asked;
        if (!integer_value(scopes, (Span){alignment->words.start + 1, alignment->words.end},
                           release, &asked))
            continue;
        *(asked && asked < needed ? &wrong : &use.right) |= BIT(release);
        if (wrong & BIT(release))
            use.fault = format("alignas(%lld) is below the alignment of '%s', which is %lld",
                               (long long)asked, type->text, (long long)needed);
    }
    use.cure = format("leave it out, or write alignas(%s)", type->text);
    add_layout_use(scopes, use, type, wrong);
}

// An alignas may stand before the declaration, after its name, or before the name of a struct.
static void check_alignment(const Scopes *scopes, const Alignment *alignment, const Lexeme *word) {
    const Lexeme *brace = word + (word->kind == LEXEME_NAME);
    if (word[-1].name->role == WORD_TAG && is(brace, "{")) {
        for (const Lexeme *member = brace + 1, *end = after_brackets(brace); member < end;
             member = after_brackets(member))
            if (!is_one_of(member - 1, " static typedef "))
                check_aligned_value(scopes, alignment, member);
        return;
    }
    if (word->kind == LEXEME_MARK)
        word -= 2;
    while (word->name->role == WORD_QUALIFIER || word->name->role == WORD_TAG ||
           is_one_of(word, " static extern :: __shared__ __device__ __constant__ "))
        word++;
    check_aligned_value(scopes, alignment, word);
}

// ---- Static assertions ----

// The type in `sizeof(T)`, `alignof(struct T)` or `offsetof(T, a.b)`, or null for any other words.
static const Lexeme *measured_type(const Project *project, const Lexeme *word) {
    if (!is_one_of(word, " sizeof alignof _Alignof __alignof__ offsetof ") || !is(word + 1, "("))
        return NULL;
    const Lexeme *type = word + 2 + (word[2].name->role == WORD_TAG || is(word + 2, "::"));
    return changing_type(project, type) && is_one_of(type + 1, " ) , ") ? type : NULL;
}

// -1 if the release has no such field.
static int64_t measure(const Project *project, const Lexeme *word, int release) {
    const Lexeme *type = measured_type(project, word);
    const Layout *layout = &facts_of(project, changing_type(project, type))->layouts[release];
    if (!is(word, "offsetof"))
        return is(word, "sizeof") ? layout->storage.size : layout->storage.align;
    Buffer path = {0};
    for (const Lexeme *part = type + 2, *end = after_brackets(word + 1) - 1; part < end; part++)
        put(&path, part->name->text);
    const FieldPosition *field = table_get(layout->positions, take(&path));
    return field ? field->offset / 8 : -1;
}

// False if we can't tell.
static bool assertion_holds(const Scopes *scopes, Span condition, int release, int64_t *holds) {
    Project *project = scopes->project;
    Lexeme *words = NULL;
    for (const Lexeme *word = condition.start; word < condition.end;) {
        const Lexeme *end = word;
        while (end < condition.end && !measured_type(project, end))
            end++;
        EACH (Lexeme, plain, simplified(scopes, (Span){word, end}, release))
            arrput(words, plain);
        if (end == condition.end)
            break;
        arrput(words,
               with_text(project, *end, format("%lld", (long long)measure(project, end, release))));
        word = after_brackets(end + 1);
    }
    bool is_known = value_in(project, NO_UNIT, span_of(words),
                             project->spec->timeline.versions[release], holds);
    arrfree(words);
    return is_known;
}

static void check_assertion(const Scopes *scopes, const Lexeme *keyword) {
    Project *project = scopes->project;
    Span *arguments = arguments_at(keyword + 1);
    Span condition = arguments ? arguments[0] : (Span){0};
    const Lexeme *word = condition.start;
    arrfree(arguments);
    while (word < condition.end && !measured_type(project, word))
        word++;
    if (word == condition.end)
        return;
    Name *type = changing_type(project, measured_type(project, word));
    Use use = {.at = *measured_type(project, word)};
    ReleaseSet wrong = 0;
    ReleaseSet unknown = 0;
    EACH_BIT (release, judged_releases(scopes, type)) {
        int64_t holds;
        if (measure(project, word, release) < 0)
            continue;
        *(!assertion_holds(scopes, condition, release, &holds) ? &unknown
          : holds                                              ? &use.right
                                                               : &wrong) |= BIT(release);
        if (wrong & BIT(release))
            use.fault = format("this assertion fails where %s of '%s' is %lld", word->name->text,
                               type->text, (long long)measure(project, word, release));
    }
    add_layout_use(scopes, use, type, wrong);
    if (unknown)
        add_use(project,
                (Use){USE_LAYOUT, use.at, type->text, facts_of(project, type)->api, ~unknown,
                      "in assertions about a layout that can't be evaluated"},
                scopes->stream->releases, UINT64_MAX);
}

void check_layout(const Scopes *scopes, const Lexeme *word) {
    const Stream *stream = scopes->stream;
    EACH (Alignment, alignment, word->is_aligned ? stream->alignments : NULL)
        if (stream->start + alignment.position == word)
            check_alignment(scopes, &alignment, word);
    if (word->name->role == WORD_ASSERTION && is(word + 1, "("))
        check_assertion(scopes, word);
}
