#include "model/json.h"

#include "audit/report/report.h"

#include <stdio.h>

static json_t *names_json(const Binary *const *binaries) {
    json_t *list = json_array();
    EACH (const Binary *, binary, binaries)
        json_array_append_new(list, json_text(binary->name));
    return list;
}

static json_t *need_json(const Timeline *timeline, const Need *need) {
    json_t *demands = json_array();
    EACH (Demand, demand, need->demands)
        json_array_append_new(demands,
                              json_pack("{s:o, s:o, s:o, s:b}", "name", json_text(demand.name),
                                        "file", json_text(demand.binary->name), "releases",
                                        releases_json(timeline, demand.releases & need->named),
                                        "lazy", demand.is_lazy));
    return json_pack("{s:o, s:o, s:o, s:o, s:o, s:o, s:o}", "name", json_text(need->name), "api",
                     json_text(need->library->api->name), "bundled",
                     need->bundled ? json_text(need->bundled->name) : json_null(), "files",
                     names_json(need->users), "releases", releases_json(timeline, need->releases),
                     "loads_lazily", releases_json(timeline, need->loading), "symbols", demands);
}

static json_t *gpu_json(const Timeline *timeline, GpuFit fit) {
    json_t *units = json_pack("{s:I, s:I, s:I, s:I}", "machine_code", (json_int_t)fit.native, "ptx",
                              (json_int_t)fit.compiled, "unknown", (json_int_t)fit.doubtful, "none",
                              (json_int_t)fit.lacking);
    return json_pack("{s:o, s:s?, s:o}", "units", units, "ptx",
                     fit.compiled ? version_name(fit.ptx) : NULL, "ptx_driver",
                     release_json(timeline, fit.ptx_release));
}

static json_t *remarks_json(const Package *package) {
    static const char *const kinds[] = {[REMARK_UNSEEN] = "unseen",
                                        [REMARK_WARNING] = "warning",
                                        [REMARK_DOUBT] = "unknown",
                                        [REMARK_FAULT] = "error",
                                        [REMARK_UNREAD] = "unread"};
    json_t *list = json_array();
    for (RemarkKind kind = 0; kind < COUNT(kinds); kind++)
        EACH (const Remark *, each, remarks_of(package, kind))
            json_array_append_new(list, json_pack("{s:s, s:o, s:o}", "kind", kinds[kind], "message",
                                                  json_text(each->text), "files",
                                                  texts_json(each->files)));
    return list;
}

static const char *answer(const Package *package) {
    if (remarks_of(package, REMARK_FAULT))
        return "no";
    return remarks_of(package, REMARK_UNREAD) || remarks_of(package, REMARK_DOUBT) ? "unknown"
                                                                                   : "yes";
}

static json_t *package_json(const AuditReport *report, const Package *package) {
    json_t *needs = json_array();
    json_t *targets = json_object();
    json_t *gpus = json_object();
    EACH (const Need *, need, package->needs)
        json_array_append_new(needs, need_json(report->timeline, need));
    EACH (const char *, target, sorted_targets(package))
        json_object_set_new(targets, target, names_json(table_get(package->targets, target)));
    EACH (GpuFit, fit, package->gpus)
        json_object_set_new(gpus, fit.name, gpu_json(report->timeline, fit));
    return json_pack("{s:o, s:s?, s:o, s:o, s:o, s:o, s:o, s:o}", "path", json_text(package->path),
                     "answer", report->runs_on < 0 ? NULL : answer(package), "binaries",
                     names_json((const Binary *const *)package->binaries), "driver",
                     release_json(report->timeline, package->driver), "libraries", needs, "targets",
                     targets, "gpus", gpus, "remarks", remarks_json(package));
}

void print_audit_json(const AuditReport *report) {
    json_t *packages = json_array();
    EACH (const Package *, package, report->packages)
        json_array_append_new(packages, package_json(report, package));
    json_t *root = json_pack("{s:o, s:o}", "runs_on",
                             release_json(report->timeline, report->runs_on), "packages", packages);
    json_dumpf(root, stdout, JSON_INDENT(2));
    putchar('\n');
    json_decref(root);
}
