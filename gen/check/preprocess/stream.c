#include "check/preprocess/stream.h"

#include "check/preprocess/expand.h"
#include "check/preprocess/relevance.h"
#include "check/source/name_facts.h"
#include "check/source/scan.h"

// A call that has no relevant name in it is expanded only for the shape of the code around it.
enum { MOST_STEPS = 200000, MOST_IDLE_STEPS = 200, LONGEST_ATTRIBUTE = 200 };

struct Streamer {
    Project *project;
    File *file;
    int unit;
    ReleaseSet releases;
    Lexeme *code;
    ptrdiff_t next; // the first lexeme of the code that isn't admitted yet

    Lexeme *admitted;  // the lexemes that are admitted and not yet expanded
    ReleaseSet *reach; // for each of those, the releases that may compile it
    Lexeme *out;
};

// A macro's name among the admitted lexemes, with the parentheses that follow it.
typedef struct {
    ptrdiff_t start, end;
    bool is_relevant;
} MacroCall;

static void add_margin(Project *project, File *file, Lexeme **out) {
    for (int i = 0; i < STREAM_MARGIN; i++)
        arrput(*out,
               ((Lexeme){name_of_text(project, ""), file->first_segment, .kind = LEXEME_END}));
}

Streamer *start_stream(Project *project, File *file, int unit, ReleaseSet releases) {
    Streamer *streamer = NEW(Streamer, project, file, unit, releases, code_of(project, file));
    arrsetcap(streamer->out, arrlenu(streamer->code) + 2 * (size_t)STREAM_MARGIN);
    add_margin(project, file, &streamer->out);
    return streamer;
}

void admit_segment(Streamer *streamer, const Segment *segment, ReleaseSet releases) {
    for (; streamer->next < arrlen(streamer->code) &&
           streamer->code[streamer->next].segment == segment;
         streamer->next++) {
        if (releases) {
            arrput(streamer->admitted, streamer->code[streamer->next]);
            arrput(streamer->reach, releases);
        }
    }
}

// For each opening parenthesis the index of the closing one, and 0 for all else.
static ptrdiff_t *closers_of(const Lexeme *words) {
    ptrdiff_t *closers = allocate((arrlenu(words) + 1) * sizeof *closers);
    ptrdiff_t *open = NULL;
    EACH (Lexeme, word, words) {
        if (is(&word, "("))
            arrput(open, word_index);
        else if (arrlen(open) && is(&word, ")"))
            closers[arrpop(open)] = word_index;
    }
    arrfree(open);
    return closers;
}

static MacroCall call_at(const Streamer *streamer, const ptrdiff_t *closers, ptrdiff_t start) {
    MacroCall call = {start, start + 1,
                      arrlen(bindings_in(streamer->unit, streamer->admitted[start].name->macro)) >
                          1};
    while (closers[call.end])
        call.end = closers[call.end] + 1;
    for (ptrdiff_t i = start; i < call.end && !call.is_relevant; i++)
        call.is_relevant = streamer->admitted[i].name->is_relevant;
    return call;
}

// What the call expands to in the expander's release.
static Lexeme *result_of(const Streamer *streamer, MacroCall call, Expander *expander) {
    Lexeme *words = NULL;
    for (ptrdiff_t i = call.start; i < call.end; i++) {
        bool is_there = streamer->reach[i] & BIT(expander->release);
        expander->alike &= is_there ? streamer->reach[i] : ~streamer->reach[i];
        if (is_there)
            arrput(words, streamer->admitted[i]);
    }
    Lexeme *result = expand(expander, span_of(words));
    arrfree(words);
    return result;
}

static bool may_be_judged(const Project *project, const Lexeme *word, const Lexeme *list) {
    return word->kind == LEXEME_NAME &&
           (facts_of(project, word->name)->api || (word > list && names_member(word)));
}

static int count_judged(const Project *project, const Lexeme *words) {
    int count = 0;
    for (ptrdiff_t i = 0; i < arrlen(words); i++)
        count += may_be_judged(project, &words[i], words);
    return count;
}

// `word` comes from one definition of a macro, and `others` from its other definition. Returns the
// releases in which a fault at the word's place doesn't depend on which of them is taken.
static ReleaseSet shared_releases(const Project *project, const Lexeme *others,
                                  const Lexeme *word) {
    ReleaseSet shared = 0;
    EACH (Lexeme, other, others) {
        if (other.offset != word->offset || file_of(&other) != file_of(word))
            continue;
        if (other.name == word->name)
            return UINT64_MAX;
        if (other.kind == LEXEME_NAME && facts_of(project, other.name)->api)
            shared |=
                ~facts_of(project, other.name)->releases | facts_of(project, word->name)->releases;
    }
    return shared;
}

