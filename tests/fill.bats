#!/usr/bin/env bats
# cuspec fill on real headers: mostly NVIDIA's 12.2, which claim to be 12.9, in the folder `layer`.
# tests/full/vendors.bats lifts many more releases, and compiles PyTorch's header.

load helpers
load fixtures/vendor/checks

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    vendor layer 12.2 12090
    "$CUSPEC" fill --include layer --out filled >filled.report
    bare filled
    compiles filled layer gcc -std=c11 -pedantic -c filled/fill.c
    compile_stub 12.2 driver -o libcuda.so
}

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    cp -a "$BATS_FILE_TMPDIR"/* .
    export LD_LIBRARY_PATH=$PWD
}

@test "C++ that uses green contexts compiles only after fill, and is told that they are unsupported" {
    run -1 g++ -fsyntax-only -Ilayer "$FIXTURES/vendor/green-contexts.cpp"
    assert_contains "$output" "'CUdevResource' was not declared"
    compiles filled layer g++ -pedantic "$FIXTURES/vendor/green-contexts.cpp" fill.o -L. -lcuda -ldl
    diff <(printf '%s: not supported\n' get split describe create convert destroy) <(./a.out)
}

@test "a function that the vendor's library has all the same is preferred" {
    library newer <<'C'
#include <cuda.h>
CUresult cuGreenCtxDestroy(CUgreenCtx context) { return CUDA_SUCCESS; }
C
    compiles filled layer g++ "$FIXTURES/vendor/green-contexts.cpp" fill.o \
        -L. -Wl,--no-as-needed -lnewer -lcuda -ldl
    run -0 ./a.out
    has_line "$output" 'convert: not supported'
    has_line "$output" 'destroy: done'
}

@test "a fallback calls the vendor's older entry point" {
    library older <<'C'
#include <cuda.h>
#include <stdio.h>
CUresult cuCtxCreate_v2(CUcontext *context, unsigned flags, CUdevice device) {
    return printf("flags %u, device %d", flags, device) < 0;
}
C
    compiles filled layer gcc -x c - -x none fill.o -L. -lolder -lcuda -ldl <<'C'
#include <cuda.h>
int main(void) {
    CUcontext context;
    return cuCtxCreate_v4(&context, NULL, 4, 3);
}
C
    run -0 ./a.out
    [ "$output" = 'flags 4, device 3' ]
}

@test "verify then lists just what fill reported" {
    leaves_what_it_reported filled layer
    has_line "$(<filled.report)" '  missing field CUmemPoolProps_v1.usage'
    lacks "$(gaps "$(<filled.report)" | grep -v '^missing field')" ^missing
}

@test "a new member of an old enum has that enum's type" {
    compiles filled layer g++ -fsyntax-only -x c++ - <<'C'
#include <cuda.h>
constexpr CUresult code = CUDA_ERROR_INVALID_RESOURCE_TYPE;
static_assert(code == 914, "");
C
}

@test "the wrappers give no warning, even without their pragma" {
    dialects | for_each is_quiet filled layer
}

@test "the check for warnings sees what the pragma would hide" {
    echo 'enum { TOO_LARGE = 1LL << 40 };' | tee -a filled/cudaTypedefs.h >>filled.bare/cudaTypedefs.h
    sed -i 's/^enum { TOO_LARGE.*/#ifndef ONCE\n#define ONCE\n&\n#endif/' filled{,.bare}/cudaTypedefs.h
    run -1 is_quiet filled layer 'gcc c c99'
    assert_contains "$output" 'ISO C restricts enumerator values'
}

@test "a file beside the wrappers can include them with quotes" {
    printf '#include "cuda.h"\n#include "cudaTypedefs.h"\nPFN_cuGreenCtxCreate_v12040 f;\n' >filled/use.c
    for compiler in gcc clang; do
        compiles filled layer "$compiler" -pedantic -fsyntax-only filled/use.c
    done
}

@test "no name is rebound, and what is added has NVIDIA's layout" {
    rebinds_nothing filled layer
    has_nvidia_layouts filled layer 12.9
    grep -q '^struct CUdevResource_st: size 144' filled.added
    sed -i 's/_internal_padding\[92\]/_internal_padding[96]/' filled/cuda.h
    run -1 has_nvidia_layouts filled layer 12.9
}

@test "--release lifts the oldest toolkit to the newest" {
    lifts "11.8 $(newest_release)"
}

@test "a vendor unlike NVIDIA gets nearly the whole API, beside its own" {
    cp -r "$FIXTURES/vendor/layer" odd
    "$CUSPEC" fill --include odd --out odd-filled >odd-filled.report
    leaves_what_it_reported odd-filled odd
    rebinds_nothing odd-filled odd
    bare odd-filled
    is_quiet odd-filled odd 'gcc c c99'
    is_quiet odd-filled odd 'clang c++ c++17'
    compiles odd-filled odd clang -pedantic -x c - odd-filled/fill.c -L. -lcuda -ldl <<'C'
#include <cudaTypedefs.h>
int main(void) {
    CUmemLocation location = {.type = CU_MEM_LOCATION_TYPE_HOST};
    CUmemLocation_v1 *same = &location;
    PFN_cuInit_v2000 init = cuInit;
    return !same || init(0) || cuGreenCtxDestroy(NULL) != CUDA_ERROR_NOT_SUPPORTED;
}
C
    ./a.out
}

@test "fill gives the same files again, and leaves the vendor's alone" {
    "$CUSPEC" fill --include layer --out again
    "$CUSPEC" fill --include layer --out filled
    diff -r filled again
    cp -r layer copy
    run -2 "$CUSPEC" fill --include layer --out ./layer/
    assert_contains "$output" 'is both --out and --include'
    run -2 "$CUSPEC" fill --include layer --out copy
    assert_contains "$output" "copy/cuda.h is in the way"
    diff -r "$BATS_FILE_TMPDIR/layer" layer
    diff -r layer copy
}
