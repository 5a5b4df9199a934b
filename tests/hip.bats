#!/usr/bin/env bats
# out/hip on the system's real HIP runtime, over a stand-in for HSA with two GPUs; and on a double for
# what that can't show. tests/full/hip.bats has HIP 7's headers, every release and the sanitizers.

load helpers
load fixtures/hip/suite

# The manual's command is for 12.4.
built_releases() { printf '%s\n' 12.4 "$(newest_release)"; }

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    built_releases | for_each build_library
    build_stand_in
    printf '%s\n' build_scenarios build_checks build_sweep build_checks_on_double | for_each eval
    export WORKED=$PWD/worked
}

setup() { cd "$BATS_FILE_TMPDIR" || return; }

@test "the scenarios give the answers of NVIDIA's driver, but for the listed differences" {
    ldd scenarios | grep -F "libamdhip64.so.$(hip_version | cut -d . -f 1)"
    answers_as_nvidia_does
}

@test "two devices, the order of work, threads, images and attributes" { passes_checks; }

@test "those two have seen just the functions succeed that the table calls working, at least 220" {
    diff <(working_functions "$(hip_version)") <(grep '^cu' worked | sort -u)
    (($(working_functions "$(hip_version)" | wc -l) >= 220))
}

@test "every working function survives null, misaligned and foreign arguments" { survives_the_sweep; }

@test "green contexts get disjoint masks on other chips too" {
    for chip in gfx906:60 gfx908:120 gfx1030:80; do
        build_code_object "${chip%:*}"
        STAND_IN_CHIP=${chip%:*} STAND_IN_UNITS=${chip#*:} \
            passes_checks "${chip%:*}.co" partitions_share_out_the_chip
    done
}

@test "a program runs at old and new releases, with either default stream" {
    built_releases | for_each runs_the_program
}

@test "cuInit reports that there is no device" {
    link_real "$(newest_release)" "$(newest_release)" "$FIXTURES/hip/program.c" -o program
    run -1 --separate-stderr env STAND_IN_GPUS=0 ./program
    [ "$output" = 'cuInit(0): CUDA_ERROR_NO_DEVICE' ]
}

@test "on the double: initialisation, HIP's errors and look-ups" { ./on-double start.c; }

@test "on the double: green contexts on newer chips, and where HIP fails" { ./on-double green.c; }

@test "on the double: splits, with a real driver's rows" { ./on-double splits.c; }

@test "on the double: random splits are disjoint and aligned, and lose nothing" { ./on-double properties.c; }

@test "another major version of HIP is refused with a message" {
    run -0 --separate-stderr ./on-double start.c
    major=$(hip_version | cut -d . -f 1)
    # shellcheck disable=SC2154
    [ "${stderr_lines[0]}" = \
        "libcuda: built for HIP $major, but the HIP runtime is $((major + 1)): rebuild it against that" ]
}

@test "the library exports the API and nothing else" {
    built_releases | for_each exports_what_the_stub_does
}

@test "the manual's command builds the output of gen --release" {
    cd "$BATS_TEST_TMPDIR"
    "$CUSPEC" gen --release 12.4 --only include,hip --out out
    sed -n '/^cc -shared/{:more; /\\$/{N; b more}; p}' "$ROOT/docs/hip.md" |
        sed 's/-O2/-Wall -Wextra -Werror -Wl,--no-undefined/' | sh -e
    diff <(exports "$BATS_FILE_TMPDIR/12.4/libcuda.so.1") <(exports libcuda.so.1)
}
