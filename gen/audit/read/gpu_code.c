#include "audit/read/gpu_code.h"

#include "arch/parts.h"

bool is_gpu_container(const unsigned char *start, size_t length) {
    return is_fatbin((Bytes){start, length}) || is_bundle((Bytes){start, length});
}

static GpuCode *unit_code(const cuspec_arch_code *code, Unit unit) {
    GpuCode *list = NULL;
    for (size_t i = 0; i < unit.count; i++) {
        const TargetName *name = &code->targets[unit.first + i];
        GpuCode piece = {format("%s", name->text), 1000 * name->ptx_major + 10 * name->ptx_minor};
        arrput(list, piece);
    }
    return list;
}

void read_gpu_code(Package *package, Binary *binary, const char *bytes, size_t size) {
    cuspec_arch_code *code = cuspec_arch_read_memory(bytes, size);
    if (cuspec_arch_problem(code))
        remark(package, REMARK_DOUBT, binary->name, "its GPU code was not read: %s",
               cuspec_arch_problem(code));
    else
        for (size_t unit = 0; unit < code->unit_count; unit++)
            arrput(binary->units, unit_code(code, code->units[unit]));
    cuspec_arch_free(code);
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
