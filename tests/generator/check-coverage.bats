#!/usr/bin/env bats
# check gives no all-clear for code that it has not judged: it reads files as they come, keeps a floor
# to the files that reach it, and says what it could not see.

load check

# unjudged [OPTION...]: the summary's reasons, as "USES OPTION-OR-REASON".
unjudged() {
    check --format json "$@" . | jq -r '.summary.unjudged[] | "\(.uses) \(.option // .reason)"'
}

@test "each hidden use is counted under the option that shows it" {
    write hidden.c <<'EOF'
#include <cuda.h>
#ifdef HAVE_GREEN
CUgreenCtx a, *b = (CUgreenCtx *)&a;
CUcontext in_every_release;
#include "inner.h"
#define GREEN_ON 1
#endif
#if GREEN_ON
CUdevResource c;
#endif
#if !HAVE_NATIVE
CUmemFabricHandle d;
#endif
#if LEVEL > 2
int e = CU_MEM_HANDLE_TYPE_FABRIC;
#endif
#if defined(HAVE_ANY) && CUDA_VERSION >= 12040
CUgreenCtx right_either_way;
#endif
#if TOOL_AT_LEAST(3)
CUgreenCtx f;
#endif
#define IDLE cuCtxSetFlags
void *g = LOOK_UP(cuCtxSetFlags);
EOF
    write inner.h <<<'CUgreenCtx inner;'
    assert_same "$(unjudged)" "4 -D HAVE_GREEN
1 -D LEVEL=VALUE
1 -U HAVE_NATIVE
1 behind TOOL_AT_LEAST, which can't be evaluated
1 in macros that no checked code uses
1 in the arguments of LOOK_UP, whose definition was not found (pass -I)"
    run -0 check .
    assert_contains "$output" $'9 uses of the API were not judged:\n  4 behind HAVE_GREEN (pass -D HAVE_GREEN)'
    run -1 check --format json -D HAVE_GREEN -D LEVEL=3 -U HAVE_NATIVE .
    jq -e '([.findings[].places[]] | length) == 6 and .summary.unjudged_uses == 3' <<<"$output"
    [[ -z $(unjudged --min 12.4) ]]
}

@test "a macro that guards the include of a CUDA header is a switch, and an opt-out is off" {
    write gpu.h <<<$'#ifdef KIT_GPU_BACKEND\n#include <cuda.h>\n#endif'
    write main.c <<'EOF'
#include "gpu.h"
#ifdef KIT_GPU_BACKEND
CUgreenCtx a; // !! missing-guard 12.0-12.3
#else
CUgreenCtx b;
#endif
#ifndef KIT_DISABLE_GREEN
CUgreenCtx c; // !! missing-guard 12.0-12.3
#endif
EOF
    finds_marked
    run -1 check -U KIT_GPU_BACKEND -D KIT_DISABLE_GREEN --format json .
    jq -e '[.findings[].places[].line] == [5]' <<<"$output"
}

@test "a floor holds only for the files that reach it" {
    write third_party/new.h <<<$'#include <cuda.h>\n#if CUDA_VERSION < 12080\n#error too old\n#endif'
    write plain.c <<<'CUgreenCtx a; // !! missing-guard 12.0-12.3'
    finds_marked
    write user.c <<<$'#include "third_party/new.h"\nCUgreenCtx b;'
    finds_marked
    run -1 check .
    assert_contains "$output" 'user.c is checked for 12.8 to 13.2 (from the floor at third_party/new.h:3)'
}

@test "a header is checked for the releases of the files that include it" {
    write .cuspec.yaml <<<'{min: 12.0, enable: dead-guard, paths: {new: {min: 12.4}}}'
    write new/h.h <<<$'CUgreenCtx a; // !! missing-guard 12.0-12.3\n#if CUDA_VERSION >= 12040\n#endif'
    write old/a.c <<<$'#include <cuda.h>\n#include "../new/h.h"'
    finds_marked
}

@test "a header for CUDA is checked although only another vendor's files include it" {
    write main.c <<<$'#ifdef USE_ROCM\n#include "amd.h"\n#endif'
    write amd.h <<<$'#include <cuda.h>\n#include "types.h"\nCUgreenCtx translated;'
    write types.h <<<$'#include <cuda.h>\nCUgreenCtx a; // !! missing-guard 12.0-12.3'
    finds_marked
}

