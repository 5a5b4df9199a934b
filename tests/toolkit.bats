#!/usr/bin/env bats
# Build systems against `cuspec toolkit`, with a few APIs. tests/full/ has every
# API and release, and tests/generator/ the command's own behaviour.

load fixtures/toolkit/checks

kit_releases() { sample 2 11.8 "$(newest_release)" 12.4; }

make_base() { make_kit "$1" --release "$1" --api runtime,nvrtc --jobs 1; }

setup_file() {
    kit_releases | for_each make_base
    make_kit 'with loaders' --release 12.4 --api driver,curand --loaders --nvcc
    plant_decoy
}

setup() { cd "$BATS_TEST_TMPDIR" || return; }

@test "CMake builds with it alone, for NVIDIA's libraries" { kit_releases | for_each check_finder cmake; }

@test "so does the newest CMake" { kit_releases | for_each check_finder newest_cmake; }

@test "so does Meson" { kit_releases | for_each check_finder meson; }

@test "so does pkg-config" { kit_releases | for_each check_finder pkg_config; }

@test "so do -I and -L" { kit_releases | for_each check_finder flags; }

@test "these checks notice a library or a header from the decoy, and a stub on the run-time path" {
    cp -a "$KITS/11.8" kit
    rm kit/lib64/{,stubs/}libcudart_static.a
    beside_decoy build_with_cmake "$PWD/kit" 11.8 >log 2>&1 || true
    run -1 assert_only_from kit log
    [[ $output == 'the build read '*/libcudart_static.a ]]

    rm -r build kit/include/nvrtc.h
    beside_decoy build_with_flags "$PWD/kit" >log 2>&1 || true
    run -1 assert_only_from kit log
    assert_contains "$output" "the build read $DECOY/include/nvrtc.h"

    compile on-stubs -I"$KITS/11.8/include" -L"$KITS/11.8/lib64" -lcudart -lnvrtc \
        -Wl,-rpath,"$KITS/11.8/lib64/sonames"
    run -1 assert_no_stub_on_path build/on-stubs
}

@test "a script can read the release from the headers' text" {
    [[ $(grep 'define CUDA_VERSION' "$KITS/with loaders/include/cuda.h" | cut -d ' ' -f 3) == 12040 ]]
    grep -qx '#define CUDART_VERSION 11080' "$KITS/11.8/include/cuda_runtime_api.h"
}

@test "under a real nvcc, the empty headers give way" {
    printf '%s\n' '#include <crt/host_defines.h>' '__global__ void kernel() { __syncthreads(); }' >kernel.cu
    "$DECOY/bin/nvcc" -I"$KITS/11.8/include" -ptx kernel.cu
    grep -q 'bar.sync' kernel.ptx
}

@test "sonames/ lets a program link to a library that needs CUDA, and start on the stubs" {
    run ! cmake_project cmake layered -DCUDAToolkit_ROOT="$KITS/11.8"
    assert_contains "$output" 'libcudart.so.11.0, needed by libcounting.so, not found'
    cmake build -DCMAKE_EXE_LINKER_FLAGS="-Wl,-rpath-link,$KITS/11.8/lib64/sonames"
    cmake --build build
    assert_no_stub_on_path build/count
    [[ $(LD_LIBRARY_PATH=$KITS/11.8/lib64/sonames build/count) == '0 devices' ]]
}

@test "with --loaders, that project links as it is, and starts with no library" {
    cmake_project "$NEWEST_CMAKE" layered -DCUDAToolkit_ROOT="$KITS/with loaders"
    run -1 grep libcud <(ldd build/count build/libcounting.so)
    [[ $(build/count) =~ ^[0-9]+\ devices$ ]]
}

@test "with --loaders, -lcuda needs no driver to start, and uses one that is there" {
    cc "$PROJECTS/ask-driver.c" -I"$KITS/with loaders/include" -L"$KITS/with loaders/lib64" -lcuda -o ask
    run -1 grep libcuda <(ldd ask)
    cc -shared -fPIC "$PROJECTS/driver.c" -o libcuda.so.1
    [[ $(LD_LIBRARY_PATH=. ./ask) == '99000 opened' ]]
}

@test "with --nvcc, CMake's old FindCUDA takes it" {
    kit="$KITS/with loaders"
    beside_decoy cmake_project cmake old-finder -DCUDA_TOOLKIT_ROOT_DIR="$kit" -DRELEASE=12.4 >log 2>&1
    assert_only_from "$kit" log
    grep -qxF "CUDA_TOOLKIT_INCLUDE:PATH=$kit/include" build/CMakeCache.txt
    on_real_libraries 12.4 build/count
}
