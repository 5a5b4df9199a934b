#!/usr/bin/env bats
# The stubs build a libcuda.so.1 for each release, with all of its entry points. What needs no
# device answers as a real driver did.

load helpers
load fixtures/headers/checks

setup_file() {
    # These hide the system's graphics headers, which the stubs must do without.
    local header
    for header in GL/gl.h EGL/egl.h EGL/eglext.h vdpau/vdpau.h; do
        mkdir -p "$BATS_FILE_TMPDIR/hidden/${header%/*}"
        echo '#error "not installed"' >"$BATS_FILE_TMPDIR/hidden/$header"
    done
}

setup() { cd "$BATS_TEST_TMPDIR" || return; }

# build_stub COMPILER X.Y: into $BATS_FILE_TMPDIR/COMPILER-X.Y, unless another test has.
build_stub() {
    local folder=$BATS_FILE_TMPDIR/$1-$2
    if [[ -f $folder/libcuda.so.1 ]]; then return; fi
    mkdir -p "$folder"
    CC=$1 compile_stub "$2" driver -isystem "$BATS_FILE_TMPDIR/hidden" -Wl,--no-undefined \
        -Wl,-soname,libcuda.so.1 -o "$folder/libcuda.so.1"
}

# link_to_stub X.Y SOURCE: into ./a.out.
link_to_stub() {
    build_stub cc "$1"
    with_release "$1" cc "$2" "$BATS_FILE_TMPDIR/cc-$1/libcuda.so.1" -ldl \
        -Wl,--disable-new-dtags,-rpath,"$BATS_FILE_TMPDIR/cc-$1"
}

exports_what_nvidia_declares() {
    build_stub cc "$1"
    nvidia_functions "$1" "$HEADERS" >"$1.declared"
    grep -qx cuMemcpyHtoD_v2_ptds "$1.declared"
    nm --dynamic --defined-only --just-symbols "$BATS_FILE_TMPDIR/cc-$1/libcuda.so.1" |
        sort >"$1.exported"
    missing=$(comm -23 "$1.declared" "$1.exported")
    [[ -z $missing ]] || fail "not exported: $missing"
    # Some old entry points have only a pointer type left.
    for symbol in $(comm -13 "$1.declared" "$1.exported"); do
        grep -rqw "$symbol" "$(toolkit "$1")" || fail "exported, and no part of the API: $symbol"
    done
}

# nvidia_results X.Y: "NAME VALUE" for each result code.
nvidia_results() {
    sed -nE 's/^ *(CUDA_(SUCCESS|ERROR_\w+)) *= *([0-9]+).*/\1 \3/p' "$(toolkit "$1")/cuda.h" | sort
}

@test "each sampled release builds without warnings and without GL, EGL or VDPAU headers" {
    sampled_releases | for_each build_stub cc
}

@test "the newest release builds with clang too" {
    build_stub clang "$(newest_release)"
}

@test "each sampled release exports each symbol that NVIDIA's headers declare in any mode, and no other" {
    sampled_releases | for_each exports_what_nvidia_declares
}

@test "cuInit returns CUDA_ERROR_STUB_LIBRARY" {
    printf '#include <cuda.h>\n%s\n' \
        'int main(void) { return cuInit(0) != CUDA_ERROR_STUB_LIBRARY; }' >init.c
    for release in $(some_releases); do
        link_to_stub "$release" init.c
        ./a.out
    done
}

@test "a program that splits SMs gets CUDA_ERROR_NOT_SUPPORTED at 12.4" {
    link_to_stub 12.4 "$FIXTURES/stub/sm-resource.c"
    run -0 ./a.out
    [ "$output" = $'get: not supported\nsplit: not supported\ndescribe: not supported' ]
}

@test "that program does not compile at 12.3" {
    run -1 with_release 12.3 gcc -fsyntax-only "$FIXTURES/stub/sm-resource.c"
    assert_contains "$output" "unknown type name 'CUdevResource'"
}

@test "at 13.0, cuGetProcAddress gives every row that was measured on a real driver" {
    link_to_stub 13.0 "$FIXTURES/stub/entry-points.c"
    run -0 ./a.out <"$FIXTURES/stub/driver-entry-points.tsv"
    [ "$output" = '1050 rows, 0 wrong answers' ]
}

@test "a row that differs is noticed" {
    link_to_stub 13.0 "$FIXTURES/stub/entry-points.c"
    run -1 ./a.out < <(sed '/^cuMemAlloc\t/s/3020/3010/' "$FIXTURES/stub/driver-entry-points.tsv")
    assert_contains "$output" 'cuMemAlloc (legacy) at 3010'
}

@test "bad look-ups, unknown codes and calls before cuInit get a real driver's answers" {
    for release in 12.4 13.0 "$(newest_release)"; do
        link_to_stub "$release" "$FIXTURES/stub/edges.c"
        ./a.out | diff "$FIXTURES/stub/edges.txt" -
    done
}

@test "the stub has its release's version and result codes, and takes null pointers" {
    for release in $(some_releases); do
        link_to_stub "$release" "$FIXTURES/stub/results.c"
        run -0 ./a.out
        [ "${lines[0]}" = "$(encoded "$release")" ]
        diff <(tail -n +2 <<<"$output" | cut -d ' ' -f 1,2 | sort) <(nvidia_results "$release")
    done
    # The newest has them all. One without a note would be described by its name.
    run -1 grep -F ' cuda ' <<<"$output"
    [ -z "$(cut -d ' ' -f 3- < <(./a.out) | sort | uniq -d)" ]
}

@test "ninja stubs, and the commands in the manual, build a library with the driver's SONAME" {
    ln -s "$ROOT/out" .
    readelf --dynamic "$ROOT/build/lib/libcuda.so.1" | grep -F 'soname: [libcuda.so.1]'
    run -1 grep -E 'JUMP_SLO.* cu' < <(readelf --relocs --wide "$ROOT/build/lib/libcuda.so.1")
    grep '^sh out/stub/driver/' "$ROOT/docs/fallbacks.md" | CFLAGS=-O0 sh
    readelf --dynamic lib/libcuda.so.1 | grep -F 'soname: [libcuda.so.1]'
}
