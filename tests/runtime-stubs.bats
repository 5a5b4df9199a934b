#!/usr/bin/env bats
# The stubs of the runtime and of NVRTC, and the fallbacks in them. tests/stub.bats has the driver's.

load helpers

export BUILT=$BATS_FILE_TMPDIR

# build_stubs X.Y: $BUILT/X.Y/API.so. A stub's calls to itself are left open, so that a program can
# stand in for the older entry points.
build_stubs() {
    local api
    mkdir "$BUILT/$1"
    for api in runtime nvrtc; do
        compile_stub "$1" "$api" -Wl,--no-undefined -o "$BUILT/$1/$api.so"
    done
}

# 12.9 is the last release with the entry points that 13.0 removed.
built_releases() { { sampled_releases && echo 12.9; } | sort -uV; }

setup_file() { built_releases | for_each build_stubs; }

setup() { cd "$BATS_TEST_TMPDIR" || return; }

# link_to_stubs X.Y SOURCE...: into ./a.out.
link_to_stubs() { with_release "$1" cc "${@:2}" "$BUILT/$1"/*.so; }

exported() { nm --dynamic --defined-only --just-symbols "$BUILT/$1"/*.so | grep -v '^/\|^$' | sort; }

exports_what_nvidia_declares() {
    printf '#include <%s>\n' cuda_{runtime_api,profiler_api,{gl,egl,vdpau}_interop}.h nvrtc.h >"$1.h"
    diff <(nvidia_functions "$1" "$1.h") <(exported "$1")
}

# noted PATTERN: the names whose note has a line that matches.
noted() {
    sed -s '/^---/,$d' "$ROOT"/spec/{runtime,nvrtc}/*.yaml |
        awk -v pattern="$1" '/^  [a-z]/ { name = $1 } $0 ~ pattern { print name }' | tr -d : | sort -u
}

# Without the per-thread twins.
new_symbols() {
    comm -13 <(exported "$(releases | head -n 1)") <(for release in $(built_releases); do
        exported "$release"
    done | sort -u) | grep -vE '_pt(sz|ds)$'
}

@test "each sampled release exports each symbol that NVIDIA's headers declare in any mode, and no other" {
    exported 12.4 | grep -cxE 'cudaMemcpy_ptds|nvrtcVersion' | grep -x 2
    built_releases | for_each exports_what_nvidia_declares
}

@test "the newest release builds with clang too" {
    with_release "$(newest_release)" clang -fsyntax-only "$ROOT"/out/stub/{runtime,nvrtc}/*.c
}

@test "the stubs build with no headers of GL, EGL or VDPAU" {
    run -0 with_release "$(newest_release)" gcc -M "$ROOT/out/stub/runtime/opengl.c"
    assert_contains "$output" cuda_gl_interop.h
    run -1 grep -E '/(E?GL|vdpau)/' <<<"$output"
}

@test "the stubs answer as NVIDIA's libraries do without a driver" {
    for release in $(some_releases); do
        link_to_stubs "$release" "$FIXTURES/stub/no-driver.c"
        ./a.out | diff "$FIXTURES/stub/no-driver.txt" -
    done
}

@test "failed calls leave nulls, and each result code has its name and a text of its own" {
    for release in $(some_releases); do
        link_to_stubs "$release" "$FIXTURES/stub/no-driver.c"
        ./a.out list >codes
        diff <(cut -d ' ' -f 1,2 codes | sort) <(sed -nE \
            's/^[ ,]*(cuda(Success|Error\w+)) *= *([0-9]+).*/\1 \3/p' \
            "$(toolkit "$release")/driver_types.h" | sort)
    done
    # One without a note would be described by its name.
    run -1 grep -F ' cudaerror' codes
    [ -z "$(cut -d ' ' -f 3- codes | sort | uniq -d)" ]
}

@test "every entry point that is newer than the oldest release has a fallback of its own" {
    new_symbols | grep -qx cudaMemAdvise_v2
    run -0 comm -23 <(new_symbols) <(noted '^  .*fallback:')
    [ -z "$output" ] || fail "these have only their family's: $output"
}

@test "every fallback that does work passes on what it can express, and refuses the rest" {
    for release in 12.9 "$(newest_release)"; do
        link_to_stubs "$release" "$FIXTURES"/runtime-fallbacks/*.c
        ./a.out >>checked
    done
    diff <(comm -12 <(new_symbols) <(noted '[ {](call|emulate):')) <(sort -u checked)
}
