#include "command/auditor/run.h"

#include "audit/judge/judge.h"
#include "audit/read/walk.h"
#include "audit/report/report.h"

static GpuFacts gpu_facts(const char *folder, Library *const *libraries) {
    GpuFacts facts = {load_targets(folder)};
    facts.gpus = facts.targets ? load_nvidia_gpus(folder) : NULL;
    EACH (const Library *, library, libraries)
        facts.driver = library->settings.has_ptx ? library : facts.driver;
    return facts;
}

static void report_unread(const Package *package) {
    EACH (const Remark *, each, remarks_of(package, REMARK_UNREAD)) {
        EACH (const char *, file, each->files) {
            bool is_whole = package->is_one_file || same(file, package->path);
            const char *name = is_whole ? file : format("%s in %s", file, package->path);
            error_at(NOWHERE, "cannot audit %s: %s", printable(name), each->text);
        }
    }
}

static int exit_status(const AuditReport *report) {
    int status = EXIT_FINE;
    EACH (const Package *, package, report->packages) {
        if (remarks_of(package, REMARK_FAULT))
            status = EXIT_FINDINGS;
        else if (status == EXIT_FINE && report->runs_on >= 0 && remarks_of(package, REMARK_DOUBT))
            status = EXIT_UNKNOWN;
    }
    return error_count() ? EXIT_BAD_INPUT : status;
}

int run_audit(const Arguments *arguments) {
    const char *form = chosen_format(arguments, "text json");
    const char *runs_on = option(arguments, "--runs-on");
    const Spec *spec = form ? opened_spec(arguments, (LoadOptions){.skips_notes = true}) : NULL;
    if (!spec)
        return EXIT_BAD_INPUT;
    AuditReport report = {&spec->timeline, runs_on ? find_release(spec, runs_on) : -1};
    Library **libraries = spec_libraries(spec);
    GpuFacts facts = gpu_facts(spec->folder, libraries);
    EACH (const char *, path, error_count() ? NULL : arguments->operands) {
        EACH (Package *, package, read_path(libraries, path)) {
            judge_package(package, libraries, &facts, report.runs_on);
            arrput(report.packages, package);
        }
    }
    close_spec(spec);
    if (error_count()) // the spec is faulty, so no result would be right
        return EXIT_BAD_INPUT;
    (same(form, "json") ? print_audit_json : print_audit_text)(&report);
    EACH (const Package *, package, report.packages)
        report_unread(package);
    return exit_status(&report);
}
