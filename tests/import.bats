#!/usr/bin/env bats
# cuspec import on NVIDIA's headers. tests/full/import.bats builds the whole spec anew.

load helpers

CORE=--api=driver,runtime,nvrtc

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    cp -r "$ROOT/spec" .
}

@test "importing the oldest release again reads the three APIs and changes nothing" {
    run -0 "$CUSPEC" import --spec spec --include "$(toolkit 11.8)" "$CORE"
    for api in driver runtime nvrtc; do assert_contains "$output" "$api 11.8: 0 of"; done
    diff -r "$ROOT/spec" spec
}

@test "a folder with only nvrtc.h needs --release" {
    mkdir alone
    cp "$(toolkit 12.4)/nvrtc.h" alone
    run -2 "$CUSPEC" import --spec spec --include alone
    assert_contains "$output" "nvrtc.h doesn't tell its release"
    assert_contains "$output" --release
    run -0 "$CUSPEC" import --spec spec --include alone --release 12.4
    assert_contains "$output" 'nvrtc 12.4: 0 of'
    diff -r "$ROOT/spec" spec
}

@test "one import adds a new release to every API" {
    mkdir newer
    cp -r "$(toolkit "$(newest_release)")"/{*.h,crt} newer
    sed -i -E 's/^(#define (CUDA|CUDART)_VERSION) .*/\1 99000/' newer/cuda{,_runtime_api}.h
    echo 'CUresult CUDAAPI cuEventNovel(void);' >>newer/cuda.h
    echo 'cudaError_t CUDARTAPI cudaEventNovel(void);' >>newer/cuda_runtime_api.h
    echo 'nvrtcResult nvrtcNovel(void);' >>newer/nvrtc.h
    "$CUSPEC" import --spec spec --include newer
    for name in cuEventNovel cudaEventNovel nvrtcNovel; do
        run -0 "$CUSPEC" show --spec spec "$name"
        assert_contains "$output" '99.0 and later'
    done
}

@test "the manual's family ahead of the headers is contradicted, and then confirmed" {
    sed -i '1i announced: [99.0]' spec/driver/api.yaml
    sed -n '/^family: lanes/,/^```/p' "$ROOT/docs/releases.md" | sed '$d; s/^since: .*/since: 99.0/' \
        >spec/driver/lanes.yaml
    "$CUSPEC" gen --spec spec --api driver --only include
    echo 'int f(int *n) { return cuLaneCount(n) == CUDA_ERROR_LANE_BUSY; }' |
        cc -Werror -fsyntax-only -Iout/include -include cuda.h -x c -
    mkdir newer
    cp "$(toolkit "$(newest_release)")"/cuda{,Typedefs}.h newer
    sed -i -E 's/^(#define CUDA_VERSION) .*/\1 99000/; s/^ *CUDA_ERROR_UNKNOWN +=/CUDA_ERROR_LANE_BUSY = 950, &/' \
        newer/cuda.h
    echo 'CUresult CUDAAPI cuLaneCount(int *count, CUdevice dev);' >>newer/cuda.h
    run -2 "$CUSPEC" import --spec spec --include newer
    assert_contains "$output" 'they have [CUresult cuLaneCount(int *count, CUdevice dev)], and this says'
    sed -i '$s/, CUdevice dev//' newer/cuda.h
    run -0 "$CUSPEC" import --spec spec --include newer
    assert_contains "$output" 'lanes.yaml has by hand: CUDA_ERROR_LANE_BUSY, cuLaneCount'
}

@test "with every fact of the spec written by hand, NVIDIA's headers confirm all and change no declaration" {
    find spec/{driver,runtime,nvrtc} -name '*.yaml' ! -name api.yaml -exec sed -i '/^--- /d' {} +
    run -0 "$CUSPEC" import --spec spec --include "$(toolkit "$(newest_release)")" "$CORE"
    assert_contains "$output" cuGreenCtxCreate
    [[ $output != *warning* ]]
    for release in $(sample 1 12.4 "$(newest_release)"); do
        "$CUSPEC" gen --spec "$ROOT/spec" --release "$release" --only include --out imported "$CORE"
        "$CUSPEC" gen --spec spec --release "$release" --only include --out both "$CORE"
        diff <(sort imported/include/*.h) <(sort both/include/*.h) # the order follows the bounds
    done
}

@test "--release must be a version, and the one that the headers tell" {
    run -2 "$CUSPEC" import --spec spec --include "$(toolkit 12.4)" --release 12.5
    assert_contains "$output" 'this header is of 12.4, and --release says 12.5'
    run -2 "$CUSPEC" import --spec spec --include "$(toolkit 12.4)" --release newest
    assert_contains "$output" "'newest' is not a version"
    diff -r "$ROOT/spec" spec
}

@test "the sanitizers find nothing in a real import" {
    local only=(--api driver)
    if [[ ${FULL_RUN-} ]]; then only=(); fi
    ASAN_OPTIONS=detect_leaks=0 "$ROOT/build/sanitized/cuspec" import \
        --spec spec --include "$(toolkit 12.9)" "${only[@]}"
    diff -r "$ROOT/spec" spec
}
