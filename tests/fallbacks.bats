#!/usr/bin/env bats
# A program that is built for the newest release runs through the loader on a test driver of each
# release. fixtures/fallbacks/ has that driver, and a check for every fallback that does work.

load helpers

export BUILT=$BATS_FILE_TMPDIR SOURCES=$FIXTURES/fallbacks

# build_driver X.Y: into $BUILT/X.Y.
build_driver() {
    mkdir "$BUILT/$1"
    compile_stub "$1" driver -Wl,-Bsymbolic-functions -o "$BUILT/$1/stub.so"
    with_release "$1" cc -shared -fPIC "$SOURCES/driver.c" -Wl,--no-as-needed "$BUILT/$1/stub.so" \
        -o "$BUILT/$1/libcuda.so.1"
}

# build PROGRAM SOURCE...
build() {
    with_release "$(newest_release)" cc -I"$ROOT/out/loader" -rdynamic "${@:2}" "$BUILT"/*.o \
        -ldl -pthread -o "$BUILT/$1"
}

setup_file() {
    cd "$BUILT" || return
    releases | for_each build_driver
    # A file that can't be loaded hides the machine's own driver.
    mkdir none
    touch none/libcuda.so.1
    with_release "$(newest_release)" cc -c "$ROOT"/out/loader/*.c
    build checks "$SOURCES"/{main,contexts,copies,memory,graphs,nodes}.c
}

setup() { cd "$BATS_TEST_TMPDIR" || return; }

# on DRIVER PROGRAM ARG...
on() { LD_LIBRARY_PATH=$BUILT/$1 "$BUILT/$2" "${@:3}"; }

drivers() { echo none && releases; }

# symbols X.Y: without the per-thread twins.
symbols() {
    nm --dynamic --defined-only --just-symbols "$BUILT/$1/stub.so" | grep -vE '_pt(sz|ds)$' | sort
}

# The lines of the spec that people write.
notes() { sed -s '/^---/,$d' "$ROOT"/spec/driver/*.yaml; }

@test "on each driver, every fallback passes on what it can express and refuses the rest" {
    for driver in $(drivers); do on "$driver" checks >"$driver.log"; done
    grep -qx 'checked cuCtxCreate_v4' 12.4.log
    [ ! -s "$(newest_release).log" ]
}

@test "on each driver, the fallbacks that work are those that were checked" {
    mapfile -t all < <(symbols "$(newest_release)")
    for driver in $(drivers); do
        on "$driver" checks "${all[@]}" >log || true
        diff <(sed -n 's/^fallback //p' log | sort) <(sed -n 's/^checked //p' log | sort) ||
            fail "on $driver, a fallback (<) has no check (>)"
        cat log >>logs
    done
    grep -qx 'fallback cuGraphAddNode_v3' logs
}

@test "every entry point that is newer than the oldest release has a fallback of its own" {
    comm -13 <(symbols "$(releases | head -n 1)") <(symbols "$(newest_release)") >new
    grep -qx cuGreenCtxCreate new
    notes | awk '/^  [A-Za-z]/ { name = $1 } /^  .*fallback:/ { print name }' | tr -d : | sort >noted
    run -0 comm -23 new noted
    [ -z "$output" ] || fail "these have only their family's: $output"
}

@test "calls that can only fail clear their outputs" {
    for mode in -{U,D}CUDA_API_PER_THREAD_DEFAULT_STREAM; do
        build outputs "$mode" "$SOURCES/outputs.c"
        run -0 on "$(releases | head -n 1)" outputs
        [ "$output" = 801 ]
        run -0 on none outputs
        [ "$output" = 303 ]
    done
}

@test "under a cap, look-ups and the version are those of that release's driver" {
    build capped "$SOURCES/capped.c"
    for release in $(releases); do
        on "$release" capped >older
        CUSPEC_LOADER_CAP=$release on "$(newest_release)" capped >newest
        grep -qx "release $(encoded "$release")" newest
        diff older newest
    done
}
