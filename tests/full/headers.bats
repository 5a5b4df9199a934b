#!/usr/bin/env bats
# The modes and releases that exact.bats and headers.bats leave out.

load ../helpers
load ../fixtures/headers/checks

@test "every release equals NVIDIA's as C++ with per-thread streams" {
    releases | for_each same_as_nvidia c++,per-thread
}

@test "every release equals NVIDIA's on 32-bit Windows, with the old entry points" {
    releases | for_each same_as_nvidia win32,internal
}

@test "gen --release declares the same as the guarded headers in the other modes" {
    releases | for_each same_as_guarded per-thread
    releases | for_each same_as_guarded internal
    releases | for_each same_as_guarded c++
}

@test "12.4 compiles beside its toolkit's cuBLAS and CUPTI" {
    compiles_beside cublas_v2.h 12.4
    compiles_beside cupti.h 12.4
}
