#include "check/report/draft.h"

#include "base/encoding.h"

Draft *start_draft(const Source *original) {
    Draft *draft = NEW(Draft, original, COPY(Source, original));
    arrput(draft->unchanged, ((Unchanged){0, 0, original->length}));
    return draft;
}

// A position that moves forward through a text and through its stored bytes together.
typedef struct {
    bool is_utf16;
    size_t in_text, in_stored;
} TextCursor;

// Returns the stored position. What takes four bytes in UTF-8 takes four in UTF-16, and all else
// two.
static size_t advance(TextCursor *cursor, const Text *text, size_t offset) {
    for (; cursor->in_text < offset; cursor->in_text++) {
        char byte = text->source->text[cursor->in_text];
        if (!cursor->is_utf16)
            cursor->in_stored++;
        else if (!continues_character(byte))
            cursor->in_stored += (unsigned char)byte >= 0xf0 ? 4 : 2;
    }
    return cursor->in_stored;
}

// What is unchanged from a first version to a third, given the two steps between them.
static Unchanged *unchanged_by_both(const Unchanged *first, const Unchanged *second) {
    Unchanged *both = NULL;
    for (ptrdiff_t i = 0, j = 0; i < arrlen(first) && j < arrlen(second);) {
        Unchanged a = first[i];
        Unchanged b = second[j];
        bool a_ends_first = a.to + a.length < b.from + b.length;
        size_t start = a.to > b.from ? a.to : b.from;
        size_t end = a_ends_first ? a.to + a.length : b.from + b.length;
        if (start < end)
            arrput(both, ((Unchanged){a.from + start - a.to, b.to + start - b.from, end - start}));
        i += a_ends_first;
        j += !a_ends_first;
    }
    return both;
}

static void copy_unchanged(Buffer *bytes, Unchanged **unchanged, const Source *stored, size_t start,
                           size_t end) {
    arrput(*unchanged, ((Unchanged){start, bytes->length, end - start}));
    put_bytes(bytes, stored->text + start, end - start);
}

void edit_draft(Draft *draft, const Edit *edits) {
    const Source *stored = draft->edited;
    size_t mark_length = encode_like(stored, "")->length;
    TextCursor cursor = {encode_like(stored, " ")->length - mark_length == 2, 0, mark_length};
    Buffer bytes = {0};
    Unchanged *unchanged = NULL;
    size_t done = 0;
    EACH (Edit, edit, edits) {
        const Text *text = edit.extent.text;
        const Source *replacement = encode_like(stored, edit.replacement);
        copy_unchanged(&bytes, &unchanged, stored, done, advance(&cursor, text, edit.extent.start));
        put_bytes(&bytes, replacement->text + mark_length, replacement->length - mark_length);
        done = advance(&cursor, text, edit.extent.end);
    }
    copy_unchanged(&bytes, &unchanged, stored, done, stored->length);
    size_t length = bytes.length;
    draft->edited = NEW(Source, stored->path, take(&bytes), length);
    draft->unchanged = unchanged_by_both(draft->unchanged, unchanged);
}
