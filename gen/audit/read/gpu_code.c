#include "audit/read/gpu_code.h"

bool is_gpu_container(const unsigned char *start, size_t length) {
    return is_fatbin((Bytes){start, length}) || is_bundle((Bytes){start, length});
}

static GpuCode **units_of(Package *package, Binary *binary, Bytes file) {
    GpuCode **units = NULL;
    const char *problem = read_units(file, &units);
    if (problem)
        remark(package, REMARK_DOUBT, binary->name, "its GPU code was not read: %s", problem);
    EACH (GpuCode *, unit, units)
        EACH (GpuCode, code, unit)
            binary->newest_ptx = code.ptx > binary->newest_ptx ? code.ptx : binary->newest_ptx;
    return units;
}

static Fatbin *fatbins_of(Binary *binary, Bytes bytes) {
    Fatbin *fatbins = inspect_fatbins(bytes);
    EACH (Fatbin, fatbin, fatbins)
        binary->toolkit = fatbin.toolkit > binary->toolkit ? fatbin.toolkit : binary->toolkit;
    return fatbins;
}

static const char *targets_key(const GpuCode *unit) {
    Buffer key = {0};
    EACH (GpuCode, code, unit)
        put_format(&key, "%s %d ", code.target, code.ptx);
    return take(&key);
}

// Counts the fat binaries that have the same targets, by their content. The device linker adds fat
// binaries that are no translation units, so a unit can't be matched to its own by position. It
// needn't be: units with the same targets are judged alike, so it is enough that the right number
// of them count as having kernels.
typedef struct {
    size_t counts[CONTENT_KERNELS + 1];
} Tally;

static void add_to_tally(Table *tallies, Fatbin fatbin) {
    const char *key = targets_key(fatbin.code);
    if (!table_get(*tallies, key))
        table_put(tallies, key, NEW(Tally, {0}));
    ((Tally *)table_get(*tallies, key))->counts[fatbin.content]++;
}

static UnitContent take_from_tally(Tally *tally) {
    for (int content = CONTENT_KERNELS; tally && content >= 0; content--) {
        if (tally->counts[content]) {
            tally->counts[content]--;
            return content;
        }
    }
    return CONTENT_UNKNOWN;
}

void read_gpu_sections(Package *package, Binary *binary, Bytes file, const FatSections *sections) {
    GpuCode **units = units_of(package, binary, file);
    if (!units)
        return;
    Table tallies = NULL;
    EACH (Fatbin, fatbin, fatbins_of(binary, sections->whole))
        add_to_tally(&tallies, fatbin);
    const Fatbin *relocatable = fatbins_of(binary, sections->relocatable); // the last units
    EACH (GpuCode *, unit, units) {
        ptrdiff_t index = unit_index - (arrlen(units) - arrlen(relocatable));
        UnitContent content = relocatable && index >= 0
                                  ? relocatable[index].content
                                  : take_from_tally(table_get(tallies, targets_key(unit)));
        for (ptrdiff_t i = 0; i < arrlen(unit); i++)
            unit[i].is_unsure = content == CONTENT_UNKNOWN;
        if (content >= CONTENT_UNKNOWN)
            arrput(binary->units, unit);
        else if (content == CONTENT_VARIABLES)
            remark(package, REMARK_UNSEEN, binary->name,
                   "has translation units with variables and no kernels, which are not counted");
    }
}

void read_gpu_code(Package *package, Binary *binary, const char *bytes, size_t size) {
    Bytes file = {(const unsigned char *)bytes, size};
    binary->units = units_of(package, binary, file);
    fatbins_of(binary, file);
}

static const char *skip_comments(const char *text) {
    for (;;) {
        text += strspn(text, " \t\r\n");
        const char *end = starts_with(text, "/*") ? strstr(text + 2, "*/") : NULL;
        if (end)
            text = end + 2;
        else if (starts_with(text, "//"))
            text += strcspn(text, "\n");
        else
            return text;
    }
}

static const char *next_word(const char **text) {
    const char *start = skip_comments(*text);
    *text = start + strcspn(start, " \t\r\n,/");
    return slice(start, (size_t)(*text - start));
}

// PTX must start with its .version and its .target.
void read_ptx(Package *package, Binary *binary, const char *text, size_t size) {
    enum { LONGEST_PREAMBLE = 64 << 10 };
    const char *rest = slice(text, size < LONGEST_PREAMBLE ? size : LONGEST_PREAMBLE);
    Version version = same(next_word(&rest), ".version") ? version_parse(next_word(&rest)) : 0;
    const char *target = same(next_word(&rest), ".target") ? next_word(&rest) : "";
    if (!version || !starts_with(target, "sm_") || !is_identifier(target)) {
        remark(package, REMARK_UNREAD, binary->name, "it doesn't start with .version and .target");
        return;
    }
    GpuCode *unit = NULL;
    arrput(unit, ((GpuCode){format("compute_%s", target + strlen("sm_")), version}));
    arrput(binary->units, unit);
}
