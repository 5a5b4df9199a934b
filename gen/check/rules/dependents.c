#include "check/rules/dependents.h"

#include "check/rules/outline.h"
#include "check/source/directives.h"
#include "check/source/name_facts.h"

#include <limits.h>

// One branch of a conditional, and the releases that it is to lose.
typedef struct {
    Project *project;
    const Outline *outline;
    const Directive *first, *branch, *endif;
    ReleaseSet releases;
} Loss;

static void add_declared(Table *names, Declared declared) {
    table_put(names, declared.name->text, COPY(Declared, &declared));
}

// What a branch defines or declares outside its own blocks, as Declared by name. Where there are
// other branches, which may define the same struct in another way, its members count too.
static Table names_of_branch(const Loss *loss, const Directive *branch) {
    Table names = NULL;
    int outermost = INT_MAX;
    bool has_others = loss->first->next != loss->endif;
    for (const Directive *line = branch; line < branch->next; line++)
        EACH (Declared, declared, line->after->declared)
            outermost = declared.depth < outermost ? declared.depth : outermost;
    for (const Directive *line = branch; line < branch->next; line++) {
        if (line->kind == DIRECTIVE_DEFINE)
            add_declared(&names, (Declared){line->words->name, .extent = SEEN_IN_UNIT});
        EACH (Declared, declared, line->after->declared)
            if (declared.depth == outermost || (has_others && declared.extent == SEEN_AS_MEMBER))
                add_declared(&names, declared);
    }
    return names;
}

// Those of the branch's names that the releases may not get from another branch, or from the API.
static const Declared **names_of_its_own(const Loss *loss) {
    Table names = names_of_branch(loss, loss->branch);
    Table *others = NULL;
    const Declared **own = NULL;
    for (const Directive *line = loss->first; line != loss->endif; line = line->next)
        if (line != loss->branch)
            arrput(others, names_of_branch(loss, line));
    EACH (const char *, key, table_keys(names)) {
        const Declared *declared = table_get(names, key);
        bool is_shared = loss->endif->previous->kind == DIRECTIVE_ELSE;
        EACH (Table, other, others)
            is_shared &= table_get(other, key) != NULL;
        if (!is_shared && loss->releases & ~facts_of(loss->project, declared->name)->releases)
            arrput(own, declared);
    }
    return own;
}

static bool is_needed(const Loss *loss, const Declared *declared) {
    const File *file = file_of(&loss->branch->keyword);
    const Name *name = declared->name;
    if (declared->extent == SEEN_IN_BLOCK)
        return is_mentioned_in_block(loss->outline, name, loss->endif, loss->releases);
    bool is_linked = declared->extent == SEEN_EVERYWHERE && file->language != LANGUAGE_CYTHON;
    bool is_exported = file->is_header || file->is_included || is_linked;
    bool is_in_other_file = name->file_count > 1 || (name->file_count && name->last_file != file);
    return (is_exported && is_in_other_file) ||
           is_mentioned_outside(loss->outline, name, loss->first, loss->endif, loss->releases);
}

// Whether the branch has an effect beyond its own code: by a header other than the API's, or by a
// macro that a condition tests.
static bool reaches_further(const Directive *branch) {
    for (const Directive *line = branch; line < branch->next; line++) {
        bool sets_macro = line->kind == DIRECTIVE_DEFINE || line->kind == DIRECTIVE_UNDEF;
        if ((line->kind == DIRECTIVE_INCLUDE && (line->included || !line->apis)) ||
            (sets_macro && line->words->name->macro->is_in_condition &&
             !(line == branch + 1 && branch->sets_default)))
            return true;
    }
    return false;
}

// False if the code opens a bracket that it doesn't close, or the other way round, or has a label
// that a goto elsewhere may need.
static bool is_self_contained(const Loss *loss) {
    Span code = code_between(loss->outline, loss->branch, loss->branch->next);
    int depth = 0;
    for (const Lexeme *word = code.start; word < code.end && depth >= 0; word++) {
        bool is_label = word->kind == LEXEME_NAME && word + 1 < code.end && is(word + 1, ":") &&
                        (word == code.start || is_one_of(word - 1, " ; { } ")) &&
                        !is_one_of(word, " default public protected private else try finally ");
        if (is_label && is_mentioned_outside(loss->outline, word->name, loss->first, loss->endif,
                                             loss->releases))
            return false;
        depth += bracket_step(word);
    }
    return !depth || file_of(&loss->branch->keyword)->language == LANGUAGE_CYTHON;
}

static bool is_dispensable(const Loss *loss) {
    EACH (const Declared *, declared, names_of_its_own(loss))
        if (is_needed(loss, declared))
            return false;
    return !reaches_further(loss->branch) && is_self_contained(loss);
}

// Whether the name is a macro that pastes. It may then make a name of the API out of words that are
// none.
static bool pastes(const Name *name) {
    EACH (const Directive *, definition, macro_definitions(name))
        for (const Lexeme *word = definition->body.start; word < definition->body.end; word++)
            if (is(word, "##"))
                return true;
    return false;
}

// Whether code that wasn't compiled for these releases so far might fail in them because of this
// word.
static bool may_fail(const Loss *loss, const Lexeme *word, const Lexeme *previous) {
    if (!word->name->is_relevant)
        return (word->name->is_changing_field && is_one_of(previous, " . -> ")) ||
               pastes(word->name);
    const NameFacts *facts = facts_of(loss->project, word->name);
    return !facts->versioned &&
           (!facts->api || facts->changing_entries || loss->releases & ~facts->releases);
}

static bool has_risky_word(const Loss *loss, Span words) {
    for (const Lexeme *word = words.start; word < words.end; word++)
        if (may_fail(loss, word, word - (word > words.start)))
            return true;
    return false;
}

// Whether the branches from `first` up to `end` can take the releases.
static bool can_gain(const Loss *loss, const Directive *first, const Directive *end) {
    for (const Directive *line = first; line < end; line++)
        if (line->kind == DIRECTIVE_ERROR || line->header || has_risky_word(loss, line->body))
            return false;
    return !has_risky_word(loss, code_between(loss->outline, first, end));
}

// False if the conditional is not closed.
static bool plan_loss(Project *project, const Directive *branch, ReleaseSet releases, Loss *loss) {
    *loss = (Loss){project,
                   outline_of(project, file_of(&branch->keyword)),
                   first_line_of(branch),
                   branch,
                   endif_of(branch),
                   releases};
    return branch->next && loss->endif;
}

bool can_lose(Project *project, const Directive *branch, ReleaseSet releases) {
    Loss loss;
    return plan_loss(project, branch, releases, &loss) && is_dispensable(&loss) &&
           can_gain(&loss, loss.first, branch) && can_gain(&loss, branch->next, loss.endif);
}

bool can_flip(Project *project, const Directive *line, ReleaseSet releases) {
    for (; line && line->kind < DIRECTIVE_ENDIF; line = line->next) {
        Loss loss;
        ReleaseSet lost = releases & line->after->reach.may;
        if (lost && !(plan_loss(project, line, lost, &loss) && is_dispensable(&loss)))
            return false;
    }
    return true;
}
