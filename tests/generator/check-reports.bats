#!/usr/bin/env bats
# What check prints, the range that it checks, and its exit status.

load check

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
the build fails with 12.0 to 12.3
the oldest release that the sources can build with is 12.4
EOF
    )"
}

@test "JSON" {
    write_faults
    run -1 check --min 12.2 --format json src
    jq -e '(.findings[0] | del(.needs, .places[].fingerprint)) == {
        rule: "missing-guard", level: "error", name: "CUgreenCtx", releases: ["12.2", "12.3"],
        message: "\u0027CUgreenCtx\u0027 doesn\u0027t exist in 12.2 to 12.3, and it has no guard",
        guard: "#if CUDA_VERSION >= 12040", hint: "write: #if CUDA_VERSION >= 12040",
        places: [9, 26 | {file: "src/a b.c", line: 2, column: ., end_line: 2, end_column: (. + 10),
                          guard: null, fix: null}]
    } and (.findings[1] | .level == "warning" and .guard == null) and (.summary | .files == 1 and
        .checked[0] == "12.2" and .why_from == "from --min" and .oldest_buildable == "12.4" and
        .failing == ["12.2", "12.3"] and .refused == [] and .baselined == 0)' <<<"$output"
}

@test "the summary names the releases that fail or are refused, and the files that are left out" {
    write main.c <<'EOF'
#include <cuda_runtime.h>
#if CUDART_VERSION >= 13020
#error too new
#endif
void *a = cudaThreadExit, *b = cudaStreamGetDevice;
EOF
    write vendor/other.c </dev/null
    run -1 check --exclude vendor .
    assert_same "$(tail -n 4 <<<"$output")" '1 file was left out, as excluded or ignored
the build fails with 12.0 to 12.6, 13.0 to 13.1
an #error or a static assertion refuses 13.2
the oldest release that the sources can build with is 12.8'
    run -1 check --exclude vendor --format json .
    jq -e '.summary | .left_out == 1 and .refused == ["13.2"] and .failing[-1] == "13.1"' <<<"$output"
}

@test "uses that went unjudged are counted, with the option that shows them" {
    {
        echo '#include <cuda.h>'
        printf '#ifdef HAVE_%s\nCUgreenCtx a;\n#endif\n' A B C C D E F G
    } >main.c
    run -0 check main.c
    assert_contains "$output" $'8 uses of the API were not judged:\n  2 behind HAVE_C (pass -D HAVE_C), first at main.c:9:1\n'
    assert_contains "$output" $'\n  and 2 for 2 more reasons, which --each lists\n'
    run -0 check --each main.c
    [[ $(grep -c ' behind HAVE_' <<<"$output") == 7 ]]
    run -0 check --format json main.c
    jq -e '.summary | .unjudged_uses == 8 and (.unjudged | length == 7 and
        (.[0] | [.uses, .macro, .option, .first.line]) == [2, "HAVE_C", "-D HAVE_C", 9])' <<<"$output"
    run -1 check -D HAVE_C main.c
    assert_contains "$output" '6 uses of the API were not judged'
}

@test "five findings that only need a release are given as one, with those that need less" {
    write main.c <<'EOF'
#include <cuda.h>
CUmemFabricHandle less;
void *a[] = {cuGreenCtxCreate, cuGreenCtxDestroy, cuCtxFromGreenCtx, cuDevResourceGenerateDesc};
void *more = cuStreamGetDevice;
EOF
    run -1 check main.c
    [[ $(grep -c ': error: ' <<<"$output") == 6 ]]
    echo 'CUgreenCtx fifth, *f(CUgreenCtx);' >>main.c
    run -1 check main.c
    assert_same "$(grep -v ' | ' <<<"$output")" "$(
        cat <<'EOF'
main.c:4:14: error: 'cuStreamGetDevice' doesn't exist in 12.0 to 12.6, and it has no guard [missing-guard]
  hint: write: #if CUDA_VERSION >= 12080
main.c:3:14: error: 6 names have no guard and need 12.4 or later: cuGreenCtxCreate, cuGreenCtxDestroy, cuCtxFromGreenCtx, cuDevResourceGenerateDesc, CUgreenCtx, CUmemFabricHandle [missing-guard]
  hint: if that is the project's floor, write 'min: 12.4' in .cuspec.yaml or pass --min 12.4; if not, --each gives the guard for each
  also at main.c:3:32
  also at main.c:3:51
  also at main.c:3:70
  also at main.c:5:1
  also at main.c:2:1
  and at 1 more place
7 errors and 0 warnings in 1 file, checked for 12.0 to 13.2 (the sources enforce no floor; --min sets one)
the build fails with 12.0 to 12.6
the oldest release that the sources can build with is 12.8
EOF
    )"
    run -1 check --each main.c
    [[ $(grep -c ': error: ' <<<"$output") == 7 ]]
    run -1 check --format json main.c
    jq -e '.summary.needs == "12.4" and (.findings | length == 7 and .[0].needs == "12.3")' <<<"$output"
    echo 'min: 12.4' >.cuspec.yaml
    run -1 check main.c
    assert_contains "$output" '1 error and 0 warnings'
}

@test "the summary has the notes on the range" {
    write old/a.c <<<'CUtensorMap a;'
    write new/b.c <<<'CUgreenCtx b;'
    echo 'min: 12.0' >.cuspec.yaml
    echo 'min: 12.4' >new/.cuspec.yaml
    run -0 check --format json .
    note=$(jq -er '.summary.notes[0]' <<<"$output")
    assert_same "$note" 'new/b.c is checked for 12.4 to 13.2 (from min at new/.cuspec.yaml:1)'
    run -0 check .
    assert_same "${lines[1]}" "$note"
}

@test "--fail-on error passes warnings, but no error and no file that was not read" {
    write_faults
    run -1 check --fail-on error src
    run -1 check --min 12.4 src
    run -0 check --min 12.4 --fail-on error src
    assert_contains "$output" '0 errors and 1 warning'
    echo '#if 1' >src/open.c
    run -1 check --min 12.4 --fail-on error src
}

@test "places far into a long line have their column and their excerpt" {
    { echo '#include <cuda.h>' && yes '/*é*/CUgreenCtx a;' | head -n 2000 | tr -d '\n' &&
        echo 'CUmemFabricHandle b;'; } >long.c
    run -1 check --format json long.c
    jq -e '.findings[0].places | map(.column) == [range(2000) | 18 * . + 6]
        and (map(.fingerprint) | unique | length) == 2000' <<<"$output"
    run -1 check long.c
    assert_contains "$output" "    2 | reenCtx a;$(printf '/*é*/CUgreenCtx a;%.0s' {1..5})CUmemFabricHandle b;
      | $(printf '%100s' '')^"
    run -1 check --each long.c
    assert_contains "$output" 'also at long.c:2:35988'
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
    touch main.c
    mkdir empty
    refuses check absent.c main.c <<<'cuspec: error: there is no file or folder absent.c'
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
