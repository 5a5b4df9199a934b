#!/usr/bin/env bats
# For each family, `gen --family` gives headers that compile alone, and stubs and a loader that link
# alone: a fragment brings along the entry points that its fallbacks call.

load helpers

# sampled_families API
sampled_families() {
    local families
    mapfile -t families < <(sed -n 's/^family: //p' "$ROOT/spec/$1"/*.yaml)
    sample 10 "${families[@]}"
}

# compile_at X.Y ARG...
compile_at() {
    cc -Wall -Wextra -Werror -Iinclude -DCUSPEC_RELEASE="$(encoded "$1")" "${@:2}"
}

# link_at X.Y SOURCE...: into a library in which nothing is undefined.
link_at() { compile_at "$1" -shared -fPIC -Wl,--no-undefined "${@:2}" -ldl -pthread -o library.so; }

fragment_stands_alone() {
    local release stubs stub=stub/driver/$1.c
    "$CUSPEC" gen --family "$1" --only include,stub/driver,loader --out "$BATS_TEST_TMPDIR/$1"
    cd "$BATS_TEST_TMPDIR/$1" || return
    printf '#include "%s"\n' include/*.h >headers.c
    mapfile -t stubs < <(find stub -name '*.c')
    for release in $(sample 1 "$(newest_release)" 12.4 "$(releases | head -n 1)"); do
        link_at "$release" headers.c "${stubs[@]}"
        compile_at "$release" -fsyntax-only headers.c -DCUDA_API_PER_THREAD_DEFAULT_STREAM
    done
    link_at "$(newest_release)" loader/*.c
    # It has all of the family's stubs. A table for look-ups lists only what the fragment has.
    if [[ -f $ROOT/out/$stub ]]; then diff -I '^ *\(#\|{"\)' "$stub" "$ROOT/out/$stub"; fi
}

# stub_links_alone API FAMILY: with all of the fragment's headers. As one file it compiles faster.
stub_links_alone() {
    cd "$(mktemp -d -p "$BATS_TEST_TMPDIR")" || return
    "$CUSPEC" gen --family "$2" --only "include,stub/$1" --out .
    {
        find stub -name '*.c' -exec cat {} +
        printf '#include "%s"\n' include/*.h
    } | link_at "$(newest_release)" -I"stub/$1" -x c -
}

@test "each sampled family of the driver has headers that compile, and a stub and loader that link" {
    sampled_families driver | for_each fragment_stands_alone
}

@test "each sampled family of the runtime and NVRTC has headers that compile, and a stub that links" {
    for api in runtime nvrtc; do sampled_families "$api" | for_each stub_links_alone "$api"; done
}

@test "a fragment has the entry points that its fallbacks call, and not their families" {
    cd "$BATS_TEST_TMPDIR"
    cp -r "$FIXTURES/spec" spec
    cat >spec/toy/starts.yaml <<'EOF'
family: starts
notes: {toyStart: {fallback: {call: toyQueueWait(NULL)}}}
functions: {toyStart: {params: [], since: 12.0}}
EOF
    "$CUSPEC" gen --spec spec --family starts --only include,stub --out .
    link_at 13.1 stub/toy/*.c
    run -0 nm --dynamic --defined-only --just-symbols library.so
    [[ $output == $'toyQueueWait\ntoyQueueWait_ptsz\ntoyStart' ]]
}

@test "a fragment has the types that its family needs, and not the rest" {
    cd "$BATS_TEST_TMPDIR"
    "$CUSPEC" gen --family green-contexts --only include --out .
    grep -qw cuGreenCtxCreate include/cuda.h
    grep -qw CUDA_ERROR_NOT_SUPPORTED include/cuda.h
    run -1 grep -rw -e cuMemAlloc -e CUtensorMap include
}
