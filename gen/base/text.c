#include "base/text.h"

#include "base/list.h"

#include <ctype.h>
#include <stdio.h>

bool ends_with(const char *text, const char *suffix) {
    size_t length = strlen(text);
    return length >= strlen(suffix) && !strcmp(text + length - strlen(suffix), suffix);
}

bool is_identifier(const char *text) {
    if (!*text || isdigit((unsigned char)*text))
        return false;
    while (is_identifier_char(*text))
        text++;
    return !*text;
}

char *slice(const char *text, size_t length) {
    char *copy = reallocate(NULL, length + 1);
    copy[length] = '\0';
    return length ? memcpy(copy, text, length) : copy;
}

static const char *with_each_character(const char *text, int (*change)(int)) {
    char *result = slice(text, strlen(text));
    for (char *c = result; *c; c++)
        *c = (char)change((unsigned char)*c);
    return result;
}

static int identifier_character(int c) {
    return is_identifier_char((char)c) ? c : '_';
}

const char *identifier_of(const char *text) {
    return with_each_character(text, identifier_character);
}

const char *upper_case(const char *text) {
    return with_each_character(text, toupper);
}

const char *lower_case(const char *text) {
    return with_each_character(text, tolower);
}

char *vformat(const char *pattern, va_list arguments) {
    char small[256];
    va_list again;
    va_copy(again, arguments);
    int printed = vsnprintf(small, sizeof small, pattern, arguments);
    size_t length = printed < 0 ? 0 : (size_t)printed;
    char *text = length < sizeof small ? slice(small, length) : allocate(length + 1);
    if (length >= sizeof small)
        vsnprintf(text, length + 1, pattern, again);
    va_end(again);
    return text;
}

char *format(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    char *text = vformat(pattern, arguments);
    va_end(arguments);
    return text;
}

char *join(const char *const *strings, const char *separator) {
    size_t length = 0;
    EACH (const char *, string, strings)
        length += strlen(separator) + strlen(string);
    char *text = allocate(length + 1);
    char *end = text;
    EACH (const char *, string, strings)
        end = stpcpy(string_index ? stpcpy(end, separator) : end, string);
    return text;
}

const char *counted_as(ptrdiff_t count, const char *one, const char *many) {
    return format("%td %s", count, count == 1 ? one : many);
}

const char *counted(ptrdiff_t count, const char *thing) {
    return counted_as(count, thing, format("%ss", thing));
}

const char **split(const char *text, const char *separators) {
    const char **pieces = NULL;
    while (*(text += strspn(text, separators))) {
        size_t length = strcspn(text, separators);
        arrput(pieces, slice(text, length));
        text += length;
    }
    return pieces;
}

bool is_word_in(const char *word, const char *words) {
    size_t length = strlen(word);
    while (*(words += strspn(words, " "))) {
        size_t other = strcspn(words, " ");
        if (other == length && !strncmp(words, word, length))
            return true;
        words += other;
    }
    return false;
}

// The length in bytes of the character at `c` if it would disturb a line, and otherwise 0. Those
// are control characters, Unicode's line breaks, and the marks that override the direction of text.
static size_t control_length(const unsigned char *c) {
    if (*c < ' ' || *c == 0x7f)
        return 1;
    if (*c == 0xc2 && c[1] >= 0x80 && c[1] < 0xa0)
        return 2;
    bool is_mark = *c == 0xe2 && ((c[1] == 0x80 && c[2] >= 0xa8 && c[2] <= 0xae) ||
                                  (c[1] == 0x81 && c[2] >= 0xa6 && c[2] <= 0xa9));
    return is_mark ? 3 : 0;
}

const char **words_of(const char *text) {
    char *plain = slice(text, strlen(text));
    for (char *c = plain; *c; c++) {
        size_t length = control_length((const unsigned char *)c);
        if (length)
            memset(c, ' ', length);
    }
    return split(plain, " ");
}

enum { LONGEST_WORD = 127 };

// Levenshtein's distance, with case ignored.
static size_t edit_distance(const char *a, const char *b) {
    size_t row[LONGEST_WORD + 1];
    size_t width = strlen(b);
    for (size_t j = 0; j <= width; j++)
        row[j] = j;
    for (; *a; a++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= width; j++) {
            size_t changed =
                diagonal + (tolower((unsigned char)*a) != tolower((unsigned char)b[j - 1]));
            size_t moved = 1 + (row[j] < row[j - 1] ? row[j] : row[j - 1]);
            diagonal = row[j];
            row[j] = changed < moved ? changed : moved;
        }
    }
    return row[width];
}

const char *closest(const char *word, const char *const *candidates) {
    const char *best = NULL;
    size_t length = strlen(word);
    size_t limit = length < 4 ? 2 : 3 + length / 8;
    if (length > LONGEST_WORD)
        return NULL;
    EACH (const char *, candidate, candidates) {
        size_t other = strlen(candidate);
        if (other >= length + limit || length >= other + limit)
            continue;
        size_t found = edit_distance(candidate, word);
        if (found < limit) {
            best = candidate;
            limit = found;
        }
    }
    return best;
}

void put_bytes(Buffer *buffer, const char *bytes, size_t length) {
    if (!buffer->data || buffer->length + length >= buffer->capacity) {
        buffer->capacity = 2 * (buffer->length + length) + 64;
        buffer->data = reallocate(buffer->data, buffer->capacity);
    }
    memcpy(buffer->data + buffer->length, bytes, length);
    buffer->length += length;
    buffer->data[buffer->length] = '\0';
}

void put(Buffer *buffer, const char *text) {
    put_bytes(buffer, text, strlen(text));
}

void put_format(Buffer *buffer, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    char *text = vformat(pattern, arguments);
    va_end(arguments);
    put(buffer, text);
    deallocate(text);
}

char *take(Buffer *buffer) {
    char *text = reallocate(buffer->data, buffer->length + 1);
    text[buffer->length] = '\0';
    *buffer = (Buffer){0};
    return text;
}
