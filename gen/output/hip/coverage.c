// What each function does on each version of HIP, judged by the symbol that its name last meant.
#include "model/names.h"
#include "output/hip/values.h"

typedef enum { FORWARDED, ADAPTED, EMULATED, FALLS_BACK, SUPPORT_COUNT } Support;

static const char *const support_names[] = {"forwarded", "adapted", "emulated", "fallback"};

enum { DEEPEST_CALL = 32 };

static Support support_for(const Hip *hip, const Entry *entry, Version version, int depth);

static bool all_callees_work(const Hip *hip, const char **callees, Version version, int depth) {
    EACH (const char *, callee, callees) {
        const Entry **entries = table_get(hip->api->entries, callee);
        if (support_for(hip, arrlast(entries), version, depth + 1) == FALLS_BACK)
            return false;
    }
    return true;
}

// A fallback counts as an emulation if it has a way (see fallback_ways()) whose callees all work on
// this version of HIP. C that was written for HIP always counts as one.
static Support support_for(const Hip *hip, const Entry *entry, Version version, int depth) {
    const HipMapping *mapping = hip_mapping(hip, entry->symbol);
    const Fallback *fallback = hip_fallback(hip, entry);
    if (applies_in(mapping, version))
        return mapping->is_adapter ? ADAPTED : FORWARDED;
    if (depth == DEEPEST_CALL)
        return FALLS_BACK;
    if (fallback->body && fallback != stub_fallback(entry))
        return EMULATED;
    EACH (const char **, way, fallback_ways(hip->api, fallback))
        if (all_callees_work(hip, way, version, depth))
            return EMULATED;
    return FALLS_BACK;
}

// What the name means in the newest selected release that has the function. If it means nothing
// there, or another function's symbol, the function's first entry point stands for it. Null if the
// selection has none of them.
static const Entry *newest_entry(const Selection *selection, const Function *function) {
    ReleaseSet releases = 0;
    EACH (const Entry *, entry, function->entries)
        releases |= entry->where.releases & selection->context.releases;
    if (!releases)
        return NULL;
    const Entry *meant = entry_meant(selection->api, function->name, last_bit(releases));
    if (meant && meant->function == function)
        return meant;
    EACH (const Entry *, entry, function->entries)
        if (entry->where.releases & BIT(last_bit(releases)))
            return entry;
    return NULL;
}

// `counts` is indexed by the version of HIP, and then by the kind of support.
static Value row_value(const Hip *hip, const Entry *entry, int (*counts)[SUPPORT_COUNT]) {
    const HipMapping *mapping = hip_mapping(hip, entry->symbol);
    const char **cells = NULL;
    EACH (Version, version, hip->versions) {
        Support support = support_for(hip, entry, version, 0);
        counts[version_index][support]++;
        arrput(cells, support_names[support]);
    }
    return RECORD({"name", text_value(entry->function->name)}, {"cells", texts_value(cells)},
                  {"target", text_value(mapping ? mapping->name : NULL)});
}

static Value totals_value(const Hip *hip, int (*counts)[SUPPORT_COUNT]) {
    Value *totals = NULL;
    for (Support support = 0; support < SUPPORT_COUNT; support++) {
        Value *cells = NULL;
        for (ptrdiff_t i = 0; i < arrlen(hip->versions); i++)
            arrput(cells, number_value(counts[i][support]));
        arrput(totals,
               RECORD({"name", text_value(support_names[support])}, {"cells", list_value(cells)}));
    }
    return list_value(totals);
}

Value hip_coverage_value(const Hip *hip, const Selection *selection) {
    int(*counts)[SUPPORT_COUNT] = allocate(arrlenu(hip->versions) * sizeof *counts);
    Value *versions = NULL;
    Value *families = NULL;
    EACH (Version, version, hip->versions)
        arrput(versions, version_value(version));
    EACH (const Family *, family, hip->api->families) {
        Value *rows = NULL;
        EACH (const Function *, function, family->functions) {
            const Entry *entry = newest_entry(selection, function);
            if (entry)
                arrput(rows, row_value(hip, entry, counts));
        }
        if (rows)
            arrput(families,
                   RECORD({"name", text_value(family->name)}, {"rows", list_value(rows)}));
    }
    return RECORD({"versions", list_value(versions)}, {"families", list_value(families)},
                  {"totals", totals_value(hip, counts)});
}
