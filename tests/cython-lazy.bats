#!/usr/bin/env bats
# One extension in the lazy form, built once for the newest release, on several drivers.
# tests/full/cython-siblings.bats has every function of every module.

load helpers
load fixtures/cython/checks

setup_file() {
    local release
    release=$(newest_release)
    cd "$BATS_FILE_TMPDIR" || return
    "$CUSPEC" gen --release "$release" --api driver,nvml --only cython,include,loader --cython-form lazy --out ours
    cython_at "$NEW_CYTHON" -3 -Werror -I ours/cython "$FIXTURES/cython/lazy.pyx" -o lazy.c
    compile "$release" cc -Wall -shared -fPIC -Iours/include lazy.c ours/loader/{.,nvml}/*.c -ldl -o lazy.so
}

report() { PYTHONPATH=$BATS_FILE_TMPDIR PYTHONUNBUFFERED=1 "$PYTHON" -c 'import lazy; lazy.report()'; }

@test "it needs neither cuda-bindings nor a library of NVIDIA" {
    run -1 grep -E 'libcuda|libnvidia' <(readelf --dynamic "$BATS_FILE_TMPDIR/lazy.so")
    run -1 grep 'ImportModule("cuda' "$BATS_FILE_TMPDIR/lazy.c"
}

@test "with no driver it imports, and each call returns the loader's code" {
    CUSPEC_LOADER_PATH=/no/driver CUSPEC_NVML_LOADER_PATH=/no/library run -0 report
    diff - <(echo "$output") <<'END'
init 303
version 303 0
context 303
newest 303
nvml 12 12 False
END
}

@test "on a driver of 12.4, a newer call gives its fallback" {
    with_release 12.4 cc -shared -fPIC "$FIXTURES/loader/driver.c" -o libcuda.so.1
    CUSPEC_LOADER_PATH=$PWD/libcuda.so.1 run -0 report
    assert_contains "$output" $'init 0\nversion 0 12040\n'
    assert_contains "$output" $'context 0\nnewest 801\n'
    assert_contains "$output" 'driver: cuCtxCreate_v2'
}

@test "on a real driver that is older than the newest release, likewise" {
    need_gpu
    run -0 report
    [[ ${lines[0]} == 'init 0' && ${lines[2]} == 'context 0' && ${lines[4]} == 'nvml 0 0 True' ]]
    ((${lines[1]##* } >= 13050)) || [[ ${lines[3]} == 'newest 801' ]]
}
