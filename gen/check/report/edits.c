#include "check/report/edits.h"

#include "check/report/lines.h"

static size_t before_line_break(const Text *text, size_t offset) {
    return offset - (offset && starts_with(text->source->text + offset - 1, "\r\n"));
}

Edit in_files_form(Edit edit) {
    const Text *text = edit.extent.text;
    Extent extent = {text, before_line_break(text, edit.extent.start),
                     before_line_break(text, edit.extent.end)};
    const char *line_break = line_break_at(text, extent.start);
    Buffer replacement = {0};
    for (const char *c = edit.replacement; *c; c++)
        if (*c == '\n')
            put(&replacement, line_break);
        else if (!starts_with(c, "\r\n"))
            put_bytes(&replacement, c, 1);
    return (Edit){extent, take(&replacement)};
}

// The part of a file that one edit of a fix takes.
typedef struct {
    Extent extent;
    ptrdiff_t fix;
} EditedExtent;

static int compare_edited(const void *a, const void *b) {
    const EditedExtent *x = a;
    const EditedExtent *y = b;
    int order = compare_extents(x->extent, y->extent);
    return order ? order : (x->fix > y->fix) - (x->fix < y->fix);
}

// Two insertions at one point collide too, since nothing says which goes first.
static bool collides(Extent earlier, Extent later) {
    return earlier.text->source == later.text->source &&
           (later.start < earlier.end || later.start == earlier.start);
}

static const Fix **distinct_fixes(ReportedPlace *const *places) {
    const Fix **fixes = NULL;
    Table seen = NULL;
    EACH (const ReportedPlace *, place, places) {
        const char *key =
            place->fix && !place->is_baselined ? format("%p", (void *)place->fix) : NULL;
        if (key && !table_get(seen, key)) {
            table_put(&seen, key, place->fix);
            arrput(fixes, place->fix);
        }
    }
    return fixes;
}

// Of two fixes that collide, the one that starts first stays.
const Fix **compatible_fixes(ReportedPlace *const *places) {
    const Fix **fixes = distinct_fixes(places);
    EditedExtent *extents = NULL;
    EACH (const Fix *, fix, fixes)
        EACH (Edit, edit, fix->edits)
            arrput(extents, ((EditedExtent){in_files_form(edit).extent, fix_index}));
    SORT(extents, compare_edited);
    EditedExtent last = {0};
    EACH (EditedExtent, edited, extents) {
        if (last.extent.text && fixes[last.fix] && last.fix != edited.fix &&
            collides(last.extent, edited.extent))
            fixes[edited.fix] = NULL;
        if (fixes[edited.fix])
            last = edited;
    }
    const Fix **compatible = NULL;
    EACH (const Fix *, fix, fixes)
        if (fix && fix->edits)
            arrput(compatible, fix);
    return compatible;
}

static int compare_edits(const void *a, const void *b) {
    return compare_extents(((const Edit *)a)->extent, ((const Edit *)b)->extent);
}

Edit *edits_of(const Fix *const *fixes) {
    Edit *edits = NULL;
    EACH (const Fix *, fix, fixes)
        EACH (Edit, edit, fix->edits)
            arrput(edits, in_files_form(edit));
    SORT(edits, compare_edits);
    return edits;
}
