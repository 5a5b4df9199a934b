#include "base/diagnostic.h"

#include "base/list.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { SHOWN_BEFORE = 100, SHOWN_AFTER = 60, MOST_ERRORS = 1000 };

static MessageLog main_log;
static _Thread_local MessageLog *thread_log = &main_log;
static bool is_demoting;

const char *source_line(const Source *source, int line) {
    const char *end = source->text + source->length;
    const char *start = source->text;
    for (; line > 1 && start < end; line--) {
        const char *newline = memchr(start, '\n', (size_t)(end - start));
        start = newline ? newline + 1 : end;
    }
    return start;
}

Location locate_offset(const Source *source, size_t offset) {
    Location at = {source, 1, 1};
    for (size_t i = 0; i < offset && i < source->length; i++) {
        if (source->text[i] == '\n') {
            at.line++;
            at.column = 1;
        } else if (!continues_character(source->text[i])) {
            at.column++;
        }
    }
    return at;
}

// Input never reaches the terminal as control characters.
static void put_printable(Buffer *buffer, char c) {
    put_bytes(buffer, ((unsigned char)c < ' ' && c != '\t') || c == 0x7f ? "?" : &c, 1);
}

const char *printable(const char *text) {
    Buffer result = {0};
    for (; *text; text++)
        put_printable(&result, *text);
    return take(&result);
}

static bool takes_colour(FILE *stream) {
    const char *no_colour = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return !(no_colour && *no_colour) && terminal && *terminal && !same(terminal, "dumb") &&
           isatty(fileno(stream));
}

// As compilers have them: errors are red, warnings magenta, and the rest cyan.
static const char *colour_of(const char *label) {
    return same(label, "error") ? "1;31" : same(label, "warning") ? "1;35" : "1;36";
}

static const char *coloured(const char *text, const char *colour) {
    return colour ? format("\033[%sm%s\033[0m", colour, text) : text;
}

// A place on a line, at or before the first character that an excerpt shows.
typedef struct {
    const char *text;
    int columns_before;
} ExcerptStart;

static ExcerptStart line_start(Location at) {
    return (ExcerptStart){at.source ? source_line(at.source, at.line) : "", 0};
}

static ExcerptStart start_near(Location at, size_t offset) {
    if (!at.source)
        return line_start(at);
    ExcerptStart start = {at.source->text + offset, at.column - 1};
    while (start.columns_before > 0 && at.column - start.columns_before <= SHOWN_BEFORE)
        start.columns_before -= !continues_character(*--start.text);
    return start;
}

// The source line, cut to the neighbourhood of the column, and a caret under it.
static void put_excerpt(Buffer *message, Location at, ExcerptStart start, const char *colour) {
    Buffer caret = {0};
    int column = start.columns_before;
    put_format(message, "%5d | ", at.line);
    for (const char *c = start.text; *c && *c != '\n' && *c != '\r'; c++) {
        bool starts = !continues_character(*c);
        column += starts;
        if (column > at.column + SHOWN_AFTER)
            break;
        if (column < at.column - SHOWN_BEFORE)
            continue;
        put_printable(message, *c);
        if (starts && column < at.column)
            put(&caret, *c == '\t' ? "\t" : " ");
    }
    put_format(message, "\n      | %s%s\n", take(&caret), coloured("^", colour));
}

static const char *message_for(FILE *stream, Location at, ExcerptStart start, const char *label,
                               const char *text) {
    const char *colour = takes_colour(stream) ? colour_of(label) : NULL;
    Buffer message = {0};
    if (at.source && at.line)
        put_format(&message, "%s:%d:%d: ", printable(at.source->path), at.line, at.column);
    else if (label[0] != ' ')
        put_format(&message, "%s: ", at.source ? printable(at.source->path) : "cuspec");
    put_format(&message, "%s: %s\n", coloured(label, colour), printable(text));
    if (at.source && at.line)
        put_excerpt(&message, at, start, colour);
    return take(&message);
}

const char *diagnostic_text(Location at, size_t offset, const char *label, const char *text) {
    return message_for(stdout, at, start_near(at, offset), label, text);
}

static void print_or_collect(const char *message) {
    if (thread_log == &main_log)
        fputs(message, stderr);
    else
        put(&thread_log->text, message);
}

MessageLog *collect_messages(MessageLog *log) {
    MessageLog *replaced = thread_log;
    thread_log = log ? log : &main_log;
    return replaced;
}

void print_messages(const MessageLog *log) {
    print_or_collect(log->text.data ? log->text.data : "");
    thread_log->errors += log->errors;
    thread_log->demoted_errors += log->demoted_errors;
}

#define REPORT(at, label)                                                                          \
    va_list arguments;                                                                             \
    va_start(arguments, pattern);                                                                  \
    print_or_collect(message_for(stderr, at, line_start(at), label, vformat(pattern, arguments))); \
    va_end(arguments)

void error_at(Location at, const char *pattern, ...) {
    if (thread_log->errors >= MOST_ERRORS) {
        flockfile(stderr); // keeps other threads from printing before the exit
        note_at(NOWHERE, "stopped after %d errors", MOST_ERRORS);
        fputs(take(&thread_log->text), stderr);
        exit(EXIT_BAD_INPUT);
    }
    *(is_demoting ? &thread_log->demoted_errors : &thread_log->errors) += 1;
    REPORT(at, is_demoting ? "warning" : "error");
}

void warning_at(Location at, const char *pattern, ...) {
    REPORT(at, "warning");
}

void note_at(Location at, const char *pattern, ...) {
    REPORT(at, "note");
}

void hint(const char *pattern, ...) {
    REPORT(NOWHERE, "  hint");
}

void suggest(const char *word, const char *const *candidates, const char *otherwise) {
    const char *best = closest(word, candidates);
    if (best)
        hint("did you mean '%s'?", best);
    else
        hint("%s", otherwise);
}

void check_choice(const char *choice, const char *const *known, const char *what) {
    if (!strings_have(known, choice)) {
        error_at(NOWHERE, "unknown %s '%s'", what, choice);
        suggest(choice, known, format("there are: %s", join(known, ", ")));
    }
}

int error_count(void) {
    return thread_log->errors;
}

int diagnostic_count(void) {
    return thread_log->errors + thread_log->demoted_errors;
}

void demote_errors(bool on) {
    is_demoting = on;
}

int status_after_flush(int status) {
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    error_at(NOWHERE, "cannot write to standard output");
    return EXIT_BAD_INPUT;
}
