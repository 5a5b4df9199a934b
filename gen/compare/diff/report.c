#include "compare/diff/report.h"

#include "model/fallback.h"

#include <ctype.h>
#include <jansson.h>
#include <stdio.h>

const char *change_verb(ChangeKind kind) {
    static const char *const verbs[] = {
        [CHANGE_REMOVED] = "removed", [CHANGE_SIGNATURE] = "signature",
        [CHANGE_REBOUND] = "rebound", [CHANGE_LAYOUT] = "layout",
        [CHANGE_TYPE] = "retyped",    [CHANGE_VALUE] = "value",
        [CHANGE_ADDED] = "added",     [CHANGE_DEPRECATED] = "deprecated"};
    return verbs[kind];
}

static const char *const breakage_names[] = {"", "source", "binaries", "source and binaries"};

// What differs between plain text and Markdown: a printf pattern for each kind of line, and how C
// and prose are quoted.
typedef struct {
    const char *title, *section, *family, *item, *form;
    const char *(*code)(const char *text);
    const char *(*prose)(const char *text);
} Style;

static const char *unchanged(const char *text) {
    return text;
}

// A code span's fence is longer than any run of backticks inside it.
static const char *code_span(const char *text) {
    const char *fence = "`";
    while (strstr(text, fence))
        fence = format("%s`", fence);
    const char *gap = fence[1] ? " " : "";
    return format("%s%s%s%s%s", fence, gap, text, gap, fence);
}

// Escapes Markdown's special characters. An underscore inside a word is not special, and stays.
static const char *escaped(const char *text) {
    Buffer result = {0};
    for (const char *c = text; *c; c++) {
        bool is_inside = c > text && isalnum((unsigned char)c[-1]) && isalnum((unsigned char)c[1]);
        put(&result, strchr("\\`*[<&~", *c) || (*c == '_' && !is_inside) ? "\\" : "");
        put_bytes(&result, c, 1);
    }
    return take(&result);
}

static const Style plain = {"%s\n",    "\n%s\n", "\n  %s\n", "    %s\n", "        %s %s\n",
                            unchanged, unchanged};
static const Style markdown = {"# %s\n",      "\n## %s\n", "\n### %s\n\n", "- %s\n",
                               "  - %s %s\n", code_span,   escaped};

static int compare_changes(const void *first, const void *second) {
    const Change *a = first;
    const Change *b = second;
    int orders[] = {!a->breaks - !b->breaks, strcmp(a->api->name, b->api->name),
                    strcmp(a->family->name, b->family->name), (int)a->kind - (int)b->kind};
    for (size_t i = 0; i < COUNT(orders); i++)
        if (orders[i])
            return orders[i];
    return strcmp(a->name, b->name);
}

static bool has_default_fallback(Change change) {
    return change.entry && entry_fallback(change.entry) == change.family->fallback;
}

static bool is_breaking(Change change) {
    return change.breaks;
}

static bool is_harmless(Change change) {
    return !change.breaks;
}

static void print_change(const Style *style, Change change) {
    Buffer line = {0};
    put_format(&line, "%s%s %s %s", change_verb(change.kind),
               change.kind == CHANGE_SIGNATURE || change.kind == CHANGE_LAYOUT ||
                       change.kind == CHANGE_VALUE
                   ? " of"
                   : "",
               change.what, style->code(change.name));
    if (change.when)
        put_format(&line, ", when %s", style->prose(change.when));
    if (change.detail)
        put_format(&line, ": %s", style->prose(change.detail));
    if (change.breaks)
        put_format(&line, " (breaks %s)", breakage_names[change.breaks]);
    printf(style->item, take(&line));
    if (change.before && change.after && (change.breaks || change.kind != CHANGE_REBOUND)) {
        printf(style->form, "was:", style->code(change.before));
        printf(style->form, "now:", style->code(change.after));
    }
}

static void print_symbol(const Style *style, Change change) {
    printf(style->item, style->code(change.entry->symbol));
}

static void print_section(const Style *style, const Change *changes, const char *heading,
                          bool (*belongs)(Change), void (*print)(const Style *, Change)) {
    Change *own = NULL;
    EACH (Change, change, changes)
        if (belongs(change))
            arrput(own, change);
    printf(style->section,
           own ? format("%s: %td", heading, arrlen(own)) : format("%s: none", heading));
    EACH (Change, change, own) {
        if (!change_index || own[change_index - 1].family != change.family)
            printf(style->family,
                   style->prose(format("%s/%s", change.api->name, change.family->name)));
        print(style, change);
    }
}

static json_t *change_json(Change change) {
    return json_pack(
        "{s:s, s:s, s:s, s:s, s:s, s:b, s:b, s:s?, s:s?, s:s?, s:s?, s:b}", "api", change.api->name,
        "family", change.family->name, "change", change_verb(change.kind), "kind", change.what,
        "name", change.name, "breaks_source", change.breaks & BREAKS_SOURCE, "breaks_binaries",
        change.breaks & BREAKS_BINARIES, "detail", change.detail, "when", change.when, "before",
        change.before, "after", change.after, "default_fallback", has_default_fallback(change));
}

static void print_diff_json(DiffReport report) {
    json_t *changes = json_array();
    EACH (Change, change, report.changes)
        json_array_append_new(changes, change_json(change));
    puts(json_dumps(
        json_pack("{s:s, s:s, s:o}", "from", report.from, "to", report.to, "changes", changes),
        JSON_INDENT(2)));
}

void print_diff(DiffReport report, const char *form) {
    const Style *style = same(form, "markdown") ? &markdown : &plain;
    SORT(report.changes, compare_changes);
    if (same(form, "json")) {
        print_diff_json(report);
        return;
    }
    printf(style->title, format("Changes from %s to %s", report.from, report.to));
    print_section(style, report.changes, "Breaking changes", is_breaking, print_change);
    print_section(style, report.changes, "Other changes", is_harmless, print_change);
    if (report.lists_fallbacks)
        print_section(style, report.changes, "New functions with only their family's fallback",
                      has_default_fallback, print_symbol);
}
