#define _GNU_SOURCE // for strverscmp
#include "audit/package.h"

bool uses_a_library(Library *const *libraries, const Binary *binary) {
    EACH (const char *, name, binary->needed)
        if (library_named(libraries, name))
            return true;
    EACH (ImportedSymbol, import, binary->imports)
        if (library_by_prefix(libraries, import.name))
            return true;
    return binary->named || binary->embedded;
}

void remark(Package *package, RemarkKind kind, const char *file, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    const char *text = vformat(pattern, arguments);
    va_end(arguments);
    Remark *shared = table_get(package->remarks, text);
    if (!shared) {
        shared = NEW(Remark, kind, text);
        table_put(&package->remarks, text, shared);
    }
    if (!shared->files || !same(arrlast(shared->files), file))
        arrput(shared->files, file);
}

Remark **remarks_of(const Package *package, RemarkKind kind) {
    Remark **remarks = NULL;
    for (ptrdiff_t i = 0; i < shlen(package->remarks); i++)
        if (((Remark *)package->remarks[i].value)->kind == kind)
            arrput(remarks, package->remarks[i].value);
    return remarks;
}

void add_package(Package *package, const Package *part) {
    EACH (Binary *, binary, part->binaries)
        arrput(package->binaries, binary);
    package->other_files += part->other_files;
    for (ptrdiff_t i = 0; i < shlen(part->remarks); i++) {
        const Remark *each = part->remarks[i].value;
        EACH (const char *, file, each->files)
            remark(package, each->kind, file, "%s", each->text);
    }
}

static int compare_targets(const void *a, const void *b) {
    return strverscmp(*(const char *const *)a, *(const char *const *)b);
}

const char **sorted_targets(const Package *package) {
    const char **targets = table_keys(package->targets);
    SORT(targets, compare_targets);
    return targets;
}

const char *list_some(const char *const *names) {
    enum { MOST = 4 };
    ptrdiff_t count = arrlen(names);
    ptrdiff_t shown = count > MOST ? MOST - 1 : count;
    Buffer list = {0};
    for (ptrdiff_t i = 0; i < shown; i++) {
        if (i)
            put(&list, i == count - 1 ? " and " : ", ");
        put(&list, names[i]);
    }
    if (shown < count)
        put_format(&list, " and %td more", count - shown);
    return take(&list);
}
