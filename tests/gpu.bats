#!/usr/bin/env bats
# Programs that are built from our headers alone run on NVIDIA's driver, linked to it or through the
# loader, and on NVIDIA's runtime and NVRTC.

load helpers

MODES=(-{U,D}CUDA_API_PER_THREAD_DEFAULT_STREAM)
LIBRARIES=${CUDA_HOME:-/usr/local/cuda}/lib64
RUNTIME=(-L"$LIBRARIES" "-Wl,-rpath,$LIBRARIES" -lcudart)

setup() { cd "$BATS_TEST_TMPDIR" || return; }

compiles() { with_release "$1" cc -fsyntax-only "$FIXTURES/gpu/squares.c"; }

compiles_with_runtime() { with_release "$1" c++ -fsyntax-only "$FIXTURES/gpu/compiled.cpp"; }

for_newest() { with_release "$(newest_release)" cc -I"$ROOT/out/loader" "$@"; }

# with_loader MODE SOURCE...: into ./a.out.
with_loader() { for_newest "$@" "$ROOT"/out/loader/*.c -ldl -pthread; }

keeps_order_under() { ./a.out "$(encoded "$1")"; }

@test "the GPU programs compile" {
    releases | for_each compiles
    some_releases | for_each compiles_with_runtime
    for mode in "${MODES[@]}"; do
        for_newest "$mode" -fsyntax-only "$FIXTURES"/gpu/{fallbacks,order}/*.c
    done
}

@test "the GPU program runs its kernel, with either default stream" {
    need_gpu
    for release in $(some_releases); do
        for mode in "${MODES[@]}"; do
            with_release "$release" cc "$mode" "$FIXTURES/gpu/squares.c" -l:libcuda.so.1
            run -0 ./a.out
            [ "$output" = '1024 squares are right' ]
        done
    done
}

@test "built for the newest release, it runs through the loader, also under the oldest cap" {
    need_gpu
    for mode in "${MODES[@]}"; do
        with_loader "$mode" "$FIXTURES/gpu/squares.c"
        for cap in '' "$(releases | head -n 1)"; do
            CUSPEC_LOADER_CAP=$cap run -0 ./a.out
            [ "$output" = '1024 squares are right' ]
        done
    done
}

@test "fallbacks that a cap forces give the results of the driver's own calls" {
    need_gpu
    for mode in "${MODES[@]}"; do
        with_loader "$mode" "$FIXTURES"/gpu/fallbacks/*.c
        run -0 ./a.out
        [ "$output" = '21 kinds of work, 0 failures' ]
    done
}

@test "under every cap, the driver's batched copies keep the stream's order or are refused" {
    need_gpu
    for mode in "${MODES[@]}"; do
        with_loader "$mode" "$FIXTURES"/gpu/order/{main,driver}.c
        releases | for_each keeps_order_under
        [ "$(keeps_order_under 12.6)" = '745 copies, 0 failures' ]
    done
}

@test "on NVIDIA's runtime, the stub's batched copies keep the stream's order or are refused" {
    need_gpu
    for_newest -shared -fPIC "$ROOT"/out/stub/runtime/copies.c -o stub.so
    for mode in "${MODES[@]}"; do
        with_loader "$mode" "$FIXTURES"/gpu/order/{main,runtime}.c -Wl,--no-as-needed "${RUNTIME[@]}"
        run -0 ./a.out
        [ "$output" = '745 copies, 0 failures' ]
    done
}

@test "the runtime tells the device's properties and launches a kernel that NVRTC compiled" {
    need_gpu
    # The runtime's structs change under the same symbols, so the release must be the library's.
    echo 'int cudaRuntimeGetVersion(int *), printf(const char *, ...);
        int main(void) { int v; return cudaRuntimeGetVersion(&v) || printf("%d", v) < 0; }' |
        cc -x c - "${RUNTIME[@]}" -o version
    version=$(./version)
    for mode in "${MODES[@]}"; do
        with_release "$((version / 1000)).$((version % 1000 / 10))" c++ "$mode" \
            "$FIXTURES/gpu/compiled.cpp" "${RUNTIME[@]}" -lnvrtc -l:libcuda.so.1
        run -0 ./a.out
        nvidia-smi --query-gpu=name,compute_cap --format=csv,noheader | grep -xF "${lines[0]}"
        [ "${lines[1]}" = '1000 squares are right' ]
    done

    # The same through the three loaders, with no library linked.
    for api in . runtime nvrtc; do
        cc -r -fPIC -DCUSPEC_RELEASE="$version" "$ROOT/out/loader/$api"/*.c -o "loader-$api.o"
    done
    with_release "$((version / 1000)).$((version % 1000 / 10))" c++ "$FIXTURES/gpu/compiled.cpp" loader-*.o -ldl
    run -1 grep -E 'libcu|libnv' <(readelf --dynamic a.out)
    run -0 ./a.out
    [ "${lines[1]}" = '1000 squares are right' ]
}

@test "the driver still gives the answers that the stub is held to" {
    need_gpu
    for_newest "$FIXTURES/stub/edges.c" -l:libcuda.so.1 -ldl
    ./a.out | diff "$FIXTURES/stub/edges.txt" -
}
