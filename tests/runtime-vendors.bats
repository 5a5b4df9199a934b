#!/usr/bin/env bats
# verify and fill on the runtime and NVRTC: NVIDIA's 12.0, which claim to be 12.9, in `layer`.

load helpers
load fixtures/vendor/checks

# runtime_vendor FOLDER X.Y: that toolkit's headers, without the driver's.
runtime_vendor() {
    cp -rL "$(toolkit "$2")" "$1"
    rm "$1"/cuda{,[A-Z]*}.h
}

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    runtime_vendor layer 12.0
    sed -i -E 's/^(#define CUDART_VERSION) .*/\1 12090/' layer/cuda_runtime_api.h
    "$CUSPEC" fill --include layer --out filled >filled.report
    for api in runtime nvrtc; do compile_stub 12.0 "$api" -o "lib$api.so"; done
}

setup() {
    cd "$BATS_FILE_TMPDIR" || return
    export LD_LIBRARY_PATH=$PWD
}

@test "both APIs are found out, and NVRTC is held against the runtime's version" {
    run -1 "$CUSPEC" verify --include layer
    has_line "$output" '  missing function cudaMemAdvise_v2'
    has_line "$output" '  missing field cudaMemPoolProps.maxSize'
    has_line "$output" '  missing function nvrtcGetPCHHeapSize'
    grep -x 'runtime: against 12.9, .* the headers match 12.0' <<<"$output"
    grep -x 'nvrtc: against 12.9, .* the headers match 12.0' <<<"$output"
}

@test "verify after fill lists just what fill reported" {
    leaves_what_it_reported filled layer
    lacks "$(gaps "$(<filled.report)" | grep -v '^missing field')" ^missing
    assert_contains "$(<filled.verdict)" 'nvrtc: against 12.9, 0 missing, 0 different'
}

@test "C++ that includes cuda_runtime.h compiles only after fill, and gets the declared errors" {
    run -1 g++ -fsyntax-only -Ilayer "$FIXTURES/vendor/runtime.cpp"
    assert_contains "$output" "'cudaGraphEdgeData' was not declared"
    compiles filled layer gcc -std=c11 -pedantic -c filled/fill.c
    compiles filled layer g++ "$FIXTURES/vendor/runtime.cpp" fill.o -L. -lruntime -lnvrtc -ldl
    run -0 ./a.out
    diff - <(echo "$output") <<'TEXT'
cudaErrorNotSupported
cudaErrorNotSupported
cudaErrorInvalidValue
NVRTC_ERROR_INTERNAL_ERROR
TEXT
}

# The lift adds 13.0's cudaGraphAddNode, and 12.9's library has that symbol with a parameter less.
# The vendor's cudaMemPoolProps lacks a field named like one that the fallback uses, in another type.
@test "after a lift, a symbol that the library may have with an older signature is not called" {
    runtime_vendor old 12.0
    "$CUSPEC" fill --include old --release "$(newest_release)" --out lifted
    library later <<'C'
#include <cuda_runtime_api.h>
#include <stdio.h>
#define ADDING cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *after, size_t count
cudaError_t cudaGraphAddNode(ADDING, struct cudaGraphNodeParams *p) { return puts("older") < 0; }
cudaError_t cudaGraphAddEmptyNode(ADDING) { return printf("empty, after %zu\n", count) < 0; }
cudaError_t cudaLibraryUnload(cudaLibrary_t library) { return puts("unloaded") < 0; }
C
    compiles lifted old gcc -x c - lifted/fill.c -L. -llater -lruntime -lnvrtc -ldl <<'C'
#include <cuda_runtime.h>
int main(void) {
    cudaGraphNode_t node;
    struct cudaGraphNodeParams params = {.type = cudaGraphNodeTypeEmpty};
    return cudaGraphAddNode(&node, NULL, NULL, NULL, 2, &params) || cudaLibraryUnload(NULL);
}
C
    run -0 ./a.out
    [ "$output" = $'empty, after 2\nunloaded' ]
}

# only_fails "FROM TO": each fallback that the lift cuts down, and what it needs.
only_fails() {
    local from=${1% *} to=${1#* }
    "$CUSPEC" fill --include "$(toolkit "$from")" --release "$to" --out "$from-$to" 2>"$from.notes" >/dev/null
    sed -n "s/.*the fallback of \(.*\) can only fail:/$1 \1:/p" "$from.notes"
}

@test "a lift cuts down only the fallbacks that call a function whose signature has changed" {
    printf '%s\n' '11.8 13.5' '12.0 12.4' | for_each only_fails >cut-down
    diff - <(sort cut-down) <<'TEXT'
11.8 13.5 cudaGetDriverEntryPointByVersion: it needs the release's cudaGetDriverEntryPoint
11.8 13.5 cudaMemPrefetchBatchAsync: it needs the release's cudaMemPrefetchAsync
TEXT
}

# copies_in_capture X.Y: lifts that runtime to 13.0, and runs the program in both stream modes.
copies_in_capture() {
    local mode
    runtime_vendor "old-$1" "$1"
    "$CUSPEC" fill --include "old-$1" --release 13.0 --out "lifted-$1" >/dev/null
    with_release "$1" cc -shared -fPIC -DLIBRARY "$FIXTURES/vendor/capture.c" -o "libcapture-$1.so"
    compiles "lifted-$1" "old-$1" gcc -ffunction-sections -c "lifted-$1/fill.c" -o "fill-$1.o"
    for mode in -{U,D}CUDA_API_PER_THREAD_DEFAULT_STREAM; do
        compiles "lifted-$1" "old-$1" gcc "$mode" "$FIXTURES/vendor/capture.c" "fill-$1.o" -L. \
            -l"capture-$1" -lruntime -Wl,--gc-sections -ldl -o "capture-$1"
        "./capture-$1"
    done
}

@test "after a lift to 13.0, a batch asks the older runtime for the graph that it captures" {
    printf '%s\n' 11.8 12.2 | for_each copies_in_capture
}

@test "nvcc compiles and links a kernel through the wrappers of a lifted toolkit" {
    cd "$BATS_TEST_TMPDIR"
    "$CUSPEC" fill --include "$(toolkit 13.0)" --release "$(newest_release)" --out lifted
    printf '%s\n' 'cudaDevResource resource;' '__global__ void kernel() {}' \
        'void launch() { kernel<<<1, 1>>>(); }' >kernel.cu
    "$(toolkit 13.0)/../bin/nvcc" -Ilifted -dlink -rdc=true --cudadevrt none kernel.cu
}