// Most words that a macro produces only give the code its shape. They can count as a part of the
// calling code, and need no segment of their own.
static bool is_filler(const Streamer *streamer, const Lexeme *call, Lexeme word, Reach reach) {
    bool is_everywhere = !(call->segment->reach.may & ~reach.sure);
    return is_everywhere && !word.name->is_relevant && !word.name->is_changing_field &&
           !arrlast(streamer->out).name->is_relevant;
}

static void add_result(Streamer *streamer, const Lexeme *call, Lexeme word, Reach reach) {
    const Segment *last = arrlast(streamer->out).segment;
    find_relevance(streamer->project, word.name);
    bool goes_on = last->call == call && last->spelled == word.segment &&
                   last->reach.sure == reach.sure && last->reach.may == reach.may;
    if (!goes_on && is_filler(streamer, call, word, reach)) {
        last = call->segment;
        word.offset = call->offset;
        word.length = call->length;
    } else if (!goes_on) {
        Segment *made = NEW(Segment, word.segment->file, word.segment->branch, reach, .call = call,
                            .spelled = word.segment);
        arrput(streamer->project->expansions, made);
        last = made;
    }
    word.segment = last;
    arrput(streamer->out, word);
}

// Of two definitions, the one that makes more of the API is followed. If a probe picks between
// them, only what both make is sure. Returns the releases that this result is for, or none if it
// ran away.
static ReleaseSet add_one_result(Streamer *streamer, MacroCall call, const Lexeme *name,
                                 ReleaseSet left) {
    Project *project = streamer->project;
    Expander first = {project,
                      streamer->unit,
                      first_bit(left),
                      left,
                      call.is_relevant ? MOST_STEPS : MOST_IDLE_STEPS,
                      true};
    Expander second = first;
    Lexeme *results[2] = {result_of(streamer, call, &first)};
    second.takes_other = true;
    if (first.has_choice && call.is_relevant)
        results[1] = result_of(streamer, call, &second);
    bool is_probed = call.is_relevant && (first.is_probed || second.is_probed);
    bool takes_second =
        results[1] && count_judged(project, results[1]) > count_judged(project, results[0]);
    const Lexeme *words = results[takes_second];
    ReleaseSet alike = first.has_run_away || second.has_run_away ? 0 : first.alike & second.alike;
    for (ptrdiff_t i = 0; alike && i < arrlen(words); i++) {
        bool is_open = is_probed && may_be_judged(project, &words[i], words);
        ReleaseSet sure =
            is_open ? shared_releases(project, results[!takes_second], &words[i]) : alike;
        add_result(streamer, name, words[i], (Reach){sure & alike, alike});
    }
    arrfree(results[0]);
    arrfree(results[1]);
    return alike;
}

// Returns the index of the first lexeme that it hasn't taken.
static ptrdiff_t add_call(Streamer *streamer, MacroCall call) {
    const Lexeme *name = COPY(Lexeme, &streamer->admitted[call.start]);
    ptrdiff_t length = arrlen(streamer->out);
    ReleaseSet releases = streamer->reach[call.start];
    ReleaseSet left = call.is_relevant || call.end - call.start < MOST_IDLE_STEPS ? releases : 0;
    ReleaseSet done = 0;
    while (left && (done = add_one_result(streamer, call, name, left)))
        left &= ~done;
    if (done)
        return call.end;
    arrsetlen(streamer->out, (size_t)length);
    if (!call.is_relevant) {
        arrput(streamer->out, *name);
        return call.start + 1;
    }
    for (ptrdiff_t i = call.start; i < call.end; i++)
        add_result(streamer, name, streamer->admitted[i], (Reach){0, releases});
    return call.end;
}

void flush_stream(Streamer *streamer) {
    bool has_macros = streamer->file->language != LANGUAGE_CYTHON;
    ptrdiff_t *closers = closers_of(streamer->admitted);
    for (ptrdiff_t i = 0; i < arrlen(streamer->admitted);) {
        const Macro *macro = streamer->admitted[i].name->macro;
        if (has_macros && macro && macro->definitions &&
            (macro->unit == streamer->unit ||
             (closers[i + 1] && looks_like_macro(streamer->admitted[i].name))))
            i = add_call(streamer, call_at(streamer, closers, i));
        else
            arrput(streamer->out, streamer->admitted[i++]);
    }
    deallocate(closers);
    arrfree(streamer->admitted);
    arrfree(streamer->reach);
}

