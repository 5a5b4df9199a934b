// Strings, and a buffer to build them in.
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))

// Equal text, or both null.
static inline bool same(const char *a, const char *b) {
    return a == b || (a && b && *a == *b && !strcmp(a, b));
}

static inline bool starts_with(const char *text, const char *prefix) {
    for (; *prefix; text++, prefix++)
        if (*text != *prefix)
            return false;
    return true;
}

static inline bool is_identifier_char(char c) {
    return (unsigned char)((c | ' ') - 'a') < 26 || (unsigned char)(c - '0') < 10 || c == '_';
}

// Whether the byte is the second or a later one of a character in UTF-8.
static inline bool continues_character(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

bool ends_with(const char *text, const char *suffix);
bool is_identifier(const char *text);
// With '_' for each character that can't stand in an identifier.
const char *identifier_of(const char *text);
const char *upper_case(const char *text);
const char *lower_case(const char *text);

char *slice(const char *text, size_t length);
char *format(const char *pattern, ...) PRINTF_LIKE(1);
char *vformat(const char *pattern, va_list arguments);
char *join(const char *const *strings, const char *separator);
// Such as "1 file" or "2 files".
const char *counted(ptrdiff_t count, const char *thing);
// Likewise, for a thing whose plural is not made with an s.
const char *counted_as(ptrdiff_t count, const char *one, const char *many);
// The pieces between any of the separators. Empty ones are dropped.
const char **split(const char *text, const char *separators);
// Whether the word is one of `words`, which are separated by spaces.
bool is_word_in(const char *word, const char *words);
// The words of prose, without the characters that would break or reorder a line.
const char **words_of(const char *text);

// The candidate that `word` is most likely a misspelling of, or null.
const char *closest(const char *word, const char *const *candidates);

typedef struct {
    char *data;
    size_t length, capacity;
} Buffer;

void put_bytes(Buffer *buffer, const char *bytes, size_t length);
void put(Buffer *buffer, const char *text);
void put_format(Buffer *buffer, const char *pattern, ...) PRINTF_LIKE(2);
// Returns the text and empties the buffer.
char *take(Buffer *buffer);

#endif
