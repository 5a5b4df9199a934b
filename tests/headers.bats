#!/usr/bin/env bats
# The headers as their users meet them: under each compiler, beside a toolkit, and misconfigured.

load helpers
load fixtures/headers/checks

setup() { cd "$BATS_TEST_TMPDIR" || return; }

# compile X.Y CODE [FLAG...]: checks a line of C that follows cuda.h.
compile() {
    printf '#include <cuda.h>\n%s\n' "$2" | with_release "$1" gcc -fsyntax-only "${@:3}" -x c -
}

# preprocess FLAG...: cuda.h, for its errors.
preprocess() { gcc -E -I"$ROOT/out/include" "$@" -x c - <<<'#include <cuda.h>' >cuda.i; }

# first_exists_in X.Y NAME CODE: CODE compiles at X.Y, and one release earlier fails over NAME.
first_exists_in() {
    compile "$1" "$3"
    run -1 compile "$(releases | grep -B 1 -xF "$1" | head -n 1)" "$3" -fno-diagnostics-show-caret
    assert_contains "$output" "'$2'"
}

# included_by HEADER FLAG...: the names of the files that it brings in.
included_by() {
    gcc -M "${@:2}" -x c - <<<"#include <$1>" | grep -oE '[^/ ]+\.h\b' | sort -u
}

# Code that builds with NVIDIA's headers may lean on whatever they include.
includes_as_much_as_nvidia() {
    local header nvidia ours
    grep -oP '(?<=#include <)cuda\w*\.h' "$HEADERS" | while read -r header; do
        nvidia=$(included_by "$header" -I"$(toolkit "$1")")
        ours=$(included_by "$header" -I"$ROOT/out/include" -DCUSPEC_RELEASE="$(encoded "$1")")
        diff <(echo "$nvidia") <(comm -12 <(echo "$nvidia") <(echo "$ours")) ||
            fail "our $header includes less"
    done
}

compiles_under_nvcc() {
    { cat "$1" && echo 'static_assert(CUDA_VERSION == 13000, "the release is nvcc'\''s");
        __global__ void kernel(CUdeviceptr *out) { *out = alignof(CUtensorMap); }'; } >"$1.cu"
    "$(toolkit 13.0)/../bin/nvcc" -I"$ROOT/out/include" --Werror all-warnings \
        -Xcompiler -Wall,-Wextra,-Werror -MD -MF "$1.d" -c -o "$1.o" "$1.cu"
    assert_read_our_header "$1.d"
}

@test "no sampled release has warnings under gcc or clang, as C99, C11 or C++17" {
    sampled_releases | for_each has_no_warnings ''
}

@test "there are no warnings in the other modes" {
    newest_or_all | for_each has_no_warnings -DCUDA_API_PER_THREAD_DEFAULT_STREAM
    newest_or_all | for_each has_no_warnings -D__CUDA_API_VERSION_INTERNAL
}

@test "each header includes all that NVIDIA's does" {
    some_releases | for_each includes_as_much_as_nvidia
}

@test "CUtensorMap keeps its alignment in C99" {
    for compiler in gcc clang; do
        for case in 12.9:64 13.0:128; do
            echo "typedef char aligned[__alignof__(CUtensorMap) == ${case#*:} ? 1 : -1];" |
                with_release "${case%:*}" "$compiler" -std=c99 -include cuda.h -fsyntax-only -x c -
        done
    done
}

@test "each sampled release compiles beside its toolkit's runtime, in either order" {
    sampled_releases | for_each compiles_beside cuda_runtime.h
}

@test "13.0 compiles beside its toolkit's cuBLAS and CUPTI, in either order" {
    compiles_beside cublas_v2.h 13.0
    compiles_beside cupti.h 13.0
}

@test "under nvcc the release is the compiler's, and the toolkit's headers mix in either order" {
    for header in $(sample 1 cublas_v2.h cuda_runtime.h cupti.h); do
        both_orders "$header"
    done | for_each compiles_under_nvcc
}

@test "32-bit Windows calls entry points as __stdcall" {
    echo 'CUresult start(CUdeviceptr *p) { return cuInit(0) || cuMemAlloc(p, 1); }' >start.c
    with_release 12.4 i686-w64-mingw32-gcc -include cuda.h -c start.c
    run -0 i686-w64-mingw32-nm --undefined-only --just-symbols start.o
    [ "$output" = $'_cuInit@4\n_cuMemAlloc_v2@8' ]
}

@test "with per-thread streams, cuGetProcAddress asks for them unless the caller chose" {
    with_release 12.4 gcc -DCUDA_API_PER_THREAD_DEFAULT_STREAM "$FIXTURES/headers/lookup-flags.c"
    run -0 ./a.out
    [ "$output" = $'default: per-thread\nlegacy: legacy\nper-thread: per-thread' ]
}

@test "__CUDA_API_PUSH_VISIBILITY_DEFAULT exports an implementer's entry points" {
    printf '#include <cuda.h>\n%s\n' 'CUresult cuInit(unsigned flags) { return flags; }' \
        'int helper(void) { return 0; }' >library.c
    with_release 12.4 gcc -D__CUDA_API_PUSH_VISIBILITY_DEFAULT -fvisibility=hidden -shared library.c
    run -0 nm --dynamic --defined-only --just-symbols a.out
    [ "$output" = cuInit ]
}

@test "the release is the newest by default" {
    echo "_Static_assert(CUDA_VERSION == $(encoded "$(newest_release)"), \"\");" |
        gcc -I"$ROOT/out/include" -include cuda.h -fsyntax-only -x c -
}

@test "12400 gets an error that explains the encoding" {
    run -1 preprocess -DCUSPEC_RELEASE=12400
    assert_contains "$output" '#error'
    assert_contains "$output" 12040
    assert_contains "$output" 1000
}

@test "12070 gets an error that points to 12060" {
    run -1 preprocess -DCUSPEC_RELEASE=12070
    assert_contains "$output" '#error'
    assert_contains "$output" 12060
}

@test "other values that are no release get an error" {
    for value in 0 11070 12041 99000; do
        run -1 preprocess -DCUSPEC_RELEASE=$value
        assert_contains "$output" '#error'
    done
}

@test "CUDA_FORCE_API_VERSION is an error" {
    preprocess -UCUDA_FORCE_API_VERSION
    run -1 preprocess -DCUDA_FORCE_API_VERSION=3010
    assert_contains "$output" '#error'
    assert_contains "$output" CUDA_FORCE_API_VERSION
}

@test "CUdevSmResource.flags exists from 13.1" {
    first_exists_in 13.1 flags 'int size = sizeof(((CUdevSmResource *)0)->flags);'
}

@test "CU_DEV_SM_RESOURCE_GROUP_PARAMS exists from 13.1" {
    first_exists_in 13.1 CU_DEV_SM_RESOURCE_GROUP_PARAMS 'CU_DEV_SM_RESOURCE_GROUP_PARAMS params;'
}

@test "the packed tensor-map types exist from 12.8" {
    for name in CU_TENSOR_MAP_DATA_TYPE_{16U4_ALIGN8B,16U4_ALIGN16B,16U6_ALIGN16B}; do
        first_exists_in 12.8 "$name" "CUtensorMapDataType type = $name;"
    done
}
