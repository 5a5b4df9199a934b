#!/usr/bin/env bats
# The headers of the runtime and NVRTC: their C equals NVIDIA's, and their C++ behaves as NVIDIA's.

load helpers
load fixtures/headers/checks
load fixtures/runtime/checks

setup_file() { find_system_folders; }

setup() { cd "$BATS_TEST_TMPDIR" || return; }

# compiles_alone HEADER
compiles_alone() {
    for language in c c++; do
        with_ours_alone "$(newest_release)" gcc "$language" -fsyntax-only - <<<"#include <$1>"
    done
}

@test "every release of the runtime and NVRTC equals NVIDIA's as C" {
    releases | for_each same_as_nvidia default
}

@test "the runtime equals NVIDIA's with per-thread streams, and in the internal mode" {
    newest_or_all | for_each same_as_nvidia per-thread
    newest_or_all | for_each same_as_nvidia internal
}

@test "every release has NVIDIA's overloads and default arguments, and no others" {
    releases | for_each same_signatures ''
}

@test "in each sampled release, C++ host code makes the calls that it makes with NVIDIA's headers" {
    sampled_releases | for_each same_calls -UKERNELS
}

@test "so do the overloads that NVIDIA's show only to nvcc" {
    newest_or_all | for_each same_calls -DKERNELS
}

@test "no sampled release of the runtime has warnings under gcc or clang, as C99 or C++17" {
    sampled_releases | for_each stands_without_warnings ''
}

@test "cuda_runtime.h serves C++11 to C++20, C++98 up to 12.1, and Windows" {
    echo 'cudaError_t get(float **floats) { return cudaMalloc(floats, dim3(2).x); }' >get.cpp
    for case in 12.1:98 13.0:11 13.0:20; do
        with_ours_alone "${case%:*}" clang c++ -std="c++${case#*:}" -include cuda_runtime.h -c get.cpp
    done
    echo 'int get(void **bytes) { return cudaMalloc(bytes, make_int2(1, 2).x); }' >get.c
    # As in NVIDIA's, the functions are __stdcall for MSVC, and not for MinGW.
    for case in msvc:_cudaMalloc@8 gnu:_cudaMalloc; do
        with_release 13.0 clang --target="i686-pc-windows-${case%:*}" -ffreestanding -nostdlibinc \
            -include cuda_runtime.h -c get.c
        run -0 i686-w64-mingw32-nm --undefined-only --just-symbols get.o
        [ "$output" = "${case#*:}" ]
    done
}

@test "each of the runtime's headers compiles alone" {
    sed -n 's/^  \(\w*\.h\):$/\1/p' "$ROOT/spec/runtime/api.yaml" | for_each compiles_alone
}

@test "on Arm, cuda_gl_interop.h works with the header of OpenGL ES that a program has chosen" {
    printf '%s\n' '#define GL_VERSION 0x1F02' 'typedef unsigned GLenum, GLuint;' >gles.h
    with_release 13.0 clang --target=aarch64-linux-gnu -ffreestanding -nostdlibinc -include gles.h \
        -fsyntax-only -x c - <<<'#include <cuda_gl_interop.h>'
}

@test "cuda_runtime.h works beside our cuda.h, in either order" {
    for release in $(some_releases); do
        for source in $(both_orders cuda_runtime.h); do
            with_ours_alone "$release" gcc c -fsyntax-only "$source"
            with_ours_alone "$release" gcc c++ -fsyntax-only "$source"
        done
    done
}

@test "our runtime headers work beside the toolkit's, in either order" {
    for header in $(sample 1 cublas_v2.h cupti.h cuda_fp8.h); do
        OURS=cuda_runtime.h compiles_beside "$header" 13.0
    done
    some_releases | OURS=cuda_runtime_api.h for_each compiles_beside cuda_runtime.h
}

@test "our cuda_runtime.h defines every macro that the toolkit's other headers may expect of it" {
    releases | for_each defines_as_much_as_nvidia
}

@test "nvcc builds and links device code and host code with our headers on its path" {
    cat >scale.cu <<'EOF'
#include <cuda_runtime.h>
#include <nvrtc.h>
#include <vector_functions.h>
__constant__ float factor;
__global__ void scale(float2 *out) { out[threadIdx.x] = make_float2(factor, __sinf(factor)); }
void start(float2 *out, float by) {
    cudaMemcpyToSymbol(factor, &by, sizeof by);
    scale<<<1, dim3(32)>>>(out);
}
EOF
    printf '%s\n' '#include <cuda_runtime.h>' 'void get(float2 **p) { cudaMalloc(p, 8); }' >get.cpp
    nvcc=("$(toolkit 13.0)/../bin/nvcc" -I"$ROOT/out/include" --Werror all-warnings)
    "${nvcc[@]}" -Xcompiler -Wall,-Wextra,-Werror -MD -MF scale.d -dc scale.cu
    grep -qF out/include/cuda_runtime.h scale.d
    "${nvcc[@]}" -Xcompiler -Wall,-Wextra,-Werror -c get.cpp
    "${nvcc[@]}" -dlink --cudadevrt none scale.o get.o
}
