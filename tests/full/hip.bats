#!/usr/bin/env bats
# out/hip with HIP 7.1's headers, at every release, with clang and under the sanitizers.

load ../helpers
load ../fixtures/hip/suite

export HIP_7=$CUSPEC_CACHE/hip/7.1/include

setup_file() {
    "$PYTHON" "$ROOT/tests/reference/fetch.py" --full "$ROOT/tests/reference/hip.txt" \
        "$CUSPEC_CACHE/hip"
}

setup() { cd "$BATS_TEST_TMPDIR" || return; }

passes_on_the_double() {
    build_library "$(newest_release)"
    build_checks_on_double
    ./on-double
}

passes_on_the_real_runtime() {
    build_library "$(newest_release)"
    build_stand_in
    printf '%s\n' build_scenarios build_checks build_sweep | for_each eval
    answers_as_nvidia_does
    passes_checks
    survives_the_sweep
}

@test "with HIP 7.1's headers, the checks on the double pass, optimised and with many seeds" {
    HIP_FLAGS="-O2 -isystem $HIP_7" passes_on_the_double
    for seed in {2..20}; do SEED=$seed ./on-double properties.c; done
}

@test "all passes with clang, optimised" {
    CC=clang HIP_FLAGS=-O2 passes_on_the_real_runtime
    CC=clang HIP_FLAGS="-isystem $HIP_7" passes_on_the_double
}

# Contexts, pools and descriptions are never freed, and HIP mixes up its forms of new and delete.
@test "all passes under ASan and UBSan" {
    export ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:allocator_may_return_null=1
    HIP_FLAGS='-fsanitize=address,undefined -fno-sanitize-recover=all' passes_on_the_real_runtime
}

# TSan doesn't see how HIP's own threads keep in step, so it is told to pass over them.
@test "threads pass under TSan" {
    printf 'called_from_lib:%s\n' libamdhip64.so libhsa.so libamd_comgr.so >unseen
    echo deadlock:libLLVM >>unseen
    HIP_FLAGS=-fsanitize=thread build_library "$(newest_release)"
    build_stand_in
    HIP_FLAGS=-fsanitize=thread build_checks
    TSAN_OPTIONS=suppressions=$PWD/unseen passes_checks gfx90a.co threads_work_side_by_side
}

@test "every release builds and runs on the system's HIP" {
    build_stand_in
    releases | for_each build_library
    releases | for_each runs_the_program
    releases | for_each exports_what_the_stub_does
}

@test "every release builds with HIP 7.1's headers" {
    releases | HIP_FLAGS="-isystem $HIP_7" for_each build_library
    releases | for_each exports_what_the_stub_does
}

@test "the output of gen --release builds for each release" {
    for release in $(releases); do
        "$CUSPEC" gen --release "$release" --only include,hip --out "$release"
        cc -Wall -Wextra -Werror -shared -fPIC -D__HIP_PLATFORM_AMD__ -I"$release/include" \
            "$release"/hip/*.c -lamdhip64 -Wl,--no-undefined -o libcuda.so.1
    done
}
