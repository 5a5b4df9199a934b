#include "check/report/baseline.h"

#include "base/encoding.h"
#include "base/file.h"
#include "base/json.h"
#include "check/report/paths.h"

enum { FORMAT = 1, HASH_DIGITS = 16, MOST_REPEAT_DIGITS = 9 };

#define HEX_DIGITS "0123456789abcdef"

// Reading

// Where an object opens. The outermost is number 0. jansson keeps no positions.
static Location locate_object(const Source *source, size_t number) {
    bool is_in_string = false;
    for (size_t i = 0; i < source->length; i++) {
        char c = source->text[i];
        if (c == '\\')
            i++;
        else if (c == '"')
            is_in_string = !is_in_string;
        else if (c == '{' && !is_in_string && !number--)
            return locate_offset(source, i);
    }
    return (Location){source, 1, 1};
}

static bool parse_fingerprint(const char *text, Fingerprint *fingerprint) {
    if (strspn(text, HEX_DIGITS) != HASH_DIGITS || text[HASH_DIGITS] != ':')
        return false;
    const char *repeat = text + HASH_DIGITS + 1;
    size_t digits = strspn(repeat, "0123456789");
    fingerprint->hash = slice(text, HASH_DIGITS);
    fingerprint->repeat = (int)strtol(repeat, NULL, 10);
    return digits && digits <= MOST_REPEAT_DIGITS && !repeat[digits];
}

// Returns what is wrong with it, or null.
static const char *parse_entry(json_t *json, BaselineEntry *entry) {
    Fingerprint *fingerprint = &entry->fingerprint;
    const char *text = NULL;
    const struct {
        const char *key;
        const char **value;
    } members[] = {{"file", &fingerprint->file},
                   {"name", &entry->name},
                   {"rule", &entry->rule},
                   {"fingerprint", &text},
                   {"neighbours", &fingerprint->neighbours}};
    for (size_t i = 0; i < COUNT(members); i++)
        if (!(*members[i].value = json_string_value(json_object_get(json, members[i].key))))
            return format("this place has no text for '%s'", members[i].key);
    if (!parse_fingerprint(text, fingerprint))
        return format("'%s' is no fingerprint", text);
    if (strlen(fingerprint->neighbours) != (size_t)2 * NEIGHBOUR_DIGITS)
        return format("'neighbours' must have %d digits", 2 * NEIGHBOUR_DIGITS);
    return NULL;
}

static json_t *parse_json(const Source *source) {
    const char *conflict = strstr(source->text, "\n<<<<<<<");
    if (conflict) {
        error_at(locate_offset(source, (size_t)(conflict + 1 - source->text)),
                 "the baseline has a merge conflict");
        return NULL;
    }
    json_error_t error;
    json_t *json = json_loadb(source->text, source->length, JSON_REJECT_DUPLICATES, &error);
    if (!json)
        error_at(locate_offset(source, error.position ? (size_t)error.position - 1 : 0),
                 "the baseline is no JSON: %s", error.text);
    return json;
}

static Baseline *parse_baseline(const Source *source) {
    json_t *json = parse_json(source);
    if (!json)
        return NULL;
    json_int_t number = json_integer_value(json_object_get(json, "format"));
    json_t *places = json_object_get(json, "places");
    if (number > FORMAT) {
        error_at(locate_object(source, 0),
                 "the baseline has format %lld, and this version of cuspec reads format %d",
                 (long long)number, FORMAT);
        return NULL;
    }
    if (number != FORMAT || !json_is_array(places)) {
        error_at(locate_object(source, 0),
                 "this is no baseline, which has a number for 'format' and a list of 'places'");
        return NULL;
    }
    Baseline *baseline = NEW(Baseline, NULL);
    for (size_t i = 0; i < json_array_size(places); i++) {
        BaselineEntry entry = {0};
        json_t *place = json_array_get(places, i);
        bool is_object = json_is_object(place);
        const char *fault =
            is_object ? parse_entry(place, &entry) : format("place %zu is no object", i + 1);
        if (fault) {
            error_at(locate_object(source, is_object ? i + 1 : 0), "%s", fault);
            return NULL;
        }
        arrput(baseline->entries, entry);
    }
    return baseline;
}

Baseline *read_baseline(const char *path) {
    const Source *source = read_text_file(path);
    Baseline *baseline = source ? parse_baseline(source) : NULL;
    if (!baseline)
        hint("--write-baseline %s writes a baseline of all that is found", path);
    return baseline;
}

Baseline *read_earlier_baseline(const char *path) {
    const Source *stored = read_quietly(path);
    if (!stored || !stored->length)
        return NEW(Baseline, NULL);
    MessageLog ignored = {0};
    MessageLog *outer_log = collect_messages(&ignored);
    Baseline *earlier = read_baseline(path);
    collect_messages(outer_log);
    if (!earlier)
        warning_at(NOWHERE, "%s is no baseline that can be read, so nothing of it is kept", path);
    return earlier ? earlier : NEW(Baseline, NULL);
}

// Matching

static int count_checked(Table checked, const char *folder, Table files) {
    int count = 0;
    EACH (const char *, file, table_keys(files))
        count += table_get(checked, resolved_path(path_join(folder, file))) != NULL;
    return count;
}

