#include "audit/judge/bounds.h"
#include "audit/report/report.h"

#include <stdio.h>

// Names come from the files, and may hold anything.
static void PRINTF_LIKE(2) print_line(int depth, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    printf("%*s%s\n", 2 * depth, "", printable(vformat(pattern, arguments)));
    va_end(arguments);
}

static const char *files_of(const Package *package, const Demand *demands) {
    Table files = NULL;
    EACH (Demand, demand, demands)
        table_put(&files, demand.binary->name, demand.binary);
    return arrlen(package->binaries) > 1 ? format(" (for %s)", list_some(table_keys(files))) : "";
}

static const char *describe(const Need *need, ReleaseSet releases) {
    const Api *api = need->library->api;
    if (releases == api->releases && !api->absent)
        return format("any release from %s, the oldest in the spec",
                      release_name(api->timeline, first_bit(releases)));
    return releases ? list_releases(api->timeline, releases) : "no release in the spec";
}

static void print_need(const Package *package, const Need *need) {
    const Api *api = need->library->api;
    if (need->bundled) {
        print_line(1, "%s: bundled, as %s", need->name, need->bundled->name);
        return;
    }
    print_line(1, "%s: %s", need->name, describe(need, need->releases));
    EACH_BIT (release, bounding_releases(need)) {
        const Demand *unmet = unmet_demands(need, release);
        print_line(2, "%s lacks %s%s", release_name(api->timeline, release),
                   list_some(demand_names(unmet)), files_of(package, unmet));
    }
    int oldest = need->releases ? first_bit(need->releases) : 0;
    if (oldest && api->updated & BIT(oldest) && need->named & BIT(oldest - 1))
        print_line(2, "an early update of %s may lack as much",
                   release_name(api->timeline, oldest));
    if (need->loading != need->releases)
        print_line(2, "with lazy binding it loads, until such a call, with %s",
                   describe(need, need->loading));
}

static const char *describe_fit(const AuditReport *report, const Package *package, GpuFit fit) {
    const char *how = fit.native ? "machine code" : "machine code that may not run";
    if (fit.compiled) {
        const char *driver = fit.ptx_release < 0 ? "newer than the spec"
                                                 : release_name(report->timeline, fit.ptx_release);
        how = format("%sPTX %s (driver %s)", fit.native ? "machine code and " : "",
                     version_name(fit.ptx), driver);
    }
    if (fit.doubtful && (fit.native || fit.compiled))
        how = format("%s, and machine code that may not run", how);
    return fit.lacking
               ? format("%s, in only some of the %zu translation units", how, package->unit_count)
               : how;
}

static void print_gpu_code(const AuditReport *report, const Package *package) {
    Table gpus = NULL; // lists of names, by how the code runs on them
    if (!package->targets)
        return;
    print_line(1, "GPU code: %s", join(sorted_targets(package), " "));
    EACH (GpuFit, fit, package->gpus)
        table_append(&gpus, describe_fit(report, package, fit), fit.name);
    EACH (const char *, how, table_keys(gpus))
        print_line(2, "%s: %s", join(table_get(gpus, how), " "), how);
}

static void print_remarks(const Package *package, RemarkKind kind, const char *label) {
    EACH (const Remark *, each, remarks_of(package, kind)) {
        size_t others = arrlenu(each->files) - 1;
        print_line(1, "%s: %s%s %s", label, each->files[0],
                   others ? format(" (and %zu more)", others) : "", each->text);
    }
}

static const char *verdict(const Package *package, const char *release) {
    if (remarks_of(package, REMARK_FAULT))
        return format("It doesn't run on %s.", release);
    if (remarks_of(package, REMARK_UNREAD) || remarks_of(package, REMARK_DOUBT))
        return format("Whether it runs on %s is unknown.", release);
    if (remarks_of(package, REMARK_UNSEEN))
        return format("Nothing that was seen needs more than %s.", release);
    return format("Nothing in it needs more than %s.", release);
}

static void print_driver(const AuditReport *report, const Package *package) {
    bool is_partial = remarks_of(package, REMARK_UNSEEN) || remarks_of(package, REMARK_DOUBT) ||
                      remarks_of(package, REMARK_UNREAD);
    if (package->driver >= 0)
        print_line(1, "oldest driver%s: %s%s, for %s", is_partial ? ", by what was seen" : "",
                   release_name(report->timeline, package->driver),
                   package->driver ? "" : " or earlier", list_some(package->driver_reasons));
    if (!package->needs)
        print_line(1, "no library of the spec is linked dynamically");
}

static void print_package(const AuditReport *report, const Package *package) {
    const char *binaries = counted_as(arrlen(package->binaries), "binary", "binaries");
    if (package->other_files)
        binaries =
            format("%s, and %s", binaries, counted((ptrdiff_t)package->other_files, "other file"));
    print_line(0, "%s: %s", package->path, binaries);
    print_driver(report, package);
    EACH (const Need *, need, package->needs)
        print_need(package, need);
    print_gpu_code(report, package);
    print_remarks(package, REMARK_UNSEEN, "unseen");
    print_remarks(package, REMARK_WARNING, "warning");
    print_remarks(package, REMARK_DOUBT, "unknown");
    print_remarks(package, REMARK_FAULT, "error");
    if (report->runs_on >= 0)
        print_line(1, "%s", verdict(package, release_name(report->timeline, report->runs_on)));
}

void print_audit_text(const AuditReport *report) {
    EACH (const Package *, package, report->packages)
        if (package->binaries || !remarks_of(package, REMARK_UNREAD))
            print_package(report, package);
}
