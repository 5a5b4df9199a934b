#!/usr/bin/env bats
# cuspec diff on the real spec. tests/full/release.bats takes every step between releases.

load helpers
load fixtures/diff/checks

setup() { cd "$BATS_TEST_TMPDIR" || return; }

@test "diff reports what gcc sees change in NVIDIA's headers" {
    printf '%s\n' '12.9 13.0' '13.1 13.0' | for_each agrees_with_nvidia
}

@test "that comparison fails where the spec is wrong" {
    cp -r "$ROOT/spec" .
    sed -i 's/\(unsigned int flags, since:\) 13\.1/\1 13.0/' spec/driver/green-contexts.yaml
    run -1 agrees_with_nvidia '12.9 13.0' --spec spec
    assert_contains "$output" "sizes: missed {('4', '12')}, invented {('4', '16')}"
}

@test "CUDA 13's known breaks come first" {
    run -1 "$CUSPEC" diff --api driver,runtime 12.9 13.0
    breaking=${output%%Other changes*}
    assert_contains "$breaking" 'removed field cudaDeviceProp.clockRate (breaks source)'
    assert_contains "$breaking" 'signature of function cudaMemAdvise (breaks source and binaries)'
    assert_contains "$breaking" 'layout of struct cudaPointerAttributes: size 24 to 88 (breaks binaries)'
    assert_contains "$breaking" 'rebound function cuCtxCreate: cuCtxCreate_v2 to cuCtxCreate_v4'
    [ "$(grep -c PFN_ <<<"$output")" -eq 1 ]
    [[ $breaking != *CU_DEVICE_ATTRIBUTE_MAX* ]]
}

@test "a library's new version number breaks nothing" {
    run -1 "$CUSPEC" diff --api cufft 12.9 13.0
    grep -E '^ *value of macro CUFFT_VER(SION|_MAJOR)' <<<"$output" >"$BATS_TEST_TMPDIR/versions"
    [[ $(wc -l <"$BATS_TEST_TMPDIR/versions") == 2 ]]
    run -1 grep breaks "$BATS_TEST_TMPDIR/versions"
}
