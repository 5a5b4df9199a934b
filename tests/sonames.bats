#!/usr/bin/env bats
# The stubs' SONAMEs and symbol versions, against NVIDIA's libraries of each major.

load helpers

export BUILT=$BATS_FILE_TMPDIR

# The first release of each major, whose libraries ./bootstrap test fetches.
majors() { releases | sort -t . -k 1,1n -u; }

build_stubs() {
    local api
    for api in runtime nvrtc; do CFLAGS=-O0 sh "$ROOT/out/stub/$api/build.sh" "$BUILT/$1" "$1"; done
}

setup_file() { majors | for_each build_stubs; }

setup() { cd "$BATS_TEST_TMPDIR" || return; }

# As in foo@@libfoo.so.1.
functions_of() { nm --dynamic --defined-only "$@" | awk '$2 == "T" { print $3 }' | sort; }

# names_of LIBRARY: its SONAME and the versions of its functions, on one line.
names_of() {
    {
        objdump -p "$1" | awk '$1 == "SONAME" { print $2 }'
        functions_of "$1" | sed -n 's/.*@//p' | sort -u
    } | xargs
}

@test "every release has the SONAME and the symbol version of NVIDIA's library of its major" {
    for pair in runtime:libcudart nvrtc:libnvrtc; do
        for major in $(majors); do
            names=$(names_of "$(real_libraries "$major")/${pair#*:}".so.*)
            releases | sed -n "/^${major%.*}\./s/\$/ $names/p"
        done >real
        grep -v '^#' "$ROOT/out/stub/${pair%:*}/sonames.txt" | diff real -
    done
}

@test "NVIDIA's libraries have every function of the stubs, with the same version" {
    for release in $(majors); do
        functions_of "$BUILT/$release"/*.so >ours
        grep -q '^nvrtcVersion@@' ours
        functions_of "$(real_libraries "$release")"/lib{cudart,nvrtc}.so.* |
            comm -23 ours - | diff /dev/null -
    done
}

@test "the runtime's stub has every function of NVIDIA's library, but for those that only nvcc calls" {
    for release in $(majors); do
        functions_of "$(real_libraries "$release")"/libcudart.so.* | grep -v ^__cuda |
            diff - <(functions_of "$BUILT/$release/libcudart.so")
    done
}

@test "a program that is linked to the stubs starts on them, and on NVIDIA's libraries" {
    for release in $(majors); do
        with_release "$release" cc "$FIXTURES/stub/no-device.c" -Wl,-z,now -L"$BUILT/$release" \
            -lcudart -lnvrtc
        LD_LIBRARY_PATH=$BUILT/$release run -0 ./a.out
        [ "$output" = "cudaErrorNotReady, and NVRTC $release refuses a program" ]
        LD_LIBRARY_PATH=$(real_libraries "$release") run -0 ./a.out
        [ "$output" = "cudaErrorNotReady, and NVRTC $release takes a program" ]
    done
}

@test "ninja stubs gives the newest release's names, and the driver's symbols no version" {
    for library in libcudart libnvrtc; do
        real=$(echo "$(real_libraries "$(newest_release)")/$library".so.*)
        [ "$(names_of "$ROOT/build/lib/${real##*/}")" = "$(names_of "$real")" ]
    done
    [ "$(names_of "$ROOT/build/lib/libcuda.so.1")" = libcuda.so.1 ]
}

@test "the manual's command builds the runtime of 11.8 with NVIDIA's names" {
    ln -s "$ROOT/out" .
    grep '^sh out/stub/runtime/' "$ROOT/docs/fallbacks.md" | CFLAGS=-O0 sh
    [ "$(names_of lib/libcudart.so.11.0)" = "$(names_of "$(real_libraries 11.8)"/libcudart.so.*)" ]
}
