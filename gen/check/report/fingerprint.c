#include "check/report/fingerprint.h"

#include "check/report/lines.h"
#include "check/report/paths.h"

#include <inttypes.h>

// The hash is FNV-1a. Users' baselines hold its values, so what goes into it must never change.
static const uint64_t HASH_START = 0xcbf29ce484222325;

static uint64_t hash_byte(uint64_t hash, char byte) {
    return (hash ^ (unsigned char)byte) * 0x100000001b3;
}

static uint64_t hash_string(uint64_t hash, const char *text) {
    for (hash = hash_byte(hash, 0); *text; text++)
        hash = hash_byte(hash, *text);
    return hash;
}

#define WHITE_SPACE " \t\r\n\f\v"

static uint64_t hash_line(const Text *text, int line) {
    Extent extent = line_extent(text, line);
    uint64_t hash = HASH_START;
    for (size_t i = extent.start; i < extent.end; i++)
        if (!strchr(WHITE_SPACE, text->source->text[i]))
            hash = hash_byte(hash, text->source->text[i]);
    return hash;
}

static bool is_blank_or_comment(const Text *text, int line) {
    Extent extent = line_extent(text, line);
    const char *first = text->source->text + extent.start;
    first += strspn(first, " \t\r\f\v");
    return !*first || *first == '\n' || starts_with(first, "//") || starts_with(first, "/*");
}

// The hash of the nearest line with code, in the direction of `step`.
static const char *hash_neighbour(const Text *text, int line, int step) {
    for (line += step; line >= 1 && line <= count_lines(text); line += step)
        if (!is_blank_or_comment(text, line))
            return slice(format("%016" PRIx64, hash_string(hash_line(text, line), "neighbour")),
                         NEIGHBOUR_DIGITS);
    return format("%0*d", NEIGHBOUR_DIGITS, 0);
}

// Which of these rules a use breaks depends on the range of releases, so they count as one.
static const char *fault_of(const RuleInfo *rule) {
    static const char *const alike[] = {"missing-guard", "guard-too-low", "major-only-guard",
                                        "no-upper-bound"};
    for (size_t i = 0; i < COUNT(alike); i++)
        if (same(rule->id, alike[i]))
            return alike[0];
    return rule->id;
}

typedef struct {
    const Finding *finding;
    Extent extent;
    ptrdiff_t position; // among all places
} NumberedPlace;

static int compare_places(const void *a, const void *b) {
    const NumberedPlace *x = a;
    const NumberedPlace *y = b;
    int order = compare_extents(x->extent, y->extent);
    return order ? order : (x->position > y->position) - (x->position < y->position);
}

// The places are taken in the order of the sources, so each line is hashed only once.
Fingerprint *take_fingerprints(const Finding *findings, const char *root) {
    NumberedPlace *places = NULL;
    EACH (Finding, finding, findings)
        EACH (Place, place, finding.places) {
            NumberedPlace numbered = {&findings[finding_index], place.extent, arrlen(places)};
            arrput(places, numbered);
        }
    SORT(places, compare_places);

    Fingerprint *fingerprints = NULL;
    arrsetlen(fingerprints, arrlenu(places));
    Table latest = NULL; // a Fingerprint by its hash
    Location previous = NOWHERE;
    Fingerprint current = {0};
    uint64_t line_hash = 0;
    EACH (NumberedPlace, numbered, places) {
        const Text *text = numbered.extent.text;
        Location at = start_of(numbered.extent);
        if (!current.file || at.source != previous.source)
            current.file = name_in_project(root, text->source->path);
        if (at.source != previous.source || at.line != previous.line) {
            line_hash = hash_string(hash_line(text, at.line), current.file);
            current.neighbours =
                format("%s%s", hash_neighbour(text, at.line, -1), hash_neighbour(text, at.line, 1));
        }
        previous = at;
        uint64_t hash = hash_string(line_hash, fault_of(numbered.finding->rule));
        current.hash = format("%016" PRIx64, hash_string(hash, numbered.finding->name));
        const Fingerprint *earlier = table_get(latest, current.hash);
        current.repeat = earlier ? earlier->repeat + 1 : 1;
        fingerprints[numbered.position] = current;
        table_put(&latest, current.hash, &fingerprints[numbered.position]);
    }
    return fingerprints;
}

const char *fingerprint_text(const Fingerprint *fingerprint) {
    return format("%s:%d", fingerprint->hash, fingerprint->repeat);
}