const char *baseline_root(const char *path, const Baseline *baseline, const char *root,
                          const Job *job) {
    Table checked = checked_files(job);
    Table files = NULL;
    EACH (BaselineEntry, entry, baseline->entries)
        table_put(&files, entry.fingerprint.file, path);
    int most = count_checked(checked, root, files);
    for (const char *folder = real_path(path_folder(path));
         most < shlen(files) && folder && !same(folder, "/"); folder = path_folder(folder)) {
        int count = count_checked(checked, folder, files);
        if (count > most) {
            most = count;
            root = folder;
        }
    }
    return root;
}

// JSON can't hold every file name exactly.
static const char *as_written(const char *file) {
    return json_string_value(json_text(file));
}

static Table checked_names(const Report *report) {
    Table files = NULL;
    EACH (Input, input, report->job->inputs)
        if (input.is_checked)
            table_put(&files, as_written(name_in_project(report->root, input.path)), input.path);
    return files;
}

// Which digits of their neighbours a place and an entry must share.
typedef struct {
    int first, count;
} Likeness;

static const char *key_of(const Fingerprint *fingerprint, Likeness likeness) {
    return format("%s%.*s", fingerprint->hash, likeness.count,
                  fingerprint->neighbours + likeness.first);
}

// Marks the places that the entries match, and returns the entries that are left.
static const Fingerprint **match(const Fingerprint *const *entries, ReportedPlace *const *places,
                                 Likeness likeness) {
    Table waiting = NULL;
    EACH (const Fingerprint *, entry, entries)
        table_append(&waiting, key_of(entry, likeness), entry);
    EACH (ReportedPlace *, place, waiting ? places : NULL) {
        const Fingerprint **alike =
            place->is_baselined ? NULL : table_get(waiting, key_of(&place->fingerprint, likeness));
        if (arrlen(alike)) {
            (void)arrpop(alike);
            place->is_baselined = true;
        }
    }
    const Fingerprint **left = NULL;
    EACH (const char *, key, table_keys(waiting))
        EACH (const Fingerprint *, entry, table_get(waiting, key))
            arrput(left, entry);
    return left;
}

// Where a line has gained a repeat, the one that is reported should be the new one. So the places
// that still have both of their neighbours are matched first, and then those that have one.
void apply_baseline(const Baseline *baseline, Report *report) {
    static const Likeness passes[] = {{0, 2 * NEIGHBOUR_DIGITS},
                                      {0, NEIGHBOUR_DIGITS},
                                      {NEIGHBOUR_DIGITS, NEIGHBOUR_DIGITS},
                                      {0, 0}};
    const Fingerprint **left = NULL;
    EACH (ReportedPlace *, place, report->places)
        place->is_baselined = false;
    for (ptrdiff_t i = 0; i < arrlen(baseline->entries); i++)
        arrput(left, &baseline->entries[i].fingerprint);
    for (size_t i = 0; i < COUNT(passes); i++)
        left = match(left, report->places, passes[i]);
    Table checked = left ? checked_names(report) : NULL;
    report->stale = 0;
    EACH (const Fingerprint *, entry, left)
        report->stale += table_get(checked, entry->file) != NULL;
    list_findings(report);
}

// Writing

static int compare_entries(const void *a, const void *b) {
    const BaselineEntry *x = a;
    const BaselineEntry *y = b;
    int order = strcmp(x->fingerprint.file, y->fingerprint.file);
    order = order ? order : strcmp(x->name, y->name);
    order = order ? order : strcmp(x->fingerprint.hash, y->fingerprint.hash);
    return order ? order : x->fingerprint.repeat - y->fingerprint.repeat;
}

static const char *baseline_text(const Baseline *baseline) {
    Buffer text = {0};
    put_format(&text, "{\n  \"format\": %d,\n  \"places\": [", FORMAT);
    EACH (BaselineEntry, entry, baseline->entries) {
        json_t *json = json_pack(
            "{s:o, s:o, s:s, s:s, s:s}", "file", json_text(entry.fingerprint.file), "name",
            json_text(entry.name), "rule", entry.rule, "fingerprint",
            fingerprint_text(&entry.fingerprint), "neighbours", entry.fingerprint.neighbours);
        put_format(&text, "%s\n    %s", entry_index ? "," : "", json_dumps(json, 0));
    }
    put(&text, "\n  ]\n}\n");
    return take(&text);
}

Baseline *write_baseline(const char *path, const Baseline *earlier, const Report *report) {
    Baseline *baseline = NEW(Baseline, NULL);
    Table checked = checked_names(report);
    EACH (const ReportedPlace *, place, report->places) {
        BaselineEntry entry = {place->finding->rule->id, place->finding->name, place->fingerprint};
        entry.fingerprint.file = as_written(entry.fingerprint.file);
        table_put(&checked, entry.fingerprint.file, place);
        arrput(baseline->entries, entry);
    }
    int kept = 0;
    EACH (BaselineEntry, entry, earlier->entries)
        if (!table_get(checked, entry.fingerprint.file) &&
            is_file(path_join(report->root, entry.fingerprint.file))) {
            arrput(baseline->entries, entry);
            kept++;
        }
    SORT(baseline->entries, compare_entries);
    const char *text = baseline_text(baseline);
    Source **files = NULL;
    arrput(files, NEW(Source, path, text, strlen(text)));
    if (!replace_files(files))
        return NULL;
    note_at(NOWHERE, "wrote %s to %s%s", counted(arrlen(baseline->entries), "place"), path,
            kept ? format(", of which it had %d already, in files that were not checked", kept)
                 : "");
    return baseline;
}
