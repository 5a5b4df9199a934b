#!/usr/bin/env bats
# The modes and platforms that runtime.bats leaves out, in every release.

load ../helpers
load ../fixtures/headers/checks
load ../fixtures/runtime/checks

setup_file() { find_system_folders; }

@test "every release of the runtime equals NVIDIA's in the other modes" {
    for mode in internal,per-thread enable-deprecated; do
        releases | for_each same_as_nvidia "$mode"
    done
}

@test "every release of the runtime and NVRTC equals NVIDIA's on Windows" {
    releases | for_each same_as_nvidia win64
    # NVIDIA's align these with an anonymous union around the fields, and ours with an attribute.
    ORACLE_OPTIONS+=(--ignore={float2,{,u}{int2,long2,short4}}'.*')
    releases | for_each same_as_nvidia win32
}

@test "gen --release declares the same runtime and NVRTC as the guarded headers" {
    releases | for_each same_as_guarded default
}

@test "every release has NVIDIA's overloads and default arguments with per-thread streams" {
    releases | for_each same_signatures -DCUDA_API_PER_THREAD_DEFAULT_STREAM
}

@test "no release of the runtime has warnings in the other modes" {
    releases | for_each stands_without_warnings -DCUDA_API_PER_THREAD_DEFAULT_STREAM
    releases | for_each stands_without_warnings -D__CUDA_API_VERSION_INTERNAL
}
