#include "check/report/lines.h"

#include "base/encoding.h"

enum { STRIDE = 64 };

typedef struct LineIndex {
    const Source *source;
    const Source *decoded; // like `source`, but with the file's own line breaks
    size_t *starts;        // of the lines
    size_t *characters;    // how many there are before each STRIDE-th byte
} LineIndex;

static LineIndex *make_index(const Text *text) {
    const Source *source = text->source;
    LineIndex *index = NEW(LineIndex, source, as_utf8(text->stored));
    size_t characters = 0;
    for (size_t i = 0; i <= source->length; i++) {
        if (!i || source->text[i - 1] == '\n')
            arrput(index->starts, i);
        if (i % STRIDE == 0)
            arrput(index->characters, characters);
        characters += !continues_character(source->text[i]);
    }
    return index;
}

static const LineIndex *index_of(const Text *text) {
    if (!text->lines)
        ((Text *)text)->lines = make_index(text);
    return text->lines;
}

static size_t characters_before(const LineIndex *index, size_t offset) {
    size_t count = index->characters[offset / STRIDE];
    for (size_t i = offset - offset % STRIDE; i < offset; i++)
        count += !continues_character(index->source->text[i]);
    return count;
}

Location locate(const Text *text, size_t offset) {
    const LineIndex *index = index_of(text);
    size_t line = 0;
    for (size_t beyond = arrlenu(index->starts); beyond - line > 1;) {
        size_t middle = (line + beyond) / 2;
        if (index->starts[middle] <= offset)
            line = middle;
        else
            beyond = middle;
    }
    size_t column =
        characters_before(index, offset) - characters_before(index, index->starts[line]);
    return (Location){text->source, (int)line + 1, (int)column + 1};
}

Location start_of(Extent extent) {
    return locate(extent.text, extent.start);
}

Location end_of(Extent extent) {
    return locate(extent.text, extent.end);
}

int count_lines(const Text *text) {
    return (int)arrlen(index_of(text)->starts);
}

Extent line_extent(const Text *text, int line) {
    const size_t *starts = index_of(text)->starts;
    return (Extent){text, starts[line - 1],
                    line < arrlen(starts) ? starts[line] : text->source->length};
}

const char *line_break_at(const Text *text, size_t offset) {
    int line = locate(text, offset).line;
    line -= line == count_lines(text);
    if (!line)
        return "\n";
    const char *decoded = index_of(text)->decoded->text;
    size_t end = line_extent(text, line).end;
    if (decoded[end - 1] == '\r')
        return "\r";
    return end > 1 && decoded[end - 2] == '\r' ? "\r\n" : "\n";
}

static int compare_sizes(size_t a, size_t b) {
    return (a > b) - (a < b);
}

int compare_extents(Extent a, Extent b) {
    int order = a.text == b.text ? 0 : strcmp(a.text->source->path, b.text->source->path);
    order = order ? order : compare_sizes(a.start, b.start);
    return order ? order : compare_sizes(a.end, b.end);
}