// How many lexemes the attribute has that starts here, or 0.
static ptrdiff_t attribute_length(const Lexeme *start) {
    const Lexeme *word = start + (start->name->role == WORD_ATTRIBUTE);
    if (word == start ? !is(word, "[") || !is(word + 1, "[") : !is(word, "("))
        return 0;
    for (int depth = 0; word->kind != LEXEME_END && word - start < LONGEST_ATTRIBUTE; word++)
        if (!(depth += bracket_step(word)))
            return word + 1 - start;
    return 0;
}

// Records an alignas. Where several attributes stand in a row the strictest counts, so none of
// those is recorded.
static void note_alignment(Project *project, Lexeme *start, ptrdiff_t length, ptrdiff_t position,
                           Alignment **alignments) {
    Lexeme *words = NULL;
    if (!is_one_of(start, " alignas _Alignas ") || start->is_aligned ||
        start[length].name->role == WORD_ATTRIBUTE) {
        start[length].is_aligned |= start->name->role == WORD_ATTRIBUTE;
        return;
    }
    for (ptrdiff_t i = 0; i < length; i++)
        arrput(words, start[i]);
    add_margin(project, file_of(start), &words);
    start[length].is_aligned = true;
    arrput(*alignments, ((Alignment){{words, words + length}, position}));
}

static bool is_weak_attribute(const Lexeme *start, ptrdiff_t length) {
    for (ptrdiff_t i = 0; i < length; i++)
        if (is_one_of(&start[i], " weak __weak__ "))
            return true;
    return false;
}

// `last` is the name that is declared, or the end of its parameters.
static void mark_weak(const Lexeme *last) {
    for (int depth = 0; last->kind != LEXEME_END && (depth || last->kind != LEXEME_NAME); last--)
        depth += bracket_step(last);
    last->name->is_weak |= last->kind == LEXEME_NAME;
}

void finish_stream(Streamer *streamer) {
    File *file = streamer->file;
    flush_stream(streamer);
    add_margin(streamer->project, file, &streamer->out);
    Lexeme *out = streamer->out;
    Alignment *alignments = NULL;
    ptrdiff_t kept = 0;
    for (ptrdiff_t i = 0; i < arrlen(out);) {
        ptrdiff_t length = file->language == LANGUAGE_CYTHON ? 0 : attribute_length(&out[i]);
        if (is_weak_attribute(&out[i], length) && out[kept - 1].kind != LEXEME_END &&
            !is_one_of(&out[kept - 1], " ; { } "))
            mark_weak(&out[kept - 1]);
        if (length)
            note_alignment(streamer->project, &out[i], length, kept - STREAM_MARGIN, &alignments);
        else
            out[kept++] = out[i];
        i += length ? length : 1;
    }
    arrput(file->streams, NEW(Stream, out + STREAM_MARGIN, out + kept - STREAM_MARGIN, file,
                              streamer->releases, alignments));
    arrfree(streamer->code);
    deallocate(streamer);
}

void settle_expansions(Project *project) {
    EACH (Segment *, made, project->expansions) {
        const Segment *call = made->call->segment;
        const Segment *spelled = made->spelled;
        made->ruled_out = call->ruled_out | spelled->ruled_out;
        made->usual = call->usual & spelled->usual;
        made->admitted = made->reach.sure & call->admitted & spelled->admitted;
        made->reach =
            reach_within(made->reach, call->reach.sure & spelled->reach.sure, call->reach.may);
    }
}

// A macro with several definitions may drop its arguments in some releases, so those are hidden.
void add_plain_stream(Project *project, File *file) {
    Streamer *streamer = start_stream(project, file, 0, all_with_ancient(project));
    ptrdiff_t *closers = closers_of(streamer->code);
    const Lexeme *call = NULL;
    ptrdiff_t call_end = 0;
    EACH (Lexeme, word, streamer->code) {
        if (word.segment->reach.may && word_index < call_end)
            add_result(streamer, call, word, (Reach){0, word.segment->reach.may});
        else if (word.segment->reach.may)
            arrput(streamer->out, word);
        if (word_index >= call_end && arrlen(macro_definitions(word.name)) > 1) {
            call = COPY(Lexeme, &word);
            call_end = closers[word_index + 1];
        }
    }
    deallocate(closers);
    finish_stream(streamer);
}
