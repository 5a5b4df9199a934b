#!/usr/bin/env bats
# cuspec check against the compilers, with NVIDIA's headers. tests/full/check.bats has more seeds.

load helpers
load fixtures/check/checks

setup() { cd "$BATS_TEST_TMPDIR" || return; }

@test "check agrees with the compiler on generated C, and its guards and fixes mend it" {
    sampled_releases | agrees c 1 20
}

@test "check agrees with the compiler on generated C++, and its guards and fixes mend it" {
    some_releases | agrees c++ 41 60
}

@test "Cython drops the dead branch of a plain if, as check assumes" {
    printf 'def f():\n    cdef int a = 0\n    if 0 < CUDA_VERSION < 13000:\n        a = &a\n' >folded.pyx
    for version in $CYTHON_VERSIONS; do
        cython_at "$version" -3 -E CUDA_VERSION=13000 folded.pyx
        run -1 cython_at "$version" -3 -E CUDA_VERSION=12090 folded.pyx
        assert_contains "$output" 'Cannot assign'
    done
}
