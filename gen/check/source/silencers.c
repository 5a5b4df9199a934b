#include "check/source/silencers.h"

#include <strings.h>

#define TOOL "cuspec"
#define SILENCER TOOL ": ignore"

bool may_have_silencers(const char *text) {
    return strstr(text, TOOL) || strstr(text, "CUSPEC") || strstr(text, "Cuspec");
}

static const char *start_of_line(const char *text, const char *c) {
    while (c > text && c[-1] != '\n')
        c--;
    return c;
}

static const char *next_line(const char *c) {
    c += strcspn(c, "\n");
    return c + (*c != '\0');
}

static bool stands_alone(const char *text, const char *start, const char *end) {
    const char *line = start_of_line(text, start);
    return line + strspn(line, " \t") == start && strchr("\r\n", end[strspn(end, " \t")]);
}

// Whether the words after the tool's name seem to be meant as a silencer.
static bool is_near_miss(const char *rest) {
    size_t marks = strspn(rest, " \t:-_");
    size_t length = strspn(rest + marks, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    const char *word = lower_case(slice(rest + marks, length));
    bool has_mark = strcspn(rest, ":-") < marks;
    if (!has_mark) // prose, as in "cuspec ignores this"
        return marks && same(word, "ignore");
    return same(word, "ignore") || closest(word, split("ignore", " ")) ||
           is_word_in(word, "disable nolint noqa off skip suppress");
}

// Whether what follows a silencer seems to be meant as its list, as in `ignore(a)` or `ignore
// a-rule`.
static bool has_loose_list(const char *rest) {
    const char *word = rest + strspn(rest, " \t=");
    size_t letters = strspn(word, "abcdefghijklmnopqrstuvwxyz");
    return *rest == '(' || (word > rest && *word == '[') || (letters && word[letters] == '-');
}

void read_comment(File *file, const char *start, const char *end) {
    const char *text = file->text.source->text;
    const char *found = start;
    while (found < end && strncasecmp(found, TOOL, strlen(TOOL)) != 0)
        found++;
    if (found == end)
        return;
    if (!starts_with(found, SILENCER) || is_identifier_char(found[strlen(SILENCER)])) {
        if (file->is_checked && is_near_miss(found + strlen(TOOL))) {
            warning_at(locate_offset(file->text.source, (size_t)(found - text)),
                       "this silences nothing, since it is misspelt");
            hint("write: " SILENCER ", or " SILENCER "[RULE, NAME]");
        }
        return;
    }
    const char *rest = found + strlen(SILENCER);
    if (file->is_checked && has_loose_list(rest)) {
        warning_at(locate_offset(file->text.source, (size_t)(found - text)),
                   "this silences every finding on its line");
        hint("to limit it, write: " SILENCER "[RULE, NAME]");
    }
    size_t length = *rest == '[' ? strcspn(rest, "]\n") : 0;
    const char *line = stands_alone(text, start, end) ? next_line(end) : start_of_line(text, end);
    arrput(file->silencers, ((Silencer){(unsigned)(found - text), (unsigned)(rest + length - text),
                                        (unsigned)(line - text), (unsigned)(next_line(line) - text),
                                        split(slice(rest, length), "[, \t\r")}));
}

// A null label matches every silencer.
bool is_silenced(const Lexeme *at, const char *label) {
    const File *file = file_of(at);
    bool is_covered = false;
    for (ptrdiff_t i = 0; i < arrlen(file->silencers); i++) {
        Silencer *silencer = &file->silencers[i];
        if (at->offset >= silencer->line_start && at->offset < silencer->line_end &&
            (!silencer->names || !label || strings_have(silencer->names, label)))
            is_covered = silencer->is_used = true;
    }
    return is_covered;
}

bool has_silencer(const Lexeme *at) {
    return is_silenced(at, NULL);
}
