#include "audit/judge/gpus.h"

// Whether the words between spaces have this one.
static bool lists(const char *words, const char *word) {
    size_t length = strlen(word);
    for (const char *at = words; (at = strstr(at, word)); at += length)
        if ((at == words || at[-1] == ' ') && (!at[length] || at[length] == ' '))
            return true;
    return false;
}

static bool is_nvidias(const GpuCode *unit) {
    return !starts_with(unit[0].target, "gfx") && !starts_with(unit[0].target, "amdgcn");
}

static void add_unit(const GpuFacts *facts, const GpuCode *unit, GpuFit *fit) {
    bool is_native = false;
    bool is_doubtful = false;
    Version oldest_ptx = 0;
    EACH (GpuCode, code, unit) {
        const KnownTarget *known = find_target(facts->targets, code.target);
        bool runs = known && lists(known->runs_on, fit->name);
        is_doubtful |= known && lists(known->may_run_on, fit->name);
        is_native |= runs && known->kind != TARGET_VIRTUAL;
        if (runs && known->kind == TARGET_VIRTUAL && (!oldest_ptx || code.ptx < oldest_ptx))
            oldest_ptx = code.ptx;
    }
    if (is_native) {
        fit->native++;
    } else if (is_doubtful) {
        fit->doubtful++;
    } else if (oldest_ptx) {
        fit->compiled++;
        fit->ptx = oldest_ptx > fit->ptx ? oldest_ptx : fit->ptx;
    } else {
        fit->lacking++;
    }
}

// A release that the table leaves out compiles at least what those before it do.
static int first_to_compile(const GpuFacts *facts, Version ptx) {
    for (int release = 0; facts->driver && release < MOST_RELEASES; release++)
        if (facts->driver->settings.ptx[release] >= ptx)
            return release;
    return -1;
}

static void add_fit(GpuFit *sum, GpuFit part) {
    sum->native += part.native;
    sum->compiled += part.compiled;
    sum->lacking += part.lacking;
    sum->doubtful += part.doubtful;
    sum->ptx = part.ptx > sum->ptx ? part.ptx : sum->ptx;
}

static void hold_against(Package *package, const GpuFacts *facts, const Binary *binary,
                         const GpuFit *fits, int release) {
    const Timeline *timeline = facts->driver ? facts->driver->api->timeline : NULL;
    Version limit = timeline ? facts->driver->settings.ptx[release] : 0;
    Version newest = 0;
    const char **gpus = NULL;
    EACH (GpuFit, fit, fits) {
        NvidiaGpu gpu = facts->gpus[fit_index];
        int first = first_to_compile(facts, fit.ptx);
        bool is_possible = !(gpu.is_embedded && binary->is_x86) &&
                           (!timeline || gpu.since <= timeline->versions[release]);
        if (fit.compiled && is_possible && (first < 0 || first > release)) {
            newest = fit.ptx > newest ? fit.ptx : newest;
            arrput(gpus, fit.name);
        }
    }
    if (gpus && limit)
        remark(package, REMARK_FAULT, binary->name,
               "has kernels with only PTX %s for %s, and the driver of %s compiles up to %s",
               version_name(newest), join(gpus, " "), release_name(timeline, release),
               version_name(limit));
    else if (gpus)
        remark(package, REMARK_DOUBT, binary->name,
               "has PTX %s, and the spec doesn't say which PTX that release compiles",
               version_name(newest));
}

static void list_targets(Package *package, const GpuFacts *facts, const Binary *binary) {
    EACH (GpuCode *, unit, binary->units) {
        package->unit_count += is_nvidias(unit);
        EACH (GpuCode, code, unit) {
            const Binary **holders = table_get(package->targets, code.target);
            const KnownTarget *known =
                facts->targets ? find_target(facts->targets, code.target) : NULL;
            if (!holders || arrlast(holders) != binary)
                table_append(&package->targets, code.target, binary);
            if (!known && starts_with(code.target, "compute_"))
                remark(package, REMARK_DOUBT, binary->name,
                       "has PTX for %s, which the spec doesn't know", code.target);
            else if (known && starts_with(code.target, "compute_") && !code.ptx)
                remark(package, REMARK_DOUBT, binary->name,
                       "has PTX that doesn't tell its version");
        }
    }
}

static Version newest_ptx(const Binary *binary) {
    Version newest = 0;
    EACH (GpuCode *, unit, binary->units)
        EACH (GpuCode, code, unit)
            newest = code.ptx > newest ? code.ptx : newest;
    return newest;
}

static GpuFit *empty_fits(const GpuFacts *facts) {
    GpuFit *fits = NULL;
    EACH (NvidiaGpu, gpu, facts->gpus)
        arrput(fits, ((GpuFit){gpu.name, .ptx_release = -1}));
    return fits;
}

void judge_gpu_code(Package *package, const GpuFacts *facts, int runs_on) {
    GpuFit *sums = empty_fits(facts);
    EACH (Binary *, binary, package->binaries) {
        binary->ptx_release = newest_ptx(binary) ? first_to_compile(facts, newest_ptx(binary)) : -1;
        GpuFit *fits = binary->units ? empty_fits(facts) : NULL;
        list_targets(package, facts, binary);
        for (ptrdiff_t i = 0; i < arrlen(fits); i++) {
            EACH (GpuCode *, unit, binary->units)
                if (is_nvidias(unit))
                    add_unit(facts, unit, &fits[i]);
            add_fit(&sums[i], fits[i]);
        }
        if (runs_on >= 0)
            hold_against(package, facts, binary, fits, runs_on);
        arrfree(fits);
    }
    EACH (GpuFit, fit, sums) {
        fit.ptx_release = fit.compiled ? first_to_compile(facts, fit.ptx) : -1;
        if (fit.lacking < package->unit_count)
            arrput(package->gpus, fit);
    }
}
