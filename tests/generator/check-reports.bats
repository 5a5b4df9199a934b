#!/usr/bin/env bats
# What check prints, the range that it checks, and its exit status.

load check

# One error that is repeated, and one warning.
write_faults() {
    write 'src/a b.c' <<'EOF'
#include <cuda.h>
/* é */ CUgreenCtx a, *b(CUgreenCtx);
#ifdef CUDA_SUCCESS
#endif
EOF
}

@test "text groups the repeats of a fault, and ends with a summary" {
    write_faults
    { echo '#include <cuda.h>' && seq -f 'CUgreenCtx c%g;' 6; } | write src/more.c
    run -1 check src//
    assert_same "$output" "$(
        cat <<'EOF'
src/a b.c:2:9: error: 'CUgreenCtx' doesn't exist in 12.0 to 12.3, and it has no guard [missing-guard]
    2 | /* é */ CUgreenCtx a, *b(CUgreenCtx);
      |         ^
  hint: write: #if CUDA_VERSION >= 12040
  also at src/a b.c:2:26
  also at src/more.c:2:1
  also at src/more.c:3:1
  also at src/more.c:4:1
  also at src/more.c:5:1
  and at 2 more places
src/a b.c:3:8: warning: the preprocessor never sees the enumerator 'CUDA_SUCCESS', which is no macro; this goes wrong in 12.0 to 13.2 [ifdef-on-non-macro]
    3 | #ifdef CUDA_SUCCESS
      |        ^
  hint: remove the test: every release in the range has it
1 error and 1 warning in 2 files, checked for 12.0 to 13.2 (the sources enforce no floor; --min sets one)
the oldest release that the sources can build with is 12.4
EOF
    )"
}

@test "JSON" {
    write_faults
    run -1 check --min 12.2 --format json src
    jq -e '.findings[0] == {
        rule: "missing-guard", level: "error", name: "CUgreenCtx", releases: ["12.2", "12.3"],
        message: "\u0027CUgreenCtx\u0027 doesn\u0027t exist in 12.2 to 12.3, and it has no guard",
        guard: "#if CUDA_VERSION >= 12040", hint: "write: #if CUDA_VERSION >= 12040",
        places: [{file: "src/a b.c", line: 2, column: 9}, {file: "src/a b.c", line: 2, column: 26}]
    } and (.findings[1] | .level == "warning" and .guard == null) and (.summary | .files == 1 and
        .checked[0] == "12.2" and .why_from == "from --min" and .oldest_buildable == "12.4")' <<<"$output"
}

@test "SARIF" {
    write_faults
    run -1 check --format sarif src
    jq -e '.version == "2.1.0" and (.runs[0] | .tool.driver as $tool | $tool.name == "cuspec"
        and (.results | map(.level) == ["error", "warning"]
            and all($tool.rules[.ruleIndex].id == .ruleId))
        and (.results[0] | (.message.text | endswith("#if CUDA_VERSION >= 12040"))
            and .locations == [{physicalLocation: {artifactLocation: {uri: "src/a%20b.c"},
                                                   region: {startLine: 2, startColumn: 9}}}]
            and .relatedLocations[0].physicalLocation.region.startColumn == 26))' <<<"$output"
}

@test "a comment silences the findings on its line, or on the next if it stands alone" {
    write quiet.c <<'EOF'
#include <cuda.h>
CUgreenCtx a; // cuspec: ignore
CUgreenCtx b; // !! missing-guard 12.0-12.3
/* cuspec: ignore[missing-guard] since we patch the header */
CUgreenCtx c;
// cuspec: ignore[CUgreenCtx, no-upper-bound]
CUgreenCtx d(CUmemFabricHandle); // !! missing-guard 12.0-12.2
const char *e = "cuspec: ignore"; CUgreenCtx f; // !! missing-guard 12.0-12.3
#ifdef CUDA_SUCCESS // cuspec: ignore
#endif
EOF
    write quiet.pyx <<'EOF'
from cuda.bindings cimport cydriver
f(1,
  # cuspec: ignore
  cydriver.cuCtxSetFlags(0))
EOF
    finds_marked
}

@test "without --min, the check starts at the floor that the sources enforce" {
    write main.c <<<$'#include "floor.h"\nCUgreenCtx a;'
    write floor.h <<<$'#include <cuda.h>\n#if CUDA_VERSION < 12040\n#error too old\n#endif'
    run -0 check .
    assert_same "$output" "0 errors and 0 warnings in 2 files, checked for 12.4 to 13.2 (from the floor at floor.h:3)
the oldest release that the sources can build with is 12.4"

    write floor.h <<<$'#include <cuda.h>\nstatic_assert(CUDA_VERSION >= 12020, "too old");'
    run -1 check .
    assert_contains "$output" "doesn't exist in 12.2 to 12.3"

    write floor.h <<<$'#include <cuda.h>\n#if CUDA_VERSION >= 11000\n#else\n#error too old\n#endif'
    run -1 check .
    assert_contains "$output" 'checked for 11.8 to 13.2 (from the floor at floor.h:4)'
}

@test "an #error is no floor if it is a ceiling, or about something else" {
    write main.c <<'EOF'
#include <cuda_runtime.h>
#if CUDART_VERSION >= 13000
#error too new
#endif
#ifndef __linux__
#error Linux only
#endif
void *a = cudaThreadExit;
EOF
    run -0 check .
    assert_contains "$output" 'the sources enforce no floor'
    assert_contains "$output" 'can build with is 11.8 or earlier'
}

@test "--min and --max bound the range, and an unlisted release counts as the one before" {
    write main.c <<<'void *a = cuGreenCtxCreate, *b = cudaThreadExit;'
    run -0 "$CUSPEC" check --min 12.7 --max 12090 main.c
    assert_contains "$output" 'checked for 12.6 to 12.9 (from --min)'
    write main.c <<<'void *a = cudaLaunchHostFunc_v2, *b = cudaThreadExit;'
    run -1 check main.c
    assert_contains "$output" 'the sources can build with no release'
}

@test "bad usage" {
    touch main.c notes.txt
    mkdir empty
    refuses check absent.c notes.txt <<'EOF'
cuspec: error: there is no file or folder absent.c
cuspec: error: cannot tell the language of notes.txt
  hint: check reads C, C++, CUDA and Cython, by endings such as .c, .hpp, .cu and .pyx
EOF
    refuses check empty <<'EOF'
cuspec: error: there are no sources in empty
  hint: check reads C, C++, CUDA and Cython files
EOF
    refuses check --min 13.3 main.c <<<'cuspec: error: that leaves no release to check'
    run -2 check --max 10.2 main.c
    assert_contains "$output" "the spec doesn't know what 10.2 had"
    run -2 check --min 12400 main.c
    run -2 check --format xml main.c
}
