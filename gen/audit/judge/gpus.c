#include "audit/judge/gpus.h"

#include "arch/parts.h"

static bool is_nvidias(const GpuCode *unit) {
    const char *target = unit[0].target;
    return vendor_of(target) == VENDOR_NVIDIA || starts_with(target, "lto_") ||
           starts_with(target, "other_");
}

static void add_unit(const GpuFacts *facts, const GpuCode *unit, GpuFit *fit) {
    bool is_native = false;
    bool is_doubtful = false;
    Version oldest_ptx = 0;
    EACH (GpuCode, code, unit) {
        const KnownTarget *known = find_target(facts->targets, code.target);
        bool runs = known && is_word_in(fit->name, known->runs_on);
        is_doubtful |= known && is_word_in(fit->name, known->may_run_on);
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

static bool has_code(GpuFit fit) {
    return fit.native || fit.compiled || fit.doubtful;
}

// The first release that knows the GPU, or MOST_RELEASES if the binary can't run beside it.
static int first_to_know(const GpuFacts *facts, const Binary *binary, NvidiaGpu gpu) {
    const Timeline *timeline = facts->driver ? facts->driver->api->timeline : NULL;
    int release = 0;
    while (timeline && release < timeline->count && timeline->versions[release] < gpu.since)
        release++;
    bool is_too_new = timeline && release == timeline->count;
    return is_too_new || (gpu.is_embedded && binary->is_x86) ? MOST_RELEASES : release;
}

// Returns whether a GPU of the release needs PTX that may be too new for it.
static bool judge_ptx(Package *package, const GpuFacts *facts, const Binary *binary,
                      const GpuFit *fits, int release, RemarkKind kind) {
    const Timeline *timeline = facts->driver ? facts->driver->api->timeline : NULL;
    Version limit = timeline ? facts->driver->settings.ptx[release] : 0;
    Version newest = 0;
    const char **gpus = NULL;
    EACH (GpuFit, fit, fits) {
        int first = first_to_compile(facts, fit.ptx);
        bool is_possible = first_to_know(facts, binary, facts->gpus[fit_index]) <= release;
        if (fit.compiled && is_possible && (first < 0 || first > release)) {
            newest = fit.ptx > newest ? fit.ptx : newest;
            arrput(gpus, fit.name);
        }
    }
    if (gpus && limit)
        remark(package, kind, binary->name,
               "%s kernels with only PTX %s for %s, and the driver of %s compiles up to %s",
               kind == REMARK_FAULT ? "has" : "may have", version_name(newest), join(gpus, " "),
               release_name(timeline, release), version_name(limit));
    else if (gpus)
        remark(package, REMARK_DOUBT, binary->name,
               "has PTX %s, and the spec doesn't say which PTX that release compiles",
               version_name(newest));
    return gpus != NULL;
}

// The first release that knows a GPU for which the binary has code, or MOST_RELEASES.
static int first_with_a_gpu(const GpuFacts *facts, const Binary *binary, const GpuFit *fits) {
    int first = MOST_RELEASES;
    EACH (GpuFit, fit, fits) {
        int release = first_to_know(facts, binary, facts->gpus[fit_index]);
        first = has_code(fit) && release < first ? release : first;
    }
    return first;
}

// `sure` leaves out the units that may have no kernels. A program may do without a member of a
// static library.
static void judge_binary(Package *package, const GpuFacts *facts, const Binary *binary,
                         const GpuFit *fits, const GpuFit *sure, int release) {
    int first = first_with_a_gpu(facts, binary, fits);
    bool is_needed = !binary->archive && first_with_a_gpu(facts, binary, sure) < MOST_RELEASES;
    if (first == MOST_RELEASES)
        remark(package, REMARK_DOUBT, binary->name, "has code for no GPU that the spec knows");
    else if (first > release)
        remark(package, is_needed ? REMARK_FAULT : REMARK_DOUBT, binary->name,
               "has code only for GPUs that no release before %s knows",
               release_name(facts->driver->api->timeline, first));
    if (!judge_ptx(package, facts, binary, sure, release, REMARK_FAULT))
        judge_ptx(package, facts, binary, fits, release, REMARK_DOUBT);
}

// Finds the GPU on which the binary asks for the oldest driver. Only PTX needs one that compiles
// it.
static void find_gpu_release(const GpuFacts *facts, Binary *binary, const GpuFit *fits) {
    binary->gpu_release = MOST_RELEASES;
    EACH (GpuFit, fit, fits) {
        int known = first_to_know(facts, binary, facts->gpus[fit_index]);
        bool is_ptx = !fit.native && !fit.doubtful;
        int compiled = is_ptx ? first_to_compile(facts, fit.ptx) : 0;
        int release = compiled > known ? compiled : known;
        if (!has_code(fit) || compiled < 0 || release >= binary->gpu_release)
            continue;
        binary->gpu_release = release;
        binary->gpu_reason = known ? fit.name : NULL;
        if (is_ptx && compiled >= known)
            binary->gpu_reason = format("PTX %s", version_name(fit.ptx));
    }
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
            else if (starts_with(code.target, "lto_"))
                remark(package, REMARK_UNSEEN, binary->name,
                       "has LTO IR, whose needs depend on the toolkit that links it");
            else if (strstr(code.target, "nvptx"))
                remark(package, REMARK_DOUBT, binary->name, "has code for %s, which was not read",
                       code.target);
        }
    }
}

static GpuFit *empty_fits(const GpuFacts *facts) {
    GpuFit *fits = NULL;
    EACH (NvidiaGpu, gpu, facts->gpus)
        arrput(fits, ((GpuFit){gpu.name, .ptx_release = -1}));
    return fits;
}

// Null if none of the binary's units counts.
static GpuFit *fits_of(const GpuFacts *facts, const Binary *binary, bool counts_unsure) {
    GpuFit *fits = NULL;
    EACH (GpuCode *, unit, binary->units) {
        if (!is_nvidias(unit) || (unit[0].is_unsure && !counts_unsure))
            continue;
        fits = fits ? fits : empty_fits(facts);
        for (ptrdiff_t i = 0; i < arrlen(fits); i++)
            add_unit(facts, unit, &fits[i]);
    }
    return fits;
}

void judge_gpu_code(Package *package, const GpuFacts *facts, int runs_on) {
    GpuFit *sums = empty_fits(facts);
    EACH (Binary *, binary, package->binaries) {
        binary->ptx_release = binary->newest_ptx ? first_to_compile(facts, binary->newest_ptx) : -1;
        GpuFit *fits = fits_of(facts, binary, true);
        GpuFit *sure = fits_of(facts, binary, false);
        list_targets(package, facts, binary);
        EACH (GpuFit, fit, sums ? fits : NULL)
            add_fit(&sums[fit_index], fit);
        if (sure)
            find_gpu_release(facts, binary, fits);
        if (fits && runs_on >= 0)
            judge_binary(package, facts, binary, fits, sure, runs_on);
        arrfree(fits);
        arrfree(sure);
    }
    EACH (GpuFit, fit, sums) {
        fit.ptx_release = fit.compiled ? first_to_compile(facts, fit.ptx) : -1;
        if (fit.lacking < package->unit_count)
            arrput(package->gpus, fit);
    }
}