@test "files are read whatever their line ends and endings, and a named one always" {
    local line='CUgreenCtx a; // !! missing-guard 12.0-12.3' name
    for name in a.CU b.CPP c.hip d.cppm e.ixx f.txx g.h.in h.H; do write "$name" <<<"$line"; done
    finds_marked
    printf '#if CUDA_VERSION >= 12020 // why\rCUgreenCtx a;\r#endif\r' >old-mac.def
    run -1 check old-mac.def
    assert_contains "$output" "old-mac.def:2:1: error: 'CUgreenCtx' doesn't exist in 12.2 to 12.3"
}

@test "a .pyx that is named brings its own .pxd" {
    write module.pxd <<<$'from cuda.bindings cimport cyruntime\ncdef cyruntime.cudaDeviceProp props'
    write module.pyx <<<'speed = props.clockRate'
    run -1 check module.pyx
    assert_contains "$output" "module.pyx:1:15: error: 'cudaDeviceProp.clockRate'"
}

@test "a silencer that is misspelt or unused gets a warning" {
    write quiet.c <<'EOF'
CUgreenCtx a; // cuspec: ignore[missing-guard]
CUcontext b;  // cuspec: ignore
CUgreenCtx c; // cuspec: ignore[mising-guard]
CUgreenCtx d; // cuspec:ignore
CUgreenCtx loose; // cuspec: ignore(missing-guard)
#ifdef HAVE_GREEN
CUgreenCtx e; // cuspec: ignore
#endif
EOF
    run -1 --separate-stderr check .
    # shellcheck disable=SC2154 # run sets stderr
    assert_same "$(grep -E 'warning|mean' <<<"$stderr")" "quiet.c:4:18: warning: this silences nothing, since it is misspelt
quiet.c:5:22: warning: this silences every finding on its line
quiet.c:2:18: warning: this silences nothing
quiet.c:3:18: warning: 'mising-guard' is neither a rule nor a name of the API
  hint: did you mean 'missing-guard'?"
}

@test "a large table of bytes takes little more memory than its text" {
    { echo 'CUgreenCtx a; char blob[] = {' && yes '0x00, 0x01, 0x02, 0x03,' | head -c 20M && echo '};'; } >blob.h
    run -1 command time --format=%M --output=peak "$ROOT/build/cuspec" check blob.h # not sanitized
    (($(tail -n 1 peak) < 100000))
}

@test "a header that a macro names, a list of any ending, and a macro that is pushed and popped" {
    write main.c <<'EOF'
#include <cuda.h>
#if CUDA_VERSION >= 12030
#define VARIANT "new.h"
#else
#define VARIANT "old.h"
#endif
#include VARIANT
#define X(name) CU_DEVICE_ATTRIBUTE_##name,
int attributes[] = {
#include "attributes.def"
};
#define HAS_FLAGS (CUDA_VERSION >= 12010)
#pragma push_macro("HAS_FLAGS")
#undef HAS_FLAGS
#define HAS_FLAGS 1
#pragma pop_macro("HAS_FLAGS")
#if HAS_FLAGS
void *flags = cuCtxSetFlags;
#endif
EOF
    write new.h <<<'CUgreenCtx context; // !! guard-too-low 12.3-12.3'
    write old.h <<<'int context;'
    write attributes.def <<<'X(HANDLE_TYPE_FABRIC_SUPPORTED) // !! missing-guard 12.0-12.2'
    finds_marked
}

@test "an #error for one system sets no floor for the others" {
    write main.c <<'EOF'
#include <cuda.h>
#ifdef _WIN32
#if CUDA_VERSION < 12040
#error "Windows needs 12.4"
#endif
CUgreenCtx on_windows;
#endif
CUgreenCtx anywhere; // !! missing-guard 12.0-12.3
EOF
    finds_marked
}

@test "a call is judged by casts, subscripts and results, and counted where its argument is unknown" {
    write main.c <<'EOF'
#include <cuda_runtime_api.h>
int current(void);
void advise(void *p, int *devices, long wide) {
    cudaMemAdvise(p, 1, 0, (int)wide);    // !! signature-changed 13.0-13.2
    cudaMemAdvise(p, 1, 0, devices[0]);   // !! signature-changed 13.0-13.2
    (cudaMemAdvise)(p, 1, 0, current());  // !! signature-changed 13.0-13.2
    cudaMemAdvise(p, 1, 0, from_elsewhere());
}
EOF
    finds_marked
    assert_same "$(unjudged)" '1 in calls that depend on an argument of unknown type'
}
