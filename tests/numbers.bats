#!/usr/bin/env bats
# The stand-ins for the toolkit's number types have NVIDIA's names, layouts and results.

load helpers
load fixtures/runtime/checks
load fixtures/numbers/checks

setup_file() { find_system_folders; }

setup() { cd "$BATS_TEST_TMPDIR" || return; }

# complex_functions COMPILER...: the signature of each function of cuComplex.h, as C++ mangles it.
complex_functions() {
    "$@" -E -P - <<<'#include <cuComplex.h>' | tr '\n' ' ' |
        grep -oP '\b(cuC|make_cu)\w+(?=\s*\()' | sort -u | sed 's/.*/void take_&(decltype(&) *) {}/' |
        "$@" -include cuComplex.h -c - -o functions.o
    nm --just-symbols --extern-only --defined-only functions.o
}

@test "cuComplex.h has NVIDIA's functions, and is the same in every release" {
    nvidia=$(complex_functions with_nvidia 13.0)
    assert_contains "$nvidia" take_cuCfmafPF6float2
    diff <(echo "$nvidia") <(complex_functions with_ours_alone 13.0 gcc c++)
    for release in $(releases); do
        cmp "$(toolkit 13.0)/cuComplex.h" "$(toolkit "$release")/cuComplex.h"
    done
}

@test "complex arithmetic gives NVIDIA's results bit for bit, in C and C++" {
    flags=(-O1 -ffp-contract=off "$FIXTURES/numbers/complex.c" -lm)
    gcc -isystem "$(toolkit 13.0)" "${flags[@]}" -o nvidia
    ./nvidia >nvidia.txt
    [ "$(wc -l <nvidia.txt)" -gt 40000 ]
    for case in gcc:c clang:c++; do
        with_ours_alone 13.0 "${case%:*}" "${case#*:}" -pedantic "${flags[@]}" -o ours
        ./ours | cmp nvidia.txt -
    done
}

@test "half and bfloat16 have NVIDIA's functions, members and operators, before and after 12.2" {
    printf '%s\n' 12.1 "$(newest_release)" | for_each same_float16_functions ''
}

@test "NVIDIA's switches take the same conversions and operators away" {
    no_integers=DISABLE_IMPLICIT_INTEGER_CONVERTS_FOR_HOST_COMPILERS
    for switches in "NO_HALF_CONVERSIONS NO_HALF2_OPERATORS NO_BFLOAT16_OPERATORS BF16_$no_integers" \
        "NO_BFLOAT16_CONVERSIONS NO_BFLOAT162_OPERATORS NO_HALF_OPERATORS FP16_$no_integers"; do
        same_float16_functions "-D__CUDA_${switches// /__ -D__CUDA_}__" "$(newest_release)"
    done
}

@test "half and bfloat16 have NVIDIA's layouts, and give its results bit for bit" {
    same_float16_results "$(newest_release)"
}

@test "each of the two headers compiles alone without warnings, as C99 and as C++11" {
    for header in fp16 bf16; do
        for case in 11.8:gcc:c99 13.0:clang:c99 11.8:clang:c++11 13.0:gcc:c++11 13.0:clang:c++20; do
            IFS=: read -r release compiler standard <<<"$case"
            with_ours_alone "$release" "$compiler" "${standard//[0-9]/}" -std="$standard" -pedantic \
                -Wconversion -Wshadow -I"$ROOT/out/include/$header" -fsyntax-only - \
                <<<"#include <cuda_$header.h>"
        done
    done
}

@test "they hide the toolkit's only from their own folders, and work beside its other headers" {
    run -1 with_ours_alone 13.0 gcc c++ -fsyntax-only - <<<'#include <cuda_fp16.h>'
    for release in $(some_releases); do
        printf '#include <%s>\n' cuda_fp16.h cuda_bf16.h cuda_fp8.h |
            with_release "$release" gcc "${FLOAT16_FOLDERS[@]}" -isystem "$(toolkit "$release")" \
                -fsyntax-only -x c++ -
    done
    for header in fp16 bf16; do
        printf '#include <%s>\n' cuda_fp16.h cuda_bf16.h cublas_v2.h |
            with_release 13.0 gcc -I"$ROOT/out/include/$header" -isystem "$(toolkit 13.0)" \
                -fsyntax-only -x c++ -
    done
}

@test "under nvcc, device code gets the toolkit's number types" {
    cat >kernel.cu <<'EOF'
#include <cuComplex.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
__global__ void square(cuComplex *z, half *h, nv_bfloat16 *b) {
    *z = cuCmulf(*z, *z), *h = hsin(*h), *b = __float2bfloat16(*h);
}
EOF
    "$(toolkit 13.0)/../bin/nvcc" -I"$ROOT/out/include" "${FLOAT16_FOLDERS[@]}" --Werror all-warnings \
        -MD -MF kernel.d -c kernel.cu
    for header in cuComplex.h fp16/cuda_fp16.h bf16/cuda_bf16.h; do
        grep -qF "out/include/$header" kernel.d
    done
}
