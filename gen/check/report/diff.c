#include "check/report/diff.h"

#include "base/file.h"
#include "check/report/paths.h"

#include <stdio.h>

enum { CONTEXT = 3 };

// A version of a file in the lines that patch sees, which only the byte \n ends.
typedef struct {
    const char *text;
    size_t *starts; // of each line, and then the end of the file
    ptrdiff_t count;
} Lines;

static Lines lines_of(const Source *source) {
    Lines lines = {source->text};
    for (size_t i = 0; i < source->length; i++)
        if (!i || source->text[i - 1] == '\n')
            arrput(lines.starts, i);
    lines.count = arrlen(lines.starts);
    arrput(lines.starts, source->length);
    return lines;
}

static size_t line_length(Lines lines, ptrdiff_t line) {
    return lines.starts[line + 1] - lines.starts[line];
}

// Lines of the old version, and those that take their place in the new.
typedef struct {
    ptrdiff_t old_start, old_end, new_start, new_end;
} LineChange;

static bool are_equal(Lines old, ptrdiff_t old_line, Lines new, ptrdiff_t new_line) {
    size_t length = line_length(old, old_line);
    return length == line_length(new, new_line) &&
           !memcmp(old.text + old.starts[old_line], new.text + new.starts[new_line], length);
}

// An edit may put back some of the lines that it took.
static void add_change(LineChange **changes, LineChange change, Lines old, Lines new) {
    while (change.old_start < change.old_end && change.new_start < change.new_end &&
           are_equal(old, change.old_start, new, change.new_start)) {
        change.old_start++;
        change.new_start++;
    }
    while (change.old_start < change.old_end && change.new_start < change.new_end &&
           are_equal(old, change.old_end - 1, new, change.new_end - 1)) {
        change.old_end--;
        change.new_end--;
    }
    if (change.old_start < change.old_end || change.new_start < change.new_end)
        arrput(*changes, change);
}

// The draft knows which bytes stayed, so nothing is searched for: a line stayed if all of its bytes
// did, and they are still a line.
static LineChange *changes_of(const Draft *draft, Lines old, Lines new) {
    LineChange *changes = NULL;
    LineChange open = {0};
    ptrdiff_t old_line = 0;
    ptrdiff_t new_line = 0;
    EACH (Unchanged, run, draft->unchanged)
        for (; old_line < old.count && old.starts[old_line + 1] <= run.from + run.length;
             old_line++) {
            if (old.starts[old_line] < run.from)
                continue;
            size_t start = old.starts[old_line] - run.from + run.to;
            while (new.starts[new_line] < start)
                new_line++;
            if (new.starts[new_line] != start || !are_equal(old, old_line, new, new_line))
                continue;
            add_change(&changes, (LineChange){open.old_start, old_line, open.new_start, new_line},
                       old, new);
            open = (LineChange){.old_start = old_line + 1, .new_start = new_line + 1};
        }
    add_change(&changes, (LineChange){open.old_start, old.count, open.new_start, new.count}, old,
               new);
    return changes;
}

static void print_lines(char sign, Lines lines, ptrdiff_t start, ptrdiff_t end) {
    for (ptrdiff_t line = start; line < end; line++) {
        putchar(sign);
        fwrite(lines.text + lines.starts[line], 1, line_length(lines, line), stdout);
        if (lines.text[lines.starts[line + 1] - 1] != '\n')
            fputs("\n\\ No newline at end of file\n", stdout);
    }
}

// An empty range is named by the line before it.
static const char *range_text(ptrdiff_t start, ptrdiff_t end) {
    return format("%td,%td", start + (start < end), end - start);
}

static void print_hunk(const LineChange *first, const LineChange *last, Lines old, Lines new) {
    ptrdiff_t before = first->old_start < CONTEXT ? first->old_start : CONTEXT;
    ptrdiff_t after = old.count - last->old_end < CONTEXT ? old.count - last->old_end : CONTEXT;
    printf("@@ -%s +%s @@\n", range_text(first->old_start - before, last->old_end + after),
           range_text(first->new_start - before, last->new_end + after));
    print_lines(' ', old, first->old_start - before, first->old_start);
    for (const LineChange *change = first; change <= last; change++) {
        print_lines('-', old, change->old_start, change->old_end);
        print_lines('+', new, change->new_start, change->new_end);
        print_lines(' ', old, change->old_end,
                    change < last ? change[1].old_start : change->old_end + after);
    }
}

// A name that has more than plain characters is quoted as in C.
static const char *header_name(const char *side, const char *name) {
    Buffer text = {0};
    bool is_plain = true;
    for (const char *c = name; *c; c++) {
        bool needs_escape = (unsigned char)*c < ' ' || strchr("\"\\\x7f", *c);
        put_format(&text, needs_escape ? "\\%03o" : "%c", (unsigned char)*c);
        is_plain &= !needs_escape && *c != ' ';
    }
    return format(is_plain ? "%s/%s" : "\"%s/%s\"", side, take(&text));
}

static void print_file(const Draft *draft, const char *name) {
    Lines old = lines_of(draft->original);
    Lines new = lines_of(draft->edited);
    const LineChange *changes = changes_of(draft, old, new);
    printf("--- %s\n+++ %s\n", header_name("a", name), header_name("b", name));
    for (ptrdiff_t first = 0, last = 0; last < arrlen(changes); last++)
        if (last + 1 == arrlen(changes) ||
            changes[last + 1].old_start - changes[last].old_end > 2 * CONTEXT) {
            print_hunk(&changes[first], &changes[last], old, new);
            first = last + 1;
        }
}

void print_patch(Draft *const *drafts) {
    const char *folder = resolved_path(".");
    EACH (const Draft *, draft, drafts)
        while (starts_with(relative_path(folder, resolved_path(draft->original->path)), "../"))
            folder = path_folder(folder);
    EACH (const Draft *, draft, drafts)
        print_file(draft, relative_path(folder, resolved_path(draft->original->path)));
    if (!same(folder, resolved_path(".")))
        note_at(NOWHERE, "apply the diff in %s", folder);
}
